#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"
#include "hosts/rules/writing.hpp"

namespace ambit::hosts::claude {
namespace {

std::string escape(std::string_view text, std::string_view characters) {
  std::string escaped;
  for (const char c : text) escaped.append(contains(characters, c) ? "\\" : "").append(1, c);
  return escaped;
}

std::string rule_text(std::string_view tool, std::string_view specifier) {
  return concat(tool, "(", escape(specifier, "\\()"), ")");
}

std::string starred(std::string_view pattern) {
  const std::string text = to_stars(replace_all(escape(pattern, "\\*"), {&kAnyCharacter, 1}, any_text()));
  // A final `:*` is the older form of ` *`, and a final ` *` is optional. A second star undoes both.
  return text.ends_with(":*") ? text + "*" : text;
}

std::vector<std::string> spell_commands(std::string_view tool, const Patterns& patterns) {
  std::vector<std::string> texts;
  for (const CommandForm& form : command_forms(patterns)) {
    const bool is_plain = !has_wildcard(form.stem);
    if (form.bare && !(is_plain && form.with_arguments)) {
      texts.push_back(form.stem == any_text()
                          ? std::string(tool)
                          : rule_text(tool, is_plain ? std::string(form.stem) : starred(form.stem)));
    }
    if (form.with_arguments) {
      texts.push_back(rule_text(tool, starred(form.stem) + (is_plain && !form.bare ? " **" : " *")));
    }
  }
  return texts;
}

std::vector<std::string> spell_paths(const PortableRule& rule) {
  const std::string_view tool = rule.topic == Topic::read ? "Read" : "Edit";
  std::string glob = to_stars(blur(rule.glob, "?[]{}\\"));
  if (glob.starts_with('/')) glob.insert(0, "/");
  if (glob.starts_with("./**/")) glob.erase(0, 2);
  // A lone name matches at any depth, so an allow may need the second form.
  return {rule_text(tool, glob), rule_text(tool, glob + "/**")};
}

std::vector<std::string> spell_tool(std::string_view pattern) {
  const std::string_view name = take_until(pattern, kAfterTool);
  const bool is_whole = pattern == any_text();
  if (name == "websearch" && is_whole) return {"WebSearch"};
  if (name == "skill") return {is_whole ? "Skill" : rule_text("Skill", starred(pattern))};
  return {};
}

std::vector<std::string> spell_texts(const PortableRule& rule) {
  if (rule.topic == Topic::shell) return spell_commands("Bash", rule.patterns);
  if (rule.topic == Topic::read || rule.topic == Topic::edit) return spell_paths(rule);
  std::vector<std::string> texts;
  for (const std::string_view pattern : rule.patterns) {
    const std::string_view host = pattern.substr(0, pattern.find('/'));
    if (rule.topic == Topic::tool) return spell_tool(pattern);
    if (rule.topic == Topic::mcp) texts.push_back(concat("mcp__", to_stars(pattern)));
    if (rule.topic == Topic::agent) texts.push_back(rule_text("Agent", to_stars(pattern)));
    if (rule.topic == Topic::fetch) {
      texts.push_back(host == any_text() ? "WebFetch"
                                         : rule_text("WebFetch", concat("domain:", to_stars(host))));
    }
  }
  return texts;
}

std::vector<NativeRule> spell(const PortableRule& rule) {
  std::vector<NativeRule> entries;
  // There is no default to set, and an allow for a whole tool is the same only where nothing else asks.
  if (rule.fallback && rule.op != Op::allow) return entries;
  for (const std::string& text : spell_texts(rule)) {
    NativeRule entry = parse_rule(text, rule.op);
    if (rule.topic == Topic::tool && entry.is_live()) entry.patterns = rule.patterns;
    if (entry.is_live() && !entry.conditional) entries.push_back(std::move(entry));
  }
  return entries;
}

std::string file(const Places& places, Level level) {
  return places[level == Level::user ? kUserSettings : kProjectSettings];
}

std::string edit(const RuleSource& source, const RuleEdit& changes) {
  settings::JsonEditor editor(source.path, source.text);
  edit_json(editor, changes, [](const NativeRule& entry) {
    return JsonPlace{{"permissions", policy::name_of(entry.op)}, "", json::quote(entry.text)};
  });
  return editor.text();
}

}  // namespace

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit,
    .home = {kUser},
    .limit = "a wildcard rule is compared with one command at a time",
};

}  // namespace ambit::hosts::claude
