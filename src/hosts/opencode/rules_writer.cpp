#include <algorithm>
#include <map>

#include "base/files.hpp"
#include "base/text.hpp"
#include "hosts/opencode/rules.hpp"
#include "hosts/rules/writing.hpp"
#include "settings/file_change.hpp"

namespace ambit::hosts::opencode {
namespace {

/// Nothing can be escaped: a backslash becomes a slash, and `{env:…}` and `{file:…}` are filled in.
std::string key_text(std::string_view pattern) {
  return to_stars(replace_all(replace_all(blur(pattern, "*\\"), "{env:", "?env:"), "{file:", "?file:"));
}

std::vector<std::string> command_keys(const Patterns& patterns) {
  std::vector<std::string> keys;
  for (const CommandForm& form : command_forms(patterns)) {
    keys.push_back(key_text(form.stem) + (!form.with_arguments ? "" : form.bare ? " *" : " ?*"));
  }
  return keys;
}

/// A file outside the project is seen by its way from the worktree, which ends as its path does.
std::vector<std::string> path_keys(const PortableRule& rule) {
  std::vector<std::string> keys;
  for (const std::string_view pattern : rule.patterns) {
    std::string_view rest = pattern.substr(pattern.find('/') + 1);
    const bool is_outside = pattern.starts_with('~') || pattern.starts_with('/');
    // The way leaves out the folders that the two share, such as `/home/ann`.
    if (pattern.starts_with("/home/") || pattern.starts_with("/Users/")) {
      for (int shared = 0; shared < 2 && contains(rest, '/'); ++shared) take_until(rest, '/');
    }
    keys.push_back(concat(is_outside && !rest.starts_with(kAnyText) ? "*/" : "", key_text(rest)));
  }
  return keys;
}

std::vector<NativeRule> spell(const PortableRule& rule) {
  std::vector<NativeRule> entries;
  const auto add = [&](std::string_view key, std::string_view pattern) -> NativeRule& {
    NativeRule& entry = entries.emplace_back(parse_rule(key, takes_patterns(key) ? pattern : "*", rule.op));
    entry.priority = rule.tier;
    entry.fallback = rule.fallback;
    return entry;
  };
  const std::string_view key = key_of(rule.topic);
  if (rule.topic == Topic::read || rule.topic == Topic::edit) {
    for (const std::string& pattern : path_keys(rule)) {
      NativeRule& entry = add(key, pattern);
      // Outside the project, `external_directory` still asks.
      if (rule.op == Op::allow && entry.is_live() && pattern.starts_with('*') && rule.glob.starts_with('.')) {
        entry.patterns[0].insert(0, "./");
      }
    }
  } else if (rule.topic == Topic::mcp) {
    for (const std::string_view pattern : rule.patterns) {
      NativeRule& entry = add(key_text(pattern == any_text() ? "*_*" : mcp_key(pattern)), "*");
      const bool is_too_wide = covers(entry.patterns, tool_text("external_directory", "")) ||
                               covers(entry.patterns, tool_text("doom_loop", "")) ||
                               entry.topic != Topic::tool;
      entry.topic = Topic::mcp;
      entry.patterns = {std::string(pattern)};
      if (is_too_wide && rule.op == Op::allow) entries.pop_back();
    }
  } else if (rule.topic == Topic::tool) {
    std::map<std::string_view, Patterns> by_tool;
    for (std::string_view pattern : rule.patterns) {
      const std::string_view tool = take_until(pattern, kAfterTool);
      by_tool[tool].emplace_back(pattern);
    }
    for (const auto& [tool, patterns] : by_tool) {
      for (const std::string& pattern : command_keys(patterns)) add(key_text(tool), pattern);
    }
  } else {
    for (const std::string& pattern : command_keys(rule.patterns)) add(key, pattern);
  }
  std::erase_if(entries, [](const NativeRule& entry) { return !entry.is_live(); });
  return entries;
}

std::vector<NativeRule> respell(const NativeRule& entry) {
  const bool is_bare = entry.text == "*";
  std::string text = is_bare ? entry.tool : entry.text;
  std::vector<std::string> texts;
  if (text.ends_with(" *")) texts.push_back(text.substr(0, text.size() - 2));
  const size_t at = std::min(text.rfind('*'), text.size());
  if (at == text.size() && contains(text, ' ')) {
    text[text.find(' ')] = '?';
  } else {
    text.insert(at, "*");
  }
  texts.push_back(std::move(text));
  std::vector<NativeRule> entries;
  for (const std::string& one : texts) {
    entries.push_back(is_bare ? parse_rule(one, "*", entry.op) : parse_rule(entry.tool, one, entry.op));
    entries.back().priority = entry.priority;
  }
  return entries;
}

std::optional<NativeRule> guard(Op, Op loosest) {
  if (loosest != Op::allow) return std::nullopt;
  NativeRule entry = parse_rule(key_of(Topic::shell), "*>*", Op::ask);
  entry.reason = "An allow would admit a redirection to any file";
  return entry;
}

std::string file(const Places& places, Level level) {
  const bool is_user = level == Level::user;
  std::string with_comments = places[is_user ? kUserConfigWithComments : kProjectConfigWithComments];
  if (read_file(with_comments, settings::kMaxFileSize)) return with_comments;
  return places[is_user ? kUserConfig : kProjectConfig];
}

}  // namespace

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit_in_order,
    .respell = respell,
    .guard = guard,
    .home = {kUser},
    .limit = "OpenCode cannot escape `?`, a backslash or `{env:`",
    .has_exceptions = true,
};

}  // namespace ambit::hosts::opencode
