#pragma once

#include "effects/programs/process.hpp"

// Programs that write files which the command does not name, but whose names come from one that it does.

namespace ambit::effects::handlers {

/// Writes a file whose name is this one's with something added.
void write_with_suffix(Actor& actor, const Value& file);
/// Writes the copy that `sed -i` and `perl -i` keep. A `*` in the suffix stands for the file.
void write_backup(Actor& actor, const Value& file, std::string_view suffix);

void add_suffix(Process& process);
void compress(Process& process);
void compile(Process& process);
void perl(Process& process);

}  // namespace ambit::effects::handlers
