#include "effects/actions/copying.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/deletion.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/actions/overwriting.hpp"

namespace ambit::effects {
namespace {

/// Judges taking a path away, and notes where its content goes, so that a later deletion there is seen as a
/// loss.
void move_away(Actor& actor, const Value& source, const Value& target) {
  Session& session = actor.session;
  const std::optional<Place> from = resolve(actor, source, LastLink::keep);
  if (!from) return session.report.unknown_path("moves a path that cannot be worked out");
  const std::string& origin = from->path;
  const std::string& project = session.world.project;
  // Under its new name, the content is out of the reach of a rule against reading it.
  record(actor, *from, Access::read, Effect::Reach::tree);
  record(actor, *from, Access::write, Effect::Reach::tree);
  if (session.places.is_secret(origin)) expose_secret(actor, origin);
  const std::string message = concat("moves ", session.places.shown(origin), " away");
  if (const std::string_view hazard = session.places.protection_of(origin); !hazard.empty()) {
    session.report.danger(hazard, message, origin);
  } else if (session.places.is_vital(origin) || path::is_within(project, origin) ||
             (path::is_within(origin, path::join(project, ".git")) && !origin.ends_with(".lock"))) {
    session.report.danger("delete-unsaved", message, origin);
  }

  const std::optional<Place> to = resolve(actor, target);
  if (!to) return;
  if (to->path == "/dev/null") return delete_path(actor, source, Deleting::tree);
  Disk::Change& left = session.disk.change(origin);
  left.removed = true;
  left.certain = false;
  std::vector<std::string> origins = left.moved_from;
  origins.push_back(origin);
  if (!session.spend(origins.size())) return;
  std::vector<std::string>& arrived = session.disk.change(to->path).moved_from;
  arrived.insert(arrived.end(), origins.begin(), origins.end());
}

/// A folder that is copied over another replaces the files that both have.
void check_merged_entries(Actor& actor, const std::string& from, const Value& target) {
  const std::optional<Place> to = resolve(actor, target);
  Session& session = actor.session;
  if (!to || !session.disk.existed(to->path)) return;
  for (const machine::Entry& entry : session.disk.list(from)) {
    const std::string child = path::join(to->path, entry.name);
    if (is_excluded(actor, entry.name) || !session.disk.existed(child)) continue;
    if (!session.places.protection_of(child).empty()) write_path(actor, {child}, Writing::replace);
    if (entry.name == ".git") write_path(actor, {child + "/HEAD"}, Writing::replace);
  }
  if (session.report.lens() != Report::Lens::everything || session.places.workspace_of(to->path).empty())
    return;
  for (const std::string& file : loss_at(session, to->path, Deleting::tree).files) {
    if (!path::is_within(file, to->path)) continue;
    const std::string_view inner = path::relative_to(file, to->path);
    const std::string source = path::join(from, inner);
    const auto names = split(inner, "/");
    const auto is_left_out = [&](std::string_view name) { return is_excluded(actor, name); };
    if (session.disk.existed(source) && std::none_of(names.begin(), names.end(), is_left_out) &&
        session.spend(8))
      check_displacement(session, source, file);
  }
}

void copy_one(Actor& actor, const Value& source, const Value& target, const Copying& how) {
  Session& session = actor.session;
  const std::optional<Place> from = resolve(actor, source);
  const bool is_folder = from && session.disk.type(from->path) == FileType::directory;
  // A script that is copied and then run is judged by its text.
  constexpr size_t kLongestScript = 64 << 10;
  std::optional<Value> content;
  if (from && (session.disk.find_change(from->path) || from->path.ends_with(".sh"))) {
    content = content_of(session, from->path, kLongestScript);
  }
  if (from && from->path == "/dev/null") content.emplace();
  if (from && !is_folder && from->path != "/dev/null" && !how.keeps_existing) {
    if (const std::optional<Place> to = resolve(actor, target))
      check_displacement(session, from->path, to->path);
  }
  if (!how.moves) archive_path(actor, source);
  if (content) content->traits |= actor.held;
  if (is_folder) write_path(actor, target, Writing::folder);
  write_path(actor, target, how.keeps_existing || is_folder ? Writing::touch : Writing::replace,
             content ? &*content : nullptr);
  if (is_folder && !how.keeps_existing) check_merged_entries(actor, from->path, target);
  if (how.moves) move_away(actor, source, target);
}

}  // namespace

Value destination_of(const Actor& actor, const Value& source, const Value& destination, const Copying& how) {
  const bool into = how.into_folder || destination.text.ends_with('/') ||
                    type_at(actor, destination) == FileType::directory;
  if (how.never_into || !into) return destination;
  std::string name(path::name(source.has(kUnmatchedGlob) ? glob_to_holes(source.text) : source.text));
  if (contains(name, kAnyText) || contains(name, kAnyFolders)) name = any_name();
  // A name that we do not know is taken for a new one, not for each file that is there already.
  const Traits traits = has_hole(name) && destination.is_exact() ? kGenerated : 0;
  return {path::join(destination.text, name == ".." ? "." : name),
          static_cast<Traits>(destination.traits | traits)};
}

void copy_paths(Actor& actor, std::span<const Value> sources, const Value& destination, Copying how) {
  how.into_folder |= sources.size() > 1;
  for (const Value& source : sources)
    copy_one(actor, source, destination_of(actor, source, destination, how), how);
}

void transfer_paths(Actor& actor, std::span<const Value> sources, const Value& destination, Copying how) {
  const bool uploads = is_remote_path(destination.text);
  how.into_folder |= sources.size() > 1;
  for (const Value& source : sources) {
    if (is_remote_path(source.text)) {
      use_network(actor, Access::read, source.text);
      const Value name = source.with(source.text.substr(source.text.rfind(':') + 1));
      if (is_secret_name(path::name(name.text))) actor.report().danger("read-secret");
      if (!uploads) write_path(actor, destination_of(actor, name, destination, how), Writing::replace);
    } else if (uploads) {
      archive_path(actor, source);
    } else {
      copy_paths(actor, std::span(&source, 1), destination, how);
    }
  }
  if (uploads) use_network(actor, Access::write, destination.text);
}

void make_link(Actor& actor, const Value& target, const Value& link, bool symbolic) {
  Session& session = actor.session;
  // A hard link is the same file under a name that says nothing of where it is.
  if (!symbolic) {
    print_file(actor, target);
    write_path(actor, target, Writing::touch);
  }
  const std::optional<Place> place = resolve(actor, link, LastLink::keep);
  if (!place) return session.report.unknown_path("makes a link at a path that cannot be worked out");
  if (session.disk.type(place->path) == FileType::symlink) {
    record(actor, *place, Access::write, Effect::Reach::content);
    if (const std::string_view hazard = session.places.protection_of(place->path); !hazard.empty()) {
      session.report.danger(hazard, "", place->path);
    }
  } else {
    check_wiping(session, place->path, "puts a link in place of");
    write_path(actor, {place->path, link.traits}, Writing::replace);
  }
  if (!symbolic) return;
  Disk::Change& change = session.disk.change(place->path);
  // Without -f the link is not made over an existing file, so the path could then lead to either.
  change.content = session.disk.existed(place->path) ? Value::unknown() : target;
  change.type = FileType::symlink;
}

}  // namespace ambit::effects
