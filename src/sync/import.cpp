#include "sync/import.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "policy/edit.hpp"
#include "sync/intent.hpp"
#include "sync/policy_rules.hpp"
#include "sync/translation.hpp"

namespace ambit::sync {
namespace {

/// A rule of the overlay, and the entry that it comes from.
struct Imported {
  policy::Rule rule;
  const Settings* settings;
  const NativeRule* entry;
  std::vector<const NativeRule*> beaten;  ///< The asks that the entry wins over in its host.
};

std::string overlay_text(const std::vector<policy::Rule>& rules) {
  std::set<std::string_view> kinds;
  for (const policy::Rule& rule : rules) {
    if (rule.subject == policy::Subject::native) kinds.insert(rule.kind);
  }
  std::string text = kinds.empty() ? "" : "kinds:\n";
  for (const std::string_view kind : kinds) {
    text += concat("  ", kind, ": {destinationType: namespaced, destinationKey: ", kind, "}\n");
  }
  text += rules.empty() ? "rules: []\n" : "rules:\n";
  for (const policy::Rule& rule : rules) text += concat("  - ", policy::yaml_rule(rule), "\n");
  return text;
}

std::string named(const NativeRule& entry) {
  const bool is_bare = entry.text == "*" || entry.text == "default";
  return concat(policy::name_of(entry.op), " `", is_bare && entry.keyed ? entry.tool + ": " : "", entry.text,
                "`");
}

bool loads(const std::vector<policy::Rule>& rules) {
  try {
    policy::parse_policy(overlay_text(rules));
    return true;
  } catch (const Error&) {
    return false;
  }
}

class Importer {
 public:
  explicit Importer(std::vector<Settings> settings) : settings_(std::move(settings)) {}

  Overlay run() && {
    for (const hosts::RuleLanguage* language : hosts::all_rule_languages()) import_host(*language);
    join_halves();
    leave_out_new_exceptions();
    std::set<std::string> seen;
    for (const Imported& one : imported_) {
      if (seen.insert(policy::yaml_rule(one.rule)).second) overlay_.rules.push_back(one.rule);
    }
    const auto place = [](const policy::Rule& rule) {
      return std::tuple(-static_cast<int>(rule.op), rule.subject, std::string_view(rule.kind),
                        std::string_view(rule.pattern));
    };
    std::stable_sort(overlay_.rules.begin(), overlay_.rules.end(),
                     [&](const policy::Rule& a, const policy::Rule& b) { return place(a) < place(b); });
    std::stable_sort(overlay_.omissions.begin(), overlay_.omissions.end(),
                     [](const Omission& a, const Omission& b) {
                       return std::tie(a.file, a.line) < std::tie(b.file, b.line);
                     });
    overlay_.text = overlay_text(overlay_.rules);
    return std::move(overlay_);
  }

 private:
  void note(const Settings& settings, Span span, std::string message) {
    const std::string& text = settings.source.text;
    std::vector<uint32_t>& ends = line_ends_[&settings];
    for (uint32_t at = ends.empty() ? 0 : text.size(); at < text.size(); ++at) {
      if (text[at] == '\n' || at + 1 == text.size()) ends.push_back(at);
    }
    const size_t line = 1 + std::lower_bound(ends.begin(), ends.end(), span.begin) - ends.begin();
    overlay_.omissions.push_back({settings.source.path, line, std::move(message)});
  }

  void leave_out(const Settings& settings, const NativeRule& entry, std::string_view cause) {
    note(settings, entry.span, concat("left out ", named(entry), ", which ", cause));
  }

  void import_host(const hosts::RuleLanguage& language) {
    std::vector<hosts::RuleFile> files;
    for (const Settings& one : settings_) {
      if (one.language == &language) files.push_back(one.file);
    }
    const hosts::RuleSet& rules =
        in_force_.emplace(&language, language.in_force(std::move(files))).first->second;
    std::map<std::string, const NativeRule*> by_identity;
    for (const NativeRule& rule : rules.rules()) by_identity.emplace(rule.identity(), &rule);
    for (const Settings& one : settings_) {
      if (one.language != &language) continue;
      for (const hosts::FileProblem& problem : one.file.problems) note(one, problem.span, problem.message);
      for (const NativeRule& entry : one.file.rules) {
        const auto found = by_identity.find(entry.identity());
        if (!entry.generated)
          import_entry(one, entry, found == by_identity.end() ? nullptr : found->second, rules);
      }
    }
  }

  /// Why the entry decides nothing in its host, or nothing. `ranked` is the entry among the rules in force.
  static std::string why_dead(const NativeRule& entry, const NativeRule* ranked,
                              const hosts::RuleSet& rules) {
    if (!entry.is_live()) return entry.cause;
    if (entry.conditional) return "holds only in some modes or for some calls";
    if (!ranked) return entry.op == Op::allow ? "is not in force" : "";
    if (const NativeRule* broken = rules.first_malformed(entry.topic);
        broken && broken->regex && entry.op == Op::allow) {
      return concat("may depend on the broken `", broken->text, "`");
    }
    for (const NativeRule* other : rules.covering(*ranked)) {
      if (other->op != entry.op && other->exact && rules.outranks(*other, *ranked)) {
        return concat("never decides, as ", named(*other), " wins");
      }
    }
    return "";
  }

