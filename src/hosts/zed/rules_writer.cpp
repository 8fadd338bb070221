#include <unordered_set>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/rules/regex.hpp"
#include "hosts/rules/writing.hpp"
#include "hosts/zed/rules.hpp"

namespace ambit::hosts::zed {
namespace {

using Entries = std::vector<NativeRule>;

/// Zed compares words without their quotes, joined by spaces.
void spell_commands(const PortableRule& rule, Entries& entries) {
  for (const CommandForm& form : command_forms(rule.patterns)) {
    const bool has_quotes = form.stem.find_first_of("'\"\\") != form.stem.npos;
    const std::string words = has_quotes ? join_text(words_of(form.stem)) : std::string(form.stem);
    const std::string regex = form.bare ? to_anchored_regex(words, form.with_arguments)
                                        : to_anchored_regex(concat(words, kAnyArguments), false);
    NativeRule entry = parse_rule("terminal", regex, true, rule.op);
    if (has_quotes) {
      // Without its quotes, a word with a space reads as two.
      if (rule.op == Op::allow && words_of(form.stem).size() != split(words).size()) continue;
      entry.patterns = form.patterns();
    }
    entries.push_back(std::move(entry));
  }
}

/// A path arrives as the model wrote it, so only its end can be relied on, and only to restrict.
void spell_paths(const PortableRule& rule, Entries& entries) {
  const std::string regex = concat("(^|/)", to_regex(path_ending(rule.glob)), "(/|$)");
  for (const std::string_view tool : kFileTools) {
    NativeRule& entry = entries.emplace_back(parse_rule(tool, regex, false, rule.op));
    entry.patterns = without_covered(std::move(entry.patterns));
  }
}

Entries spell(const PortableRule& rule) {
  Entries entries;
  if (rule.fallback) {
    if (rule.topic == Topic::shell) entries.push_back(parse_default("terminal", rule.op));
    if (rule.topic == Topic::fetch) entries.push_back(parse_default("fetch", rule.op));
    return entries;
  }
  if (rule.topic == Topic::shell) spell_commands(rule, entries);
  if (rule.topic == Topic::edit && rule.op != Op::allow) spell_paths(rule, entries);
  for (const std::string_view pattern : rule.patterns) {
    const size_t at = pattern.find("__");
    if (rule.topic == Topic::mcp && !has_wildcard(pattern) && at != pattern.npos) {
      entries.push_back(
          parse_default(concat("mcp:", pattern.substr(0, at), ":", pattern.substr(at + 2)), rule.op));
    }
    if (rule.topic == Topic::fetch)
      entries.push_back(parse_rule("fetch", to_url_regex(rule, pattern), false, rule.op));
  }
  return entries;
}

std::string file(const Places& places, Level level) {
  return level == Level::user ? places[kUserSettings] : "";
}

std::string edit(const RuleSource& source, const RuleEdit& changes) {
  settings::JsonEditor editor(source.path, source.text);
  const settings::Path tools{"agent", "tool_permissions", "tools"};
  std::unordered_set<std::string> known_tools;
  for (const settings::Node& tool : editor.at(tools).children) known_tools.insert(tool.key);
  edit_json(editor, changes, [&](const NativeRule& entry) {
    const auto op = static_cast<size_t>(entry.op);
    // New MCP tools may be thousands, and this way they take one edit.
    if (entry.topic == Topic::mcp && !known_tools.contains(entry.tool)) {
      return JsonPlace{tools, entry.tool, concat(R"({"default": )", json::quote(kDefaults[op]), "}")};
    }
    JsonPlace place{tools, "default", json::quote(kDefaults[op])};
    place.container.emplace_back(entry.tool);
    if (entry.keyed) return place;
    place.container.emplace_back(kLists[op]);
    const std::string_view options = entry.any_case ? "" : R"(, "case_sensitive": true)";
    return JsonPlace{place.container, "", concat(R"({"pattern": )", json::quote(entry.text), options, "}")};
  });
  return editor.text();
}

}  // namespace

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit,
    .home = {kUser},
    .limit = "Zed sees one command at a time, without its quotes",
    .caveat = "Zed itself refuses every command that holds a variable or a substitution.",
};

}  // namespace ambit::hosts::zed
