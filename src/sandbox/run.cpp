#include "sandbox/run.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "base/files.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"

namespace ambit::sandbox {

int run(const Plan& plan, std::vector<std::string> command) {
  if (!plan.refusals.empty())
    throw Error(concat("not running: ", printable(plan.refusals[0])), Fault::unavailable);
  for (const std::string& folder : plan.intent.missing_folders) {
    try {
      make_folders(folder, 0700);
    } catch (const Error&) {
      // A home folder may be read-only. What cannot be made here, the command cannot make either.
      continue;
    }
  }
  if (!plan.temp_folder.empty()) ::setenv("TMPDIR", plan.temp_folder.c_str(), 1);
  confine(plan);

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  ::execvp(words[0], words.data());
  const int status = errno == ENOENT ? 127 : 126;
  print_error(concat("ambit: ", printable(system_error("run", command[0]).what()), "\n"));
  return status;
}

}  // namespace ambit::sandbox
