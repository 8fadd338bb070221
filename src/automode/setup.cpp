#include "automode/setup.hpp"

#include <algorithm>
#include <set>

#include "automode/lists.hpp"
#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "base/state.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"
#include "settings/json_editor.hpp"

namespace ambit::automode {
namespace {

using policy::kDefaults;
using settings::JsonEditor;
using settings::Node;

bool is_ours(const Node& item) {
  return item.text.ends_with(kSignature);
}

bool is_defaults(const Node& item) {
  return item.text == kDefaults;
}

bool has_ours(const Node& section) {
  return std::any_of(section.children.begin(), section.children.end(), [](const Node& list) {
    return std::any_of(list.children.begin(), list.children.end(), is_ours);
  });
}

std::vector<std::string> own_entries(const Node& list) {
  std::vector<std::string> texts;
  for (const Node& item : list.children) {
    if (!is_ours(item) && !is_defaults(item)) texts.push_back(item.text);
  }
  return texts;
}

/// Entries written into a file that the host ignores would protect nobody.
void require_usable(const JsonEditor& editor) {
  const settings::JsonDocument& document = editor.document();
  if (const auto problems =
          hosts::claude::kRules.read({document.file, document.source, hosts::Level::user}).problems;
      !problems.empty()) {
    document.fail(problems[0].span, problems[0].message);
  }
  if (const Node* wrong = wrongly_typed(document.root[kKey])) document.fail(wrong->span, kWronglyTyped);
}

void put_defaults_at(JsonEditor& editor, const settings::Path& list, std::optional<size_t> position) {
  if (position && is_defaults(editor.at(list).item(*position))) return;
  editor.remove_if(list, is_defaults);
  const std::string item = json::quote(kDefaults);
  if (position) editor.insert_items(list, {&item, 1}, std::min(*position, editor.at(list).children.size()));
}

void fill(JsonEditor& editor, const settings::Path& list, const std::vector<std::string>& wanted) {
  put_defaults_at(editor, list, 0);
  const std::set<std::string_view> is_wanted(wanted.begin(), wanted.end());
  std::set<std::string> present;
  editor.remove_if(list, [&](const Node& item) {
    present.insert(is_ours(item) ? item.text : concat(item.text, kSignature));
    return is_ours(item) && !is_wanted.contains(item.text);
  });
  std::vector<std::string> missing;
  for (const std::string& text : wanted) {
    if (present.insert(text).second) missing.push_back(json::quote(text));
  }
  if (!missing.empty()) editor.insert_items(list, missing);
}

/// `original` is missing if the list was not there, or if nobody knows.
void restore(JsonEditor& editor, const settings::Path& list, const Node& original) {
  if (!editor.at(list).is_array()) return;
  editor.remove_if(list, is_ours);
  // Entries that were added since count on `$defaults`.
  if (own_entries(editor.at(list)) != own_entries(original)) return;
  const auto& items = original.children;
  const size_t position = std::find_if(items.begin(), items.end(), is_defaults) - items.begin();
  put_defaults_at(editor, list, position == items.size() ? std::nullopt : std::optional(position));
  if (!original) editor.remove_if_empty(list);
}

std::string receipt_for(const settings::FileChange& file, const Node& section) {
  const std::string text = file.text();
  return concat(R"({"existed":)", file.before ? "true" : "false",
                section ? concat(R"(,"autoMode":)",
                                 text.substr(section.span.begin, section.span.end - section.span.begin))
                        : "",
                "}\n");
}

/// A lost or damaged receipt is empty: the entries can still be found by their signature.
Node read_receipt(const settings::FileChange& receipt) {
  try {
    return settings::parse_json(receipt.path, receipt.text()).root;
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

Plan::Plan(const hosts::Places& places)
    : home_(places.home),
      file_(settings::FileChange::of(places[hosts::claude::kUserSettings])),
      receipt_(settings::FileChange::of(
          state_path(home_, concat("auto-mode/", sha256(file_.path).substr(0, 16))))) {}

Plan Plan::to_set_up(const ClaudeEntries& entries, const hosts::Places& places) {
  Plan plan(places);
  JsonEditor editor(plan.file_.path, plan.file_.text());
  require_usable(editor);
  if (const Node& section = editor.at({kKey}); !has_ours(section))
    plan.receipt_.after = receipt_for(plan.file_, section);
  for (const AutoList list : policy::kAutoLists) fill(editor, {kKey, name_of(list)}, entries[list]);
  plan.file_.after = editor.text();
  return plan;
}

Plan Plan::to_reset(const hosts::Places& places) {
  Plan plan(places);
  JsonEditor editor(plan.file_.path, plan.file_.text());
  if (!has_ours(editor.at({kKey}))) return plan;
  const Node receipt = read_receipt(plan.receipt_);
  for (const AutoList list : policy::kAutoLists)
    restore(editor, {kKey, name_of(list)}, receipt[kKey][name_of(list)]);
  if (!receipt[kKey]) editor.remove_if_empty({kKey});
  const bool held_only_ours = receipt["existed"].is_false() && editor.document().root.children.empty();
  plan.file_.after = held_only_ours ? std::nullopt : std::optional(editor.text());
  plan.receipt_.after.reset();
  return plan;
}

Plan Plan::to_remove_all(const hosts::Places& places) {
  Plan plan(places);
  JsonEditor editor(plan.file_.path, plan.file_.text());
  if (!editor.at({kKey})) return plan;
  editor.remove_if({}, [](const Node& member) { return member.key == kKey; });
  plan.file_.after = editor.text();
  plan.receipt_.after.reset();
  return plan;
}

void Plan::apply() const {
  file_.apply(home_);
  receipt_.apply_to_state();
}

}  // namespace ambit::automode
