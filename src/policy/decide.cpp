#include "policy/decide.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/world/disk.hpp"
#include "policy/command_pattern.hpp"
#include "policy/matcher.hpp"
#include "policy/suggest.hpp"
#include "policy/trusted_places.hpp"

namespace ambit::policy {
namespace {

using effects::Call;
using effects::Danger;
using effects::Effect;
using effects::kNoStep;
using effects::Site;

/// Reasons past this many get no suggestion. Nobody is shown them.
constexpr size_t kMostSuggestions = 40;

constexpr Verdict verdict_of(Op op) {
  return op == Op::deny ? Verdict::deny : op == Op::ask ? Verdict::ask : Verdict::allow;
}

constexpr std::string_view verb_for(Access access) {
  return access == Access::read ? "read" : access == Access::write ? "write" : "run";
}

std::string_view plain_words_for(const Effect& effect) {
  constexpr std::string_view kPhrases[4][3] = {
      {"reads from the system", "changes the system", "acts with the system's rights"},
      {"reads outside the workspace", "changes something outside the workspace",
       "runs something outside the workspace"},
      {"reads from the network", "changes something on another host", "runs code on or from another host"},
      {"reads in the workspace", "writes in the workspace", "runs code in the workspace"}};
  return kPhrases[static_cast<int>(effect.scope)][effect.access == Access::read    ? 0
                                                  : effect.access == Access::write ? 1
                                                                                   : 2];
}

/// The subject whose fallback rule stands in for `unknown`.
Subject subject_of(Call::Kind kind) {
  switch (kind) {
    case Call::Kind::shell: return Subject::command;
    case Call::Kind::read:
    case Call::Kind::list:
    case Call::Kind::search: return Subject::read;
    case Call::Kind::write: return Subject::edit;
    case Call::Kind::fetch: return Subject::fetch;
    case Call::Kind::mcp: return Subject::mcp;
    default: return Subject::tool;
  }
}

bool restricts(const Hits& hits) {
  return std::any_of(hits.begin(), hits.end(), [](const Hit& hit) { return hit.rule.op != Op::allow; });
}

Origin managed_if(bool is_managed) {
  return {is_managed ? Layer::managed : Layer::built_in};
}

/// Gathers the reasons against one call. Each finding is either cleared by an allow or becomes a reason.
class Decider {
 public:
  Decider(const Call& call, const Policy& policy, const effects::World& world, Decision& decision)
      : call_(call),
        policy_(policy),
        analysis_(decision.analysis),
        decision_(decision),
        matcher_(policy.rules, world),
        suggester_(call, analysis_, matcher_.anchors()) {}

  void run() {
    step_hits_.reserve(analysis_.steps.size());
    if (!analysis_.refusal.empty())
      add({.cause = Cause::limit, .verdict = Verdict::deny, .message = analysis_.refusal});
    if (!policy_.errors.empty() && call_.kind != Call::Kind::no_effect) {
      add({.cause = Cause::policy_error,
           .verdict = Verdict::ask,
           .message = concat("Ambit's policy does not load: ", policy_.errors[0]),
           .advice = "`ambit policy check` lists every mistake."});
    }
    weigh_call();
    for (const effects::Step& step : analysis_.steps) weigh(step);
    for (const Danger& danger : analysis_.dangers) weigh(danger);
    for (const Effect& effect : analysis_.effects) weigh(effect);
    for (const effects::Unknown& unknown : analysis_.unknowns) weigh(unknown);
  }

 private:
  void weigh_call() {
    call_hits_ = matcher_.for_call(call_);
    restrict(call_hits_, {}, "use", [&](const Hit&) { return call_.tool.empty() ? call_.text : call_.tool; });
    const bool has_no_effect = call_.kind == Call::Kind::agent || call_.kind == Call::Kind::no_effect;
    decision_.no_opinion = has_no_effect && !clears(call_hits_, {});
  }

