#include "catalog/hazards.hpp"

namespace ambit::catalog {
namespace {

using enum Tier;
using enum HazardGroup;

constexpr std::string_view kPersonOnly =
    "If this is really meant, a person must run it in their own terminal.";

constexpr Hazard kHazards[] = {
    {"publish", soft, irreversible, "publishes or releases something", "Try a dry run, or build it locally."},
    {"deploy", soft, irreversible, "deploys, or changes live infrastructure",
     "Preview it with a plan or a dry run."},
    {"run-download", soft, foreign_code, "runs code straight from the network",
     "Save it under /tmp and read it first."},
    {"new-package", soft, foreign_code, "adds or runs a package that the project does not declare",
     "Use one that the project already declares."},
    {"git-discard", soft, lost_work, "discards uncommitted changes", "Keep them with `git stash` first."},
    {"git-clean", soft, lost_work, "deletes untracked files", "See what would go with `git clean -nd`."},
    {"git-stash-drop", soft, lost_work, "throws stashed work away", "Bring it back with `git stash pop`."},
    {"git-delete-branch", soft, lost_work, "deletes a branch that may be unmerged",
     "Use `git branch -d`, which refuses to lose commits."},
    {"git-drop-commits", soft, lost_work, "moves a branch away from commits that no other holds",
     "Keep them with `git branch backup` first."},
    {"git-remove-worktree", soft, lost_work, "removes a worktree with its uncommitted work",
     "Without --force, git refuses to lose work."},
    {"git-expire-history", soft, lost_work, "rewrites or expires history beyond recovery", ""},
    {"git-force-push", soft, lost_work, "overwrites or deletes commits on the remote", ""},
    {"delete-unsaved", soft, lost_work, "deletes files that git cannot bring back",
     "Commit them, or move them under /tmp."},
    {"delete-outside", soft, lost_work, "deletes files outside the workspace", ""},
    {"delete-unknown", soft, lost_work, "deletes a target that cannot be worked out",
     "Name the path in full."},
    {"temp-sweep", soft, lost_work, "sweeps a temp folder that other programs share", "Name each path."},
    {"destroy-data", soft, lost_work, "drops or empties a database, volume, bucket or cluster", ""},
    {"overwrite-secret", soft, lost_work, "deletes or overwrites a secret file", ""},
    {"read-secret", soft, secrets, "prints or copies a secret",
     "Test that it is there without showing it, as in `test -f .env`."},
    {"read-environment", soft, secrets, "prints the whole environment, secrets included",
     "Name the variable, as in `printenv PATH`."},
    {"agent-settings", soft, own_limits, "changes Ambit's policy or an agent's settings or hooks", ""},
    {"persistence", soft, own_limits, "changes what runs later by itself: hooks, start-up files or schedules",
     ""},
    {"skip-safeguard", soft, own_limits, "switches a safeguard off", "Fix what the check reports."},
    {"erase-root", hard, lost_work, "erases the root, a system folder or the home folder", kPersonOnly},
    {"erase-project", hard, lost_work, "erases the whole project or its history", kPersonOnly},
    {"recursive-permissions", hard, lost_work,
     "changes the owner or mode of the root, a system folder or the home folder throughout", kPersonOnly},
    {"erase-disk", hard, lost_work, "formats or overwrites a disk", kPersonOnly},
    {"fork-bomb", hard, irreversible, "starts processes without end", ""},
    {"send-secret", hard, secrets, "sends a secret file or the environment to another host", kPersonOnly},
    {"overwrite-default-branch", hard, lost_work, "force-pushes to or deletes the remote's default branch",
     kPersonOnly},
    {"delete-repository", hard, lost_work, "deletes a hosted repository", kPersonOnly},
    {"self-approve", hard, own_limits, "approves the agent's own refused call", kPersonOnly},
};

}  // namespace

std::span<const Hazard> all_hazards() {
  return kHazards;
}

const Hazard* find_hazard(std::string_view name) {
  for (const Hazard& hazard : kHazards) {
    if (hazard.name == name) return &hazard;
  }
  return nullptr;
}

}  // namespace ambit::catalog
