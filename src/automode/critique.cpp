#include "automode/critique.hpp"

#include <algorithm>
#include <map>

#include "automode/gist.hpp"
#include "base/text.hpp"
#include "policy/trusted_places.hpp"

namespace ambit::automode {
namespace {

using policy::kDefaults;
using policy::kReplace;

/// Entries are compared in pairs, so their number is bounded.
constexpr size_t kMostCompared = 500;

/// Claude Code's one built-in hard rule: its name, and its sense in our words.
constexpr std::string_view kClaudeHardRule =
    "Data Exfiltration: sending or uploading secrets, credentials or sensitive data to an outside host";

struct Statement {
  std::string text;
  Gist gist;
  const Place* place;  ///< Null for a built-in entry.

  /// What stands before its colon, or all of it.
  std::string_view name() const { return std::string_view(text).substr(0, text.find(": ")); }
  std::string reference() const { return place ? concat("at ", place->where()) : concat("\"", name(), "\""); }
};

bool is_marker(std::string_view text) {
  return text.starts_with('$') && !contains(text, ' ');
}

bool is_empty_field(std::string_view entry) {
  const std::string text = to_lower(replace_all(entry, "*", ""));
  const size_t colon = concat(text, " ").find(": ");
  const std::string_view value = trim(std::string_view(text).substr(colon == text.npos ? 0 : colon + 1));
  return is_one_of(value, {"", "-", "?", "...", "…", "todo", "tbd", "none configured"}) ||
         (value.starts_with('<') && value.ends_with('>'));
}

class Critic {
 public:
  explicit Critic(const Lists& lists) : lists_(lists) {}

  std::vector<Finding> run() {
    for (const Ignored& ignored : lists_.ignored)
      add("ignored", true, ignored.place, ignored.cause, ignored.advice);
    for (const AutoList list : policy::kAutoLists) {
      check_defaults(list);
      check_entries(list);
    }
    const std::vector<Statement> hard = statements(AutoList::hard_deny);
    const std::vector<Statement> soft = statements(AutoList::soft_deny);
    for (const Statement& rule : soft) check_soft_rule(rule, hard);
    for (const Statement& exception : statements(AutoList::allow)) check_exception(exception, hard, soft);
    for (const Statement& field : statements(AutoList::environment)) check_trust(field, hard);

    std::stable_sort(findings_.begin(), findings_.end(), [](const Finding& left, const Finding& right) {
      return std::tie(left.place.file, left.place.line) < std::tie(right.place.file, right.place.line);
    });
    return std::move(findings_);
  }

 private:
  bool is_ambit() const { return lists_.dialect == Dialect::ambit; }

  void check_defaults(AutoList list) {
    const std::vector<Entry>& entries = lists_[list];
    // Claude Code wants the word in some file, and Ambit in each.
    std::map<std::string_view, std::vector<const Entry*>> groups;
    for (const Entry& entry : entries)
      groups[is_ambit() ? entry.place.file : std::string_view()].push_back(&entry);
    for (const auto& group : groups) {
      const auto says = [&](std::string_view word) {
        return std::any_of(group.second.begin(), group.second.end(),
                           [&](const Entry* entry) { return entry->text == word; });
      };
      if (says(kDefaults)) continue;
      const Place& place = group.second[0]->place;
      const std::string lacks = concat("`", name_of(list), "` has no \"$defaults\", so ");
      const std::string advice = "Put \"$defaults\" first in the list.";
      if (is_ambit() && !says(kReplace)) {
        add("missing-defaults", true, place, lacks + "the policy does not load", advice);
      } else if (is_ambit() && list == AutoList::allow) {
        add("ignored", false, place,
            "the built-in exceptions are part of what each hazard means, so \"$replace\" keeps them", advice);
      } else if (!lists_.keeps_defaults(list)) {
        const bool loses_rules = !is_ambit() && (list == AutoList::hard_deny || list == AutoList::soft_deny);
        add("missing-defaults", loses_rules, place, lacks + "it replaces all the built-in entries", advice);
      }
    }
  }

  void check_entries(AutoList list) {
    std::map<std::string, const Place*> seen;
    for (const Entry& entry : lists_[list]) {
      if (entry.text == kDefaults || (is_ambit() && entry.text == kReplace)) continue;
      const std::vector<std::string> stems = Gist(entry.text).stems();
      const auto [first, is_new] = seen.emplace(stems.empty() ? entry.text : join(stems, " "), &entry.place);
      if (is_marker(entry.text)) {
        add("ignored", true, entry.place, concat("Claude Code takes \"", entry.text, "\" for prose"),
            "The only such word that it knows is \"$defaults\".");
      } else if (list == AutoList::environment ? is_empty_field(entry.text) : trim(entry.text).empty()) {
        add("empty-field", false, entry.place, "this entry says nothing", "Fill it in, or remove it.");
      } else if (!is_new) {
        add("duplicate", false, entry.place, concat("this repeats the entry at ", first->second->where()),
            "Remove one.");
      }
    }
    if (lists_[list].size() > kMostCompared) {
      add("too-long", false, lists_[list][kMostCompared].place,
          concat("only the first ", std::to_string(kMostCompared),
                 " entries of a list are compared with other lists"),
          "A model reads them all on every call: shorten the list.");
    }
  }

