#include "effects/programs/git/pathspec.hpp"

#include <fnmatch.h>

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::effects::git {
namespace {

constexpr std::string_view kWildcards = "*?[\\";

/// A pathspec's `*` spans slashes, so it can stand for any hole.
std::string holes_to_stars(std::string_view path) {
  std::string glob = replace_all(path, std::string{kAnyFolders, '/'}, "*");
  std::replace_if(glob.begin(), glob.end(), is_hole, '*');
  return glob;
}

/// The pathspec as a glob from the top, or nothing if it could lead anywhere.
std::optional<std::string> glob_from_top(const Actor& actor, const std::string& top, const Pathspec& spec) {
  const std::optional<Place> place =
      actor.session.disk.resolve(spec.from_top ? top : actor.cwd, spec.path, LastLink::keep);
  if (spec.has_other_magic || !place || !path::is_within(place->path, top)) return std::nullopt;
  if (spec.excludes && has_hole(place->path)) return std::nullopt;
  return place->path == top ? "" : holes_to_stars(path::relative_to(place->path, top));
}

bool matches(const std::string& glob, const std::string& path) {
  if (glob.empty() || path::is_within(path, glob)) return true;
  return glob.find_first_of(kWildcards) != glob.npos &&
         ::fnmatch(glob.c_str(), path.c_str(), FNM_LEADING_DIR) == 0;
}

}  // namespace

Pathspec::Pathspec(std::string_view text) {
  if (text.starts_with(":(")) {
    text.remove_prefix(2);
    for (const std::string_view word : split(take_until(text, ')'), ",")) {
      (word == "top" ? from_top : word == "exclude" ? excludes : has_other_magic) = true;
    }
  } else if (text.starts_with(':')) {
    for (text.remove_prefix(1); !text.empty() && contains("/!^", text[0]); text.remove_prefix(1)) {
      (text[0] == '/' ? from_top : excludes) = true;
    }
    if (text.starts_with(':')) text.remove_prefix(1);
  }
  path = text;
}

bool Pathspec::is_plain() const {
  return !from_top && !excludes && !has_other_magic && !has_hole(path) &&
         path.find_first_of(kWildcards) == path.npos;
}

Selection::Selection(const Actor& actor, const std::string& top, std::span<const Value> pathspecs)
    : included_() {
  for (const Value& given : pathspecs) {
    const Pathspec spec(given.text);
    const std::optional<std::string> glob = glob_from_top(actor, top, spec);
    if (!spec.excludes) included_.push_back(glob.value_or(""));
    if (spec.excludes && glob) excluded_.push_back(*glob);
  }
  if (included_.empty()) included_.push_back(glob_from_top(actor, top, Pathspec(".")).value_or(""));
}

std::vector<std::string> Selection::roots() const {
  std::vector<std::string> roots;
  for (const std::string& glob : included_) {
    const size_t wildcard = glob.find_first_of(kWildcards);
    const size_t slash = glob.rfind('/', wildcard);
    roots.push_back(wildcard == glob.npos ? glob : glob.substr(0, slash == glob.npos ? 0 : slash));
  }
  std::sort(roots.begin(), roots.end());
  roots.erase(std::unique(roots.begin(), roots.end()), roots.end());
  if (roots.front().empty()) roots.resize(1);
  return roots;
}

bool Selection::selects(const std::string& path) const {
  const auto matches_path = [&](const std::string& glob) { return matches(glob, path); };
  return std::any_of(included_.begin(), included_.end(), matches_path) &&
         std::none_of(excluded_.begin(), excluded_.end(), matches_path);
}

bool Selection::names(const std::string& path) const {
  return std::find(included_.begin(), included_.end(), path) != included_.end();
}

}  // namespace ambit::effects::git
