#include <algorithm>

#include "base/text.hpp"
#include "catalog/hazards.hpp"
#include "policy/draft.hpp"
#include "policy/kinds.hpp"
#include "policy/patterns.hpp"

namespace ambit::policy {
namespace {

constexpr std::string_view kRuleKeys[] = {"kind",       "pattern", "op",    "bashMatchMode",
                                          "conditions", "reason",  "match", "notMatch"};
constexpr std::string_view kRuleSetKeys[] = {"conditions", "rules"};
constexpr size_t kLongestPattern = 4096;

std::string data_value(const yaml::Node& node) {
  if (node.is_list()) {
    std::string items;
    for (const yaml::Node& item : node.items) items += concat("- ", data_value(item), "\n");
    return items;
  }
  const std::optional<bool> truth = parse_boolean(node.text);
  return truth ? (*truth ? "true" : "false") : node.text;
}

void flatten(const Field& map, const std::string& prefix, Data& data) {
  for (const Field& member : map.members()) {
    const std::string name = concat(prefix, member.name());
    if (member.node().is_map()) {
      flatten(member, name + ".", data);
    } else if (!member.node().is_null()) {
      data[name] = data_value(member.node());
    }
  }
}

void read_conditions(const Field& owner, Data& conditions) {
  const std::optional<Field> field = owner.find("conditions");
  if (!field) return;
  for (const Field& condition : field->members()) {
    if (condition.node().is_null()) condition.fail_at_key("a condition needs a value to compare with");
  }
  flatten(*field, "", conditions);
}

/// A pattern that was pasted from a page may look right and match nothing.
void reject_look_alikes(const Field& field, std::string_view pattern, Subject subject) {
  constexpr std::pair<std::string_view, std::string_view> kLookAlikes[] = {
      {"\u00A0", "a no-break space"}, {"\u200B", "a zero-width space"}, {"\uFEFF", "a zero-width space"},
      {"\u201C", "a curly quote"},    {"\u2018", "a curly quote"},      {" \u2013", "a long dash"},
      {" \u2014", "a long dash"}};
  for (const auto& [text, name] : kLookAlikes) {
    // A file's name may really have one inside it.
    if (is_about_paths(subject) ? pattern.starts_with(text) : contains(pattern, text)) {
      field.fail(concat("the pattern has ", name, "; type the plain character, or * if this one is meant"));
    }
  }
}

std::string read_pattern(const Field& field, Subject subject, const Draft& draft) {
  std::string pattern(trim(draft.expand(field.text())));
  // Claude Code's spelling, which people copy from its settings. There a star is a rule, and no fallback.
  const std::string_view prefix = subject == Subject::mcp     ? "mcp__"
                                  : subject == Subject::fetch ? "domain:"
                                                              : "";
  if (!prefix.empty() && pattern.starts_with(prefix)) {
    pattern.erase(0, prefix.size());
    if (pattern == "*") pattern = "**";
  }
  if (pattern.empty()) field.fail("the pattern is empty");
  if (pattern.size() > kLongestPattern) field.fail("a pattern may be 4,096 bytes long at most");
  reject_look_alikes(field, pattern, subject);
  if (subject == Subject::hazard) {
    const std::vector<std::string_view> names = hazard_names();
    const auto is_named = [&](std::string_view name) { return matches_stars(pattern, name); };
    if (std::none_of(names.begin(), names.end(), is_named))
      field.fail(unknown_word("hazard", pattern, names));
  }
  return pattern;
}

MatchMode read_match_mode(const Field& field, const Kind& kind, Op op) {
  if (const auto named = field.find("bashMatchMode")) return named->choice<MatchMode>(kMatchModeNames);
  return kind.default_match_mode.value_or(usual_match_mode(kind.subject, op));
}

void read_examples(const Field& field, std::string_view key, const Rule& rule, Draft& draft) {
  const std::optional<Field> examples = field.find(key);
  if (!examples) return;
  for (const Field& example : examples->one_or_more()) {
    draft.examples.push_back({rule, example.setting(draft.expand(example.text())), key == "match"});
  }
}

/// Why the rule may not be used, or nothing. A fallback replaces `unknown`, so even an ask can loosen.
std::string_view objection_to(const Rule& rule, const Draft& draft) {
  const auto lowers_unknown = [&](const Policy& policy) {
    return rule.is_fallback() && static_cast<int>(rule.op) < static_cast<int>(policy.unknown.value);
  };
  if (!draft.trusted && (rule.op == Op::allow || lowers_unknown(draft.policy))) return "until `ambit trust`";
  if (lowers_unknown(draft.managed)) return "because it would loosen the managed policy";
  return "";
}

void read_rule(const Field& field, Draft& draft, std::vector<PendingRule>& rules) {
  if (!field.node().is_map()) field.fail("a rule is a map, as in {pattern: git push *, op: ask}");
  field.expect_keys(kRuleKeys);
  const std::optional<Field> kind_field = field.find("kind");
  const std::string_view kind_name = kind_field ? std::string_view(kind_field->text()) : "bash";
  const std::optional<Kind> kind = draft.policy.find_kind(kind_name);
  if (!kind) {
    if (std::count(draft.ignored_kinds.begin(), draft.ignored_kinds.end(), kind_name) > 0) {
      return draft.note(field.origin(), "the rule is left out until `ambit trust`, like its kind");
    }
    field.required("kind").fail(unknown_word("kind", kind_name, kind_names(draft.policy)));
  }

  PendingRule pending{{.kind = kind->name,
                       .subject = kind->subject,
                       .pattern = read_pattern(field.required("pattern"), kind->subject, draft),
                       .op = field.required("op").choice<Op>(kOpNames),
                       .origin = field.origin()}};
  Rule& rule = pending.rule;
  rule.match_mode = read_match_mode(field, *kind, rule.op);
  if (const auto reason = field.find("reason");
      reason && !(reason->node().is_scalar() && reason->node().text.empty())) {
    rule.reason = trim(reason->text());
  }
  read_conditions(field, pending.conditions);
  read_examples(field, "match", rule, draft);
  read_examples(field, "notMatch", rule, draft);

  if (const std::string_view objection = objection_to(rule, draft); !objection.empty()) {
    return draft.note(rule.origin, concat("the ", name_of(rule.op), " rule is left out ", objection));
  }
  if (rule.is_fallback() && rule.op != Op::allow && rule.origin.layer == Layer::managed) {
    draft.policy.ceiling.unknown = true;
  }
  rules.push_back(std::move(pending));
}

void read_rule_list(const Field& list, Draft& draft, std::vector<PendingRule>& rules) {
  for (const Field& item : list.items()) draft.attempt([&] { read_rule(item, draft, rules); });
}

/// Tests conditions. Whatever is in doubt keeps an ask or a deny, and leaves an allow out.
class Selector {
 public:
  explicit Selector(Draft& draft) : draft_(draft) {}

