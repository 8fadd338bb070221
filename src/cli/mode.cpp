#include <cstdlib>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/policy_options.hpp"
#include "policy/gate.hpp"

namespace ambit::cli {
namespace {

std::optional<Mode> allowed_mode(const Arguments& arguments) {
  constexpr const char* kVariable = "BASH_AGENT_BASH_MODE";
  if (arguments.has("--allowed")) return parse_mode(arguments.value("--allowed"), "--allowed");
  const char* value = std::getenv(kVariable);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return parse_mode(value, kVariable);
}

int run(const Arguments& arguments) {
  const std::optional<Mode> allowed = allowed_mode(arguments);
  const effects::Call call{.tool = "Bash", .text = arguments.operands[0], .cwd = chosen_folder(arguments)};
  policy::Engine engine(engine_options(arguments));
  engine.policy(call.cwd);
  const policy::Decision decision = engine.judge(call);
  const policy::Gate gate = policy::gate(decision, allowed);

  print(decision.analysis.required().digits() + "\n");
  if (!gate.block_message.empty()) print_error(gate.block_message + "\n");
  if (!gate.objection.empty()) print_notes({gate.objection});
  return gate.block_message.empty() ? 0 : 1;
}

constexpr Option kOptions[] = {
    {"--allowed", "MODE", "Exit 1 unless this mode covers the command (default: $BASH_AGENT_BASH_MODE)"},
    kCwdOption,
    kPolicyOption,
};

}  // namespace

extern constexpr Command kMode{.name = "mode",
                               .summary = "Print the four-digit mode that a shell command needs",
                               .example = "ambit mode --allowed 0447 'curl https://example.com'",
                               .options = kOptions,
                               .operands = "COMMAND",
                               .run = run};

}  // namespace ambit::cli
