#include "effects/handlers/derived_names.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "effects/actions/files.hpp"

namespace ambit::effects::handlers {
namespace {

using catalog::Argument;
using catalog::Role;

Value without_extension(const Value& file) {
  const size_t dot = path::name(file.text).rfind('.');
  if (dot == std::string_view::npos || dot == 0) return file;
  return file.with(file.text.substr(0, file.text.rfind('.')));
}

/// The files that `-Wl,-Map=FILE` and its kin tell the linker to write.
void write_linker_files(Process& process, const Value& list) {
  const auto words = split(list.text, ",=");
  for (size_t i = 1; i < words.size(); ++i) {
    if (is_one_of(words[i - 1],
                  {"-o", "--output", "-Map", "--Map", "-map", "--dependency-file", "--out-implib"})) {
      write_path(process, list.with(words[i]), Writing::replace);
    }
  }
}

}  // namespace

void write_with_suffix(Actor& actor, const Value& file) {
  if (file.text == "-" || file.text.starts_with("/dev/")) return;
  write_path(actor, {file.text + any_name(), static_cast<Traits>(file.traits | kGenerated)}, Writing::touch);
}

void write_backup(Actor& actor, const Value& file, std::string_view suffix) {
  if (suffix.empty()) return;
  const std::string name =
      contains(suffix, '*') ? replace_all(suffix, "*", file.text) : concat(file.text, suffix);
  write_path(actor, file.with(name), Writing::replace);
}

void add_suffix(Process& process) {
  process.for_each_argument([&](const Argument& argument) {
    if (argument.role == Role::write) write_with_suffix(process, process.value(argument));
  });
}

void compress(Process& process) {
  constexpr std::string_view kExtensions = ".gz .z .bz2 .xz .lzma .lz .lz4 .zst .br";
  for (const Argument& operand : process.invocation.operands) {
    if (operand.role != Role::edit) continue;
    const Value file = process.value(operand);
    const Value stem = without_extension(file);
    const std::string extension = to_lower(file.text.substr(stem.text.size()));
    if (is_among(extension, kExtensions)) {
      write_path(process, stem, process.invocation.has("--force") ? Writing::replace : Writing::touch);
    } else if (const auto place = resolve(process, file); place && !process.invocation.has("--keep")) {
      // The packed file is now the only copy.
      for (const std::string_view added : split(kExtensions)) {
        process.session.disk.change(concat(place->path, added)).moved_from.push_back(place->path);
      }
    }
    // `.tgz` and its like unpack to `.tar`.
    write_with_suffix(process, extension.starts_with(".t") && extension.ends_with('z') ? stem : file);
  }
}

void compile(Process& process) {
  for (const Value& list : process.option_values("-W")) {
    if (list.text.starts_with("l,")) write_linker_files(process, list);
  }
  const Argument* output = process.invocation.find("-o");
  if (output != nullptr && process.invocation.has("-MD -MMD --coverage -save-temps -gsplit-dwarf")) {
    write_with_suffix(process, without_extension(process.value(*output)));
  }
}

void perl(Process& process) {
  for (const Argument& operand : process.invocation.operands) {
    if (operand.role == Role::edit)
      write_backup(process, process.value(operand), process.invocation.value("-i"));
  }
}

}  // namespace ambit::effects::handlers
