#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/cursor/rules.hpp"
#include "hosts/rules/writing.hpp"

namespace ambit::hosts::cursor {
namespace {

using settings::Node;

std::vector<std::string> files(const Places& places, Level level) {
  if (level == Level::managed) return {};
  return {places[level == Level::user ? kUserCliConfig : kProjectCliConfig]};
}

/// Paths are matched in their absolute form.
Patterns patterns_for_path(std::string_view glob) {
  if (glob.starts_with("~/")) return path_patterns("~", glob.substr(1));
  Patterns patterns = path_patterns(glob.starts_with('/') ? "" : ".", glob);
  for (const std::string_view folder : {"", "~"}) {
    if (!glob.starts_with("**/")) break;
    for (std::string& pattern : path_patterns(folder, glob)) patterns.push_back(std::move(pattern));
  }
  return patterns;
}

NativeRule parse_rule(std::string_view text, Op op) {
  std::string_view specifier = text;
  NativeRule rule{.op = op, .tool = std::string(take_until(specifier, '(')), .text = std::string(text)};
  if (specifier.size() < 2 || !specifier.ends_with(')'))
    return rule.fail(Flaw::malformed, "is not `Tool(specifier)`");
  specifier.remove_suffix(1);
  if (rule.tool == "Shell") {
    rule.patterns = command_patterns(specifier);
  } else if (rule.tool == "Read" || rule.tool == "Write") {
    rule.topic = rule.tool == "Read" ? Topic::read : Topic::edit;
    rule.patterns = patterns_for_path(blur(specifier, "?"));
  } else if (rule.tool == "WebFetch") {
    rule.topic = Topic::fetch;
    rule.patterns = {specifier == "*" ? any_text()
                                      : concat(replace_all(specifier, "*", any_name()), "/", any_text())};
  } else if (rule.tool == "Mcp") {
    rule.topic = Topic::mcp;
    rule.patterns = {mcp_pattern(specifier)};
  } else {
    rule.fail(Flaw::unknown_tool, "names none of Shell, Read, Write, WebFetch and Mcp");
  }
  return rule;
}

RuleFile read(const RuleSource& source) {
  const settings::JsonDocument document = settings::parse_json(source.path, source.text);
  RuleFile file;
  for (const auto& [list, op] : {std::pair("allow", Op::allow), {"deny", Op::deny}}) {
    for (const Node& item : document.root["permissions"][list].children) {
      file.rules.push_back(item.is_string() ? parse_rule(item.text, op)
                                            : malformed_entry(source, item, op, "is not a string"));
      file.rules.back().span = item.span;
    }
  }
  for (const std::optional<Span>& span : {document.first_comment, document.first_trailing_comma}) {
    if (span) file.problems.push_back({*span, "this is not strict JSON, which Cursor's CLI needs"});
  }
  for (const Node& member : document.root.children) {
    if (source.level != Level::project || member.key == "permissions") continue;
    file.problems.push_back(
        {member.key_span, "a project's file takes only `permissions`, so Cursor's CLI does not start"});
  }
  return file;
}

void spell_command(const CommandForm& form, Op op, std::vector<std::string>& texts) {
  const std::string stem = to_stars(form.stem);
  std::string_view arguments = stem;
  const std::string_view program = take_until(arguments, ' ');
  // It is not known that a glob without a star matches only that text, or that a program's name may have one.
  const bool is_exact = !form.with_arguments && !stem.ends_with('*');
  if ((op == Op::allow && is_exact) || program.find_first_of("*:()") != program.npos) return;
  if (op == Op::allow && stem.find_first_of("?[]{}()\\") != stem.npos) return;
  if (arguments.empty()) {
    texts.push_back(concat("Shell(", program, ")"));
    return;
  }
  if (form.bare) texts.push_back(concat("Shell(", program, ":", arguments, ")"));
  if (form.with_arguments) texts.push_back(concat("Shell(", program, ":", arguments, " *)"));
}

void spell_path(const PortableRule& rule, std::vector<std::string>& texts) {
  std::string glob = to_stars(blur(rule.glob, "?[]{}()\\"));
  if (!glob.starts_with('/'))
    glob.replace(0, glob.substr(1).starts_with("/**") ? 2 : 1, glob.substr(1).starts_with("/**") ? "" : "**");
  const std::string_view tool = rule.topic == Topic::read ? "Read(" : "Write(";
  texts.push_back(concat(tool, glob, ")"));
  if (!glob.ends_with("**")) texts.push_back(concat(tool, glob, "/**)"));
}

std::vector<NativeRule> spell(const PortableRule& rule) {
  if (rule.op == Op::ask || rule.fallback) return {};
  std::vector<std::string> texts;
  if (rule.topic == Topic::read || rule.topic == Topic::edit) spell_path(rule, texts);
  for (const CommandForm& form : command_forms(rule.patterns)) {
    if (rule.topic == Topic::shell) spell_command(form, rule.op, texts);
    if (rule.topic == Topic::mcp) texts.push_back(concat("Mcp(", mcp_entry(form.stem), ")"));
    if (rule.topic == Topic::fetch)
      texts.push_back(concat("WebFetch(", to_stars(form.stem.substr(0, form.stem.find('/'))), ")"));
  }
  std::vector<NativeRule> entries;
  entries.reserve(texts.size());
  for (const std::string& text : texts) entries.push_back(parse_rule(text, rule.op));
  return entries;
}

std::string file(const Places& places, Level level) {
  return files(places, level).front();
}

std::string edit(const RuleSource& source, const RuleEdit& changes) {
  settings::JsonEditor editor(source.path, source.text);
  if (!editor.document().root && !changes.wanted.empty() && source.level == Level::user)
    editor.set({"version"}, "1");
  edit_json(editor, changes, [](const NativeRule& entry) {
    return JsonPlace{{"permissions", entry.op == Op::allow ? "allow" : "deny"}, "", json::quote(entry.text)};
  });
  // Cursor's own files always have both lists.
  for (const char* list : {"allow", "deny"}) {
    if (editor.text() != source.text && !editor.at({"permissions", list}))
      editor.set({"permissions", list}, "[]");
  }
  return editor.text();
}

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit,
    .home = kUserCliConfig,
    .limit = "Cursor's CLI takes a program and a glob for its arguments, and no exact command",
    .has_ask = false,
};

}  // namespace

constexpr RuleLanguage kCliRules{.name = "cursor-cli",
                                 .title = "Cursor CLI",
                                 .files = files,
                                 .read = read,
                                 .judge = judge,
                                 .writing = &kWriting};

}  // namespace ambit::hosts::cursor