  void weigh(const effects::Step& step) {
    const Site site{step.span, static_cast<int>(step_hits_.size()), step.via};
    step_hits_.push_back(matcher_.for_step(analysis_.steps, site.step, call_.text));
    restrict(step_hits_.back(), site, "run", [&](const Hit&) { return concat("`", shown_words(step), "`"); });
  }

  void weigh(const Danger& danger) {
    const catalog::Hazard& hazard = *danger.hazard;
    const Standing standing = policy_.auto_mode.standing(hazard);
    Reason reason{.cause = Cause::hard_hazard,
                  .verdict = Verdict::deny,
                  .message = danger.message,
                  .site = danger.site,
                  .advice = std::string(hazard.advice),
                  .user_set = standing.origin.layer != Layer::built_in,
                  .origin = standing.origin,
                  .rule = std::string(hazard.name),
                  .hazard = &hazard,
                  .proven = danger.proven};
    if (standing.level == Standing::Level::hard) return add(std::move(reason));

    const Hits hits = matcher_.for_name(Subject::hazard, hazard.name);
    for (const Hit& hit : hits) {
      if (hit.rule.op == Op::allow) continue;
      Reason by_rule = reason_for(hit, danger.site, danger.message);
      by_rule.hazard = &hazard;
      by_rule.proven = danger.proven;
      add(std::move(by_rule));
    }
    if (restricts(hits) || standing.level == Standing::Level::excepted || clears(hits, standing.origin) ||
        clears(rules_naming_path(danger), standing.origin) ||
        command_clears(danger.site, standing.origin, true)) {
      return;
    }
    reason.cause = Cause::soft_hazard;
    reason.verdict = Verdict::ask;
    // A judge that was fooled once must not have loosened the policy for good.
    reason.yields_to_judge = judge_may_loosen(standing.origin) && hazard.name != "agent-settings";
    if (may_suggest(standing.origin)) reason.suggestion = suggester_.for_danger(danger);
    add(std::move(reason));
  }

  void weigh(const Effect& effect) {
    const Hits hits = matcher_.for_effect(effect, call_);
    restrict(hits, effect.site, verb_for(effect.access), [&](const Hit& hit) {
      return suggester_.shown_path(hit.path.empty() ? effect.target : hit.path);
    });
    const Mode needed = Mode::of(effect.scope, effect.access);
    if (policy_.mode.value.covers(needed)) return;

    const Origin bound = managed_if(!policy_.ceiling.mode.value_or(needed).covers(needed));
    const bool is_web_tool = call_.kind == Call::Kind::fetch || call_.kind == Call::Kind::web_search;
    if (clears(hits, bound) || command_clears(effect.site, bound, false) ||
        (is_web_tool && clears(call_hits_, bound)) ||
        is_trusted_place(effect, analysis_, policy_.auto_mode, bound)) {
      return;
    }
    const bool is_users_mode = policy_.mode.is_set();
    add({.cause = Cause::beyond_mode,
         .verdict = verdict_of(policy_.beyond.value),
         .message = concat(plain_words_for(effect), effect.target.empty() ? "" : ": ",
                           suggester_.shown_path(effect.target)),
         .site = effect.site,
         .suggestion = may_suggest(bound) ? suggester_.for_effect(effect) : "",
         .user_set = is_users_mode || policy_.beyond.is_set(),
         .origin = is_users_mode ? policy_.mode.origin : policy_.beyond.origin,
         .rule = concat("mode ", policy_.mode.value.digits())});
  }

  void weigh(const effects::Unknown& unknown) {
    const Origin bound = managed_if(policy_.ceiling.unknown);
    const bool is_opaque_tool = call_.kind == Call::Kind::mcp || call_.kind == Call::Kind::other;
    const bool is_clearable = !unknown.hides_commands && !could_evade_path_rule(unknown);
    if (is_clearable &&
        (command_clears(unknown.site, bound, false) || (is_opaque_tool && clears(call_hits_, bound)))) {
      return;
    }
    Reason reason = not_understood(unknown.message, unknown.site);
    std::optional<Rule> fallback = policy_.rules.fallback(subject_of(call_.kind));
    if (!fallback && call_.kind == Call::Kind::mcp) fallback = policy_.rules.fallback(Subject::tool);
    if (fallback && fallback->op != Op::allow) {
      reason = reason_for({*fallback}, unknown.site, unknown.message);
      reason.cause = Cause::unknown;
    } else if (fallback && is_clearable && clears({{*fallback}}, bound)) {
      return;
    }
    reason.yields_to_judge = is_clearable && reason.verdict != Verdict::deny && judge_may_loosen(bound);
    if (is_clearable && may_suggest(bound)) reason.suggestion = suggester_.for_unknown(unknown.site);
    add(std::move(reason));
  }

