#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/opencode/rules.hpp"
#include "hosts/rules/writing.hpp"

// The last match wins, so order is meaning. In each object come the fallback, our allows, the user's own
// entries, and then our asks, their exceptions and our denies.

namespace ambit::hosts::opencode {
namespace {

using settings::JsonEditor;
using settings::Node;
using settings::Path;
using Entries = std::vector<const NativeRule*>;

std::string action_of(const NativeRule& rule) {
  return json::quote(policy::name_of(rule.op));
}

class Arranger {
 public:
  Arranger(const RuleSource& source, const RuleEdit& edit) : editor_(source.path, source.text), edit_(edit) {}

  std::string arrange() {
    choose_entries();
    if (!editor_.at(top_).is_object() && !keys_.empty()) make_object(top_);
    remove_entries();
    move_catch_all();
    insert_entries();
    editor_.remove_if_empty(top_);
    return editor_.text();
  }

 private:
  /// One of the user's own entries that is also wanted stays where it is, unless its place could matter.
  void choose_entries() {
    std::unordered_map<std::string, const NativeRule*> own;
    for (const NativeRule& rule : edit_.present) {
      if (rule.generated) removed_[rule.tool].insert(rule.text);
      if (!rule.generated) own.emplace(rule.identity(), &rule);
    }
    std::vector<NativeRule> rivals;
    if (!own.empty()) {
      rivals.assign(edit_.present.begin(), edit_.present.end());
      // As they will be read back: the key of an MCP tool is one of a tool like any other.
      for (const NativeRule& rule : edit_.wanted) {
        rivals.emplace_back(parse_rule(rule.tool, rule.text, rule.op)).priority = rule.priority;
      }
    }
    const RuleSet others(std::move(rivals), Precedence::last);
    for (const NativeRule& rule : edit_.wanted) {
      if (const auto found = own.find(rule.identity()); found != own.end()) {
        const size_t position = found->second - edit_.present.data();
        const std::vector<const NativeRule*> met =
            others.meeting(found->second->topic, found->second->patterns);
        const bool is_contested = std::any_of(met.begin(), met.end(), [&](const NativeRule* other) {
          const bool comes_first = others.position(*other) >= edit_.present.size() && other->priority == 0;
          // A stricter entry after an ask is as it should be.
          const bool is_rival = rule.op == Op::allow ? other->op != rule.op : other->op < rule.op;
          return is_rival && others.position(*other) > position && !comes_first;
        });
        if (rule.priority == 0 || !is_contested) continue;
        removed_[rule.tool].insert(rule.text);
      }
      if (by_key_[rule.tool].empty()) keys_.push_back(rule.tool);
      by_key_[rule.tool].push_back(&rule);
    }
  }

  void make_object(const Path& path) {
    const Node& node = editor_.at(path);
    if (node.is_string()) editor_.set(path, concat("{\"*\": ", json::quote(node.text), "}"));
  }

  void remove_entries() {
    std::vector<std::string> objects;
    editor_.remove_if(top_, [&](const Node& member) {
      const auto found = removed_.find(member.key);
      if (found != removed_.end() && member.is_object()) objects.push_back(member.key);
      return found != removed_.end() && member.is_string() && found->second.contains("*");
    });
    for (const std::string& key : objects) {
      editor_.remove_if({kKey, key}, [&](const Node& member) { return removed_[key].contains(member.key); });
      if (!by_key_.contains(key)) editor_.remove_if_empty({kKey, key});
    }
  }

  /// A late `"*"` cancels all before it. It goes first, unless that would bring a looser entry to life.
  void move_catch_all() {
    const std::vector<Node>& members = editor_.at(top_).children;
    const auto star =
        std::find_if(members.begin(), members.end(), [](const Node& one) { return one.key == "*"; });
    if (star == members.end() || !star->is_string()) return;
    std::unordered_set<std::string_view> wanted_keys;
    for (const NativeRule& rule : edit_.wanted) wanted_keys.insert(rule.tool);
    const auto is_ours = [&](const Node& member) { return wanted_keys.contains(member.key); };
    // In the alphabet, too, allow comes before ask and deny.
    const auto is_looser = [&](const Node& one) { return one.is_string() && one.text < star->text; };
    const auto holds_looser = [&](const Node& member) {
      return is_looser(member) || std::any_of(member.children.begin(), member.children.end(), is_looser);
    };
    if (std::none_of(members.begin(), star, is_ours) || std::any_of(members.begin(), star, holds_looser))
      return;
    const settings::Member moved{"*", json::quote(star->text)};
    editor_.remove({kKey, "*"});
    editor_.insert_members(top_, {&moved, 1}, 0);
  }

