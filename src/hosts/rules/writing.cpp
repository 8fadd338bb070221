#include "hosts/rules/writing.hpp"

#include <algorithm>
#include <map>
#include <unordered_set>

#include "base/error.hpp"
#include "base/excerpt.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/rules/regex.hpp"

namespace ambit::hosts {
namespace {

constexpr std::string_view kBeginMark = "# BEGIN ambit sync";
constexpr std::string_view kEndMark = "# END ambit sync";

size_t find_line(std::string_view text, std::string_view start) {
  if (without_bom(text).starts_with(start)) return text.size() - without_bom(text).size();
  const size_t at = text.find(concat("\n", start));
  return at == text.npos ? at : at + 1;
}

/// The changes to one list or object.
struct ContainerEdit {
  settings::Path path;
  std::unordered_set<std::string> removed;
  std::vector<std::string> items;
  std::vector<settings::Member> members;
};

std::string name_of_path(const settings::Path& path) {
  std::string name;
  for (const settings::Step& step : path) name.append(step.key).append("\n");
  return name;
}

}  // namespace

std::optional<Op> op_named(std::span<const std::string_view, 3> words, std::string_view word) {
  const auto found = std::ranges::find(words, word);
  return found == words.end() ? std::nullopt : std::optional(static_cast<Op>(found - words.begin()));
}

Patterns CommandForm::patterns() const {
  if (bare && with_arguments) return with_any_arguments(stem);
  return {concat(stem, bare ? "" : kAnyArguments)};
}

std::vector<CommandForm> command_forms(const Patterns& patterns) {
  std::vector<CommandForm> forms;
  for (const std::string& pattern : patterns) {
    const std::string_view stem = stem_of(pattern);
    auto form =
        std::find_if(forms.begin(), forms.end(), [&](const CommandForm& one) { return one.stem == stem; });
    if (form == forms.end()) form = forms.insert(form, {stem});
    (stem.size() == pattern.size() ? form->bare : form->with_arguments) = true;
  }
  return forms;
}

std::string blur(std::string_view pattern, std::string_view characters) {
  std::string blurred(pattern);
  std::replace_if(
      blurred.begin(), blurred.end(), [&](char c) { return contains(characters, c); }, kAnyCharacter);
  return blurred;
}

std::string path_ending(std::string_view glob) {
  take_until(glob, '/');
  while (glob.starts_with("**/")) take_until(glob, '/');
  if (glob.ends_with("/**")) glob.remove_suffix(3);
  return from_stars(replace_all(glob, "**/", "*"));
}

std::string to_url_regex(const PortableRule& rule, std::string_view pattern) {
  const std::string_view scheme =
      rule.op == Op::allow && rule.glob.starts_with("https:") ? "^https://" : "^https?://";
  const bool covers_beneath = pattern.ends_with(concat("/", any_text()));
  if (covers_beneath) pattern.remove_suffix(2);
  // In a host's name, a wildcard must stop at whatever ends the name.
  return concat(scheme, replace_all(to_regex(pattern), "[^/]*", "[^/?#]*"), covers_beneath ? "(/|$)" : "$");
}

void drop_schemes(NativeRule& rule) {
  for (std::string& pattern : rule.patterns) {
    if (const size_t at = pattern.find("://"); at < pattern.find('/')) pattern.erase(0, at + 3);
    if (!contains(pattern, '/') && !pattern.ends_with(kAnyText)) pattern += '/';
  }
  rule.patterns = without_covered(std::move(rule.patterns));
}

void anchor_paths(NativeRule& rule) {
  for (std::string& pattern : rule.patterns) {
    const bool is_anchored =
        pattern.starts_with('/') || pattern.starts_with("./") || pattern.starts_with("~/");
    if (!is_anchored && !pattern.starts_with(kAnyText)) pattern.insert(0, "./");
  }
}

NativeRule malformed_entry(const RuleSource& source, const settings::Node& node, Op op, std::string cause) {
  NativeRule rule{.op = op, .topic = Topic::tool, .span = node.span};
  rule.text = source.text.substr(node.span.begin, node.span.end - node.span.begin);
  return rule.fail(Flaw::malformed, std::move(cause));
}

void edit_json(settings::JsonEditor& editor, const RuleEdit& edit,
               const std::function<JsonPlace(const NativeRule&)>& place_of) {
  std::vector<ContainerEdit> edits;
  std::map<std::string, size_t> by_path;
  const auto edit_at = [&](const settings::Path& path) -> ContainerEdit& {
    const auto [entry, is_new] = by_path.try_emplace(name_of_path(path), edits.size());
    return is_new ? edits.emplace_back(ContainerEdit{path}) : edits[entry->second];
  };
  std::unordered_set<std::string> present;
  std::unordered_set<std::string> wanted;
  for (const NativeRule& rule : edit.present) present.insert(rule.identity());
  for (const NativeRule& rule : edit.wanted) {
    if (!wanted.insert(rule.identity()).second || present.contains(rule.identity())) continue;
    JsonPlace place = place_of(rule);
    if (place.key.empty()) {
      edit_at(place.container).items.push_back(std::move(place.json));
    } else {
      edit_at(place.container).members.push_back({std::move(place.key), std::move(place.json)});
    }
  }
  for (const NativeRule& rule : edit.present) {
    if (!rule.generated || wanted.contains(rule.identity())) continue;
    const JsonPlace place = place_of(rule);
    edit_at(place.container).removed.insert(place.key.empty() ? rule.text : place.key);
  }
  for (ContainerEdit& one : edits) {
    // An item is a string, or an object that starts with one. Of two alike, one is the user's.
    const auto is_removed = [&](const settings::Node& node) {
      return one.removed.erase(!node.key.empty()  ? node.key
                               : node.is_string() ? node.text
                                                  : node["pattern"].text) > 0;
    };
    if (!one.removed.empty()) editor.remove_if(one.path, is_removed);
    if (!one.items.empty()) editor.insert_items(one.path, one.items);
    if (!one.members.empty()) editor.insert_members(one.path, one.members);
    for (; !one.path.empty() && editor.at(one.path).children.empty(); one.path.pop_back()) {
      editor.remove_if_empty(one.path);
    }
  }
}

Span marked_part(const RuleSource& source) {
  const std::string_view text = source.text;
  const size_t begin = find_line(text, kBeginMark);
  const size_t end = find_line(text, kEndMark);
  if (begin == text.npos && end == text.npos) return {};
  if (begin > end || end == text.npos) {
    const auto at = static_cast<uint32_t>(std::min(begin, end));
    throw Error(point_at(source.path, text, {at, at + 1},
                         "this mark has lost its partner; restore it or remove both"));
  }
  return {static_cast<uint32_t>(begin),
          static_cast<uint32_t>(std::min(text.find('\n', end), text.size() - 1) + 1)};
}

void find_generated(const RuleSource& source, RuleFile& file) {
  const Span part = marked_part(source);
  for (NativeRule& rule : file.rules)
    rule.generated = rule.span.begin >= part.begin && rule.span.begin < part.end;
}

std::string with_marked_part(const RuleSource& source, std::string_view lines) {
  const std::string_view text = source.text;
  const Span part = marked_part(source);
  const std::string_view before = part.end == 0 ? text : text.substr(0, part.begin);
  const std::string_view after = part.end == 0 ? "" : text.substr(part.end);
  if (lines.empty()) return concat(before, after);
  const bool needs_line_end = part.end == 0 && !text.empty() && !text.ends_with('\n');
  const std::string marked =
      concat(needs_line_end ? "\n" : "", kBeginMark,
             ". These lines are rewritten: keep your own rules outside them.\n", lines, kEndMark, "\n");
  return concat(before, contains(text, "\r\n") ? replace_all(marked, "\n", "\r\n") : marked, after);
}

std::string double_quote(std::string_view text) {
  // JSON's escapes serve both, but TOML wants DEL escaped too.
  return replace_all(json::quote(text), "\x7f", "\\u007f");
}

}  // namespace ambit::hosts