  /// Whether clearing the unknown could let a file be touched that an ask or deny rule protects.
  bool could_evade_path_rule(const effects::Unknown& unknown) {
    if (!policy_.rules.has(Subject::read) && !policy_.rules.has(Subject::edit)) return false;
    const auto is_protected = [&](const std::string& path) {
      return restricts(matcher_.for_path(Subject::read, path)) ||
             restricts(matcher_.for_path(Subject::edit, path));
    };
    if (unknown.is_path) {
      if (!has_path_restriction_) has_path_restriction_ = is_protected(concat("/", any_text()));
      return *has_path_restriction_;
    }
    if (unknown.site.step == kNoStep) return false;
    // What a program that we do not know does with its arguments is anybody's guess.
    const effects::Step& step = analysis_.steps[unknown.site.step];
    const std::string& cwd = step.cwd.empty() ? call_.cwd : step.cwd;
    const effects::Disk disk(*matcher_.anchors().machine);
    return !step.words.empty() &&
           std::any_of(step.words.begin() + 1, step.words.end(), [&](std::string_view word) {
             word.remove_prefix(word.find('=') + 1);
             if (has_hole(word)) return false;
             const std::optional<effects::Place> place = disk.resolve(cwd, word);
             const std::string spelled = path::normalise(path::join(cwd, word));
             return is_protected(spelled) || (place && place->path != spelled && is_protected(place->path));
           });
  }

  Reason not_understood(std::string message, const Site& site) const {
    const Setting<OnUnknown>& setting = policy_.unknown;
    return {.cause = Cause::unknown,
            .verdict = verdict_of(setting.value),
            .message = std::move(message),
            .site = site,
            .user_set = setting.is_set(),
            .origin = setting.origin,
            .rule = setting.is_set() ? concat("unknown: ", kOnUnknownNames[static_cast<int>(setting.value)])
                                     : ""};
  }

  Reason reason_for(const Hit& hit, const Site& site, std::string message) const {
    const Rule& rule = hit.rule;
    Reason reason{.cause = rule.op == Op::deny ? Cause::deny_rule : Cause::ask_rule,
                  .verdict = hit.match == Match::yes ? verdict_of(rule.op) : Verdict::ask,
                  .message = std::move(message),
                  .site = site,
                  .advice = rule.reason,
                  .user_set = true,
                  .origin = rule.origin,
                  .rule = describe(rule)};
    if (rule.op == Op::ask && !rule.is_fallback() && may_suggest(rule.origin)) {
      reason.suggestion = suggester_.for_ask_rule(hit, site);
    }
    return reason;
  }

  /// Makes a reason of each ask or deny rule among the hits.
  template <class Object>
  void restrict(const Hits& hits, const Site& site, std::string_view verb, Object object) {
    bool is_in_doubt = false;
    for (const Hit& hit : hits) {
      if (hit.is_exception) credit(hit.rule);
      if (hit.rule.op == Op::allow) continue;
      if (hit.match == Match::yes) {
        add(reason_for(hit, site, concat(verb, "s ", object(hit))));
      } else if (hit.match == Match::possible) {
        add(reason_for(hit, site,
                       concat("may ", verb, " ", object(hit), ", with a part that cannot be worked out")));
      } else if (!std::exchange(is_in_doubt, true)) {
        add(not_understood(concat("may ", verb, " what the rule at ", hit.rule.origin.where(), " names"),
                           site));
      }
    }
  }

