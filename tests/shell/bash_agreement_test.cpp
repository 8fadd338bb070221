#include <fcntl.h>
#include <gtest/gtest.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "cases.hpp"
#include "script_generator.hpp"
#include "shell/parse.hpp"

namespace ambit::shell {
namespace {

/// The lines that `bash -n`, which runs nothing, reads of the text; nothing if it reports a syntax error.
std::optional<std::string> read_by_bash(const std::string& source) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) throw system_error("make", "a pipe");
  const Descriptor messages(ends[0]);
  pid_t child = 0;
  {
    const Descriptor writer(ends[1]);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_adddup2(&actions, writer.get(), STDERR_FILENO);
    const std::array<const char*, 9> arguments{"bash", "--norc", "-O", "extglob",
                                               "-nv",  "-c",     "--", source.c_str()};
    std::array<char*, 1> environment{};
    errno = posix_spawnp(&child, "bash", &actions, nullptr, const_cast<char**>(arguments.data()),
                         environment.data());
    posix_spawn_file_actions_destroy(&actions);
    if (errno != 0) throw system_error("start", "bash");
  }
  const std::string text = read_all(messages.get(), kMebibyte, "bash's messages");
  int status = 0;
  waitpid(child, &status, 0);
  // An error inside `[[ … ]]` is reported, but leaves the status at 0.
  return status == 0 && !contains(text, "bash: -c: line") ? std::optional(text) : std::nullopt;
}

/// At some errors, such as `[[ ]]`, bash stops reading with no message and status 0.
bool bash_gives_up(const std::string& source) {
  const std::string last_line = "# the last line";
  return !contains(read_by_bash(concat(source, "\n\n", last_line)).value_or(last_line), last_line);
}

void expect_agreement(const std::string& source) {
  const Script script = parse(source);
  const bool accepted = read_by_bash(source) && !(script.error && bash_gives_up(source));
  EXPECT_EQ(!script.error, accepted) << "«" << source << "» " << script.error.value_or(SyntaxError{}).message;
}

unsigned setting(const char* variable, unsigned otherwise) {
  const char* text = std::getenv(variable);
  return text ? static_cast<unsigned>(std::stoul(text)) : otherwise;
}

TEST(BashAgrees, OnTheTableOfCases) {
  for (const TreeCase& valid : kValid) expect_agreement(std::string(valid.source));
  for (const TreeCase& invalid : kInvalid) expect_agreement(std::string(invalid.source));
}

TEST(BashAgrees, OnGeneratedScriptsAndTheirMutations) {
  ScriptGenerator generator(setting("AMBIT_SEED", 1));
  for (unsigned left = setting("AMBIT_SCRIPTS", 1000); left > 0; --left) {
    const std::string script = generator.script();
    expect_agreement(script);
    expect_agreement(generator.mutate(script));
  }
}

TEST(BashAgrees, OnRecordedCommands) {
  for (const char* file : {"../shared/data/recorded.jsonl", "../shared/data/accidents.jsonl"}) {
    const std::optional<std::string> lines = read_file(file, 64 * kMebibyte);
    if (!lines) GTEST_SKIP() << file << " is absent";
    for (const std::string_view line : split(*lines, "\n")) {
      expect_agreement(std::string(json::text(json::parse(line, file), "command")));
    }
  }
}

}  // namespace
}  // namespace ambit::shell
