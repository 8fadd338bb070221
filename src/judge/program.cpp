#include "judge/program.hpp"

#include <unistd.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/json.hpp"
#include "base/path.hpp"
#include "base/process.hpp"
#include "base/secrets.hpp"
#include "base/shorten.hpp"
#include "base/text.hpp"
#include "machine/environment.hpp"

namespace ambit::judge {
namespace {

using policy::Verdict;

constexpr size_t kLongestReason = 300;

/// Set for the judge. If it is an agent, its own hook calls must not start another.
constexpr const char* kInsideJudge = "AMBIT_JUDGING";

std::string usual_folders(std::string_view home) {
  return concat(home, "/.local/bin:/opt/homebrew/bin:/usr/local/bin:/usr/bin:/bin");
}

/// Away from the project, whose files and variables could otherwise configure the judge.
Surroundings surroundings_of(const policy::JudgeProgram& program, std::string_view file) {
  const std::string home = machine::Environment::of_this_process().home;
  Surroundings surroundings{.folder = "/"};
  for (const std::string& name : program.variables) {
    if (const char* value = std::getenv(name.c_str())) surroundings.variables[name] = value;
  }
  surroundings.variables.emplace("HOME", home);
  surroundings.variables.emplace("PATH", concat(path::parent(file), ":", usual_folders(home)));
  surroundings.variables.emplace(kInsideJudge, "1");
  return surroundings;
}

std::string in_brief(std::string_view text) {
  return replace_all(shortened(mask_secrets(trim(text)), kLongestReason), "\n", " ");
}

/// Models like to put their answer in a Markdown fence.
std::string_view without_fence(std::string_view text) {
  constexpr std::string_view kFence = "```";
  if (!text.starts_with(kFence) || !text.ends_with(kFence)) return text;
  text.remove_suffix(kFence.size());
  take_until(text, '\n');
  return text;
}

Ruling read_ruling(std::string_view output) {
  const std::string_view text = without_fence(trim(without_bom(output)));
  json::Document answer;
  answer.Parse<rapidjson::kParseIterativeFlag>(text.data(), text.size());
  for (const Verdict verdict : {Verdict::allow, Verdict::ask, Verdict::deny}) {
    if (answer.HasParseError() || json::text(answer, "verdict") != name_of(verdict)) continue;
    return {verdict, in_brief(json::text(answer, "reason")), std::string(json::text(answer, "quote"))};
  }
  throw Error("did not answer with one JSON object whose \"verdict\" is allow, ask or deny");
}

}  // namespace

std::string find_judge(const policy::JudgeProgram& program) {
  const std::string& name = program.command.front();
  const std::string folders = usual_folders(machine::Environment::of_this_process().home);
  for (const std::string_view folder : split(folders, ":")) {
    if (std::string file = path::join(folder, name); ::access(file.c_str(), X_OK) == 0) return file;
  }
  throw Error(concat("cannot be started: ", name,
                     name.starts_with('/') ? " is missing or not executable"
                                           : " is in none of the usual folders; give its full path"));
}

Ruling ask(const policy::JudgeProgram& program, std::string_view prompt, int timeout_ms) {
  if (std::getenv(kInsideJudge) != nullptr) throw Error("is not asked about a judge's own calls");
  std::vector<std::string> command = program.command;
  command[0] = find_judge(program);
  const Finished run = run_process(command, prompt, timeout_ms, surroundings_of(program, command[0]));
  if (run.timed_out) throw Error("gave no answer in time");
  if (run.status != 0) {
    throw Error(concat("failed with status ", std::to_string(run.status), run.errors.empty() ? "" : ": ",
                       in_brief(run.errors)));
  }
  return read_ruling(run.output);
}

}  // namespace ambit::judge
