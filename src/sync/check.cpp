#include "sync/check.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/text.hpp"
#include "sync/suspects.hpp"

namespace ambit::sync {
namespace {

using hosts::NativeVerdict;
using hosts::RuleSet;

class Checker {
 public:
  Checker(const Intent& intent, const Target& target, const RuleSet& own, const RuleSet& merged,
          Translation& translation)
      : demands_(intent.demands()), target_(target), own_(own), merged_(merged), translation_(translation) {
    std::vector<hosts::TopicIndex::Entry> allows;
    for (const NativeRule& rule : merged.rules()) {
      if (rule.op != Op::allow) restrictions_[rule.identity()] = &rule;
      if (rule.op != Op::allow || rule.conditional) continue;
      for (const std::string& pattern : rule.patterns)
        allows.push_back({rule.topic, pattern, merged.position(rule)});
    }
    allows_ = hosts::TopicIndex(allows);
  }

  bool check() {
    bool has_own_restrictions = false;
    for (const NativeRule& rule : merged_.rules()) {
      if (rule.generated || rule.op == Op::allow || !rule.is_live()) continue;
      has_own_restrictions = true;
      if (target_.writing().has_exceptions && !rule.is_blanket()) check_own(rule);
    }
    for (const NativeRule& rule : merged_.rules()) {
      if (has_own_restrictions && rule.generated && rule.topic == Topic::shell) check_program_path(rule);
    }
    for (size_t id = 0; id < demands_.size(); ++id) {
      const Demand& demand = demands_[id];
      if (demand.rule.patterns.empty() || demand.basis == Demand::Basis::bound) continue;
      const bool is_written = !translation_.entries_of(id).empty();
      if (demand.is_restriction() && (is_written || !demand.is_precaution())) check_restriction(id);
      if (demand.is_allow() && is_written && has_own_restrictions) check_allow(id);
    }
    return holds_;
  }

 private:
  NativeVerdict judge(const RuleSet& rules, Topic topic, const std::string& text) const {
    return target_.language->judge(rules, hosts::Request::of(topic, text));
  }

  void withdraw(const NativeRule& allow, const std::string& why, const std::string& example) {
    if (translation_.withdraw(allow.identity(), why, example)) holds_ = false;
  }

  /// Where order or priority decides, an entry of ours may come to outrank a stricter one of the user's.
  void check_own(const NativeRule& rule) {
    const std::vector<const NativeRule*> met = merged_.meeting(rule.topic, rule.patterns);
    const auto loosens = [&](const NativeRule* other) {
      return other->op < rule.op && merged_.outranks(*other, rule);
    };
    const bool has_own_exceptions = std::any_of(
        met.begin(), met.end(), [&](const NativeRule* other) { return !other->generated && loosens(other); });
    for (const NativeRule* other : met) {
      if (!other->generated || !loosens(other)) continue;
      const std::string common = hosts::common_part(rule.patterns, other->patterns).value_or("");
      const bool takes_in = hosts::covers(rule.patterns, other->patterns);
      defend(rule, *other, example_with(common),
             !has_own_exceptions ? rule.patterns
             : takes_in          ? other->patterns
                                 : Patterns{common});
    }
  }

  /// Codex looks for rules on a program's name only if none names its path.
  void check_program_path(const NativeRule& entry) {
    for (const std::string& pattern : entry.patterns) {
      const std::string folder = pattern.substr(0, pattern.rfind('/', pattern.find(' ')) + 1);
      if (folder.empty()) continue;
      const Patterns by_name{pattern.substr(folder.size())};
      for (const NativeRule* rule : own_.meeting(Topic::shell, by_name)) {
        if (rule->op <= entry.op || rule->is_blanket()) continue;
        const std::string common = folder + hosts::common_part(rule->patterns, by_name).value_or("");
        defend(*rule, entry, example_with(common), hosts::with_any_arguments(hosts::stem_of(common)));
      }
    }
  }

