#include <algorithm>
#include <bitset>
#include <map>
#include <unordered_set>

#include "audit/checks/checks.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

using hosts::Precedence;

/// The pairs of letters that all of a rule's patterns hold. A rule covers another only if the other has all
/// its pairs, which spares most comparisons between rules that start alike.
using Signature = std::bitset<512>;

Signature signature_of(const NativeRule& rule) {
  Signature shared = Signature().set();
  for (const std::string& pattern : rule.patterns) {
    Signature own;
    for (size_t i = 1; i < pattern.size(); ++i) {
      if (hosts::is_wildcard(pattern[i - 1]) || hosts::is_wildcard(pattern[i])) continue;
      own.set((static_cast<uint8_t>(to_lower(pattern[i - 1])) * 37U +
               static_cast<uint8_t>(to_lower(pattern[i]))) %
              own.size());
    }
    shared &= own;
  }
  return shared;
}

/// Whether `other` is in force wherever, and for whomever, `document` is.
bool always_accompanies(const Document& other, const Document& document) {
  if (&other == &document) return true;
  if (document.level == hosts::Level::project) return document.is_local();
  return document.level == hosts::Level::user && other.level != hosts::Level::project;
}

class Shadows {
 public:
  explicit Shadows(const Review& review)
      : review_(review), peers_(review.peers), rules_(peers_.rules().rules()) {
    std::vector<std::pair<std::string_view, hosts::PatternIndex::Id>> patterns;
    std::unordered_set<std::string> seen;
    for (const NativeRule& rule : rules_) {
      signatures_.push_back(signature_of(rule));
      // Of equal rules the first is enough.
      if (!seen.insert(concat(rule.identity(), std::to_string(rule.priority))).second) continue;
      for (const std::string& pattern : rule.patterns)
        patterns.emplace_back(pattern, peers_.rules().position(rule));
    }
    index_ = hosts::PatternIndex(patterns);
  }

  void report() const {
    for (const NativeRule& rule : rules_) {
      if (rule.patterns.empty() || rule.conditional || &peers_.document_of(rule) != &review_.document)
        continue;
      if (const NativeRule* other = find_shadow(rule)) {
        other->op == rule.op ? report_covered(rule, *other) : report_overruled(rule, *other);
      } else if (rule.whole_line && rule.op == Op::allow && review_.document.is_claude()) {
        check_parts(rule);
      }
    }
  }

 private:
  bool is_strictest() const { return peers_.host().precedence == Precedence::strictest; }

  bool is_dropped(const NativeRule& rule) const {
    return review_.document.is_claude() && reason_to_drop(rule, peers_.document_of(rule));
  }

  /// Of two rules that mean the same, the one to keep: the wider-looking, else the one read first.
  bool is_keeper(const NativeRule& one, const NativeRule& twin) const {
    const auto stars = [](const NativeRule& rule) {
      return std::count(rule.text.begin(), rule.text.end(), '*');
    };
    const bool same_file = &peers_.document_of(one) == &peers_.document_of(twin);
    return same_file && stars(one) != stars(twin) ? stars(one) > stars(twin) : &one < &twin;
  }

  bool makes_redundant(const NativeRule& other, const NativeRule& rule) const {
    // The user needs their own rule in other projects.
    if (peers_.document_of(other).level > review_.document.level) return false;
    if (!is_strictest()) return true;
    return (!hosts::covers(rule, other) || is_keeper(other, rule)) && really_admits(other, rule);
  }

  /// A wildcard does not admit every command that looks like it, such as one with a variable.
  bool really_admits(const NativeRule& wide, const NativeRule& exact) const {
    if (exact.op != Op::allow || exact.topic != Topic::shell || hosts::has_wildcard(exact.patterns.back()))
      return true;
    const hosts::Request request = hosts::Request::of(Topic::shell, exact.patterns.back(), anywhere());
    const auto verdict = [&](const NativeRule& alone) {
      return peers_.host().judge({{alone}, Precedence::strictest}, request).op;
    };
    return verdict(wide) <= verdict(exact);
  }

  /// Limits on paths hold for exact rules too, so they are left out of the comparison.
  static hosts::Whereabouts anywhere() { return {.project = "/", .cwd = "/project"}; }

  /// The rule that overrules this one, else one that covers it.
  const NativeRule* find_shadow(const NativeRule& rule) const {
    const hosts::RuleSet& set = peers_.rules();
    const Signature lacking = ~signatures_[set.position(rule)];
    const NativeRule* covering = nullptr;
    for (const hosts::PatternIndex::Id id : index_.may_cover(rule.patterns.front())) {
      if ((signatures_[id] & lacking).any()) continue;
      const NativeRule& other = rules_[id];
      const bool agrees = other.op == rule.op;
      const bool could_decide = set.outranks(other, rule) || (agrees && is_strictest());
      if (&other == &rule || !could_decide || (agrees && covering != nullptr && !is_dropped(*covering)))
        continue;
      if (!hosts::covers(other, rule)) continue;
      if (!agrees) return &other;
      if (makes_redundant(other, rule)) covering = &other;
    }
    return covering;
  }

  Finding& add(Severity severity, const NativeRule& rule, std::string message, std::string advice) const {
    return review_.add(Check::shadowed_rule, severity, peers_.span_of(rule), spelling_of(rule),
                       std::move(message), std::move(advice));
  }

