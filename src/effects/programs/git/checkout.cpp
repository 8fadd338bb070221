#include "effects/programs/git/checkout.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"

namespace ambit::effects::git {
namespace {

using FileState = machine::UnsavedFile::State;

/// The top of the checkout around a resolved folder, unless a hole leaves room for another one inside it.
std::string top_above(const Session& session, const std::string& folder) {
  return has_hole(folder) ? "" : machine::find_checkout(*session.world.machine, folder);
}

/// An option from before the subcommand. `git rev-parse` has a `--git-dir` of its own.
const catalog::Argument* find_leading(const Process& process, std::string_view name) {
  const auto& options = process.invocation.options;
  const auto found = std::find_if(options.rbegin(), options.rend(), [&](const catalog::Argument& option) {
    return option.option->leading && option.is(name);
  });
  return found == options.rend() ? nullptr : &*found;
}

/// Whether `--git-dir` or `--work-tree` leads git away from the checkout at `top`.
bool is_redirected(const Process& process, const std::string& top) {
  const auto leads_elsewhere = [&](std::string_view option, const std::string& usual) {
    const catalog::Argument* given = find_leading(process, option);
    return given != nullptr && resolve(process, process.value(*given)).value_or(Place{}).path != usual;
  };
  // With `--git-dir` alone, the working directory is the top.
  const bool moves_top =
      find_leading(process, "--git-dir") && resolve(process, {"."}).value_or(Place{}).path != top;
  return leads_elsewhere("--git-dir", path::join(top, ".git")) || leads_elsewhere("--work-tree", top) ||
         (moves_top && !process.invocation.has("--work-tree"));
}

bool takes(const Discards& discards, FileState state) {
  switch (state) {
    case FileState::modified: return discards.modified;
    case FileState::conflicted: return discards.conflicted;
    case FileState::staged: return discards.staged;
    case FileState::untracked: return discards.untracked;
    case FileState::ignored: return discards.ignored;
  }
  return true;
}

}  // namespace

Checkout::Checkout(Process& process, const std::string& folder) : process_(process) {
  const Session& session = process.session;
  const std::optional<Place> place = session.disk.resolve(folder, ".");
  if (!place) return;
  const std::string top = top_above(session, place->path);
  if (is_redirected(process, top) || process.shell.find("GIT_INDEX_FILE") != nullptr) return;
  const bool is_new = path::is_within_any(place->path, session.git.new_checkouts);
  is_disposable_ = is_new || (!session.places.temp_folder_of(place->path).empty() &&
                              session.places.workspace_of(place->path).empty());
  if (!is_new) top_ = top;
}

const machine::Repository* Checkout::repository() const {
  process_.report().analysis().depends_on_files = true;
  return top_.empty() ? nullptr : process_.session.world.machine->repository(top_);
}

const machine::git::Refs& Checkout::refs() const {
  const machine::Machine& machine = *process_.session.world.machine;
  process_.report().analysis().depends_on_files = true;
  return refs_ ? *refs_
               : refs_.emplace(machine,
                               top_.empty() ? machine::GitFolders{} : machine::git_folders(machine, top_));
}

machine::git::Config Checkout::config() const {
  const World& world = process_.session.world;
  machine::git::Config config(*world.machine, world.environment, refs().folders());
  for (const catalog::Argument& option : process_.invocation.options) {
    if (option.role != catalog::Role::git_option || !option.is("-c")) continue;
    std::string_view value = option.value;
    const std::string_view key = take_until(value, '=');
    config.set(key, contains(option.value, '=') ? std::string(value) : "true");
  }
  return config;
}

std::string Checkout::stored_branch() const {
  return repository() ? repository()->current_branch() : any_name();
}

std::vector<std::string> Checkout::switched_to() const {
  std::vector<std::string> branches;
  for (const Earlier::Switch& earlier : process_.session.git.switches) {
    if (Checkout(process_, earlier.folder).top_ == top_) branches.push_back(earlier.branch);
  }
  return branches;
}

std::string Checkout::branch() const {
  const std::vector<std::string> branches = switched_to();
  return branches.empty() ? stored_branch() : branches.back();
}

Discards Checkout::widened(Discards discards) const {
  const Session& session = process_.session;
  const auto& changes = session.disk.changes();
  const auto is_ignore_file = [](const auto& change) {
    return is_one_of(path::name(change.first), {".gitignore", "exclude"});
  };
  if (session.git.restaged && (discards.staged || discards.untracked)) discards.untracked = true;
  if (session.git.restaged) discards.modified = discards.conflicted = discards.staged = true;
  if (discards.untracked &&
      (session.git.added_ignored || std::any_of(changes.begin(), changes.end(), is_ignore_file))) {
    discards.ignored = true;
  }
  // Git refuses to stash a conflict, and a stashed .gitignore changes what is untracked.
  if (session.git.stashed == top_) discards.modified = discards.staged = false;
  return discards;
}

void Checkout::add_moved_files(const Selection& selection, Loss& loss) const {
  for (const auto& [moved_to, change] : process_.session.disk.changes()) {
    if (change.moved_from.empty() || !path::is_within(moved_to, top_)) continue;
    if (!selection.selects(std::string(path::relative_to(moved_to, top_)))) continue;
    for (const std::string& origin : change.moved_from) {
      const Loss moved = loss_at(process_.session, origin, Deleting::tree);
      loss.files.insert(loss.files.end(), moved.files.begin(), moved.files.end());
      loss.complete &= moved.complete;
    }
  }
}

Loss Checkout::loss(const Selection& selection, const Discards& given) const {
  Session& session = process_.session;
  if (is_disposable_) return {};
  if (repository() == nullptr || !session.spend(session.disk.changes().size() / 8))
    return {.complete = false};
  const Discards discards = widened(given);
  const auto is_safe = [&](std::string_view path, bool is_folder, FileState state) {
    // An untracked folder may hold ignored files.
    const bool at_risk =
        takes(discards, state) || (is_folder && discards.ignored) || (discards.named && is_folder);
    if (!at_risk && !(discards.named && selection.names(std::string(path)))) return true;
    return (discards.spares && discards.spares(path, is_folder, state)) ||
           is_replaceable(session, top_, path, is_folder, state == FileState::ignored);
  };

  Loss loss{.complete = !session.git.unearthed};
  for (const std::string& root : selection.roots()) {
    const machine::Unsaved unsaved = repository()->unsaved(root, is_safe);
    loss.complete &= unsaved.complete;
    for (const machine::UnsavedFile& file : unsaved.files) {
      const bool is_new = file.state == FileState::untracked || file.state == FileState::ignored;
      const bool lost =
          takes(discards, file.state) || (is_new && discards.named && selection.names(file.path));
      if (lost && selection.selects(file.path)) loss.files.push_back(path::join(top_, file.path));
    }
    if (!unsaved.complete) break;
  }
  add_moved_files(selection, loss);
  std::sort(loss.files.begin(), loss.files.end());
  loss.files.erase(std::unique(loss.files.begin(), loss.files.end()), loss.files.end());
  return loss;
}

void Checkout::report(const Loss& loss, std::string_view hazard, std::string_view deed) const {
  if (!top_.empty()) record(process_, {top_}, Access::write, Effect::Reach::name);
  if (!loss.files.empty()) {
    const std::string& target = loss.files.size() == 1 ? loss.files[0] : top_;
    process_.report().danger(hazard, concat(deed, " ", list_files(process_.session, loss.files)), target,
                             true);
  } else if (!loss.complete) {
    process_.report().danger(hazard, concat(deed, " files that we could not check"), top_);
  }
}

void Checkout::discard(const Selection& selection, const Discards& discards) const {
  report(loss(selection, discards), "git-discard", "discards uncommitted changes in");
}

void Checkout::abandon_commits(const std::string& branch) const {
  if (is_disposable_) return;
  const std::string ref = branch.empty() ? "HEAD" : concat(kBranches, branch);
  if (has_hole(branch) || repository() == nullptr || !refs().are_readable()) {
    return process_.report().danger("git-drop-commits",
                                    "moves a branch, and we could not check that its commits are kept");
  }
  if (refs().resolve(ref).empty() || repository()->is_kept_elsewhere(ref)) return;
  process_.report().danger("git-drop-commits",
                           concat("may drop commits that only ", branch.empty() ? ref : branch, " holds"),
                           top_);
}

void Checkout::abandon_current_commits() const {
  // A switch may have failed or been skipped.
  abandon_commits(stored_branch());
  for (const std::string& branch : switched_to()) abandon_commits(branch);
}

Operands::Operands(const Process& process) {
  const uint32_t dashes = process.invocation.double_dash;
  for (const catalog::Argument& operand : process.invocation.operands) {
    (dashes != 0 && operand.word > dashes ? after : before).push_back(process.value(operand));
  }
}

bool looks_like_path(const Actor& actor, const Value& word) {
  if (!word.is_exact()) return !word.has(kGenerated | kCurrentBranch);
  if (!Pathspec(word.text).is_plain()) return true;
  const std::optional<Place> place = resolve(actor, word, LastLink::keep);
  return !place || has_hole(place->path) || actor.session.disk.type(place->path) != FileType::missing;
}

void write_named_paths(Actor& actor, std::span<const Value> pathspecs) {
  for (const Value& given : pathspecs) {
    const std::optional<Place> place =
        Pathspec(given.text).is_plain() ? resolve(actor, given, LastLink::keep) : std::nullopt;
    if (!place) continue;
    record(actor, *place, Access::write, Effect::Reach::tree);
    const Places& places = actor.session.places;
    if (const std::string_view hazard = places.protection_of(place->path); !hazard.empty()) {
      actor.report().danger(hazard, concat("changes ", places.shown(place->path)), place->path);
    }
  }
}

void note_switch(Process& process, std::string_view branch) {
  std::vector<Earlier::Switch>& switches = process.session.git.switches;
  process.session.spend(switches.size());
  switches.push_back(
      {process.cwd, branch == "-" || branch.starts_with("@{") ? any_name() : std::string(branch)});
}

Value current_branch_line() {
  return {concat(any_name(), "\n"), kGenerated | kCurrentBranch};
}

}  // namespace ambit::effects::git
