#include "sync/precautions.hpp"

#include <algorithm>
#include <bitset>
#include <map>

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/rules/writing.hpp"
#include "policy/patterns.hpp"
#include "sync/beneath.hpp"
#include "sync/intent.hpp"

namespace ambit::sync {
namespace {

using Basis = Demand::Basis;

/// One way to write the commands that a rule restricts.
struct Spelling {
  Patterns patterns;
  size_t restriction;
  bool is_as_written = false;
};

/// The pattern without its quotes, unless they hold a word together.
std::string unquoted(const std::string& pattern) {
  if (pattern.find_first_of("'\"\\") == pattern.npos) return pattern;
  const std::vector<hosts::LineWord> words = hosts::words_of(pattern);
  const std::string text = hosts::join_text(words);
  const bool is_plain =
      split(text).size() == words.size() && text.find_first_of("'\"\\|&;<>()$`#") == text.npos;
  return !words.empty() && is_plain ? text : pattern;
}

/// What a command has in it if it names one of the rule's files or addresses, with stars.
std::string telling_part(const hosts::PortableRule& rule) {
  if (rule.topic == Topic::fetch) {
    const std::string address = hosts::to_stars(rule.patterns[0]);
    return address.ends_with("/*") ? address.substr(0, address.size() - 2) : address == "*" ? "://" : address;
  }
  const std::string ending = hosts::path_ending(rule.glob);
  return ending == any_text() ? rule.glob : hosts::to_stars(ending);
}

Patterns with_prefix(std::string_view prefix, Patterns patterns) {
  for (std::string& pattern : patterns) pattern.insert(0, prefix);
  return patterns;
}

/// `curl` for `/usr/bin/curl`, and `./scripts/a` for `scripts/a` or the other way round.
Patterns by_other_name(const Patterns& patterns) {
  const std::string_view program = std::string_view(patterns[0]).substr(0, patterns[0].find(' '));
  if (!contains(program, '/') || hosts::has_wildcard(program)) return {};
  const bool is_absolute = program.starts_with('/') || program.starts_with('~');
  if (!is_absolute && !program.starts_with("./")) return with_prefix("./", patterns);
  Patterns shorter = patterns;
  for (std::string& pattern : shorter) pattern.erase(0, is_absolute ? program.rfind('/') + 1 : 2);
  return shorter;
}

/// Leaves out `npm create vite --force` beside `npm create *`, as users have to live with each rule written.
std::vector<HazardousCommand> without_narrower(std::vector<HazardousCommand> commands) {
  std::vector<std::string> stems;
  for (const HazardousCommand& command : commands) {
    for (const std::string& pattern : command.patterns) {
      const std::string_view stem = hosts::literal_start(pattern);
      if (stem.ends_with(' ') && pattern.substr(stem.size()) == any_text()) stems.emplace_back(stem);
    }
  }
  std::erase_if(commands, [&](const HazardousCommand& command) {
    return std::any_of(stems.begin(), stems.end(), [&](const std::string& stem) {
      return std::all_of(command.patterns.begin(), command.patterns.end(), [&](const std::string& pattern) {
        return pattern.starts_with(stem) && pattern.substr(stem.size()) != any_text();
      });
    });
  });
  return commands;
}

class Precautions {
 public:
  Precautions(const policy::Policy& policy, std::vector<Demand>& demands)
      : policy_(policy), demands_(demands), finder_(policy.programs.root<catalog::Catalog>()) {}

  void add_all() {
    index_restrictions();
    for (allow_ = 0; allow_ < demands_.size(); ++allow_) {
      Demand& allow = demands_[allow_];
      if (!allow.is_allow() || !allow.unfit.empty()) continue;
      if ((policy_.ceiling.mode || policy_.ceiling.unknown) &&
          allow.source->origin.layer != policy::Layer::managed) {
        allow.without_hook.clear();
        allow.why_withheld = "only the hook can keep it within the managed policy";
      }
      if (allow.rule.topic != Topic::shell) continue;
      std::erase_if(allow.without_hook, [&](const std::string& pattern) { return !add_hazards(pattern); });
      for (const std::string& pattern : allow.without_hook) {
        if (!spellings_.empty()) add_disguises(pattern);
        if (!operand_rules_.empty()) add_operand_disguises(pattern);
      }
    }
    demands_.insert(demands_.end(), std::move_iterator(added_.begin()), std::move_iterator(added_.end()));
  }

