#include "policy/rule_table.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "base/flat.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"
#include "policy/patterns.hpp"

namespace ambit::policy {
namespace {

struct StoredRule {
  flat::Text key;
  flat::Text pattern;
  uint32_t position;  // In effective order.
  uint32_t line;
  uint32_t kind;  // These three index the table's shared texts.
  uint32_t file;
  uint32_t reason;
  Subject subject;
  Op op;
  MatchMode match_mode;
  Layer layer;
};

struct Table {
  flat::Array<StoredRule> rules;  // Sorted by subject, then by key.
  flat::Array<StoredRule> fallbacks;
  flat::Array<flat::Text> texts;
};

using StoredRules = std::span<const StoredRule>;

class TableWriter {
 public:
  explicit TableWriter(std::span<const Rule> rules) : builder_(capacity(rules)) {}

  std::string write(std::span<const Rule> rules) {
    struct Keyed {
      Subject subject;
      std::string key;
      uint32_t position;
      bool operator<(const Keyed& other) const {
        return std::tie(subject, key, position) < std::tie(other.subject, other.key, other.position);
      }
    };
    std::vector<Keyed> sorted;
    std::map<std::string_view, const Rule*> fallbacks;
    for (uint32_t i = 0; i < rules.size(); ++i) {
      if (!rules[i].is_fallback()) {
        sorted.push_back({rules[i].subject, index_key(rules[i]), i});
      } else if (const Rule*& kept = fallbacks[rules[i].kind]; kept == nullptr || kept->op < rules[i].op) {
        kept = &rules[i];
      }
    }
    std::sort(sorted.begin(), sorted.end());

    auto& table = builder_.make<Table>();
    StoredRule* next = builder_.fill(table.rules, sorted.size()).data();
    for (const Keyed& entry : sorted) {
      next->position = entry.position;
      builder_.set(next->key, entry.key);
      store(rules[entry.position], *next++);
    }
    next = builder_.fill(table.fallbacks, fallbacks.size()).data();
    for (const auto& [kind, rule] : fallbacks) store(*rule, *next++);
    const std::span<flat::Text> texts = builder_.fill(table.texts, texts_.size());
    for (const auto& [text, index] : texts_) builder_.set(texts[index], text);
    return builder_.bytes();
  }

 private:
  static size_t capacity(std::span<const Rule> rules) {
    return std::accumulate(rules.begin(), rules.end(), sizeof(Table), [](size_t sum, const Rule& rule) {
      return sum + 2 * (sizeof(StoredRule) + rule.pattern.size()) + rule.kind.size() + rule.reason.size() +
             rule.origin.file.size();
    });
  }

  uint32_t share(std::string_view text) {
    return texts_.try_emplace(text, static_cast<uint32_t>(texts_.size())).first->second;
  }

  void store(const Rule& rule, StoredRule& stored) {
    builder_.set(stored.pattern, rule.pattern);
    stored.line = rule.origin.line;
    stored.kind = share(rule.kind);
    stored.file = share(rule.origin.file);
    stored.reason = share(rule.reason);
    stored.subject = rule.subject;
    stored.op = rule.op;
    stored.match_mode = rule.match_mode;
    stored.layer = rule.origin.layer;
  }

  flat::Builder builder_;
  std::map<std::string_view, uint32_t> texts_;
};

const Table& table_in(const Block& block) {
  static constexpr Table kEmpty;
  return block.bytes.empty() ? kEmpty : *block.root<Table>();
}

Rule restore(const Table& table, const StoredRule& stored) {
  const auto text = [&](uint32_t index) { return std::string(table.texts[index]); };
  return {.kind = text(stored.kind),
          .subject = stored.subject,
          .pattern = std::string(stored.pattern),
          .op = stored.op,
          .match_mode = stored.match_mode,
          .reason = text(stored.reason),
          .origin = {stored.layer, text(stored.file), stored.line}};
}

/// The run of `rules` for which `value_of` gives `value`. They are sorted by it.
template <class Value, class ValueOf>
StoredRules run_of(StoredRules rules, Value value, ValueOf value_of) {
  const auto begin = std::partition_point(rules.begin(), rules.end(),
                                          [&](const StoredRule& rule) { return value_of(rule) < value; });
  return {begin, std::partition_point(begin, rules.end(),
                                      [&](const StoredRule& rule) { return value_of(rule) == value; })};
}

StoredRules rules_about(const Table& table, Subject subject) {
  return run_of({table.rules.begin(), table.rules.size()}, subject,
                [](const StoredRule& rule) { return rule.subject; });
}

}  // namespace

Block Block::of(std::string bytes) {
  const auto owner = std::make_shared<const std::string>(std::move(bytes));
  return {owner, *owner};
}

RuleTable::RuleTable(std::span<const Rule> rules) {
  if (!rules.empty()) block_ = Block::of(TableWriter(rules).write(rules));
}

std::vector<Rule> RuleTable::all() const {
  const Table& table = table_in(block_);
  std::map<uint32_t, const StoredRule*> by_position;
  for (const StoredRule& stored : table.rules) by_position[stored.position] = &stored;
  std::vector<Rule> rules;
  rules.reserve(by_position.size());
  for (const auto& [position, stored] : by_position) rules.push_back(restore(table, *stored));
  return rules;
}

std::vector<Rule> RuleTable::fallbacks() const {
  const Table& table = table_in(block_);
  std::vector<Rule> rules;
  for (const StoredRule& stored : table.fallbacks) rules.push_back(restore(table, stored));
  return rules;
}

std::vector<Rule> RuleTable::with_fallbacks() const {
  std::vector<Rule> rules = fallbacks();
  for (Rule& rule : all()) rules.push_back(std::move(rule));
  return rules;
}

std::optional<Rule> RuleTable::fallback(Subject subject) const {
  std::optional<Rule> strictest;
  for (const Rule& rule : fallbacks()) {
    if (rule.subject == subject && (!strictest || strictest->op < rule.op)) strictest = rule;
  }
  return strictest;
}

bool RuleTable::has(Subject subject) const {
  return !rules_about(table_in(block_), subject).empty();
}

void RuleTable::find_by_prefix(std::string_view text, std::vector<Rule>& found) const {
  const Table& table = table_in(block_);
  // The keys of `rest` all begin with the first `length` bytes of the text.
  StoredRules rest = rules_about(table, Subject::command);
  for (size_t length = 0; !rest.empty(); ++length) {
    const bool at_hole = length < text.size() && is_hole(text[length]);
    for (; !rest.empty() && (at_hole || rest[0].key.size() == length); rest = rest.subspan(1)) {
      found.push_back(restore(table, rest[0]));
    }
    if (length == text.size()) break;
    rest = run_of(rest, static_cast<unsigned char>(text[length]),
                  [&](const StoredRule& rule) { return static_cast<unsigned char>(rule.key[length]); });
  }
}

std::vector<Rule> RuleTable::find_by_part(Subject subject, std::string_view text) const {
  const Table& table = table_in(block_);
  const bool partly_known = has_hole(text);
  std::vector<Rule> found;
  for (const StoredRule& stored : rules_about(table, subject)) {
    if (partly_known || contains(text, stored.key.view())) found.push_back(restore(table, stored));
  }
  return found;
}

}  // namespace ambit::policy
