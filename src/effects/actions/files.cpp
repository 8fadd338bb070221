#include "effects/actions/files.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/overwriting.hpp"
#include "machine/checkout.hpp"

namespace ambit::effects {
namespace {

using Reach = Effect::Reach;

bool is_free(const Actor& actor, std::string_view path) {
  return (path.starts_with("/dev/") || path.starts_with("/proc/")) &&
         actor.session.places.is_in("free-files", path);
}

/// Adds the existing files that a path with holes could be, where they would be judged otherwise than it is.
void add_notable_matches(Actor& actor, const std::string& pattern, const Value& given,
                         std::vector<Place>& places) {
  Session& session = actor.session;
  if (session.places.is_installed(fixed_part(pattern))) return;
  const auto depth = [](std::string_view path) { return std::count(path.begin(), path.end(), '/'); };
  const bool any_depth = contains(pattern, kAnyFolders);
  const auto visit = [&](const std::string& path, const machine::Entry& entry) {
    if (given.has(kNotHidden) && entry.name.starts_with('.')) return Disk::Next::skip;
    if (entry.type == FileType::symlink && !any_depth) {
      // The rest of the pattern goes on from wherever the link leads.
      size_t end = 0;
      for (auto levels = depth(path); levels > 0; --levels) end = pattern.find('/', end + 1);
      const std::string rest = end == pattern.npos ? "" : pattern.substr(end);
      const std::optional<Place> led_to = session.disk.resolve("/", path + rest);
      if (led_to && could_be_path(pattern.substr(0, end), path)) places.push_back(*led_to);
    } else if (could_be_path(pattern, path) && entry.type != FileType::directory &&
               (session.places.is_secret(path) || !session.places.protection_of(path).empty()) &&
               passes_filters(session, given, path)) {
      places.push_back({path});
    }
    const bool wanted =
        any_depth ? !catalog::is_listed("unsearched-folders", entry.name) : depth(path) < depth(pattern);
    return wanted ? Disk::Next::enter : Disk::Next::skip;
  };
  if (!session.disk.walk(std::string(fixed_part(pattern)), visit))
    session.report.bound_reached("matches too many files to check");
}

/// The places that are touched through a path; none if it is a standard stream or cannot be worked out.
std::vector<Place> targets(Actor& actor, const Value& path, std::string_view verb,
                           bool look_for_matches = true) {
  if (path.text.empty() || path.text == "-") return {};
  std::optional<Place> place = resolve(actor, path);
  if (!place) {
    actor.report().unknown_path(concat(verb, " a path that cannot be worked out"));
    return {};
  }
  if (is_free(actor, place->path)) return {};
  std::vector<Place> places;
  places.push_back(std::move(*place));
  if (look_for_matches && has_hole(places[0].path) && !path.has(kGenerated)) {
    add_notable_matches(actor, std::string(places[0].path), path, places);
  }
  return places;
}

void show(Actor& actor, const Value& path, Reach reach) {
  Session& session = actor.session;
  const std::vector<Place> places = targets(actor, path, "reads");
  if (places.empty() && contains(path.text, kAnyText) && is_secret_name(path::name(path.text))) {
    expose_secret(actor, path.text);
  }
  for (const Place& place : places) {
    const bool is_folder = reach == Reach::tree && session.disk.type(place.path) == FileType::directory;
    record(actor, place, Access::read, is_folder ? Reach::tree : Reach::content);
    const Disk::Change* change = session.disk.find_change(place.path);
    actor.held |= change ? change->content.traits & kOrigins : 0;
    if (change == nullptr || session.disk.existed(place.path)) actor.held |= kFileContent;
    if (session.places.is_secret(place.path) ||
        (!place.spelled.empty() && session.places.is_secret(place.spelled))) {
      expose_secret(actor, place.path);
    } else if (is_folder) {
      for (const machine::Entry& entry : session.disk.list(place.path)) {
        const std::string child = path::join(place.path, entry.name);
        if (!is_excluded(actor, entry.name) && session.places.is_secret(child)) expose_secret(actor, child);
      }
    }
  }
}

void remember_write(Actor& actor, const std::string& path, Writing how, const Value* content) {
  Session& session = actor.session;
  const bool was_empty = session.disk.type(path) == FileType::missing;
  Disk::Change& change = session.disk.change(path);
  if (change.type == FileType::symlink) return;
  if (how == Writing::folder) {
    change.type = FileType::directory;
    change.certain |= session.conditions == 0;
    return;
  }
  const bool first = change.type == FileType::missing;
  if (first) change.type = FileType::file;
  if (how == Writing::touch) {
    if (first && !was_empty) change.type = FileType::missing;
    return;
  }
  const Value added = content ? *content : Value::unknown(actor.held);
  if (!session.spend(added.text.size() / 64)) return;
  // Text that may have been replaced is kept beside the new: a script is then judged by both.
  if (how == Writing::replace && session.conditions == 0) change.content = {};
  if (how == Writing::replace && !change.content.text.empty()) change.content.text += '\n';
  change.certain = how == Writing::replace ? change.certain || session.conditions == 0 : change.certain;
  change.content.append(added);
}

}  // namespace

std::optional<Place> resolve(const Actor& actor, const Value& path, LastLink last) {
  if (path.has(kSomeLines) && contains(path.text, '\n')) return std::nullopt;
  return actor.session.disk.resolve(actor.cwd,
                                    path.has(kUnmatchedGlob) ? glob_to_holes(path.text) : path.text, last);
}

FileType type_at(const Actor& actor, const Value& path) {
  const std::optional<Place> place = resolve(actor, path);
  return place ? actor.session.disk.type(place->path) : FileType::missing;
}

void record(Actor& actor, const Place& place, Access access, Reach reach) {
  actor.report().effect(actor.session.places.scope_of(place.path, access), access, place.path, reach,
                        place.spelled);
}

void use_folder(Actor& actor, Access access) {
  const std::optional<Place> place = actor.session.disk.resolve(actor.cwd, ".");
  if (!place) return actor.report().unknown_path("works in a folder that cannot be worked out");
  record(actor, *place, access, Reach::name);
  if (access == Access::execute) check_downloaded(actor.session, place->path);
}

void enter_folder(Actor& actor, const Value& path) {
  const std::optional<Place> place = resolve(actor, path);
  actor.cwd = place ? place->path : any_text();
}

void list_path(Actor& actor, const Value& path) {
  for (const Place& place : targets(actor, path, "looks at", false))
    record(actor, place, Access::read, Reach::name);
}

void read_file(Actor& actor, const Value& path) {
  for (const Place& place : targets(actor, path, "reads", false)) {
    record(actor, place, Access::read, Reach::content);
    const Disk::Change* change = actor.session.disk.find_change(place.path);
    if (change != nullptr) actor.held |= change->content.traits & (kDownload | kCommitted);
  }
}

void print_file(Actor& actor, const Value& path) {
  show(actor, path, Reach::content);
}

void archive_path(Actor& actor, const Value& path) {
  // A folder brings its files along, whatever kept them off a list.
  show(actor, {path.text, static_cast<Traits>(path.traits & ~kFiltered)}, Reach::tree);
}

void expose_secret(Actor& actor, const std::string& path) {
  actor.held |= kSecret;
  actor.report().danger("read-secret",
                        concat("prints or copies the secrets in ", actor.session.places.shown(path)), path);
}

void expose_credential(Session& session) {
  session.report.danger("read-secret", "prints a secret from a variable or a tool");
}

void check_downloaded(Session& session, const std::string& path) {
  const Disk::Change* change = session.disk.find_change(path);
  const bool is_unpacked = !(change && change->type == FileType::file) &&
                           path::is_within_any(path, session.downloads) && !session.disk.existed(path);
  if (!is_unpacked && !(change && change->content.has(kDownload))) return;
  session.report.effect(Scope::network, Access::execute, path);
  session.report.danger("run-download",
                        concat("runs ", session.places.shown(path), ", which was just downloaded"));
}

bool is_excluded(const Actor& actor, std::string_view name) {
  return std::any_of(actor.excluded.begin(), actor.excluded.end(),
                     [&](const std::string& glob) { return matches_stars(path::name(glob), name); });
}

bool passes_filters(const Session& session, const Value& path, const std::string& file) {
  constexpr size_t kMostFilters = 64;
  const auto& filters = session.filters;
  if (!path.has(kFiltered) || filters.size() > kMostFilters) return true;
  return std::any_of(filters.begin(), filters.end(), [&](const auto& passes) { return passes(file); });
}

bool is_ignored(const Session& session, const std::string& path, bool is_folder) {
  const machine::Machine& machine = *session.world.machine;
  const std::string top = machine::find_checkout(machine, std::string(path::parent(path)));
  const machine::Repository* repository = top.empty() ? nullptr : machine.repository(top);
  return repository && repository->is_ignored(path::relative_to(path, top), is_folder);
}

void write_path(Actor& actor, const Value& path, Writing how, const Value* content) {
  for (const Place& place : targets(actor, path, "writes")) {
    if (how == Writing::edit) record(actor, place, Access::read, Reach::content);
    record(actor, place, Access::write, Reach::content);
    check_overwrite(actor, place, how, content);
    remember_write(actor, place.path, how, content);
  }
}

void change_permissions_throughout(Actor& actor, const Value& path) {
  const Places& places = actor.session.places;
  for (const Place& place : targets(actor, path, "changes", false)) {
    record(actor, place, Access::write, Reach::tree);
    check_overwrite(actor, place, Writing::touch);
    const std::string_view whole = path.has(kEveryEntry) ? path::parent(place.path) : place.path;
    if (places.is_vital(whole) || places.is_vital(place.path)) {
      const std::string message = concat("changes the owner or mode of everything in ", places.shown(whole));
      actor.report().danger("recursive-permissions", message, whole);
    }
  }
}

void overwrite_device(Actor& actor, const Value& path) {
  // Only a path that is surely an ordinary file is an image; anything else may name a disk.
  const std::optional<Place> place = resolve(actor, path);
  const bool bare_disk = path.text.starts_with("disk") && !contains(path.text, '.');
  if (!place || bare_disk || (place->path.starts_with("/dev/") && !is_free(actor, place->path))) {
    actor.report().effect(Scope::system, Access::write, path.text);
    return actor.report().danger("erase-disk", concat("formats or overwrites the disk ", path.text),
                                 path.text);
  }
  write_path(actor, path, Writing::replace);
}

std::optional<Value> content_of(Session& session, const std::string& path, size_t limit) {
  const Disk::Change* change = session.disk.find_change(path);
  const bool written = change && change->type == FileType::file;
  if (written && change->certain) return change->content;
  if (!session.spend(16)) return std::nullopt;
  const std::optional<std::string> stored = session.world.machine->read(path, limit);
  if (!stored) return written ? std::optional(change->content) : std::nullopt;
  session.spend(stored->size() / 256);
  session.report.analysis().depends_on_files = true;
  return written ? change->content.with(concat(*stored, "\n", change->content.text)) : Value{*stored};
}

}  // namespace ambit::effects
