#pragma once

#include <span>
#include <string>

#include "effects/session.hpp"

namespace ambit::effects {

enum class Deleting : uint8_t { file, tree };

/// Judges a deletion by where it falls and by what would be lost.
void delete_path(Actor& actor, const Value& path, Deleting what);

/// What would be gone for good with a resolved path, which may have holes.
struct Loss {
  std::vector<std::string> files;  ///< Absolute.
  bool complete = true;            ///< False if there may be more that we could not find out.
};
Loss loss_at(Session& session, const std::string& path, Deleting what);

inline bool holds_unsaved_work(Session& session, const std::string& path) {
  const Loss loss = loss_at(session, path, Deleting::file);
  return !loss.files.empty() || !loss.complete;
}

/// Whether a file or folder that git does not track is replaceable: a build remakes it, or it came into being
/// during the conversation. `path` is named from `top`.
bool is_replaceable(Session& session, const std::string& top, std::string_view path, bool is_folder,
                    bool ignored);

/// "a, b, c, d and more", for absolute paths.
std::string list_files(const Session& session, std::span<const std::string> paths);

}  // namespace ambit::effects
