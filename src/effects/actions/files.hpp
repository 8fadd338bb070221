#pragma once

#include <optional>
#include <vector>

#include "effects/session.hpp"

// What it means to use a path. These are the catalogue's path roles; each takes the path as it was written.

namespace ambit::effects {

/// Where the path leads from the actor's folder. A glob that the shell left alone becomes holes.
std::optional<Place> resolve(const Actor& actor, const Value& path, LastLink last = LastLink::follow);
/// The type of what the path leads to; `missing` if that cannot be told.
FileType type_at(const Actor& actor, const Value& path);
/// Records an access to a resolved place, in the scope where it lies.
void record(Actor& actor, const Place& place, Access access, Effect::Reach reach);

/// An access to the actor's own folder.
void use_folder(Actor& actor, Access access);
/// Makes the actor work in another folder.
void enter_folder(Actor& actor, const Value& path);

void list_path(Actor& actor, const Value& path);
/// Uses a file's content without showing it.
void read_file(Actor& actor, const Value& path);
/// Shows or copies a file's content.
void print_file(Actor& actor, const Value& path);
/// Shows or copies all that is at and beneath a path.
void archive_path(Actor& actor, const Value& path);
/// Records that the actor shows the secret at a resolved path.
void expose_secret(Actor& actor, const std::string& path);
/// Records that the value of a secret variable, or a token from a tool, is shown or copied.
void expose_credential(Session& session);
/// Reports code at a resolved path, or in that folder, which the call itself fetched.
void check_downloaded(Session& session, const std::string& path);

/// Whether the actor leaves an entry of this name out of a folder.
bool is_excluded(const Actor& actor, std::string_view name);
/// Whether a path with holes may stand for the file, given what the program that listed it left out.
bool passes_filters(const Session& session, const Value& path, const std::string& file);
/// Whether git ignores what is at a resolved path.
bool is_ignored(const Session& session, const std::string& path, bool is_folder = false);

enum class Writing : uint8_t {
  replace,
  edit,  ///< Reads it too.
  append,
  touch,   ///< Keeps the content.
  folder,  ///< Makes a folder.
};

/// Unless `content` is given, the file now holds something unknown that comes from what the actor holds.
void write_path(Actor& actor, const Value& path, Writing how, const Value* content = nullptr);
void change_permissions_throughout(Actor& actor, const Value& path);
void overwrite_device(Actor& actor, const Value& path);

/// The start of a file, as an earlier command of the call wrote it or as it is on disk.
std::optional<Value> content_of(Session& session, const std::string& path, size_t limit);

}  // namespace ambit::effects
