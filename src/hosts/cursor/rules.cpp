#include "hosts/cursor/rules.hpp"

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/rules/writing.hpp"

namespace ambit::hosts::cursor {
namespace {

constexpr std::string_view kTerminal = "terminalAllowlist";
constexpr std::string_view kMcp = "mcpAllowlist";

std::vector<std::string> files(const Places& places, Level level) {
  if (level == Level::managed) return {};
  return {places[level == Level::user ? kUserPermissions : kProjectPermissions]};
}

NativeRule parse_rule(std::string_view list, std::string_view entry) {
  const bool is_command = list == kTerminal;
  NativeRule rule{.op = Op::allow,
                  .topic = is_command ? Topic::shell : Topic::mcp,
                  .tool = std::string(list),
                  .text = std::string(entry)};
  rule.patterns = is_command ? command_patterns(entry) : Patterns{mcp_pattern(entry)};
  rule.any_case = !is_command;
  if (trim(entry).empty()) rule.fail(Flaw::malformed, "is empty");
  if (!is_command && !contains(entry, ':')) rule.fail(Flaw::malformed, "is not `server:tool`");
  return rule;
}

RuleFile read(const RuleSource& source) {
  const settings::JsonDocument document = settings::parse_json(source.path, source.text);
  RuleFile file;
  for (const std::string_view list : {kTerminal, kMcp}) {
    for (const settings::Node& item : document.root[list].children) {
      file.rules.push_back(item.is_string() ? parse_rule(list, item.text)
                                            : malformed_entry(source, item, Op::allow, "is not a string"));
      file.rules.back().span = item.span;
    }
  }
  return file;
}

std::vector<NativeRule> spell(const PortableRule& rule) {
  std::vector<NativeRule> entries;
  if (rule.op != Op::allow || rule.fallback) return entries;
  for (const CommandForm& form : command_forms(rule.patterns)) {
    if (rule.topic == Topic::mcp) entries.push_back(parse_rule(kMcp, mcp_entry(form.stem)));
    if (rule.topic != Topic::shell) continue;
    // `git log*` still covers `git log`. After a colon, an entry is ambiguous.
    const std::string_view prefix = trim(literal_start(form.stem));
    if (!prefix.empty() && !contains(prefix, ':')) entries.push_back(parse_rule(kTerminal, prefix));
  }
  return entries;
}

std::string file(const Places& places, Level level) {
  return files(places, level).front();
}

std::string edit(const RuleSource& source, const RuleEdit& changes) {
  settings::JsonEditor editor(source.path, source.text);
  edit_json(editor, changes, [](const NativeRule& entry) {
    return JsonPlace{{entry.tool}, "", json::quote(entry.text)};
  });
  return editor.text();
}

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit,
    .home = {kUser},
    .limit = "Cursor's entries are prefixes of whole words, without colons",
    .has_ask = false,
    .has_deny = false,
    .caveat =
        "A list in this file replaces the one in Cursor's settings screen, and what it allows runs outside "
        "Cursor's sandbox.",
};

}  // namespace

constexpr RuleLanguage kRules{
    .name = "cursor", .title = "Cursor", .files = files, .read = read, .judge = judge, .writing = &kWriting};

}  // namespace ambit::hosts::cursor
