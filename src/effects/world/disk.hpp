#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "effects/value.hpp"
#include "machine/machine.hpp"

namespace ambit::effects {

using machine::FileType;

/// Where a path leads.
struct Place {
  std::string path;     ///< Absolute, normalised and free of links. It may have name and folder holes.
  std::string spelled;  ///< Before links were followed; empty if there were none.
};

enum class LastLink : uint8_t { follow, keep };

/// The machine's files, with what earlier commands of the call may have done to them. Nothing is ever taken
/// away, since a deletion may fail or be skipped.
class Disk {
 public:
  struct Change {
    FileType type = FileType::missing;  ///< What was made here, if anything.
    bool certain = false;               ///< It is surely here now.
    bool removed = false;               ///< It may be gone.
    Value content;                      ///< Of a file, or a link's target.
    std::vector<std::string> moved_from;
  };

  /// `known_folder` is a folder whose path is free of links, which spares looking at each of its parts.
  explicit Disk(const machine::Machine& machine, std::string_view known_folder = {})
      : machine_(machine), known_folder_(known_folder) {}

  FileType type(const std::string& path) const;
  /// Whether something was at the path before the call.
  bool existed(const std::string& path) const { return machine_.type(path) != FileType::missing; }
  /// Whether `cd` to the path cannot fail.
  bool is_surely_folder(const std::string& path) const;
  std::vector<machine::Entry> list(const std::string& folder) const;

  /// Nothing if the path could lead anywhere.
  std::optional<Place> resolve(std::string_view cwd, std::string_view path,
                               LastLink last = LastLink::follow) const;

  enum class Next : uint8_t { enter, skip };
  using Visitor = std::function<Next(const std::string& path, const machine::Entry& entry)>;
  /// Visits what lies beneath a folder, following no link. Returns false if there was too much to finish.
  bool walk(const std::string& folder, const Visitor& visit);
  /// How many entries the call's walks have visited. They share one limit.
  size_t& visits() { return visited_; }

  Change& change(const std::string& path) { return changes_[path]; }
  /// Null if the call has not touched the path.
  const Change* find_change(const std::string& path) const;
  const std::map<std::string, Change>& changes() const { return changes_; }

 private:
  std::string link_target(const std::string& path) const;

  const machine::Machine& machine_;
  std::string_view known_folder_;
  std::map<std::string, Change> changes_;
  size_t visited_ = 0;
};

/// The folder above a path's first hole, or the path itself if it has none.
std::string_view fixed_part(std::string_view pattern);
/// Whether a path with holes could be this path.
bool could_be_path(std::string_view pattern, std::string_view path);

}  // namespace ambit::effects
