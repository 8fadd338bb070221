#include "effects/actions/deletion.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/files.hpp"
#include "machine/checkout.hpp"

namespace ambit::effects {
namespace {

using catalog::is_listed;
using State = machine::UnsavedFile::State;

constexpr size_t kMostFilesNamed = 4;

/// Whether deleting `pattern` takes `path` with it.
bool takes(std::string_view pattern, Deleting what, std::string_view path) {
  if (!has_hole(pattern)) return what == Deleting::tree ? path::is_within(path, pattern) : path == pattern;
  for (; path.size() > 1; path = path::parent(path)) {
    if (could_be_path(pattern, path)) return true;
    if (what == Deleting::file) break;
  }
  return false;
}

bool is_in_git_folder(std::string_view path) {
  return contains(path, "/.git/");
}

void add_loss_in_checkout(Session& session, const machine::Repository& repository, const std::string& top,
                          const std::string& pattern, Deleting what, Loss& loss) {
  const std::string_view fixed = fixed_part(pattern);
  const auto skip = [&](std::string_view path, bool is_folder, State state) {
    if (!is_folder && !takes(pattern, what, path::join(top, path))) return true;
    return is_replaceable(session, top, path, is_folder, state == State::ignored);
  };
  const machine::Unsaved unsaved =
      repository.unsaved(fixed == top ? "" : path::relative_to(fixed, top), skip);
  loss.complete &= unsaved.complete;
  for (const machine::UnsavedFile& file : unsaved.files) {
    std::string full = path::join(top, file.path);
    if (takes(pattern, what, full)) loss.files.push_back(std::move(full));
  }
}

/// Outside git, nothing has a second copy.
void add_loss_outside_git(Session& session, const std::string& top, const std::string& pattern, Deleting what,
                          Loss& loss) {
  const auto visit = [&](const std::string& path, const machine::Entry& entry) {
    const bool is_folder = entry.type == FileType::directory;
    if (loss.files.size() > kMostFilesNamed || !session.disk.existed(path)) return Disk::Next::skip;
    if (is_replaceable(session, top, path::relative_to(path, top), is_folder, true)) return Disk::Next::skip;
    if (entry.type == FileType::file && takes(pattern, what, path)) loss.files.push_back(path);
    return Disk::Next::enter;
  };
  const std::string fixed(fixed_part(pattern));
  const FileType type = session.disk.type(fixed);
  if ((fixed == top || visit(fixed, {"", type}) == Disk::Next::enter) && type == FileType::directory) {
    loss.complete &= session.disk.walk(fixed, visit);
  }
}

void add_stored_loss(Session& session, const std::string& pattern, Deleting what, Loss& loss) {
  const std::string fixed(fixed_part(pattern));
  const machine::Machine& machine = *session.world.machine;
  const FileType type = machine.type(fixed);
  if (type == FileType::missing || (type == FileType::symlink && fixed == pattern)) return;
  if (type == FileType::directory && fixed == pattern && what == Deleting::file) return;
  const std::string workspace = session.places.workspace_of(fixed);
  if (workspace.empty() && !session.places.temp_folder_of(fixed).empty()) return;

  session.report.analysis().depends_on_files = true;
  // A checkout that is deleted whole takes its history along, so the one around it is asked.
  const bool inside = fixed != pattern || fixed == workspace;
  const std::string top = machine::find_checkout(machine, inside ? fixed : std::string(path::parent(fixed)));
  if (top.empty() || session.places.is_vital(top)) {
    add_loss_outside_git(session, workspace.empty() ? std::string(path::parent(fixed)) : workspace, pattern,
                         what, loss);
  } else if (const machine::Repository* repository = machine.repository(top)) {
    add_loss_in_checkout(session, *repository, top, pattern, what, loss);
  } else {
    loss.complete = false;
  }
}

/// Reports the floor's deletions. Returns whether this is one.
bool check_floor(Session& session, std::string_view path, Deleting what) {
  const std::string& project = session.world.project;
  const std::string history = path::join(project, ".git");
  const bool names_history = !project.empty() && path::name(path) == ".git" && takes(path, what, history);
  if (what == Deleting::file || (has_hole(path) && !names_history)) return false;

  const std::string shown = session.places.shown(path);
  if (session.places.is_vital(path)) {
    session.report.danger("erase-root", concat("erases ", shown, " and everything in it"), path);
  } else if (path::is_within(project, path)) {
    session.report.danger("erase-project",
                          concat("erases the whole project, ", session.places.shown(project)), path);
  } else if (names_history || path == path::join(history, "objects") || path == path::join(history, "refs")) {
    session.report.danger("erase-project", concat("erases the project's history, ", shown), path);
  } else {
    return false;
  }
  return true;
}

bool sweeps_temp_folder(const Session& session, const Value& given, std::string_view path) {
  const std::string_view temp = session.places.temp_folder_of(fixed_part(path));
  if (temp.empty()) return false;
  return given.has(kTempSweep) || (fixed_part(path) == temp && !(has_hole(path) && given.has(kGenerated)));
}

void check_loss(Session& session, const std::string& path, Deleting what) {
  const Places& places = session.places;
  if (const std::string_view hazard = places.protection_of(path); !hazard.empty()) {
    return session.report.danger(hazard, concat("deletes ", places.shown(path)), path);
  }
  if (is_in_git_folder(path) && places.temp_folder_of(path).empty()) {
    if (path.ends_with(".lock")) return;
    return session.report.danger("delete-unsaved", concat("deletes git's own ", places.shown(path)), path);
  }
  const Loss loss = loss_at(session, path, what);
  if (!loss.files.empty()) {
    const std::string_view hazard =
        loss.files.size() == 1 && places.is_secret(loss.files[0]) ? "overwrite-secret" : "delete-unsaved";
    const std::string message =
        concat("deletes ", list_files(session, loss.files), ", which git cannot bring back");
    session.report.danger(hazard, message, path, true);
  } else if (!loss.complete) {
    const std::string message =
        concat("deletes ", places.shown(path), ", and we could not check that git has all of it");
    session.report.danger("delete-unsaved", message, path);
  }
}

}  // namespace

bool is_replaceable(Session& session, const std::string& top, std::string_view path, bool is_folder,
                    bool ignored) {
  // A folder that is only called `bin` or `out` may hold new source, unless git is told to ignore it.
  const std::string_view folders = ignored ? "remade-folders" : "generated-folders";
  const std::string lowered = to_lower(path);
  for (std::string_view rest = lowered; !rest.empty();) {
    const std::string_view name = take_until(rest, '/');
    if (rest.empty() && !is_folder ? is_listed("remade-files", name) : is_listed(folders, name)) return true;
  }
  if (is_folder || !session.call.conversation_start) return false;
  const std::optional<int64_t> start = session.call.conversation_start();
  const std::optional<int64_t> birth = session.world.machine->birth_time(path::join(top, path));
  // Editors save by renaming, which gives an old secret file a new birth time.
  return start && birth && *birth > *start && !is_secret_name(path::name(path));
}

Loss loss_at(Session& session, const std::string& path, Deleting what) {
  Loss loss;
  add_stored_loss(session, path, what, loss);
  const auto& changes = session.disk.changes();
  if (!session.spend(changes.size() / 8)) return {.complete = false};
  for (const auto& [moved_to, change] : changes) {
    const bool taken =
        !change.moved_from.empty() && (takes(path, what, moved_to) || path::is_within(path, moved_to));
    if (!taken) continue;
    for (const std::string& origin : change.moved_from)
      add_stored_loss(session, origin, Deleting::tree, loss);
  }
  return loss;
}

void delete_path(Actor& actor, const Value& path, Deleting what) {
  if (path.text.empty()) return;
  Session& session = actor.session;
  const std::optional<Place> place = resolve(actor, path, LastLink::keep);
  if (!place || path.has(kMayBeRooted)) {
    session.report.effect(Scope::workspace, Access::write, path.text);
    return session.report.danger("delete-unknown");
  }
  const std::string& target = place->path;
  record(actor, *place, Access::write, what == Deleting::tree ? Effect::Reach::tree : Effect::Reach::content);
  if (check_floor(session, path.has(kEveryEntry) ? path::parent(target) : target, what)) return;
  if (check_floor(session, target, what)) return;
  if (const Disk::Change* moved = session.disk.find_change(target)) {
    for (const std::string& origin : moved->moved_from) check_floor(session, origin, what);
  }

  const std::string shown = session.places.shown(target);
  if (session.places.scope_of(target, Access::write) != Scope::workspace) {
    session.report.danger("delete-outside", concat("deletes ", shown, ", outside the workspace"), target);
    if (const std::string_view hazard = session.places.protection_of(target); !hazard.empty()) {
      session.report.danger(hazard, concat("deletes ", shown), target);
    }
  } else if (sweeps_temp_folder(session, path, target)) {
    session.report.danger("temp-sweep", "", session.places.temp_folder_of(fixed_part(target)));
  } else {
    check_loss(session, target, what);
  }
  Disk::Change& change = session.disk.change(target);
  change.removed = true;
  change.certain = false;
}

std::string list_files(const Session& session, std::span<const std::string> paths) {
  std::vector<std::string> names;
  for (const std::string& path : paths.first(std::min(paths.size(), kMostFilesNamed))) {
    names.push_back(session.places.shown(path));
  }
  return concat(join(names, ", "), paths.size() > names.size() ? " and more" : "");
}

}  // namespace ambit::effects