  bool keeps(const Rule& rule, const Data& conditions) {
    const Data& data = rule.origin.layer == Layer::managed ? draft_.managed_data : draft_.data;
    const bool restricts = rule.op != Op::allow;
    std::string doubt;
    for (const auto& [key, wanted] : conditions) {
      const auto given = data.find(key);
      const std::optional<std::string> value = given != data.end() ? given->second : built_in(key);
      if (value == wanted || (value && key == "os" && wanted == "macos" && *value == "darwin")) continue;
      if (!value) {
        doubt = concat("`", key, "` has no value in `data`");
      } else if (restricts && key == "ci" && given == data.end()) {
        doubt = "`ci` never switches an ask or a deny off";
      } else {
        return false;
      }
    }
    if (doubt.empty()) return true;
    draft_.note(rule.origin,
                concat("the ", name_of(rule.op), " rule is ", restricts ? "kept: " : "left out: ", doubt));
    return restricts;
  }

  void add(const std::vector<PendingRule>& rules) {
    for (const PendingRule& pending : rules) {
      if (keeps(pending.rule, pending.conditions)) selected_.push_back(pending.rule);
    }
  }

  void add(const RuleSet& set) {
    const Data& merged = set.parts.back().conditions;
    for (const RuleSet::Part& part : set.parts) {
      for (const auto& [rule, conditions] : part.rules) {
        if (!keeps(rule, merged)) {
          if (rule.op == Op::allow || part.conditions == merged || !keeps(rule, part.conditions)) continue;
          draft_.note(rule.origin,
                      "the rule is kept: a later file's conditions cannot switch an ask or a deny off");
        }
        if (keeps(rule, conditions)) selected_.push_back(rule);
      }
    }
  }

  std::vector<Rule> take() { return std::move(selected_); }

 private:
  std::optional<std::string> built_in(std::string_view key) const {
    if (key == "ci") return draft_.facts.ci ? "true" : "false";
    if (key == "os") return draft_.facts.os;
    if (key == "hostname") return draft_.facts.hostname;
    return std::nullopt;
  }

  Draft& draft_;
  std::vector<Rule> selected_;
};

}  // namespace

void read_data(const Field& field, Draft& draft) {
  flatten(field, "", draft.data);
}

void read_rules(const Field& field, Draft& draft) {
  read_rule_list(field, draft, draft.rules[field.layer()]);
}

void read_rule_sets(const Field& field, Draft& draft) {
  for (const Field& member : field.members()) {
    draft.attempt([&] {
      member.expect_keys(kRuleSetKeys);
      std::vector<RuleSet::Part>& parts = draft.rule_sets[field.layer()][std::string(member.name())].parts;
      parts.push_back({.conditions = parts.empty() ? Data() : parts.back().conditions});
      read_conditions(member, parts.back().conditions);
      if (const auto rules = member.find("rules")) read_rule_list(*rules, draft, parts.back().rules);
    });
  }
}

std::vector<Rule> effective_rules(Draft& draft) {
  Selector selector(draft);
  for (const Layer layer : {Layer::managed, Layer::user, Layer::project}) {
    selector.add(draft.rules[layer]);
    for (const auto& [name, set] : draft.rule_sets[layer]) selector.add(set);
  }
  return selector.take();
}

}  // namespace ambit::policy
