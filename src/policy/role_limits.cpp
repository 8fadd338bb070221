#include "policy/role_limits.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "effects/world/places.hpp"
#include "policy/decide.hpp"
#include "policy/matcher.hpp"

namespace ambit::policy {
namespace {

using effects::Call;
using effects::Effect;

constexpr size_t kMostReasons = 20;
constexpr Mode kOnlyLocalReads{04404};

/// The names in a role that stand for this kind of call.
std::string_view tools_for(Call::Kind kind) {
  switch (kind) {
    case Call::Kind::shell: return "Bash";
    case Call::Kind::read: return "Read";
    case Call::Kind::list: return "Glob";
    case Call::Kind::search: return "Grep";
    case Call::Kind::write: return "Write Edit NotebookEdit";
    case Call::Kind::fetch: return "WebFetch";
    case Call::Kind::web_search: return "WebSearch";
    case Call::Kind::agent: return "Agent";
    default: return "";
  }
}

/// Holds one call against one role. It reads the analysis, so no allow rule has a say.
class RoleCheck {
 public:
  RoleCheck(const Role& role, const Call& call, const Policy& policy, const effects::World& world,
            Decision& decision)
      : role_(role), call_(call), policy_(policy), world_(world), decision_(decision), mode_(role.mode) {}

  void run(bool reads_by_shell) {
    if (reads_by_shell && call_.kind == Call::Kind::shell && !role_.has("Bash") && role_.has("Read")) {
      mode_ = mode_ & kOnlyLocalReads;
    } else if (!check_tool()) {
      return;
    }
    check_effects();
    check_unknowns();
    check_rules();
  }

 private:
  /// False if the role does not have the tool at all.
  bool check_tool() {
    if (call_.kind == Call::Kind::no_effect || (call_.kind == Call::Kind::mcp && names_mcp_tool()))
      return true;
    const std::vector<std::string_view> names = split(tools_for(call_.kind));
    if (std::any_of(names.begin(), names.end(), [&](auto name) { return role_.has(name); })) return true;
    const std::string_view tool = call_.tool.empty() && !names.empty() ? names[0] : call_.tool;
    const bool asks =
        std::any_of(names.begin(), names.end(), [&](auto name) { return role_.asks_for(name); });
    object(concat("uses ", tool), asks ? "has only on request" : "does not have", {},
           asks ? Verdict::ask : Verdict::deny);
    return asks;
  }

  bool names_mcp_tool() const {
    return std::any_of(role_.mcp.begin(), role_.mcp.end(), [&](const std::string& name) {
      return matches_name({.subject = Subject::mcp, .pattern = name}, call_.text);
    });
  }

  void check_effects() {
    const RuleTable writable(role_.writable);
    const Matcher matcher(writable, world_);
    for (const Effect& effect : decision_.analysis.effects) {
      if (!mode_.allows(effect.scope, effect.access)) {
        const std::string needed = Mode::of(effect.scope, effect.access).digits();
        object(concat("needs ", needed, " (", name_of(effect.scope), " ", name_of(effect.access),
                      effect.target.empty() ? "" : ": ", shown(effect), ")"),
               "does not have", effect.site);
      } else if (effect.access == Access::write && effect.scope != Scope::network &&
                 !role_.writable.empty() &&
                 !(effect.target.starts_with('/') &&
                   !matcher.for_path(Subject::edit, effect.target).empty())) {
        object(concat("changes ", effect.target.empty() ? "files" : shown(effect)), "may not write",
               effect.site);
      }
    }
  }

  void check_unknowns() {
    if (call_.kind == Call::Kind::mcp) return;
    // What is not understood could write anywhere.
    if (role_.may_execute() && role_.writable.empty()) return;
    for (const effects::Unknown& unknown : decision_.analysis.unknowns) {
      object(unknown.message, "may not do unless it is understood", unknown.site);
    }
  }

  void check_rules() {
    if (role_.rules.empty()) return;
    Policy own;
    own.rules = RuleTable(role_.rules);
    for (Reason& reason : decide(call_, decision_.analysis, own, world_).reasons) {
      if (reason.cause == Cause::unknown && !reason.yields_to_judge) keep_in_doubt(reason);
      if (reason.cause != Cause::deny_rule && reason.cause != Cause::ask_rule) continue;
      reason.cause = Cause::role;
      reason.rule = concat("role ", role_.name, ": ", reason.rule);
      reason.suggestion.clear();
      decision_.reasons.push_back(std::move(reason));
    }
  }

  /// What could slip past the role's rules stays unknown, whatever the policy's own rules allow.
  void keep_in_doubt(Reason doubt) {
    if (++objections_ > kMostReasons) return;
    for (Reason& given : decision_.reasons) {
      if (given.site.span != doubt.site.span || given.message != doubt.message) continue;
      given.yields_to_judge = false;
      given.suggestion.clear();
      return;
    }
    doubt.verdict = verdict_of(policy_.unknown.value);
    doubt.user_set = policy_.unknown.is_set();
    decision_.reasons.push_back(std::move(doubt));
  }

  std::string shown(const Effect& effect) const {
    const effects::Disk disk(*world_.machine);
    return effects::Places(world_, disk).shown(effect.target);
  }

  void object(std::string_view deed, std::string_view limit, const effects::Site& site,
              Verdict verdict = Verdict::deny) {
    if (++objections_ > kMostReasons) return;
    decision_.reasons.push_back(
        {.cause = Cause::role,
         .verdict = verdict,
         .message = concat(deed, ", which the ", role_.name, " role ", limit),
         .site = site,
         .advice = verdict == Verdict::deny ? "Report what is needed instead of doing it." : "",
         .user_set = true,
         .origin = role_.origin,
         .rule = concat("role ", role_.name)});
  }

  const Role& role_;
  const Call& call_;
  const Policy& policy_;
  const effects::World& world_;
  Decision& decision_;
  Mode mode_;
  size_t objections_ = 0;
};

}  // namespace

void apply_roles(const Call& call, const Casting& casting, const Policy& policy, const effects::World& world,
                 Decision& decision) {
  const auto apply = [&](std::string_view name, const Origin& origin) {
    if (const std::optional<Role> role = find_role(policy, name)) {
      RoleCheck(*role, call, policy, world, decision).run(casting.reads_by_shell);
    } else if (call.kind != Call::Kind::no_effect) {
      decision.reasons.push_back({.cause = Cause::role,
                                  .verdict = Verdict::deny,
                                  .message = concat("is made in the role ", name, ", which is not defined"),
                                  .advice = "`ambit role list` shows the roles.",
                                  .user_set = true,
                                  .origin = origin});
    }
    conclude(decision, policy);
  };
  if (!casting.role.empty()) apply(casting.role, {});
  const auto agent = policy.agents.find(call.agent_name);
  if (agent != policy.agents.end() && agent->second.value != casting.role) {
    apply(agent->second.value, agent->second.origin);
  }
}

}  // namespace ambit::policy
