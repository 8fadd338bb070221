#include "sandbox/search.hpp"

#include <algorithm>
#include <chrono>
#include <climits>
#include <set>

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"

namespace ambit::sandbox {
namespace {

using machine::FileType;
using policy::Op;
using Clock = std::chrono::steady_clock;

constexpr size_t kMostFiles = 1'000'000;
/// A network file system takes minutes over that many.
constexpr std::chrono::seconds kLongestTime{10};

std::string_view without_last_stars(std::string_view pattern) {
  return pattern.ends_with("/**") ? path::parent(pattern) : pattern;
}

class Search {
 public:
  Search(const policy::Rule& rule, const Finder& finder, const Layout& layout)
      : rule_(rule), finder_(finder), layout_(layout), pattern_(rule, finder.anchors()) {}

  Paths run() {
    const Reach reach = reach_of(rule_, finder_);
    if (reach.is_one_path) {
      const std::string real = finder_.resolve(reach.folder);
      if (rule_.op != Op::allow || pattern_.covers(real)) add(real);
    } else if (!reach.folder.empty()) {
      start(finder_.resolve(reach.folder));
    } else if (rule_.op == Op::deny) {
      start_everywhere();
    } else {
      for (const std::string& workspace : finder_.workspaces()) start(workspace);
      if (rule_.op == Op::ask) start(finder_.home(), kHomeDepthOfAsks);
    }
    return std::move(found_);
  }

 private:
  /// Each place that the layout names is a start, as the folder above it may be closed.
  void start_everywhere() {
    packages_ = finder_.listed("package-folders");
    starts_ = {finder_.home()};
    layout_.visit("/", [&](const std::string& path, const Layout& node) {
      if (!node.traits.is_device) starts_.insert(path);
    });
    for (const std::string& folder : starts_) {
      if (matters(folder)) start(folder);
    }
  }

  void start(const std::string& folder, int depth = INT_MAX) {
    const bool is_covered = pattern_.covers(folder);
    if (is_covered && !holds_packages(folder)) return add(folder);
    walk(folder, depth, is_covered);
  }

  void walk(const std::string& folder, int depth, bool is_covered) {
    for (const machine::Entry& entry : list(folder)) {
      const bool could_match = is_covered || has_last_name(entry);
      if (!could_match && entry.type != FileType::directory) continue;
      const std::string file = path::join(folder, entry.name);
      if (!starts_.empty() && (starts_.contains(file) || !matters(file))) continue;
      const bool matches = could_match && pattern_.covers(file);
      if (matches && !holds_packages(file)) {
        // A link widens no allow.
        if (entry.type != FileType::symlink || rule_.op != Op::allow) add(file);
      } else if (entry.type == FileType::directory && depth > 1 && is_worth_entering(file)) {
        walk(file, depth - 1, matches);
      }
    }
  }

  const std::vector<machine::Entry>& list(const std::string& folder) {
    const std::vector<machine::Entry>& entries = finder_.machine().list(folder);
    files_ += entries.size();
    if (files_ <= kMostFiles && Clock::now() < deadline_) return entries;
    throw Error(concat("not running: ", rule_.origin.where(), ": there is too much to search for `",
                       printable(rule_.pattern),
                       "` (over 1,000,000 files, or 10 seconds); start the pattern with a folder, as in "
                       "`./**/*.pem` or `~/keys/*.pem`"),
                Fault::unavailable);
  }

  void add(const std::string& path) {
    std::string real = finder_.resolve(path);
    if (finder_.exists(real) && !is_packaged(real)) found_.push_back(std::move(real));
  }

  /// Every topmost match has the pattern's last name, and this is far cheaper to test than the whole pattern.
  bool has_last_name(const machine::Entry& entry) const {
    return matches_stars(last_name_, to_lower(entry.name));
  }

  bool is_worth_entering(const std::string& folder) const {
    if (rule_.op != Op::deny && catalog::is_listed("unsearched-folders", path::name(folder))) return false;
    return !starts_.empty() || pattern_.could_cover_beneath(folder);
  }

  bool matters(const std::string& path) const {
    return (layout_.at(path).rights & taken_by(rule_)) != 0 && !is_packaged(path);
  }

  bool is_packaged(const std::string& path) const {
    return path::is_within_any(path, packages_) && !layout_.at(path).is_workspace;
  }

  bool holds_packages(const std::string& folder) const {
    const auto lies_here = [&](const std::string& package) { return path::is_within(package, folder); };
    return std::any_of(packages_.begin(), packages_.end(), lies_here);
  }

  const policy::Rule& rule_;
  const Finder& finder_;
  const Layout& layout_;
  const policy::PathPattern pattern_;
  const std::string last_name_ =
      to_lower(path::name(without_last_stars(path::normalise(concat("/", rule_.pattern)))));
  const Clock::time_point deadline_ = Clock::now() + kLongestTime;
  std::set<std::string> starts_;  ///< Empty, as `packages_` is, unless the search is everywhere.
  Paths packages_;
  size_t files_ = 0;
  Paths found_;
};

}  // namespace

Reach reach_of(const policy::Rule& rule, const Finder& finder) {
  const policy::Anchors& anchors = finder.anchors();
  const std::string written = anchors.expand_home(rule.pattern);
  if (!written.starts_with('/')) {
    if (policy::is_lone_name(written) || written.starts_with("**/") || anchors.project.empty()) return {};
  }
  const std::string pattern = path::normalise(path::join(anchors.project, written));
  const std::string_view whole = without_last_stars(pattern);
  if (!contains(whole, '*')) return {std::string(whole), true};
  return {std::string(path::parent(whole.substr(0, whole.find('*') + 1))), false};
}

Rights taken_by(const policy::Rule& rule) {
  return rule.subject == policy::Subject::edit ? kWrite : kEverything;
}

Paths find_matches(const policy::Rule& rule, const Finder& finder, const Layout& layout) {
  return Search(rule, finder, layout).run();
}

}  // namespace ambit::sandbox