 private:
  void add(Basis basis, const Patterns& patterns, const policy::Rule* source, std::string example,
           std::string reason) {
    const auto [place, is_new] = places_.try_emplace(patterns, added_.size());
    if (is_new) {
      added_.push_back({.basis = basis,
                        .rule = {.op = Op::ask,
                                 .patterns = patterns,
                                 .reason = std::move(reason),
                                 .tier = basis == Basis::hazard ? kHazardTier : kDisguiseTier},
                        .source = source,
                        .example = std::move(example),
                        .reach = patterns});
    }
    Demand& demand = added_[place->second];
    if (basis == Basis::disguise) demand.rule.tier = kDisguiseTier;
    if (demand.causes.empty() || demand.causes.back() != allow_) demand.causes.push_back(allow_);
  }

  // Hazards

  /// Whether the policy lets the hazard pass in a command that an allow names in full, or in any command.
  bool is_cleared(const catalog::Hazard& hazard, bool is_named_in_full) const {
    using enum policy::Standing::Level;
    const policy::Standing standing = policy_.auto_mode.standing(hazard);
    if (standing.level == hard) return false;
    bool is_allowed = standing.level == excepted ||
                      (is_named_in_full && demands_[allow_].source->origin.may_loosen(standing.origin));
    for (const policy::Rule& rule : policy_.rules.find_by_part(policy::Subject::hazard, hazard.name)) {
      if (!policy::matches_name(rule, hazard.name)) continue;
      if (rule.op != Op::allow) return false;
      is_allowed |= rule.origin.may_loosen(standing.origin);
    }
    return is_allowed;
  }

  /// Returns whether anything is left of the pattern.
  bool add_hazards(const std::string& pattern) {
    Demand& allow = demands_[allow_];
    const bool is_named_in_full = !hosts::has_wildcard(pattern) && !contains(allow.source->pattern, '*');
    std::vector<HazardousCommand> commands = finder_.beneath(pattern);
    std::erase_if(commands, [&](const HazardousCommand& command) {
      return command.depends_on_operand || is_cleared(*command.hazard, is_named_in_full);
    });
    std::stable_sort(
        commands.begin(), commands.end(),
        [](const HazardousCommand& a, const HazardousCommand& b) { return a.hazard < b.hazard; });
    for (const HazardousCommand& command : commands) {
      if (!hosts::covers(command.patterns, pattern)) continue;
      allow.why_withheld = concat("an allow does not clear the hazard ", command.hazard->name);
      allow.withheld_example = command.example;
      return false;
    }
    for (const HazardousCommand& command : without_narrower(commands)) {
      add(Basis::hazard, command.patterns, nullptr, command.example,
          concat("This ", command.hazard->summary));
    }
    return true;
  }

  // Disguises

  /// `git -* push` for `git push`, as options may come before a subcommand.
  Patterns with_leading_options(const Patterns& patterns) const {
    Patterns result;
    for (std::string_view rest : patterns) {
      const std::string_view program = take_until(rest, ' ');
      const catalog::Command* entry = finder_.probe().find(program);
      if (!entry || !entry->has_subcommands() || rest.empty() || !is_name_char(rest[0])) continue;
      result.push_back(concat(program, " -", any_text(), " ", rest));
    }
    return result;
  }

  void index_restrictions() {
    for (size_t id = 0; id < demands_.size(); ++id) {
      const Demand& demand = demands_[id];
      if (!demand.is_restriction() || demand.basis != Basis::rule) continue;
      using enum policy::Subject;
      const policy::Subject subject = demand.source->subject;
      if (subject == read || subject == edit || subject == fetch) operand_rules_.push_back(id);
      if (demand.rule.topic != Topic::shell) continue;
      spellings_.push_back({demand.rule.patterns, id, true});
      Patterns plain;
      for (const std::string& pattern : demand.rule.patterns) plain.push_back(unquoted(pattern));
      const Patterns renamed = by_other_name(plain);
      for (const Patterns& other :
           {plain, renamed, with_leading_options(plain), with_leading_options(renamed)}) {
        if (!other.empty() && other != demand.rule.patterns) spellings_.push_back({other, id});
      }
    }
    std::vector<std::pair<std::string_view, hosts::PatternIndex::Id>> patterns;
    for (size_t id = 0; id < spellings_.size(); ++id) {
      for (const std::string& pattern : spellings_[id].patterns) patterns.emplace_back(pattern, id);
    }
    index_ = hosts::PatternIndex(patterns);
  }

  void add_disguise(size_t id, const Patterns& patterns, const std::string& pattern) {
    const Demand& restriction = demands_[id];
    if (const std::optional<std::string> common = hosts::common_part(patterns, {&pattern, 1})) {
      add(Basis::disguise, patterns, restriction.source, example_with(*common), restriction.rule.reason);
    }
  }

