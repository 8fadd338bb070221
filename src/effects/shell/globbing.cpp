#include "effects/shell/globbing.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::effects {
namespace {

constexpr size_t kMostMatches = 2000;

/// The number of extended groups such as `!(…)`, and whether there is any wildcard at all.
std::pair<int, bool> count_wildcards(std::string_view pattern) {
  int groups = 0;
  bool wild = false;
  const size_t after_brackets = pattern.rfind(']') + 1;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const char c = pattern[i];
    if (c == '\\') ++i;
    if (c == '(' && i > 0 && contains("?*+@!", pattern[i - 1])) ++groups;
    wild |= c == '*' || c == '?' || (c == '[' && i + 2 < after_brackets);
  }
  return {groups, wild || groups > 0};
}

bool is_wild(std::string_view pattern) {
  return count_wildcards(pattern).second;
}

std::string unescape(std::string_view pattern) {
  std::string text;
  for (size_t i = 0; i < pattern.size(); ++i)
    text += pattern[i += pattern[i] == '\\' && i + 1 < pattern.size() ? 1 : 0];
  return text;
}

bool has_active_wildcard(const MarkedText& field) {
  for (size_t i = 0; i < field.text.size(); ++i) {
    if (field.marks[i] != MarkedText::quoted && contains("*?[(", field.text[i])) return true;
  }
  return false;
}

/// Adds the entries of the folder `base` that match one component.
void match_component(Session& session, const State& state, const Value& base, const std::string& component,
                     std::vector<Value>& matches) {
  const std::optional<Place> folder = session.disk.resolve(state->cwd, base.text + ".");
  if (!folder) return;
  Traits traits = base.traits & ~kEveryEntry;
  if (session.places.temp_folder_of(folder->path) == folder->path) traits |= kTempSweep;
  if (component == "*") traits |= kEveryEntry;
  const std::vector<machine::Entry> entries = session.disk.list(folder->path);
  session.spend(entries.size() / 8);
  for (const machine::Entry& entry : entries) {
    if (entry.name.starts_with('.') && !component.starts_with('.') && !state->globs_hidden) continue;
    if (matches_pattern(component, entry.name)) matches.push_back({base.text + entry.name, traits});
  }
}

/// Nothing if the matches cannot be listed.
std::optional<std::vector<Value>> find_matches(Session& session, const State& state, std::string_view pattern,
                                               Traits traits) {
  // `**` crosses folders in zsh, and in bash with globstar.
  const bool anchored = pattern.starts_with('/') || !has_hole(state->cwd);
  if (!anchored || has_hole(pattern) || contains(pattern, "**") || !session.spend(1)) return std::nullopt;

  std::vector<Value> matches = {{"", traits}};
  for (bool last = false; !last;) {
    last = !contains(pattern, '/');
    const std::string component(take_until(pattern, '/'));
    std::vector<Value> next;
    for (Value& base : matches) {
      if (is_wild(component)) {
        match_component(session, state, base, component, next);
      } else {
        next.push_back({base.text + unescape(component),
                        component.empty() ? base.traits : static_cast<Traits>(base.traits & ~kEveryEntry)});
      }
      if (next.size() > kMostMatches) return std::nullopt;
    }
    session.spend(2 * next.size());
    matches = std::move(next);
    for (Value& match : matches) match.text += last ? "" : "/";
  }
  std::erase_if(matches, [&](const Value& match) {
    const std::optional<Place> place = session.disk.resolve(state->cwd, match.text, LastLink::keep);
    const FileType type = place ? session.disk.type(place->path) : FileType::missing;
    return type == FileType::missing || (match.text.ends_with('/') && type != FileType::directory);
  });
  return matches;
}

}  // namespace

bool matches_pattern(const std::string& pattern, const std::string& text) {
  const int groups = count_wildcards(pattern).first;
  if (groups == 0) return ::fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
#ifdef FNM_EXTMATCH
  // Repeating groups take exponential time.
  if (groups <= 2 && !contains(pattern, "*(") && !contains(pattern, "+(")) {
    return ::fnmatch(pattern.c_str(), text.c_str(), FNM_EXTMATCH) == 0;
  }
#endif
  return true;
}

void expand_glob(Session& session, const State& state, const MarkedText& field, std::vector<Value>& words) {
  const std::string pattern = has_active_wildcard(field) ? field.pattern() : "";
  if (!is_wild(pattern)) return words.push_back(field.plain());

  std::optional<std::vector<Value>> matches = find_matches(session, state, pattern, field.traits);
  if (matches && !matches->empty()) {
    words.insert(words.end(), std::make_move_iterator(matches->begin()),
                 std::make_move_iterator(matches->end()));
    return;
  }
  if (matches && state->drops_unmatched) return;
  // Bash passes the word on. As a path it still stands for its matches, since earlier commands may make some.
  Value word = field.plain();
  word.traits = (word.traits | kUnmatchedGlob) & ~(contains(pattern, "/.") ? kNarrowed : kFiltered);
  if (pattern == "*" || pattern.ends_with("/*")) word.traits |= kEveryEntry;
  if (!matches && count_wildcards(pattern).first > 0) word.text = any_text();
  words.push_back(std::move(word));
}

}  // namespace ambit::effects
