#include "policy/path_pattern.hpp"

#include <algorithm>

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::policy {
namespace {

/// Whether an absolute pattern and a path differ before either has a wildcard, as most pairs do.
bool part_ways(std::string_view pattern, std::string_view path) {
  const auto [in_pattern, in_path] = std::ranges::mismatch(pattern.substr(0, pattern.find('*')), path);
  if (in_path == path.end() || in_pattern == pattern.end() || *in_pattern == '*') return false;
  return !has_hole(path.substr(0, path.find('/', in_path - path.begin())));
}

}  // namespace

bool is_lone_name(std::string_view pattern) {
  return split(pattern, "/").size() == 1 && !is_one_of(path::name(pattern), {".", ".."});
}

PathPattern::PathPattern(const Rule& rule, const Anchors& anchors)
    : anchors_(anchors), generous_(rule.op != Op::allow) {
  std::string pattern = anchors.expand_home(rule.pattern);
  const bool is_absolute = pattern.starts_with('/');
  if (!is_absolute) {
    if (is_lone_name(pattern) || (generous_ && anchors.project.empty())) pattern.insert(0, "**/");
    floats_ = generous_ && pattern.starts_with("**/");
    if (!floats_ && anchors.project.empty()) return;
    pattern = path::join(floats_ ? "/" : anchors.project, pattern);
  }
  forms_.push_back(path::normalise(pattern));
  // The agent can make links in the project, so there they widen no allow.
  if (!floats_ && (generous_ || !path::is_within(forms_[0], anchors.project))) {
    if (std::string real = anchors.follow_links(forms_[0]); real != forms_[0])
      forms_.push_back(std::move(real));
  }
  for (std::string& form : forms_) {
    if (generous_) form = to_lower(form);
    if (!form.ends_with("/**")) form += "/**";
  }
}

bool PathPattern::test(bool (*relation)(Names, Names), std::string_view path) const {
  if (floats_) {
    // The names of the project's own folder and of the home folder are not what `build` or `dev` mean.
    path =
        path::relative_to(path, path::is_within(path, anchors_.project) ? anchors_.project : anchors_.home);
  }
  const std::string text = generous_ ? to_lower(path) : std::string(path);
  return std::any_of(forms_.begin(), forms_.end(), [&](const std::string& form) {
    return (floats_ || !part_ways(form, text)) &&
           relation(split(form, "/"), split(text == "." ? "" : std::string_view(text), "/"));
  });
}

bool PathPattern::could_cover_beneath(std::string_view folder) const {
  return could_cover(concat(folder, std::string{'/', kAnyFolders, '/', kAnyName}));
}

bool PathPattern::covers(const PathPattern& other) const {
  return !other.forms_.empty() && covers(other.forms_[0]);
}

bool PathPattern::names(std::string_view path) const {
  return test(
      [](Names pattern, Names names) {
        pattern = pattern.first(pattern.size() - 1);
        return !pattern.empty() && pattern.back().find_first_not_of('*') != std::string_view::npos &&
               covers_path(pattern, names);
      },
      path);
}

}  // namespace ambit::policy
