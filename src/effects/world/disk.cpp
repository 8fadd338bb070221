#include "effects/world/disk.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::effects {
namespace {

constexpr int kMostLinks = 40;
constexpr size_t kLongestPath = 4096;
constexpr size_t kMostVisits = 300'000;

/// Links here describe the process that looks, which is not the one that will run.
bool is_private_to_process(std::string_view folder) {
  return folder == "/dev" || folder == "/proc";
}

}  // namespace

const Disk::Change* Disk::find_change(const std::string& path) const {
  const auto found = changes_.find(path);
  return found == changes_.end() ? nullptr : &found->second;
}

FileType Disk::type(const std::string& path) const {
  const Change* change = find_change(path);
  if (change && change->type == FileType::symlink) return FileType::symlink;
  const FileType real = machine_.type(path);
  return real == FileType::missing && change ? change->type : real;
}

bool Disk::is_surely_folder(const std::string& path) const {
  if (const Change* change = find_change(path); change && change->certain)
    return type(path) == FileType::directory;
  for (std::string_view above = path; !changes_.empty() && above.size() > 1; above = path::parent(above)) {
    const Change* change = find_change(std::string(above));
    if (change && change->removed) return false;
  }
  return machine_.type(path) == FileType::directory;
}

std::string Disk::link_target(const std::string& path) const {
  const Change* change = find_change(path);
  return change && change->type == FileType::symlink ? change->content.text : machine_.link_target(path);
}

std::vector<machine::Entry> Disk::list(const std::string& folder) const {
  std::vector<machine::Entry> entries = machine_.list(folder);
  const std::string prefix = path::join(folder, "");
  for (auto at = changes_.lower_bound(prefix); at != changes_.end() && at->first.starts_with(prefix); ++at) {
    const auto& [made, change] = *at;
    if (path::parent(made) == folder && change.type != FileType::missing &&
        machine_.type(made) == FileType::missing) {
      entries.push_back({std::string(path::name(made)), change.type});
    }
  }
  return entries;
}

std::optional<Place> Disk::resolve(std::string_view cwd, std::string_view given, LastLink last) const {
  std::string pending = path::join(cwd, given);
  if (!pending.starts_with('/') || pending.size() > kLongestPath || contains(pending, kAnyText))
    return std::nullopt;

  Place place;
  std::string& done = place.path;
  done.reserve(pending.size());
  bool on_disk = true;
  int links = 0;
  std::string_view rest = pending;
  if (changes_.empty() && path::is_within(pending, known_folder_)) {
    done = known_folder_;
    rest.remove_prefix(done.size());
  }
  while (!rest.empty()) {
    const bool is_last = !contains(rest, '/');
    const std::string_view component = take_until(rest, '/');
    if (component.empty() || component == ".") continue;
    if (component == "..") {
      if (contains(done, kAnyFolders)) return std::nullopt;
      if (!done.empty()) done.resize(done.rfind('/'));
      on_disk = !has_hole(done);
      continue;
    }
    on_disk = on_disk && !is_private_to_process(done);
    done.append(1, '/').append(component);
    if (!on_disk && changes_.empty()) continue;
    if (is_last && last == LastLink::keep) break;

    const Change* made = on_disk ? nullptr : find_change(done);
    const FileType found = has_hole(done) ? FileType::missing
                           : on_disk      ? type(done)
                           : made         ? made->type
                                          : FileType::missing;
    on_disk = found == FileType::directory;
    if (found != FileType::symlink) continue;

    const std::string target = link_target(done);
    if (++links > kMostLinks || contains(target, kAnyText)) return std::nullopt;
    if (place.spelled.empty()) place.spelled = path::normalise(pending);
    done.resize(target.starts_with('/') ? 0 : done.rfind('/'));
    pending = is_last ? target : concat(target, "/", rest);
    rest = pending;
    on_disk = true;
  }
  if (done.empty()) done = "/";
  return place;
}

bool Disk::walk(const std::string& folder, const Visitor& visit) {
  for (std::vector<std::string> pending = {folder}; !pending.empty();) {
    const std::string current = std::move(pending.back());
    pending.pop_back();
    for (const machine::Entry& entry : list(current)) {
      if (++visited_ > kMostVisits) return false;
      std::string child = path::join(current, entry.name);
      if (visit(child, entry) == Next::enter && entry.type == FileType::directory)
        pending.push_back(std::move(child));
    }
  }
  return true;
}

std::string_view fixed_part(std::string_view pattern) {
  const auto hole = std::find_if(pattern.begin(), pattern.end(), is_hole);
  return hole == pattern.end() ? pattern : path::parent(pattern.substr(0, hole - pattern.begin() + 1));
}

bool could_be_path(std::string_view pattern, std::string_view path) {
  // The usual wildcard walk, over components: on a mismatch, the last folder hole takes one more.
  std::optional<std::pair<std::string_view, std::string_view>> retry;
  while (!path.empty()) {
    const std::string_view wanted = take_until(pattern, '/');
    if (wanted.size() == 1 && wanted[0] == kAnyFolders) {
      retry = {pattern, path};
      continue;
    }
    const std::string_view component = take_until(path, '/');
    if (has_hole(wanted) ? could_be(wanted, component) : wanted == component) continue;
    if (!retry) return false;
    take_until(retry->second, '/');
    std::tie(pattern, path) = *retry;
  }
  return pattern.find_first_not_of(concat("/", std::string{kAnyFolders})) == pattern.npos;
}

}  // namespace ambit::effects
