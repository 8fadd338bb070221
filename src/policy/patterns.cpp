#include "policy/patterns.hpp"

#include <algorithm>

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/world/disk.hpp"
#include "policy/address.hpp"
#include "policy/command_pattern.hpp"
#include "policy/path_pattern.hpp"
#include "policy/wildcards.hpp"

namespace ambit::policy {
namespace {

std::string longest_literal(std::string_view pattern) {
  std::string_view longest;
  for (const std::string_view literal : split(pattern, "*")) {
    if (literal.size() > longest.size()) longest = literal;
  }
  return to_lower(longest);
}

/// Only the last name that is spelled out, since links may change the folders above it. An ask or a deny has
/// none if that name could itself be a link, as in `~/private/**`.
std::string path_key(const Rule& rule) {
  const std::vector<std::string_view> names = split(rule.pattern, "/");
  const bool is_lone_name = names.size() == 1 && !rule.pattern.starts_with('/');
  for (auto name = names.rbegin(); name != names.rend(); ++name) {
    if (is_one_of(*name, {".", "..", "~", "$HOME", "${HOME}"})) break;
    std::string literal = longest_literal(*name);
    if (literal.empty()) continue;
    const bool could_be_link = !is_lone_name && std::none_of(name, names.rend(), [](std::string_view part) {
      return contains(part, '*');
    });
    return could_be_link && rule.op != Op::allow ? "" : literal;
  }
  return "";
}

}  // namespace

std::string Anchors::expand_home(std::string_view text) const {
  const std::string_view first = text.substr(0, text.find('/'));
  return is_one_of(first, {"~", "$HOME", "${HOME}"}) ? concat(home, text.substr(first.size()))
                                                     : std::string(text);
}

std::string Anchors::follow_links(const std::string& pattern) const {
  if (machine == nullptr) return pattern;
  const size_t star = pattern.find('*');
  const size_t end = star == pattern.npos ? pattern.size() : pattern.rfind('/', star);
  const std::optional<effects::Place> place = effects::Disk(*machine).resolve("/", pattern.substr(0, end));
  return place ? path::normalise(concat(place->path, pattern.substr(end))) : pattern;
}

std::string index_key(const Rule& rule) {
  if (rule.subject == Subject::command) return command_key(rule.pattern);
  if (is_about_paths(rule.subject)) return path_key(rule);
  return longest_literal(rule.subject == Subject::fetch ? Address::of(rule.pattern).host : rule.pattern);
}

bool covers(const Rule& wide, const Rule& narrow, const Anchors& anchors) {
  if (wide.subject == Subject::command)
    return CommandPattern(wide, anchors).covers(CommandPattern(narrow, anchors));
  if (is_about_paths(wide.subject)) return PathPattern(wide, anchors).covers(PathPattern(narrow, anchors));
  if (wide.subject == Subject::fetch) return match_address(wide, narrow.pattern) == Match::yes;
  return matches_name(wide, narrow.pattern);
}

bool is_exception_to(const Rule& allow, const Rule& ask, const Anchors& anchors) {
  if (allow.op != Op::allow || ask.op != Op::ask || allow.subject != ask.subject) return false;
  if (!allow.origin.may_loosen(ask.origin)) return false;
  // Both are read in the same way, so that the same pattern is never narrower than itself.
  Rule other = allow;
  other.op = Op::ask;
  return covers(ask, other, anchors) && !covers(other, ask, anchors);
}

Match match_address(const Rule& rule, std::string_view address) {
  const Address pattern = Address::of(rule.pattern);
  const Address given = Address::of(address);
  const bool narrowly = rule.op == Op::allow;
  if (narrowly && (has_hole(given.host) || contains(given.host, '\\') ||
                   (!pattern.scheme.empty() && !matches_stars(pattern.scheme, given.scheme)))) {
    return Match::no;
  }
  if (!pattern.port.empty() && !matches_stars(pattern.port, given.port)) return Match::no;

  // A path covers those beneath it.
  const std::string_view folder(pattern.path.data(),
                                pattern.path.size() - (pattern.path.ends_with('/') ? 1 : 0));
  const auto matches = [&](bool (*test)(std::string_view, std::string_view)) {
    return test(pattern.host, given.host) &&
           (test(folder, given.path) || test(concat(folder, "/*"), given.path) ||
            test(concat(folder, "?*"), given.path));
  };
  if (matches(matches_stars)) return Match::yes;
  if (narrowly) return Match::no;
  // An unknown ending of the host may hold a path too.
  if (!matches(could_match) && !(contains(given.host, kAnyText) && could_match(pattern.host, given.host))) {
    return Match::no;
  }
  return has_hole(given.host) ? Match::conceivable : Match::possible;
}

bool matches_name(const Rule& rule, std::string_view name) {
  const std::string pattern = to_lower(rule.pattern);
  const std::string lower_name = to_lower(name);
  const bool names_server = rule.subject == Subject::mcp && !contains(pattern, "__");
  return matches_stars(pattern, lower_name) || (names_server && matches_stars(pattern + "__*", lower_name));
}

}  // namespace ambit::policy
