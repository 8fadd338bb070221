#include "hosts/claude/rules.hpp"
#include "hosts/codex/rules.hpp"
#include "hosts/cursor/rules.hpp"
#include "hosts/gemini/rules.hpp"
#include "hosts/opencode/rules.hpp"
#include "hosts/vscode/rules.hpp"
#include "hosts/zed/rules.hpp"

namespace ambit::hosts {

std::span<const RuleLanguage* const> all_rule_languages() {
  static constexpr const RuleLanguage* kAll[] = {
      &claude::kRules, &codex::kRules,    &cursor::kRules, &cursor::kCliRules,
      &gemini::kRules, &opencode::kRules, &vscode::kRules, &zed::kRules,
  };
  return kAll;
}

const RuleLanguage* find_rule_language(std::string_view name) {
  for (const RuleLanguage* language : all_rule_languages()) {
    if (language->name == name) return language;
  }
  return nullptr;
}

}  // namespace ambit::hosts