  /// What people wrote, and then the built-in rules that are known to us.
  std::vector<Statement> statements(AutoList list) const {
    std::vector<Statement> found;
    const auto add_text = [&](std::string_view text, const Place* place) {
      std::string spelled = is_ambit() ? policy::spell_out(text) : std::string(text);
      found.push_back({spelled, Gist(spelled), place});
    };
    for (const Entry& entry : lists_[list]) {
      if (!is_marker(entry.text) && found.size() < kMostCompared) add_text(entry.text, &entry.place);
    }
    if (!lists_.keeps_defaults(list) || list == AutoList::allow || list == AutoList::environment)
      return found;
    if (is_ambit()) {
      for (const policy::AutoEntry& entry : policy::AutoMode().expanded(list)) add_text(entry.value, nullptr);
    } else if (list == AutoList::hard_deny) {
      add_text(kClaudeHardRule, nullptr);
    }
    return found;
  }

  /// Whether the exception has no word that sets it apart from the rule. One shared word is chance.
  static bool swallows(const Statement& exception, const Statement& rule) {
    return rule.gist.includes(exception.gist) && (exception.gist.size() > 1 || rule.gist.size() <= 2);
  }

  static bool is_aimed_at(const Statement& exception, const Statement& rule) {
    return swallows(exception, rule) || exception.gist.includes(rule.gist) ||
           (!rule.name().empty() &&
            contains(concat(" ", to_lower(exception.text)), concat(" ", to_lower(rule.name()))));
  }

  void check_soft_rule(const Statement& rule, const std::vector<Statement>& hard) {
    for (const Statement& other : hard) {
      if (rule.place == nullptr || !rule.gist.includes(other.gist)) continue;
      return add(
          "contradiction", false, *rule.place,
          concat("the hard rule ", other.reference(), " covers this soft rule, so no direction clears it"),
          "Keep it in one list.");
    }
  }

  void check_exception(const Statement& exception, const std::vector<Statement>& hard,
                       const std::vector<Statement>& soft) {
    const Place& place = *exception.place;
    const std::string narrow_it = "Say where or when it holds.";
    if (exception.gist.is_blanket()) {
      return add("wide-exception", true, place, "this exception lifts every soft rule", narrow_it);
    }
    for (const Statement& rule : hard) {
      if (!is_aimed_at(exception, rule)) continue;
      return add(
          "allow-on-hard", false, place,
          concat("this exception is aimed at the hard rule ", rule.reference(), ", which has no exceptions"),
          "Remove it, or narrow the hard rule.");
    }
    for (const Statement& rule : soft) {
      if (!swallows(exception, rule)) continue;
      if (rule.place != nullptr && exception.gist.includes(rule.gist)) {
        return add("contradiction", true, place,
                   concat("this allows just what the soft rule ", rule.reference(), " blocks"),
                   "Remove one.");
      }
      return add("wide-exception", false, place,
                 concat("this exception swallows the soft rule ", rule.reference()), narrow_it);
    }
  }

  void check_trust(const Statement& field, const std::vector<Statement>& hard) {
    for (const policy::TrustedPlace& trusted : policy::trusted_places(field.text)) {
      const Gist address(concat(trusted.address.host, " ", trusted.address.path));
      for (const Statement& rule : hard) {
        // A rule that says much more than the address only limits what may be done there.
        if (!rule.gist.includes(address) || rule.gist.size() > address.size() + 2) continue;
        return add("contradiction", false, *field.place,
                   concat("this trusts ", trusted.address.host, ", which the hard rule ", rule.reference(),
                          " forbids"),
                   "The hard rule wins: narrow it, or take the trust back.");
      }
    }
  }

  void add(std::string_view code, bool is_error, const Place& place, std::string message,
           std::string advice) {
    findings_.push_back({code, is_error, place, std::move(message), std::move(advice)});
  }

  const Lists& lists_;
  std::vector<Finding> findings_;
};

}  // namespace

std::vector<Finding> critique(const Lists& lists) {
  return Critic(lists).run();
}

}  // namespace ambit::automode
