#include "audit/fix.hpp"

#include <map>
#include <set>

#include "base/json_writer.hpp"
#include "settings/json_editor.hpp"

namespace ambit::audit {

std::optional<settings::FileChange> plan_fixes(const Document& document, std::span<Finding> findings) {
  const bool is_editable = document.is_claude() && document.kind == Input::Kind::settings &&
                           document.level != hosts::Level::managed && document.problems.empty();
  std::set<uint32_t> removed;
  std::map<uint32_t, const Finding*> replaced;
  for (Finding& finding : findings) {
    if (!is_editable || !finding.silenced_because.empty()) finding.fix = Fix::none;
    if (finding.fix == Fix::remove) removed.insert(finding.span.begin);
    if (finding.fix == Fix::replace) replaced.emplace(finding.span.begin, &finding);
  }
  if (removed.empty() && replaced.empty()) return std::nullopt;

  std::string text;
  uint32_t copied = 0;
  for (const auto& [begin, finding] : replaced) {
    text.append(document.slice({copied, begin})).append(json::quote(finding->replacement));
    copied = finding->span.end;
  }
  settings::JsonEditor editor(document.path, text.append(document.text, copied));
  // The replacements have moved the items, but they are still in the same order.
  const settings::Node* original = document.json["permissions"]["allow"].children.data();
  editor.remove_if({"permissions", "allow"},
                   [&](const settings::Node&) { return removed.contains(original++->span.begin); });
  return settings::FileChange{document.path, document.text, editor.text()};
}

}  // namespace ambit::audit