  std::string advice_on_yielding_to(const NativeRule& other) const {
    if (is_strictest())
      return "The stricter rule wins, however specific the other is. Narrow it, or remove this one.";
    if (peers_.host().precedence != Precedence::last)
      return "The higher priority wins. Raise this one's, or remove it.";
    return &peers_.document_of(other) == &review_.document
               ? "The last rule that matches wins. Move this one below the other."
               : "The file that is read last wins. Narrow the other rule, or repeat this one below it.";
  }

  void report_overruled(const NativeRule& rule, const NativeRule& other) const {
    const bool only_here = peers_.document_of(other).level > review_.document.level && other.op > rule.op;
    const Severity severity = other.op < rule.op ? Severity::error
                              : only_here        ? Severity::note
                                                 : Severity::warning;
    add(severity, rule,
        concat("this ", name_of(rule.op), " never applies", only_here ? " in this project" : "", ": the ",
               name_of(other.op), " ", peers_.cite(other, review_.document), " overrules it"),
        advice_on_yielding_to(other));
  }

  void report_covered(const NativeRule& rule, const NativeRule& other) const {
    const Document& document = review_.document;
    const bool repeats = other.text == rule.text && other.tool == rule.tool;
    Finding& finding = add(Severity::note, rule,
                           concat(repeats ? "this rule repeats " : "this rule is already covered by ",
                                  peers_.cite(other, document)),
                           repeats ? "Remove it." : "Remove it or, to tighten, remove the wider one.");
    if (is_dropped(other) && !is_dropped(rule)) {
      finding.message.insert(0, "outside auto mode ");
      finding.advice = "Keep this one and remove the wider one, which auto mode suspends.";
    } else if (!always_accompanies(peers_.document_of(other), document)) {
      finding.advice = "Keep it if somebody without that file needs it.";
    } else if (rule.op == Op::allow) {
      finding.fix = Fix::remove;
    }
  }

  /// An exact rule for a line of several commands, each of which has a rule of its own.
  void check_parts(const NativeRule& rule) const {
    const hosts::ShellLine line = hosts::cut_line(rule.patterns.back());
    if (line.commands.size() < 2 || line.has_control_flow || line.has_subshell || line.has_substitution ||
        line.has_background)
      return;
    const auto is_file = [](const hosts::LineRedirection& one) {
      return one.kind != hosts::LineRedirection::Kind::no_file;
    };
    if (std::any_of(line.redirections.begin(), line.redirections.end(), is_file)) return;
    const NativeRule* first = nullptr;
    for (const hosts::LineCommand& command : line.commands) {
      const NativeRule* other = peers_.rules().match(Topic::shell, command.typed);
      if (other == nullptr || other->op != Op::allow ||
          !always_accompanies(peers_.document_of(*other), review_.document))
        return;
      if (peers_.host()
              .judge(peers_.rules(), hosts::Request::of(Topic::shell, command.typed, anywhere()))
              .op != Op::allow)
        return;
      if (first == nullptr) first = other;
    }
    add(Severity::note, rule,
        concat("each command in this rule is already covered, the first by ",
               peers_.cite(*first, review_.document)),
        "Remove it.");
  }

  const Review& review_;
  const Setup& peers_;
  std::span<const NativeRule> rules_;
  std::vector<Signature> signatures_;
  hosts::PatternIndex index_;
};

/// Where order decides, a key that is written again takes the earlier one's value away.
void check_replaced_keys(const Review& review) {
  std::map<std::pair<std::string_view, std::string_view>, const NativeRule*> in_force;
  for (const NativeRule& rule : review.peers.rules().rules()) in_force[{rule.tool, rule.text}] = &rule;
  for (const NativeRule& rule : review.document.rules) {
    const NativeRule& last = *in_force.at({rule.tool, rule.text});
    const bool same_file = &review.peers.document_of(last) == &review.document;
    // A project may well be stricter than the user.
    if (same_file ? review.peers.span_of(last) == rule.span : last.op >= rule.op) continue;
    review.add(Check::shadowed_rule, last.op < rule.op ? Severity::error : Severity::warning, rule,
               concat("this ", name_of(rule.op), " is replaced by the ", name_of(last.op), " ",
                      review.peers.cite(last, review.document)),
               "Of two entries with the same key, the later counts. Remove one.");
  }
}

/// A skill's grant cannot lift an ask or a deny in the settings.
void check_against_settings(const Review& review) {
  for (const NativeRule& rule : review.document.rules) {
    if (rule.op != Op::allow) continue;
    const std::vector<const NativeRule*> covering = review.setup.rules().covering(rule);
    const auto stricter = std::find_if(covering.begin(), covering.end(),
                                       [](const NativeRule* one) { return one->op != Op::allow; });
    if (stricter == covering.end()) continue;
    review.add(Check::shadowed_rule, Severity::warning, rule,
               concat("this allow never applies: the ", name_of((*stricter)->op), " ",
                      review.setup.cite(**stricter, review.document), " overrules it"),
               "A skill cannot lift a rule in the settings. Narrow that one, or remove this one.");
  }
}

}  // namespace

void check_shadowing(const Review& review) {
  // Each of Copilot's approvals holds in a folder of its own.
  if (review.document.rules.empty() || review.document.host->name == "copilot") return;
  if (review.peers.rules().rules().size() > 1) Shadows(review).report();
  if (review.peers.host().precedence == Precedence::last) check_replaced_keys(review);
  if (review.document.kind == Input::Kind::skill) check_against_settings(review);
}

}  // namespace ambit::audit
