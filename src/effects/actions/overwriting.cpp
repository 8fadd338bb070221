#include "effects/actions/overwriting.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/deletion.hpp"

namespace ambit::effects {
namespace {

/// The project's scripts rewrite their own output all the time, and a secret has a hazard of its own.
bool could_hold_work(const Session& session, const std::string& path) {
  if (session.report.lens() != Report::Lens::everything) return false;
  const Disk::Change* change = session.disk.find_change(path);
  const bool is_filled = session.disk.existed(path) || (change && !change->moved_from.empty());
  return is_filled && !(change && change->removed) && !session.places.workspace_of(path).empty() &&
         !session.places.is_secret(path);
}

void report_loss(Session& session, const std::string& path, Deleting what, std::string_view hazard,
                 std::string_view deed) {
  if (!could_hold_work(session, path)) return;
  const Loss loss = loss_at(session, path, what);
  if (loss.files.empty()) return;
  session.report.danger(hazard,
                        concat(deed, " ", list_files(session, loss.files), ", which git cannot bring back"),
                        path, true);
}

/// Whether the agent or a build made the file, so that putting it in place is the last step of an edit.
bool is_draft(Session& session, const std::string& path) {
  if (!session.disk.existed(path) || session.disk.find_change(path) != nullptr) return true;
  const std::string top = session.places.workspace_of(path);
  if (top.empty()) return !session.places.temp_folder_of(path).empty();
  return is_replaceable(session, top, path::relative_to(path, top), false, true);
}

/// Whether a command read the file after the analysis had `since` effects, in no substitution.
bool has_read(Session& session, const std::string& file, size_t since) {
  const std::vector<Effect>& effects = session.report.analysis().effects;
  if (!session.spend((effects.size() - since) / 8)) return false;
  for (size_t at = since; at < effects.size(); ++at) {
    const Effect& effect = effects[at];
    if (effect.access != Access::read || effect.reach != Effect::Reach::content || effect.target != file)
      continue;
    const auto holds_it = [&](const auto& range) { return at >= range.first && at < range.second; };
    if (std::none_of(session.substitutions.begin(), session.substitutions.end(), holds_it)) return true;
  }
  return false;
}

/// Whether the file is one by which the project's git finds its commits.
bool holds_history(const Session& session, const std::string& path) {
  const size_t at = path.find("/.git/");
  if (at == path.npos || session.places.workspace_of(path).empty()) return false;
  std::string_view inside = std::string_view(path).substr(at + 6);
  return is_one_of(take_until(inside, '/'), {"HEAD", "index", "packed-refs", "refs", "objects"}) &&
         session.disk.existed(path);
}

void check_protection(Session& session, const Place& place) {
  for (const std::string* name : {&place.path, &place.spelled}) {
    const std::string_view hazard = name->empty() ? "" : session.places.protection_of(*name);
    if (hazard.empty()) continue;
    const char* kind =
        hazard == "persistence" ? ", which decides what runs later" : ", which sets an agent's limits";
    return session.report.danger(hazard, concat("changes ", session.places.shown(*name), kind), *name);
  }
}

}  // namespace

void check_overwrite(Actor& actor, const Place& place, Writing how, const Value* content) {
  Session& session = actor.session;
  const std::string& path = place.path;
  if (path.starts_with("/dev/") && session.places.is_in("disks", path) && how != Writing::touch) {
    return session.report.danger("erase-disk", concat("overwrites the disk ", path), path);
  }
  if (how != Writing::folder) check_protection(session, place);
  if (how != Writing::replace && how != Writing::edit) return;
  if (path == actor.missing_file) return;
  if (holds_history(session, path))
    return session.report.danger("delete-unsaved",
                                 concat("overwrites git's own ", session.places.shown(path)), path);
  if (session.places.is_secret(path) && (has_hole(path) || session.disk.existed(path))) {
    return session.report.danger("overwrite-secret",
                                 concat("overwrites the secret file ", session.places.shown(path)), path);
  }
  if (how != Writing::replace) return;
  if (catalog::is_listed("database-files", path::name(path)) && holds_unsaved_work(session, path)) {
    session.report.danger("destroy-data", concat("overwrites the database ", session.places.shown(path)),
                          path, true);
  } else if (content != nullptr && content->has(kCommitted)) {
    check_reverting(session, path);
  } else if (content != nullptr && (content->text.empty() || content->text == "\n")) {
    check_wiping(session, path, "empties");
  }
}

void check_displacement(Session& session, const std::string& source, const std::string& target) {
  if (source == target || !could_hold_work(session, target)) return;
  // An ignored file that is copied over is, as a rule, an earlier copy.
  if (!is_draft(session, source) && !is_ignored(session, target))
    check_wiping(session, target, concat("puts ", session.places.shown(source), " in place of"));
}

void check_wiping(Session& session, const std::string& path, std::string_view deed) {
  report_loss(session, path, Deleting::file, "delete-unsaved", deed);
}

void check_early_emptying(Actor& actor, const Value& path, size_t since) {
  const std::optional<Place> place = resolve(actor, path);
  if (place && has_read(actor.session, place->path, since))
    check_wiping(actor.session, place->path, "empties, before it is read,");
}

void check_reverting(Session& session, const std::string& path) {
  report_loss(session, path, Deleting::tree, "git-discard", "writes a commit's version over");
}

}  // namespace ambit::effects
