#pragma once

#include <forward_list>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "effects/analyse.hpp"
#include "effects/programs/git/earlier.hpp"
#include "effects/report.hpp"
#include "effects/world/disk.hpp"
#include "effects/world/places.hpp"
#include "shell/parse.hpp"

namespace ambit::effects {

/// Everything that lasts for the analysis of one call.
class Session {
 public:
  Session(const Call& call, const World& world);

  /// Counts work, in units of about one word. Returns false, and makes the call unknown, once there has been
  /// too much: from then on each command is still looked at once, but nothing is unrolled or followed.
  bool spend(size_t work);

  /// Counts one level of nesting while it lives.
  class Level;

  struct Parsed {
    std::string text;
    Source source;
    shell::Script script;
  };

  const Call& call;
  const World& world;
  Report report;
  Disk disk;
  Places places;
  git::Earlier git;
  /// How many of the enclosing commands may not run at all.
  int conditions = 0;
  /// Nested scripts, which outlive the functions that they define.
  std::forward_list<Parsed> parsed;
  /// The folders into which something from the network was unpacked.
  std::vector<std::string> downloads;
  /// The scripts and tasks that are being looked through, outermost first.
  std::vector<std::string> open_scripts;
  /// Whether a program that listed names could have listed this file. Asked only if the names are used.
  std::vector<std::function<bool(const std::string& file)>> filters;
  /// The first effect of the innermost pipeline, whose commands all start at once.
  std::optional<size_t> pipeline_start;
  /// The effects of substitutions, which are done before their command's redirections.
  std::vector<std::pair<size_t, size_t>> substitutions;

 private:
  size_t budget_;
  int depth_ = 0;
};

class Session::Level {
 public:
  explicit Level(Session& session);
  Level(const Level&) = delete;
  Level& operator=(const Level&) = delete;
  ~Level() { --session_.depth_; }

  /// If so, the call has been made unknown, and the caller must go no deeper.
  bool too_deep() const;

 private:
  Session& session_;
};

/// Something that acts from a folder: a program, or the shell itself for a redirection.
struct Actor {
  Session& session;
  std::string cwd;  ///< May have holes.
  /// The origins of all that it has taken in, and so may pass on.
  Traits held = 0;
  /// Globs for the names that it leaves out of a folder.
  std::vector<std::string> excluded;
  /// A secret file that is on disk, but that a test has to find missing for the actor to run.
  std::string missing_file;
  bool is_client = false;  ///< It has talked to a server.

  Report& report() const { return session.report; }
};

}  // namespace ambit::effects
