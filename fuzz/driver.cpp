#include <fcntl.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>

#include "base/files.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "target.hpp"

// `ambit_fuzz` lists the targets. `ambit_fuzz --NAME FOLDER` adds the target's seeds to the corpus in FOLDER
// and fuzzes it, and `ambit_fuzz --NAME FILE` replays one input. libFuzzer takes any further options.

namespace ambit::fuzz {
namespace {

Target& chosen() {
  static Target target;
  return target;
}

Targets all_targets() {
  Targets all;
  for (const Targets& group : {command_targets(), language_targets(), git_targets(), file_targets(),
                               policy_targets(), record_targets(), text_targets()}) {
    all.insert(all.end(), group.begin(), group.end());
  }
  return all;
}

void plant_seeds(const Target& target, const std::string& corpus) {
  size_t count = 0;
  for (const std::string& seed : target.seeds())
    overwrite(concat(corpus, "/seed-", std::to_string(++count)), seed);
}

void choose(std::span<char*> arguments) {
  std::string names;
  for (const Target& target : all_targets()) {
    names += concat(target.name, "\n");
    if (arguments.size() < 3 || arguments[1] != concat("--", target.name)) continue;
    chosen() = target;
    ::setenv("HOME", scratch().path().c_str(), 1);
    if (std::filesystem::is_directory(arguments[2])) plant_seeds(target, arguments[2]);
    return;
  }
  print(names);
  std::exit(arguments.size() == 1 ? 0 : static_cast<int>(Fault::usage));
}

}  // namespace

void check(bool holds, std::string_view property) {
  if (holds) return;
  print_error(concat("broken property: ", property, "\n"));
  std::abort();
}

const testing::TempFolder& scratch() {
  static const testing::TempFolder folder;
  return folder;
}

void overwrite(const std::string& path, std::string_view bytes) {
  ::unlink(path.c_str());  // Git's packs are read-only.
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT, 0600));
  if (!write_all(file.get(), bytes)) throw system_error("write", path);
}

}  // namespace ambit::fuzz

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  ambit::fuzz::choose({*arguments, static_cast<size_t>(*count)});
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  ambit::fuzz::chosen().run({reinterpret_cast<const char*>(data), size});
  return 0;
}
