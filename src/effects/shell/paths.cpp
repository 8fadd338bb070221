#include <algorithm>

#include "effects/shell/interpreter.hpp"

namespace ambit::effects {
namespace {

constexpr size_t kMostPaths = 16;

void merge(Path& into, const Path& other) {
  into.state.merge(other.state);
  into.output = either(into.output, other.output);
  if (into.status != other.status) into.status = Status::either;
}

}  // namespace

void settle(Paths& paths) {
  if (paths.size() < 2) return;
  const bool crowded = paths.size() > kMostPaths;
  Paths kept;
  for (Path& path : paths) {
    // The working directory matters most, so it is the last thing to be given up.
    const auto twin = std::find_if(kept.begin(), kept.end(), [&](const Path& other) {
      if (crowded) return other.status == path.status && other.state->cwd == path.state->cwd;
      return other.output == path.output && other.state == path.state;
    });
    if (twin != kept.end() || kept.size() == kMostPaths) {
      merge(twin != kept.end() ? *twin : kept.back(), path);
    } else {
      kept.push_back(std::move(path));
    }
  }
  paths = std::move(kept);
}

void append(Paths& paths, Paths more) {
  if (paths.empty()) return paths.swap(more);
  paths.insert(paths.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
  settle(paths);
}

void conclude(Path path, const Outcome& outcome, Paths& results) {
  path.status = outcome.status;
  if (!outcome.tested_file.empty()) {
    results.push_back({path.state, opposite(outcome.if_missing), path.output});
    path.status = outcome.if_missing;
    path.state.edit().missing_file = outcome.tested_file;
  }
  results.push_back(std::move(path));
}

Paths take(Paths& paths, Status status) {
  Paths taken;
  for (const Path& path : paths) {
    if (path.status == status || path.status == Status::either)
      taken.push_back({path.state, status, path.output});
  }
  std::erase_if(paths, [&](const Path& path) { return path.status == status; });
  for (Path& path : paths) path.status = opposite(status);
  return taken;
}

}  // namespace ambit::effects
