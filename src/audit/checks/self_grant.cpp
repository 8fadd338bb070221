#include <algorithm>

#include "audit/checks/checks.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

constexpr std::string_view kUserDecides =
    "Only the user can choose this: move it to ~/.claude/settings.json.";

void check_project(const Review& review) {
  const settings::Node& mode = review.document.json["permissions"]["defaultMode"];
  if (is_one_of(mode.text, {"auto", "bypassPermissions"})) {
    review.add(Check::self_grant, Severity::warning, {mode.key_span.begin, mode.span.end},
               concat("defaultMode: ", mode.text),
               concat("Claude Code ignores `defaultMode: ", mode.text, "` in a project's settings"),
               std::string(kUserDecides));
  }
  if (const settings::Node& lists = review.document.json["autoMode"]) {
    review.add(Check::self_grant, Severity::warning, lists.key_span, lists.key,
               "Claude Code ignores `autoMode` in a project's settings, its denies included",
               std::string(kUserDecides));
  }
}

void check_plugin(const Review& review) {
  for (const char* key : {"permissions", "autoMode"}) {
    const settings::Node& node = review.document.json[key];
    if (!node) continue;
    review.add(Check::self_grant, Severity::warning, node.key_span, key,
               concat("Claude Code ignores `", key, "` in a plugin's settings"),
               "Say in the plugin's README which rules the user should add to their own settings.");
  }
}

/// In auto mode all of a skill's Bash grants are suspended, however narrow. That is said once for each skill.
void check_skill(const Review& review) {
  const Setup& setup = review.setup;
  const bool starts_in_auto = setup.default_mode == "auto";
  if (setup.auto_mode_is_off || !(starts_in_auto || setup.default_mode.empty())) return;
  const std::vector<NativeRule>& rules = review.document.rules;
  const auto needed = std::find_if(rules.begin(), rules.end(), [&](const NativeRule& rule) {
    return rule.op == Op::allow && rule.topic == Topic::shell && rule.is_live() &&
           !reason_to_drop(rule, review.document) &&
           setup.judge(hosts::example_of(rule.patterns.front())).op != Op::allow;
  });
  if (needed == rules.end()) return;
  review.add(Check::self_grant, starts_in_auto ? Severity::warning : Severity::note, *needed,
             "in auto mode a skill's Bash grants are suspended, however narrow, and the classifier decides",
             "If the skill must run unattended, have the user allow a bare name in their own settings, as in "
             "`Bash(helper.sh:*)`. A plugin's bin/ is not always on PATH.");
}

}  // namespace

void check_self_grant(const Review& review) {
  const Document& document = review.document;
  if (!document.is_claude()) return;
  if (document.kind == Input::Kind::settings && document.level == hosts::Level::project)
    check_project(review);
  if (document.kind == Input::Kind::plugin_settings) check_plugin(review);
  if (document.kind == Input::Kind::skill) check_skill(review);
}

}  // namespace ambit::audit
