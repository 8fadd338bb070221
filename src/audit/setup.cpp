#include "audit/setup.hpp"

#include <algorithm>

#include "audit/finding.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::audit {

Setup::Setup(const hosts::RuleLanguage& host, std::vector<const Document*> documents)
    : host_(&host), documents_(std::move(documents)) {
  std::vector<hosts::RuleFile> files;
  uint32_t start = 0;
  for (const Document* document : documents_) {
    starts_.push_back(start);
    for (NativeRule& rule : files.emplace_back(hosts::RuleFile{document->rules}).rules)
      rule.span = {start + rule.span.begin, start + rule.span.end};
    start += static_cast<uint32_t>(document->text.size()) + 1;
    read_modes(*document);
  }
  rules_ = host.in_force(std::move(files));
  restricts = std::any_of(rules_.rules().begin(), rules_.rules().end(),
                          [](const NativeRule& rule) { return rule.op != Op::allow; });
}

void Setup::read_modes(const Document& document) {
  const settings::Node& permissions = document.json["permissions"];
  const std::string& mode = permissions["defaultMode"].text;
  const bool is_projects = document.level == hosts::Level::project;
  if (!mode.empty() && !(is_projects && is_one_of(mode, {"auto", "bypassPermissions"}))) default_mode = mode;
  auto_mode_is_off |= permissions["disableAutoMode"].text == "disable";
  classifies_all_shell |= !is_projects && document.json["autoMode"]["classifyAllShell"].is_true();
}

size_t Setup::index_of(const NativeRule& rule) const {
  return std::upper_bound(starts_.begin(), starts_.end(), rule.span.begin) - starts_.begin() - 1;
}

Span Setup::span_of(const NativeRule& rule) const {
  const uint32_t start = starts_[index_of(rule)];
  return {rule.span.begin - start, rule.span.end - start};
}

std::string Setup::cite(const NativeRule& rule, const Document& from) const {
  const Document& document = document_of(rule);
  const std::string line = std::to_string(document.line_of(span_of(rule).begin));
  if (document.path == from.path) return concat(quoted(spelling_of(rule)), " on line ", line);
  const std::string_view whose = document.level == hosts::Level::user      ? "the user's "
                                 : document.level == hosts::Level::managed ? "the managed "
                                                                           : "the project's ";
  return concat(quoted(spelling_of(rule)), " in ", whose, path::name(document.path), ":", line);
}

std::string spelling_of(const NativeRule& rule) {
  const bool is_opencode = rule.keyed && !rule.regex && !rule.fallback && rule.text != "default";
  if (!is_opencode) return rule.text;
  return rule.text == "*" ? rule.tool : concat(rule.tool, ": ", rule.text);
}

}  // namespace ambit::audit
