#include "sandbox/intent.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/state.hpp"
#include "base/text.hpp"
#include "policy/matcher.hpp"
#include "sandbox/areas.hpp"
#include "sandbox/guards.hpp"
#include "sandbox/search.hpp"

namespace ambit::sandbox {
namespace {

using machine::FileType;
using policy::Op;
using policy::Rule;
using policy::Subject;
using Traits = Layout::Traits;

std::string label(const Rule& rule) {
  return concat("the rule `", name_of(rule.op), " ", rule.kind, " ", rule.pattern, "` at ",
                rule.origin.where());
}

/// Lays out the mode's areas, and then applies what opens and what closes, from weakest to strongest.
class Drafter {
 public:
  Drafter(const policy::Policy& policy, const std::vector<policy::Role>& roles, const effects::World& world)
      : policy_(policy), roles_(roles), finder_(world), rules_(policy.rules.all()) {
    for (const policy::Role& role : roles) {
      role_mode_ = role_mode_ & role.reach();
      rules_.insert(rules_.end(), role.rules.begin(), role.rules.end());
    }
    intent_.mode = policy.mode.value & role_mode_;
  }

  Intent draft(const std::string& policy_folder, bool has_mounts) {
    const bool has_other_rules = std::any_of(rules_.begin(), rules_.end(), [](const Rule& rule) {
      return rule.op != Op::allow && (rule.subject == Subject::command || rule.subject == Subject::fetch);
    });
    if (has_other_rules)
      intent_.gaps.emplace_back("Rules about commands and hosts are not seen by the kernel.");
    std::erase_if(rules_, [](const Rule& rule) { return !policy::is_about_paths(rule.subject); });

    lay_out_areas(finder_, intent_);
    guard_secrets(finder_, layout_, has_mounts);
    for_rules(Op::allow, &Drafter::allow);
    guard_settings(finder_, layout_);
    for_rules(Op::allow, &Drafter::allow_guarded);
    for (const policy::Role& role : roles_) narrow_writes(role);
    guard_ambit(finder_, intent_, state_path(finder_.home(), ""));
    guard_ambit(finder_, intent_, policy_folder);
    for_rules(Op::ask, &Drafter::close);
    for_rules(Op::deny, &Drafter::close);
    for_rules(Op::deny, &Drafter::check_new_files);
    return std::move(intent_);
  }

 private:
  void for_rules(Op op, void (Drafter::*apply)(const Rule&)) {
    for (const Rule& rule : rules_) {
      if (rule.op == op) (this->*apply)(rule);
    }
  }

  Paths matches(const Rule& rule) const { return find_matches(rule, finder_, layout_); }

  /// What an allow rule adds at a path, within the roles and the managed mode.
  Rights rights_from(const Rule& rule, const std::string& path) const {
    Mode limit = role_mode_;
    if (rule.origin.layer != policy::Layer::managed) limit = limit & policy_.ceiling.mode.value_or(limit);
    if (layout_.at(path).is_workspace) limit = intent_.mode;
    Rights rights = 0;
    if (limit.allows(finder_.places().scope_of(path, Access::read), Access::read)) rights |= kRead;
    if (rule.subject != Subject::read &&
        limit.allows(finder_.places().scope_of(path, Access::write), Access::write)) {
      rights |= kWrite;
    }
    return rights;
  }

  void allow(const Rule& rule) {
    for (const std::string& path : matches(rule)) {
      const Rights rights = rights_from(rule, path);
      const bool is_device = path.starts_with("/dev/") && finder_.machine().type(path) == FileType::other;
      layout_[path].for_each([&](Traits& traits) {
        if (!traits.is_guarded && !traits.is_workspace) traits.rights |= rights;
        traits.is_device |= is_device;
      });
    }
  }

  void allow_guarded(const Rule& rule) {
    const policy::PathPattern pattern(rule, finder_.anchors());
    for (const std::string& path : matches(rule)) {
      if (!layout_.at(path).is_guarded || !pattern.names(path)) continue;
      Rights rights = rights_from(rule, path);
      if (contains(rule.pattern, '*') || finder_.places().is_installed(path + "/any")) rights &= ~kWrite;
      layout_[path].for_each([&](Traits& traits) { traits.rights |= rights; });
    }
  }