  /// Mends it if our entry loosens what the user's own rule does to the example.
  void defend(const NativeRule& rule, const NativeRule& ours, const std::string& example,
              const Patterns& denied) {
    if (judge(merged_, rule.topic, example).op >= judge(own_, rule.topic, example).op) return;
    if (ours.op == Op::allow) {
      withdraw(ours, concat("it would overrule your own entry `", rule.text, "`"), example);
    } else if (translation_.restate(rule.topic, denied)) {
      holds_ = false;
    }
  }

  /// Whether all the demand's entries beat the allow, which spares trying a command.
  bool outrank(std::span<const NativeRule* const> entries, const NativeRule& allow) const {
    return !entries.empty() && std::all_of(entries.begin(), entries.end(), [&](const NativeRule* entry) {
      return entry && merged_.outranks(*entry, allow);
    });
  }

  void check_restriction(size_t id) {
    const Demand& demand = demands_[id];
    const bool spans_commands = demand.spans_commands();
    const NativeVerdict verdict = try_command(id, demand.example);
    if (spans_commands && (!verdict.rule || verdict.rule->is_blanket())) {
      translation_.fall_short(id, Fate::dropped,
                              concat(target_.language->title, " sees one command at a time"));
    }
    std::vector<const NativeRule*> entries;
    for (const NativeRule& entry :
         spans_commands ? std::span<const NativeRule>() : translation_.entries_of(id)) {
      const auto found = restrictions_.find(entry.identity());
      entries.push_back(found == restrictions_.end() ? nullptr : found->second);
    }
    for (const std::string& pattern : demand.rule.patterns) {
      const bool is_covered = std::any_of(entries.begin(), entries.end(), [&](const NativeRule* entry) {
        return entry && hosts::covers(entry->patterns, pattern);
      });
      if (is_covered && target_.language->precedence == hosts::Precedence::strictest) continue;
      for (const size_t position : allows_[demand.rule.topic].may_meet({&pattern, 1})) {
        const NativeRule& allow = merged_.rules()[position];
        if (is_covered && outrank(entries, allow)) continue;
        if (const auto common = hosts::common_part(allow.patterns, {&pattern, 1}))
          try_command(id, example_with(*common));
      }
    }
  }

  bool is_excepted(const Demand& demand, const std::string& text) const {
    return std::any_of(demand.exceptions.begin(), demand.exceptions.end(),
                       [&](size_t allow) { return hosts::covers(demands_[allow].rule.patterns, text); });
  }

  NativeVerdict try_command(size_t id, const std::string& text) {
    const Demand& demand = demands_[id];
    const NativeVerdict verdict = judge(merged_, demand.rule.topic, text);
    if (verdict.op != Op::allow || is_excepted(demand, text)) return verdict;
    if (!verdict.rule) {
      translation_.fall_short(id, Fate::narrowed,
                              concat(target_.language->title, " allows some of it by itself"), text);
    } else if (!verdict.rule->generated) {
      translation_.undone_by(id, *verdict.rule, text);
    } else if (demand.basis != Demand::Basis::hazard || is_open(*verdict.rule)) {
      withdraw(*verdict.rule, concat("it would let ", describe(demand), " through"), text);
    }
    return verdict;
  }

  void check_allow(size_t id) {
    const Demand& demand = demands_[id];
    const NativeVerdict verdict = judge(merged_, demand.rule.topic, demand.example);
    if (verdict.op == Op::allow || !verdict.rule || verdict.rule->generated) return;
    translation_.fall_short(id, Fate::narrowed,
                            concat("your own entry `", verdict.rule->text, "` is stricter"));
  }

  std::span<const Demand> demands_;
  const Target& target_;
  const RuleSet& own_;
  const RuleSet& merged_;
  Translation& translation_;
  hosts::TopicIndex allows_;
  std::unordered_map<std::string, const NativeRule*> restrictions_;
  bool holds_ = true;
};

}  // namespace

bool check_merged(const Intent& intent, const Target& target, const RuleSet& own, const RuleSet& merged,
                  Translation& translation) {
  return Checker(intent, target, own, merged, translation).check();
}

}  // namespace ambit::sync
