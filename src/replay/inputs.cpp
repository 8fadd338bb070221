#include "replay/inputs.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "hosts/transcript/format.hpp"
#include "log/append.hpp"

namespace ambit::replay {
namespace {

/// Whether a file in a folder that the user gave is worth a look.
bool could_hold_calls(std::string_view file) {
  return file.ends_with(".jsonl") || file.ends_with(".jsonl.zst") ||
         std::ranges::any_of(hosts::kHosts, [&](const hosts::Host* host) {
           return host->transcripts != nullptr && matches_stars(host->transcripts->files, file);
         });
}

class Finder {
 public:
  explicit Finder(int64_t since) : since_(since) {}

  void add_given(const std::string& path) {
    struct stat status = {};
    if (path == kStandardInput) return found_.push_back({.path = path, .is_named = true});
    if (::stat(path.c_str(), &status) != 0) throw Error(system_error("read", path).what(), Fault::no_input);
    if (S_ISDIR(status.st_mode)) return search(path, nullptr);
    if (is_new(status)) found_.push_back({path, nullptr, true, static_cast<size_t>(status.st_size)});
  }

  /// Links are followed, since people move their transcripts to other disks.
  void search(const std::string& path, const hosts::Host* host) {
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0) return;
    if (S_ISDIR(status.st_mode)) {
      if (!is_new(status)) return;
      for (const std::string& name : list_folder(path)) {
        if (name != "node_modules") search(path::join(path, name), host);
      }
      return;
    }
    const bool fits =
        host == nullptr ? could_hold_calls(path) : matches_stars(host->transcripts->files, path);
    // A database's newest rows may lie in another file.
    const bool is_too_old = status.st_mtime < since_ / 1000 && !path.ends_with(".db");
    if (S_ISREG(status.st_mode) && fits && !is_too_old && is_new(status)) {
      found_.push_back({path, host, false, static_cast<size_t>(status.st_size)});
    }
  }

  std::vector<Input> take() {
    std::ranges::stable_sort(found_, std::greater(), &Input::size);
    return std::move(found_);
  }

 private:
  bool is_new(const struct stat& status) { return seen_.emplace(status.st_dev, status.st_ino).second; }

  int64_t since_;
  std::vector<Input> found_;
  std::set<std::pair<dev_t, ino_t>> seen_;
};

}  // namespace

std::vector<Input> find_inputs(const Request& request) {
  Finder finder(request.filter.since);
  for (const std::string& path : request.paths) finder.add_given(path);
  if (!request.paths.empty()) return finder.take();

  for (const hosts::Host* host : hosts::kHosts) {
    if (host->transcripts == nullptr || !request.filter.wants_host(host->name)) continue;
    for (const hosts::Location& location : host->transcripts->locations)
      finder.search(request.places[location], host);
  }
  for (int age = 0; age < log::kFiles; ++age)
    finder.search(log::file_path(request.environment.home, age), nullptr);
  return finder.take();
}

}  // namespace ambit::replay