  void add_disguises(const std::string& pattern) {
    const std::string plain = unquoted(pattern);
    for (const size_t id : index_.may_meet({&plain, 1})) {
      const Spelling& spelling = spellings_[id];
      if (demands_[spelling.restriction].has_exception(allow_)) continue;
      if (!spelling.is_as_written) add_disguise(spelling.restriction, spelling.patterns, pattern);
      if (plain != pattern && hosts::common_part(spelling.patterns, {&plain, 1})) {
        add_disguise(spelling.restriction, {pattern}, pattern);
      }
    }
    if (pattern.starts_with(kAnyText)) {
      for (const char* end : {" ", "/"}) add_wrapped(pattern, concat(any_text(), end), any_text());
      return;
    }
    for (const size_t start : finder_.probe().inner_commands(pattern)) {
      const std::string prefix = pattern.substr(0, start);
      const std::string inner = pattern.substr(start);
      add_wrapped(pattern, prefix, inner);
      if (inner == any_text() && prefix.ends_with(' ')) add_wrapped(pattern, concat(pattern, " "), inner);
    }
  }

  void add_wrapped(const std::string& pattern, std::string_view prefix, const std::string& inner) {
    for (const size_t id : index_.may_meet({&inner, 1})) {
      const Spelling& spelling = spellings_[id];
      // An exception for a wrapper is none for the command that it runs.
      const bool is_wrapper = prefix.ends_with(' ') && !prefix.starts_with(kAnyText);
      if (demands_[spelling.restriction].has_exception(allow_) ? !is_wrapper
                                                               : spelling.patterns[0].starts_with(kAnyText))
        continue;
      add_disguise(spelling.restriction, with_prefix(prefix, spelling.patterns), pattern);
    }
  }

  /// Whether the pattern admits commands that name files to read, files to edit, and addresses, by `Topic`.
  std::bitset<hosts::kTopicCount> topics_named_in(const std::string& pattern,
                                                  std::string_view program) const {
    std::bitset<hosts::kTopicCount> topics;
    const Probe& probe = finder_.probe();
    if (hosts::has_wildcard(program) &&
        (program.starts_with(kAnyText) || probe.find(hosts::literal_start(program))))
      return topics.set();
    const catalog::Command* entry = probe.find(program);
    if (!entry) return topics;
    if (entry->has_subcommands() && hosts::stem_of(pattern) == program && pattern != program)
      return topics.set();
    for (const size_t start : probe.inner_commands(pattern)) {
      if (pattern[start] == kAnyText) return topics.set();
    }
    for (const char* operands : {"operand operand", "https://operand/"}) {
      for (const effects::Effect& effect : probe.analyse(example_with(pattern, operands)).effects) {
        if (!contains(effect.target, "/operand") && !contains(pattern, path::name(effect.target))) continue;
        if (effect.scope == Scope::network) topics.set(static_cast<size_t>(Topic::fetch));
        if (effect.reach < effects::Effect::Reach::content) continue;
        topics.set(static_cast<size_t>(effect.access == Access::write ? Topic::edit : Topic::read));
      }
    }
    return topics;
  }

  /// Rules about files and addresses bind the shell too, so `cat *` needs an ask for `cat *.env*`.
  void add_operand_disguises(const std::string& pattern) {
    const std::string_view program = std::string_view(pattern).substr(0, pattern.find(' '));
    const auto topics = topics_named_in(pattern, program);
    for (size_t i = 0; i < operand_rules_.size() && topics.any(); ++i) {
      const hosts::PortableRule& rule = demands_[operand_rules_[i]].rule;
      if (!topics[static_cast<size_t>(rule.topic)]) continue;
      const std::string part = hosts::from_stars(concat("*", telling_part(rule), "*"));
      add_disguise(operand_rules_[i], {program == any_text() ? part : concat(program, " ", part)}, pattern);
    }
  }

  const policy::Policy& policy_;
  std::vector<Demand>& demands_;
  HazardFinder finder_;
  std::vector<Spelling> spellings_;
  hosts::PatternIndex index_;
  std::vector<size_t> operand_rules_;

  size_t allow_ = 0;  ///< The one in hand.
  std::vector<Demand> added_;
  std::map<Patterns, size_t> places_;
};

}  // namespace

void add_precautions(const policy::Policy& policy, std::vector<Demand>& demands) {
  Precautions(policy, demands).add_all();
}

}  // namespace ambit::sync
