#include "log/append.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/path.hpp"
#include "base/state.hpp"
#include "machine/environment.hpp"

namespace ambit::log {
namespace {

Descriptor open_log(const std::string& path) {
  // O_NONBLOCK, so that a named pipe in the log's place cannot hold the hook up.
  constexpr int kFlags = O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC | O_NONBLOCK;
  Descriptor file(::open(path.c_str(), kFlags, 0600));
  if (file || errno != ENOENT) return file;
  make_folders(std::string(path::parent(path)), 0700);
  return Descriptor(::open(path.c_str(), kFlags, 0600));
}

/// Several hooks may find the file full at once. The one that gets the lock, and finds it still in its
/// place, moves it. The others' lines are in it already, wherever it goes.
void rotate(const Descriptor& full, std::string_view home) {
  struct stat ours = {};
  struct stat current = {};
  if (::flock(full.get(), LOCK_EX | LOCK_NB) != 0 || ::fstat(full.get(), &ours) != 0 ||
      ::stat(file_path(home, 0).c_str(), &current) != 0 || ours.st_ino != current.st_ino) {
    return;
  }
  for (int age = kFiles - 1; age > 0; --age)
    std::rename(file_path(home, age - 1).c_str(), file_path(home, age).c_str());
}

}  // namespace

std::string file_path(std::string_view home, int age) {
  return state_path(home, age == 0 ? "log.jsonl" : concat("log.", std::to_string(age), ".jsonl"));
}

void append(const Record& record) noexcept try {
  const std::string home = machine::Environment::of_this_process().home;
  const Descriptor file = open_log(file_path(home, 0));
  if (!file) return;
  // One write to a file opened for appending is never mixed with another's, so no lock is needed.
  const std::string line = line_of(record, now_ms());
  if (::write(file.get(), line.data(), line.size()) < 0) return;
  if (::lseek(file.get(), 0, SEEK_CUR) >= static_cast<off_t>(kFileSize)) rotate(file, home);
} catch (const std::exception&) {
  return;
}

}  // namespace ambit::log
