#include "audit/checks/checks.hpp"
#include "automode/critique.hpp"
#include "base/secrets.hpp"

namespace ambit::audit {

void check_auto_mode(const Review& review) {
  const Document& document = review.document;
  // In a project the key is a `self-grant`, and a file with a problem is a `voided-file`.
  if (!document.is_claude() || document.kind != Input::Kind::settings || !document.problems.empty() ||
      document.level == hosts::Level::project)
    return;
  if (!document.json["autoMode"] && !document.json["permissions"]["autoMode"]) return;
  std::vector<hosts::RuleSource> sources;
  for (const Document* one : review.peers.documents()) sources.push_back({one->path, one->text, one->level});
  for (const automode::Finding& found : automode::critique_claude(sources)) {
    if (found.place.file != document.path) continue;
    std::string_view entry = document.slice(found.place.span);
    if (entry.size() > 1 && entry.starts_with('"')) entry = entry.substr(1, entry.size() - 2);
    review.add(Check::auto_mode, found.is_error ? Severity::error : Severity::warning, found.place.span,
               entry, mask_secrets(found.message), found.advice);
  }
}

}  // namespace ambit::audit