  struct Placed {
    const NativeRule* rule;
    settings::Member member;
  };

  static std::string object_of(const Entries& entries) {
    std::string json;
    for (const NativeRule* rule : entries) {
      json += concat(json.empty() ? "{" : ", ", json::quote(rule->text), ": ", action_of(*rule));
    }
    return json + "}";
  }

  void insert_entries() {
    std::unordered_set<std::string> existing;
    for (const Node& member : editor_.at(top_).children) existing.insert(member.key);
    std::vector<Placed> new_keys;
    for (const std::string& key : keys_) {
      const Entries& entries = by_key_[key];
      if (existing.contains(key)) {
        std::vector<Placed> members;
        for (const NativeRule* rule : entries) members.push_back({rule, {rule->text, action_of(*rule)}});
        make_object({kKey, key});
        insert_around_own({kKey, key}, members);
      } else if (entries.size() == 1 && entries[0]->text == "*" && key != key_of(Topic::shell)) {
        new_keys.push_back({entries[0], {key, action_of(*entries[0])}});
      } else {
        new_keys.push_back({nullptr, {key, object_of(entries)}});
      }
    }
    insert_around_own(top_, new_keys);
  }

  void insert_around_own(const Path& path, const std::vector<Placed>& all) {
    std::vector<settings::Member> first;
    std::vector<settings::Member> early;
    std::vector<settings::Member> late;
    for (const auto& [rule, member] : all) {
      const bool is_early = rule && rule->priority == 0;
      (is_early && member.key == "*" ? first : is_early ? early : late).push_back(member);
    }
    const std::vector<Node>& own = editor_.at(path).children;
    const auto star = std::find_if(own.rbegin(), own.rend(), [](const Node& one) { return one.key == "*"; });
    const size_t after_star = own.rend() - star;
    editor_.insert_members(path, late);
    editor_.insert_members(path, early, after_star);
    editor_.insert_members(path, first, 0);
  }

  static constexpr const char* kKey = "permission";

  const Path top_{kKey};
  JsonEditor editor_;
  const RuleEdit& edit_;
  std::unordered_map<std::string, std::unordered_set<std::string>> removed_;
  std::unordered_map<std::string, Entries> by_key_;
  std::vector<std::string> keys_;
};

/// Whether both hold the same entries, in the same order wherever that could change a verdict.
bool decide_alike(std::span<const NativeRule> present, const std::vector<NativeRule>& arranged) {
  std::unordered_map<std::string, size_t> places;
  for (const NativeRule& rule : arranged) places.emplace(rule.identity(), places.size());
  const auto is_kept = [&](const NativeRule& rule) { return places.contains(rule.identity()); };
  if (present.size() != arranged.size() || !std::all_of(present.begin(), present.end(), is_kept))
    return false;
  const RuleSet rules({present.begin(), present.end()}, Precedence::last);
  for (const NativeRule& rule : rules.rules()) {
    for (const auto& others : {rules.meeting(rule.topic, rule.patterns), rules.covering(rule)}) {
      for (const NativeRule* other : others) {
        if (other->op != rule.op && (other < &rule) != (places[other->identity()] < places[rule.identity()]))
          return false;
      }
    }
  }
  return true;
}

}  // namespace

std::string edit_in_order(const RuleSource& source, const RuleEdit& changes) {
  std::string text = Arranger(source, changes).arrange();
  const bool is_settled = text != source.text && !changes.present.empty() &&
                          decide_alike(changes.present, kRules.read({source.path, text, source.level}).rules);
  return is_settled ? source.text : text;
}

}  // namespace ambit::hosts::opencode
