#include <cstdlib>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/policy_options.hpp"

namespace ambit::cli {
namespace {

std::optional<Mode> allowed_mode(const Arguments& arguments) {
  constexpr const char* kVariable = "BASH_AGENT_BASH_MODE";
  if (arguments.has("--allowed")) return parse_mode(arguments.value("--allowed"), "--allowed");
  const char* value = std::getenv(kVariable);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return parse_mode(value, kVariable);
}

/// What the digits do not show, or nothing. Callers of this gate count a secret as a part of the system.
std::string beyond_digits(const effects::Analysis& analysis, std::optional<Mode> allowed) {
  if (!analysis.refusal.empty()) return analysis.refusal;
  for (const effects::Danger& danger : analysis.dangers) {
    const bool is_secret = danger.hazard->name == "read-secret" && !danger.target.empty();
    if (danger.hazard->tier == catalog::Tier::hard || (is_secret && allowed && !allowed->allows(Scope::system, Access::read))) {
      return concat("the command ", danger.message);
    }
  }
  return analysis.unknowns.empty() ? "" : concat("the command is not fully understood: ", analysis.unknowns[0].message);
}

int run(const Arguments& arguments) {
  const std::optional<Mode> allowed = allowed_mode(arguments);
  const effects::Call call{.tool = "Bash", .text = arguments.operands[0], .cwd = chosen_folder(arguments)};
  policy::Engine engine(engine_options(arguments));
  engine.policy(call.cwd);
  const effects::Analysis analysis = effects::analyse(call, engine.world(call.cwd));
  const Mode required = analysis.required();
  const std::string objection = beyond_digits(analysis, allowed);

  print(required.digits() + "\n");
  const bool is_blocked = allowed && (!allowed->covers(required) || !objection.empty());
  if (is_blocked) {
    print_error(concat("Error: command blocked by bash safety policy (required=", required.digits(), " allowed=",
                       allowed->digits(), "; mode=system/external/network/workspace bits=4:read,2:write,1:execute)\n"));
  }
  if (!objection.empty() && (!allowed || allowed->covers(required))) print_notes({objection});
  return is_blocked ? 1 : 0;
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
