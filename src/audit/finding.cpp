#include "audit/finding.hpp"

#include <vector>

#include "base/error.hpp"
#include "base/secrets.hpp"
#include "base/shorten.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

constexpr CheckInfo kChecks[] = {
    {"dropped-in-auto", "P1", "An allow that Claude Code suspends in auto mode"},
    {"broad-grant", "P1", "An allow that admits far more than it seems to"},
    {"machine-path", "P2", "A path that exists on one machine only"},
    {"self-grant", "P3", "A plugin, project or skill that grants itself what only the user can"},
    {"unexpanded-variable", "P4", "A variable or tilde that is not substituted in that place"},
    {"malformed-rule", "P5", "A rule that the host cannot read, or that names no tool"},
    {"dead-rule", "", "A rule that no call can match"},
    {"shadowed-rule", "", "A rule that another covers or overrules"},
    {"leaky-deny", "", "A deny with an ordinary way round that is itself allowed"},
    {"secret-in-rule", "", "A token or password written out in a rule"},
    {"voided-file", "", "A mistake for which the host drops the whole file"},
    {"role-leak", "", "An agent that can do more than its definition suggests"},
    {"auto-mode", "", "A mistake in the prose rules of auto mode"},
};
static_assert(std::size(kChecks) == static_cast<size_t>(Check::auto_mode) + 1);

constexpr char kManual[] =
#include "audit_manual.inc"
    ;

}  // namespace

std::span<const CheckInfo> all_checks() {
  return kChecks;
}

const CheckInfo& info(Check check) {
  return kChecks[static_cast<size_t>(check)];
}

Check check_named(std::string_view name) {
  std::vector<std::string> names;
  for (const CheckInfo& check : kChecks) {
    if (check.name == name || (!name.empty() && check.legacy == name))
      return static_cast<Check>(&check - kChecks);
    names.emplace_back(check.name);
  }
  throw Error(concat("\"", name, "\" is no check; choose from ", join(names, ", ")), Fault::usage);
}

std::string_view explanation(Check check) {
  std::string_view text = kManual;
  const std::string heading = concat("\n### ", info(check).name, "\n");
  text.remove_prefix(text.find(heading) + heading.size());
  return trim(text.substr(0, text.find("\n##")));
}

std::string_view name_of(Severity severity) {
  return severity == Severity::error ? "error" : severity == Severity::warning ? "warning" : "note";
}

std::string quoted(std::string_view text) {
  constexpr size_t kLongest = 120;
  return concat("`", shortened(mask_secrets(text), kLongest), "`");
}

}  // namespace ambit::audit
