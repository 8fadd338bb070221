#include "audit/document.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"
#include "hosts/opencode/rules.hpp"

namespace ambit::audit {
namespace {

/// Parsers report "file:line:column: message" and an excerpt, which may hold a secret.
hosts::FileProblem problem_from(std::string_view error, const Document& document) {
  std::string_view message = take_until(error, '\n');
  const std::string prefix = concat(printable(document.path), ":");
  size_t at = 0;
  if (message.starts_with(prefix)) {
    message.remove_prefix(prefix.size());
    const auto take_number = [&] {
      return is_number(message.substr(0, message.find(':')))
                 ? std::stoul(std::string(take_until(message, ':')))
                 : 1;
    };
    const std::string& text = document.text;
    for (size_t line = take_number(); line > 1 && at < text.size(); ++at) line -= text[at] == '\n';
    for (size_t column = take_number(); column > 1 && at < text.size();)
      column -= (text[++at] & 0xc0) != 0x80;
  }
  const auto offset = static_cast<uint32_t>(at);
  return {{offset, offset}, concat(document.host->title, " cannot read this file: ", trim(message))};
}

}  // namespace

Document Document::read(Input input, std::string text) {
  if (input.kind != Kind::script && contains(std::string_view(text).substr(0, 8), '\0'))
    throw Error("is in UTF-16 or not text at all; save it as UTF-8");
  Document document;
  static_cast<Input&>(document) = std::move(input);
  document.text = std::move(text);
  for (size_t at = 0; (at = document.text.find('\n', at)) != std::string::npos; ++at)
    document.line_ends_.push_back(static_cast<uint32_t>(at));
  if (document.kind == Kind::skill || document.kind == Kind::agent) {
    document.read_markdown();
  } else if (document.kind != Kind::script) {
    document.read_settings();
  }
  return document;
}

void Document::read_settings() {
  try {
    if (is_claude() || host == &hosts::opencode::kRules) json = settings::parse_json(path, text).root;
    if (kind == Kind::plugin_settings) return;
    hosts::RuleFile file = host->read({path, text, level});
    rules = std::move(file.rules);
    problems = std::move(file.problems);
  } catch (const Error& error) {
    parses = false;
    problems = {problem_from(error.what(), *this)};
  }
}

void Document::read_markdown() {
  front = read_front_matter(text);
  for (const auto& [key, op] : {std::pair("allowed-tools", Op::allow), {"disallowed-tools", Op::deny}}) {
    const Field* field = is_claude() ? front.find(key) : nullptr;
    if (field == nullptr) continue;
    for (const ListItem& item : read_tool_list(text, field->value))
      rules.emplace_back(hosts::claude::parse_rule(item.text, op)).span = item.span;
  }
}

bool Document::substitutes(std::string_view name) const {
  return kind == Kind::skill &&
         (is_one_of(name, {"CLAUDE_SKILL_DIR", "CLAUDE_PROJECT_DIR"}) ||
          (in_plugin && is_one_of(name, {"CLAUDE_PLUGIN_ROOT", "CLAUDE_PLUGIN_DATA"})));
}

size_t Document::line_of(uint32_t offset) const {
  return std::lower_bound(line_ends_.begin(), line_ends_.end(), offset) - line_ends_.begin() + 1;
}

std::string subject_of(const Document& document, const NativeRule& rule) {
  const bool has_specifier = document.is_claude() && rule.flaw != hosts::Flaw::malformed;
  return has_specifier ? hosts::claude::specifier_of(rule.text) : rule.text;
}

void visit_agent_sections(const Document& document, const std::function<void(const Document&)>& visit) {
  const settings::Node& agents = document.json["agent"];
  if (document.host != &hosts::opencode::kRules || !agents) return;
  const hosts::RuleSource source{document.path, document.text};
  Document section = document;
  section.is_section = true;
  section.json = {};
  for (const settings::Node& agent : agents.children) {
    if (!agent["permission"]) continue;
    hosts::RuleFile file = hosts::opencode::read_permission(source, agent["permission"]);
    section.rules = std::move(file.rules);
    section.problems = std::move(file.problems);
    visit(section);
  }
}

}  // namespace ambit::audit
