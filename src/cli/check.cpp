#include <unistd.h>

#include <chrono>

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/line_reader.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "cli/policy_options.hpp"
#include "judge/judge.hpp"
#include "policy/explain.hpp"

namespace ambit::cli {
namespace {

using policy::Verdict;

effects::Call shell_call(std::string command, std::string cwd) {
  return {.tool = "Bash", .text = std::move(command), .cwd = std::move(cwd)};
}

std::string as_json(const policy::Decision& decision, json::Writer& out) {
  policy::write_members(out.begin_object(), decision);
  return out.end_object().take_line();
}

effects::Call read_case(std::string_view line, const std::string& usual_folder) {
  const json::Document record = json::parse(line, "the line");
  const json::Value& command = json::member(record, "command");
  const json::Value& cwd = json::member(record, "cwd");
  if (!command.IsString()) throw Error("expected an object whose \"command\" is text");
  if (!cwd.IsNull() && !cwd.IsString()) throw Error("\"cwd\" must be text");
  return shell_call(std::string(json::text(command)),
                    path::normalise(path::join(usual_folder, json::text(cwd))));
}

/// Answers each line of standard input with one line, before waiting for the next.
int check_stream(const policy::Options& options, const std::string& folder) {
  using Clock = std::chrono::steady_clock;
  constexpr auto kLongestMemory = std::chrono::milliseconds(500);
  std::optional<policy::Engine> engine(options);
  print_notes(engine->policy(folder).notes);
  Clock::time_point started = Clock::now();

  std::string answers;
  LineReader lines(STDIN_FILENO, 64 * kMebibyte, [&] { print(std::exchange(answers, {})); });
  json::Writer out;
  bool all_judged = true;
  while (lines.next()) {
    // A caller may keep the stream open while files and the policy change.
    if (Clock::now() - started > kLongestMemory) {
      engine.emplace(options);
      started = Clock::now();
    }
    try {
      if (trim(lines.line()).empty()) continue;
      const effects::Call call = read_case(lines.line(), folder);
      engine->policy(call.cwd);
      answers += as_json(judge::Hearing().decide(*engine, call), out);
    } catch (const Error& error) {
      out.begin_object()
          .field("error", error.what())
          .key("line")
          .number(static_cast<int64_t>(lines.number()));
      answers += out.end_object().take_line();
      all_judged = false;
    }
  }
  print(answers);
  return all_judged ? 0 : static_cast<int>(Fault::bad_input);
}

int run(const Arguments& arguments) {
  const bool is_stream = arguments.has("--jsonl");
  if (is_stream != arguments.operands.empty()) {
    throw Error("give one command, in quotes, or --jsonl to read commands from standard input", Fault::usage);
  }
  const std::string folder = chosen_folder(arguments);
  if (is_stream) return check_stream(engine_options(arguments), folder);

  policy::Engine engine(engine_options(arguments));
  engine.policy(folder);
  const effects::Call call = shell_call(arguments.operands[0], folder);
  const policy::Decision decision = judge::Hearing().decide(engine, call);
  print_notes(decision.notes);
  json::Writer out;
  print(arguments.has("--json") ? as_json(decision, out)
                                : policy::draw(call, decision, Painter::for_output()));
  switch (decision.verdict) {
    case Verdict::allow: return 0;
    case Verdict::ask: return 1;
    case Verdict::deny: return 2;
    default: return 3;
  }
}

constexpr Option kOptions[] = {
    {"--json", "", "Print the verdict, the effects and the reasons as JSON"},
    {"--jsonl", "", R"(Judge each {"command", "cwd"} line of standard input)"},
    kCwdOption,
    kModeOption,
    kRoleOption,
    kPolicyOption,
};

}  // namespace

extern constexpr Command kCheck{
    .name = "check",
    .summary = "Judge a shell command without running it (exit 0 allow, 1 ask, 2 deny, 3 unknown)",
    .example = "ambit check 'cd docs && git checkout .'",
    .options = kOptions,
    .operands = "[COMMAND]",
    .run = run};

}  // namespace ambit::cli