  void import_entry(const Settings& settings, const NativeRule& entry, const NativeRule* ranked,
                    const hosts::RuleSet& rules) {
    if (const std::string cause = why_dead(entry, ranked, rules); !cause.empty())
      return leave_out(settings, entry, cause);
    if (entry.op == Op::allow && !find_secrets(entry.text).empty())
      return leave_out(settings, entry, "holds a secret");
    // Where order decides, the entry for all commands or all tools is how a default is written.
    const bool is_for_all_tools = entry.topic == Topic::tool && entry.is_blanket();
    const bool is_ordered = settings.language->writing->has_exceptions;
    const bool is_default =
        entry.fallback || (is_ordered && (entry.topic == Topic::shell || is_for_all_tools));
    PolicyRules converted = policy_rules_of(entry, is_default);
    if (!is_default && ranked && entry.op == Op::deny && entry.is_blanket() &&
        has_exceptions(*ranked, rules)) {
      for (policy::Rule& rule : converted.rules) rule.op = Op::ask;
      converted.loss = "becomes an ask: in a policy a deny has no exceptions";
    }
    const bool is_plain =
        std::all_of(converted.rules.begin(), converted.rules.end(), [](const policy::Rule& rule) {
          const std::string text = rule.pattern + rule.reason;
          return !rule.pattern.empty() && text.size() < 1000 &&
                 std::all_of(text.begin(), text.end(), [](char c) { return c >= ' ' && c <= '~'; });
        });
    if (!is_plain && !loads(converted.rules))
      return leave_out(settings, entry, "is too long for a policy, or is not text");
    if (converted.rules.empty()) return leave_out(settings, entry, converted.loss);
    if (!converted.loss.empty()) note(settings, entry.span, concat("`", entry.text, "` ", converted.loss));

    std::vector<const NativeRule*> beaten;
    if (ranked && entry.op == Op::allow && is_ordered) {
      for (const NativeRule* other : rules.covering(*ranked)) {
        if (other->op != Op::allow) beaten.push_back(other);
        if (other->op != Op::deny || other->is_blanket()) continue;
        return leave_out(
            settings, entry,
            concat("is an exception to deny `", other->text, "`, and in a policy a deny has none"));
      }
    }
    // The default for all tools is the one for commands too, where they have none of their own.
    if (is_for_all_tools && !has_default_for_commands(rules)) {
      converted.rules.push_back({.pattern = is_default ? "*" : "**",
                                 .op = entry.op,
                                 .match_mode = policy::MatchMode::exact_and_with_args});
    }
    for (policy::Rule& rule : converted.rules)
      imported_.push_back({std::move(rule), &settings, ranked ? ranked : &entry, beaten});
  }

  static bool has_exceptions(const NativeRule& deny, const hosts::RuleSet& rules) {
    return std::any_of(rules.rules().begin(), rules.rules().end(), [&](const NativeRule& rule) {
      return rule.topic == deny.topic && rule.op != Op::deny && rules.outranks(rule, deny);
    });
  }

  static bool has_default_for_commands(const hosts::RuleSet& rules) {
    return std::any_of(rules.rules().begin(), rules.rules().end(), [](const NativeRule& rule) {
      return rule.topic == Topic::shell && rule.is_blanket();
    });
  }

  /// Makes one rule of those for a command alone and with arguments.
  void join_halves() {
    using enum policy::MatchMode;
    std::map<std::pair<Op, std::string>, policy::Rule*> bare;
    for (Imported& one : imported_) {
      if (one.rule.kind == "bash" && one.rule.match_mode == exact)
        bare[{one.rule.op, one.rule.pattern}] = &one.rule;
    }
    for (Imported& one : imported_) {
      const auto found = bare.find({one.rule.op, one.rule.pattern});
      if (one.rule.match_mode != with_args || found == bare.end()) continue;
      one.rule.pattern += " *";
      one.rule.match_mode = one.rule.op == Op::allow ? exact : exact_and_with_args;
      *found->second = one.rule;
    }
  }

  /// In a policy a narrower allow beats an ask. It may do so only where it did in its host.
  void leave_out_new_exceptions() {
    std::vector<policy::Rule> rules;
    for (size_t i = 0; i < imported_.size(); ++i) rules.emplace_back(imported_[i].rule).origin.line = i;
    policy::Policy policy;
    policy.rules = policy::RuleTable(rules);
    const Intent intent(policy, "/\1home");
    std::vector<bool> is_left_out(imported_.size());
    for (const Demand& demand : intent.demands()) {
      for (const size_t id : demand.exceptions) {
        const size_t position = intent.demands()[id].source->origin.line;
        const Imported& allow = imported_[position];
        const Imported& ask = imported_[demand.source->origin.line];
        if (is_left_out[position] || std::count(allow.beaten.begin(), allow.beaten.end(), ask.entry) > 0)
          continue;
        is_left_out[position] = true;
        leave_out(*allow.settings, *allow.entry,
                  concat("would become an exception to ask `", ask.entry->text, "`"));
      }
    }
    std::erase_if(imported_, [&](const Imported& one) { return is_left_out[&one - imported_.data()]; });
  }

  std::vector<Settings> settings_;
  std::map<const hosts::RuleLanguage*, hosts::RuleSet> in_force_;
  std::map<const Settings*, std::vector<uint32_t>> line_ends_;
  std::vector<Imported> imported_;
  Overlay overlay_;
};

}  // namespace

Overlay import_rules(std::vector<Settings> settings) {
  return Importer(std::move(settings)).run();
}

}  // namespace ambit::sync