  /// Leaves writable only the role's paths, and the folders that any program needs for scratch files.
  void narrow_writes(const policy::Role& role) {
    if (role.writable.empty()) return;
    Paths kept;
    for (const Rule& rule : role.writable) {
      for (std::string& path : matches(rule)) kept.push_back(std::move(path));
    }
    for (const std::string& path : kept) layout_[path];
    std::sort(kept.begin(), kept.end());
    const auto is_kept = [&](std::string_view path) {
      for (; path != "/"; path = path::parent(path)) {
        if (std::binary_search(kept.begin(), kept.end(), path)) return true;
      }
      return false;
    };
    layout_.visit("/", [&](const std::string& path, const Layout& node) {
      if (node.traits.is_device || node.traits.is_scratch || is_kept(path)) return;
      layout_[path].traits.rights &= ~kWrite;
    });
    intent_.gaps.push_back(
        concat("Of the ", role.name, " role's paths, only those that exist now are writable."));
  }

  /// There is nobody to ask, so an ask closes too. Only a deny has to hold.
  void close(const Rule& rule) {
    const Rights taken = taken_by(rule);
    const policy::Matcher matcher(policy_.rules, finder_.world());
    const auto has_exception = [&](const std::string& path) {
      const policy::Hits hits = matcher.for_path(rule.subject, path);
      const auto is_this_rule = [&](const policy::Hit& hit) {
        return hit.rule.origin.where() == rule.origin.where();
      };
      return std::any_of(hits.begin(), hits.end(), [](const policy::Hit& hit) { return hit.is_exception; }) &&
             std::none_of(hits.begin(), hits.end(), is_this_rule);
    };
    for (const std::string& path : matches(rule)) {
      if (rule.op == Op::ask && has_exception(path)) continue;
      Layout& node = layout_[path];
      node.for_each([&](Traits& traits) {
        if (rule.subject != Subject::external_directory || !traits.is_workspace) traits.rights &= ~taken;
      });

      if (rule.op == Op::deny) node.demanded_by = label(rule);
    }
    if (!reach_of(rule, finder_).folder.empty()) return;
    intent_.gaps.push_back(
        rule.op == Op::deny ? concat("`", rule.pattern,
                                     "` closes nothing in installed packages, such as /usr/lib, nor what is "
                                     "made later in a temp or cache folder.")
                            : concat("`", rule.pattern, "` is looked for only in the workspace, and ",
                                     std::to_string(kHomeDepthOfAsks), " levels into the home folder."));
  }

  /// The kernel protects files that exist. It cannot forbid a name in a folder that is writable.
  void check_new_files(const Rule& rule) {
    if (rule.subject == Subject::read) return;
    const Reach reach = reach_of(rule, finder_);
    const std::string folder = reach.folder.empty() ? "" : finder_.resolve(reach.folder);
    const auto is_open = [&](const Traits& traits) {
      return (traits.rights & kWrite) != 0 &&
             !(rule.subject == Subject::external_directory && traits.is_workspace);
    };
    bool could_be_made = !folder.empty() && is_open(layout_.at(folder));
    // A link could be replaced by a file.
    for (std::string at = reach.folder; at.size() > 1; at = path::parent(at)) {
      could_be_made |= finder_.machine().type(at) == FileType::symlink &&
                       is_open(layout_.at(finder_.resolve(path::parent(at))));
    }
    const policy::PathPattern pattern(rule, finder_.anchors());
    layout_.visit("/", [&](const std::string& path, const Layout& node) {
      const bool is_in_reach =
          folder.empty() ? !node.traits.is_scratch && !node.traits.is_device : path::is_within(path, folder);
      could_be_made |= is_in_reach && is_open(node.traits) &&
                       finder_.machine().type(path) != FileType::file && pattern.could_cover_beneath(path);
    });
    if (!could_be_made) return;
    intent_.refusals.push_back(
        concat(label(rule),
               " cannot be enforced: a new file could match it. The kernel protects a file "
               "or folder that exists and is named by its path, such as `./.env` or `vendor/**`"));
  }

  const policy::Policy& policy_;
  const std::vector<policy::Role>& roles_;
  Finder finder_;
  std::vector<Rule> rules_;
  Mode role_mode_{07777};
  Intent intent_;
  Layout& layout_ = intent_.layout;
};

}  // namespace

Intent intent_of(const policy::Policy& policy, const std::vector<policy::Role>& roles,
                 const effects::World& world, const std::string& policy_folder, bool has_mounts) {
  return Drafter(policy, roles, world).draft(policy_folder, has_mounts);
}

}  // namespace ambit::sandbox