  /// Whether some allow among the hits may loosen what `bound` says.
  bool clears(const Hits& hits, const Origin& bound) {
    const auto found = std::find_if(hits.begin(), hits.end(), [&](const Hit& hit) {
      return hit.rule.op == Op::allow && hit.rule.origin.may_loosen(bound);
    });
    if (found != hits.end()) credit(found->rule);
    return found != hits.end();
  }

  /// An allow for a wrapper reaches only the programs that it spells out, so `find *` is no allow for
  /// whatever follows `-exec`. An allow for a script or a task reaches all that is in it.
  bool command_clears(const Site& site, const Origin& bound, bool only_exact) {
    if (!policy_.rules.has(Subject::command)) return false;
    std::vector<std::string_view> wrapped;
    for (int at = site.step; at != kNoStep; at = analysis_.steps[at].parent) {
      Hits hits = step_hits_[at];
      std::erase_if(hits, [&](const Hit& hit) {
        const auto is_mentioned = [&](std::string_view program) {
          return CommandPattern(hit.rule, matcher_.anchors()).mentions(program);
        };
        return (only_exact && !hit.is_exact) || !std::all_of(wrapped.begin(), wrapped.end(), is_mentioned);
      });
      if (clears(hits, bound)) return true;
      const effects::Step& step = analysis_.steps[at];
      if (step.parent != kNoStep && step.via != analysis_.steps[step.parent].via) {
        wrapped.clear();
      } else if (!step.words.empty()) {
        wrapped.push_back(path::name(step.words[0]));
      }
    }
    return false;
  }

  Hits rules_naming_path(const Danger& danger) const {
    const std::optional<Subject> subject = path_subject_of(danger);
    if (!subject) return {};
    Hits hits = matcher_.for_path(*subject, danger.target);
    const bool must_be_literal = danger.hazard->group == catalog::HazardGroup::own_limits;
    std::erase_if(hits, [&](const Hit& hit) {
      return !hit.is_exact || (must_be_literal && contains(hit.rule.pattern, '*'));
    });
    return hits;
  }

  bool judge_may_loosen(const Origin& bound) const { return policy_.judge.origin.may_loosen(bound); }

  bool may_suggest(const Origin& bound) const {
    return bound.layer != Layer::managed && decision_.reasons.size() < kMostSuggestions;
  }

  void credit(const Rule& rule) {
    if (credited_.insert(concat(rule.origin.where(), rule.pattern)).second)
      decision_.allowed_by.push_back(rule);
  }

  void add(Reason reason) {
    if (given_.insert(concat(std::to_string(reason.site.span.begin), reason.rule, reason.message)).second) {
      decision_.reasons.push_back(std::move(reason));
    }
  }

  const Call& call_;
  const Policy& policy_;
  const effects::Analysis& analysis_;
  Decision& decision_;
  Matcher matcher_;
  Suggester suggester_;
  Hits call_hits_;
  std::vector<Hits> step_hits_;
  std::optional<bool> has_path_restriction_;
  std::set<std::string> given_;
  std::set<std::string> credited_;
};

}  // namespace

void conclude(Decision& decision, const Policy& policy) {
  for (Reason& reason : decision.reasons) {
    if (!policy.unattended.value || reason.verdict == Verdict::deny) continue;
    reason.verdict = Verdict::deny;
    reason.user_set = true;
  }
  std::stable_sort(
      decision.reasons.begin(), decision.reasons.end(), [](const Reason& left, const Reason& right) {
        return left.verdict != right.verdict ? left.verdict > right.verdict : left.cause < right.cause;
      });
  decision.verdict = decision.reasons.empty() ? Verdict::allow : decision.reasons[0].verdict;
  decision.no_opinion = decision.no_opinion && decision.reasons.empty();
}

Decision decide(const Call& call, effects::Analysis analysis, const Policy& policy,
                const effects::World& world) {
  Decision decision{
      .analysis = std::move(analysis), .unattended = policy.unattended.value, .notes = policy.notes};
  Decider(call, policy, world, decision).run();
  conclude(decision, policy);
  return decision;
}

}  // namespace ambit::policy
