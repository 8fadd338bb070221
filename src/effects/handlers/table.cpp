#include "effects/handlers/derived_names.hpp"
#include "effects/handlers/handlers.hpp"
#include "effects/programs/git/handlers.hpp"

namespace ambit::effects {
namespace {

// clang-format off
constexpr std::pair<std::string_view, Handler> kHandlers[] = {
    {"succeed", handlers::succeed},
    {"echo", handlers::echo},
    {"printf", handlers::printf},
    {"pwd", handlers::pwd},
    {"jobs", handlers::jobs},
    {"test", handlers::test},
    {"cat", handlers::cat},
    {"ls", handlers::ls},
    {"basename", handlers::basename},
    {"dirname", handlers::dirname},
    {"realpath", handlers::realpath},
    {"tee", handlers::tee},
    {"mkdir", handlers::mkdir},
    {"mktemp", handlers::mktemp},
    {"cp", handlers::cp},
    {"mv", handlers::mv},
    {"ln", handlers::ln},
    {"tar", handlers::tar},
    {"rsync", handlers::rsync},
    {"add-suffix", handlers::add_suffix},
    {"compress", handlers::compress},
    {"compile", handlers::compile},
    {"perl", handlers::perl},
    {"env", handlers::env},
    {"shell", handlers::shell},
    {"xargs", handlers::xargs},
    {"parallel", handlers::parallel},
    {"package-script", handlers::package_script},
    {"sed", handlers::sed},
    {"jq", handlers::jq},
    {"cut", handlers::cut},
    {"find", handlers::find},
    {"fd", handlers::fd},
    {"grep", handlers::grep},
    {"ripgrep", handlers::ripgrep},
    {"curl", handlers::curl},
    {"wget", handlers::wget},
    {"gh-api", handlers::gh_api},
    {"git-diff", git::diff},
    {"git-archive", git::archive},
    {"git-log", git::log},
    {"git-grep", git::grep},
    {"git-ls-files", git::ls_files},
    {"git-rev-parse", git::rev_parse},
    {"git-checkout", git::checkout},
    {"git-switch", git::switch_branch},
    {"git-restore", git::restore},
    {"git-reset", git::reset},
    {"git-checkout-index", git::checkout_index},
    {"git-read-tree", git::read_tree},
    {"git-clean", git::clean},
    {"git-add", git::add},
    {"git-commit", git::commit},
    {"git-drop-stash", git::drop_stash},
    {"git-sparse-checkout", git::sparse_checkout},
    {"git-rm", git::rm},
    {"git-mv", git::mv},
    {"git-stash", git::stash},
    {"git-unstash", git::unstash},
    {"git-branch", git::branch},
    {"git-rebase", git::rebase},
    {"git-update-ref", git::update_ref},
    {"git-symbolic-ref", git::symbolic_ref},
    {"git-init", git::init},
    {"git-worktree-add", git::worktree_add},
    {"git-worktree-move", git::worktree_move},
    {"git-worktree-remove", git::worktree_remove},
    {"git-submodule-foreach", git::submodule_foreach},
    {"git-clone", git::clone},
    {"git-fetch", git::fetch},
    {"git-remote-add", git::remote_add},
    {"git-push", git::push},
    {"git-config", git::config},
    {"git-alias", git::alias},
};
// clang-format on

}  // namespace

Handler find_handler(std::string_view name) {
  for (const auto& [other, handler] : kHandlers) {
    if (other == name) return handler;
  }
  return nullptr;
}

}  // namespace ambit::effects
