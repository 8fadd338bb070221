#include "policy/verify.hpp"

#include <algorithm>
#include <set>

#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "policy/command_pattern.hpp"
#include "policy/decide.hpp"
#include "policy/matcher.hpp"

namespace ambit::policy {
namespace {

bool matches(const Example& example, const effects::World& world, const std::string& folder) {
  const Rule& rule = example.rule;
  const std::string& text = example.text.value;
  if (rule.is_fallback() || rule.subject == Subject::native) return matches_stars(rule.pattern, text);
  const RuleTable table({&rule, 1});
  const Matcher matcher(table, world);
  const auto holds = [](const Hits& hits) { return !hits.empty() && hits[0].match == Match::yes; };
  if (rule.subject == Subject::command) {
    const std::vector<effects::Step> steps = effects::analyse({.text = text, .cwd = folder}, world).steps;
    for (size_t at = 0; at < steps.size(); ++at) {
      if (holds(matcher.for_step(steps, at, text))) return true;
    }
    return false;
  }
  if (is_about_paths(rule.subject)) {
    return holds(matcher.for_path(rule.subject,
                                  path::normalise(path::join(folder, matcher.anchors().expand_home(text)))));
  }
  return holds(rule.subject == Subject::fetch ? matcher.for_address(text)
                                              : matcher.for_name(rule.subject, text));
}

/// Judges the examples of users' catalogue entries by the default policy, as the built-in ones are.
class ProgramExamples {
 public:
  ProgramExamples(const effects::World& world, const std::string& folder, Verification& result)
      : world_(world), folder_(folder), result_(result) {}

  void check(const catalog::Command& command, const Origin& origin) {
    if (!seen_.insert(&command).second) return;
    for (const catalog::Example& example : command.examples) check(example, origin);
    for (const catalog::Named& named : command.subcommands) check(named.command[0], origin);
    for (const catalog::Named& named : command.patterns) check(named.command[0], origin);
  }

 private:
  void check(const catalog::Example& example, const Origin& origin) {
    constexpr std::string_view kLists[] = {"pass", "stop", "deny", "unknown"};
    constexpr Verdict kVerdicts[] = {Verdict::allow, Verdict::ask, Verdict::deny, Verdict::unknown};
    const int list = static_cast<int>(example.expect);
    const effects::Call call{.text = std::string(example.command), .cwd = folder_};
    const Verdict verdict = decide(call, effects::analyse(call, world_), {}, world_).verdict;
    ++result_.examples;
    if (verdict == kVerdicts[list] || (kVerdicts[list] == Verdict::ask && verdict == Verdict::deny)) return;
    result_.failures.push_back(concat(origin.where(), ": `", call.text, "` is listed under `", kLists[list],
                                      "`, but its verdict is ", name_of(verdict)));
  }

  const effects::World& world_;
  const std::string& folder_;
  Verification& result_;
  std::set<const catalog::Command*> seen_;
};

/// Advice on a pattern that is written in another tool's syntax.
std::string_view slip_in(const Rule& rule) {
  if (rule.subject == Subject::command) {
    if (rule.pattern.starts_with("Bash(")) return "write the command without `Bash(…)`";
    if (rule.pattern.ends_with(":*"))
      return "the colon in `:*` is matched as text; ` *` stands for any arguments";
  } else if (is_about_paths(rule.subject)) {
    if (matches_stars("Read(*)", rule.pattern) || matches_stars("Edit(*)", rule.pattern))
      return "write the path without `Read(…)` or `Edit(…)`";
    if (matches_stars("*{*,*}*", rule.pattern))
      return "braces are matched as text; write a rule for each choice";
    for (const std::string_view name : split(rule.pattern, "/")) {
      if (name != "**" && name != rule.pattern && contains(name, "**"))
        return "`**` crosses folders only as a whole name, as in `src/**/*.pem`";
    }
  }
  return "";
}

std::string why_allow_is_dead(const Rule& rule, const Policy& policy, const effects::World& world) {
  if (rule.subject == Subject::command && has_shell_syntax(rule.pattern)) {
    return "an allow is for one simple command, without pipes, lists, redirections or assignments";
  }
  if (const catalog::Hazard* hazard = catalog::find_hazard(rule.pattern);
      rule.subject == Subject::hazard && hazard &&
      policy.auto_mode.standing(*hazard).level == Standing::Level::hard) {
    return "no allow clears a hard hazard";
  }
  std::vector<Rule> others;
  if (rule.subject == Subject::command) {
    policy.rules.find_by_prefix(command_key(rule.pattern), others);
  } else {
    others = policy.rules.find_by_part(rule.subject, to_lower(rule.pattern));
  }
  const Anchors anchors{world.environment.home, world.project};
  for (const Rule& other : others) {
    if (other.op != Op::allow && covers(other, rule, anchors) && !is_exception_to(rule, other, anchors)) {
      return concat("the ", name_of(other.op), " rule at ", other.origin.where(),
                    " always overrules this allow");
    }
  }
  return "";
}

}  // namespace

std::string why_dead(const Rule& rule, const Policy& policy, const effects::World& world) {
  if (rule.is_fallback()) {
    const bool replaces_unknown = rule.subject == Subject::command || rule.subject == Subject::mcp ||
                                  rule.subject == Subject::tool || rule.subject == Subject::native;
    return replaces_unknown || rule.op == Op::allow
               ? ""
               : "a lone `*` decides only what is not understood; `**` matches everything";
  }
  if (const std::string_view slip = slip_in(rule); !slip.empty()) return std::string(slip);
  return rule.op == Op::allow ? why_allow_is_dead(rule, policy, world) : "";
}

Verification verify(const Merged& merged, effects::World world, const std::string& folder) {
  const Policy& policy = merged.policy;
  world.own_programs = policy.programs.root<catalog::Catalog>();
  Verification result{.examples = merged.examples.size()};
  for (const Example& example : merged.examples) {
    if (matches(example, world, folder) == example.should_match) continue;
    result.failures.push_back(concat(example.text.origin.where(), ": the pattern `", example.rule.pattern,
                                     example.should_match ? "` does not match `" : "` matches `",
                                     example.text.value, "`"));
  }
  for (const auto& [agent, role] : policy.agents) {
    if (find_role(policy, role.value)) continue;
    result.failures.push_back(concat(role.origin.where(), ": the role ", role.value, " is not defined"));
  }
  ProgramExamples programs(world, folder, result);
  for (const auto& [names, origin] : policy.program_names) {
    for (const std::string_view name : split(names)) {
      if (const catalog::Command* command = world.own_programs->find(name)) programs.check(*command, origin);
    }
  }
  for (const Rule& rule : policy.rules.with_fallbacks()) {
    if (const std::string why = why_dead(rule, policy, world); !why.empty()) {
      result.warnings.push_back(concat(rule.origin.where(), ": ", why));
    }
  }
  return result;
}

}  // namespace ambit::policy
