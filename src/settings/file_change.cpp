#include "settings/file_change.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <functional>

#include "base/hash.hpp"
#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/state.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "settings/diff.hpp"
#include "settings/made.hpp"

namespace ambit::settings {
namespace {

constexpr size_t kBackupsKept = 10;
constexpr int kMaxLinks = 40;

struct NewModes {
  mode_t folder;
  mode_t file;
};
constexpr NewModes kUsual{0777, 0666};
constexpr NewModes kPrivate{0700, 0600};

/// The file that a write must replace so that a link to it, even a dangling one, stays a link.
std::string behind_links(std::string file) {
  for (int links = 0; links < kMaxLinks; ++links) {
    char target[PATH_MAX];
    const ssize_t length = ::readlink(file.c_str(), target, sizeof target);
    if (length < 0) return file;
    file = path::join(path::parent(file), std::string_view(target, length));
  }
  errno = ELOOP;
  throw system_error("write", file);
}

/// The new content, beside the file that it is to replace. It is removed unless it is committed.
class Draft {
 public:
  /// The name is fixed, so that what a killed run left is cleared by the next. The caller holds the lock.
  explicit Draft(const std::string& target)
      : target_(target), path_(concat(path::parent(target), "/.", path::name(target), ".ambit-draft")) {
    ::unlink(path_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { ::unlink(path_.c_str()); }

  void write(std::string_view content, mode_t new_mode) const {
    struct stat old = {};
    const bool replaces = ::stat(target_.c_str(), &old) == 0;
    // A rename needs no right to the file itself, but a read-only file was made so on purpose.
    if (replaces && ::access(target_.c_str(), W_OK) != 0) throw system_error("write", target_);
    if (replaces && old.st_nlink > 1) {
      throw Error(concat("cannot write ", target_, " safely: it has other names (hard links)"), Fault::io);
    }
    const Descriptor file(
        ::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : new_mode));
    const auto inherit = [&] {
      return ::fchown(file.get(), old.st_uid, old.st_gid) == 0 &&
             ::fchmod(file.get(), old.st_mode & 07777) == 0;
    };
    if (!file || !write_all(file.get(), content) || (replaces && !inherit()) || ::fsync(file.get()) != 0) {
      throw system_error("write", target_);
    }
  }

  void commit() const {
    if (std::rename(path_.c_str(), target_.c_str()) != 0) throw system_error("replace", target_);
  }

 private:
  std::string target_;
  std::string path_;
};

/// Copies are numbered. The first is never dropped: it is the file as Ambit first found it.
void back_up(const std::string& folder, std::string_view content) {
  constexpr size_t kDigits = 6;
  std::vector<std::string> copies = list_folder(folder);
  std::erase_if(copies, [](const std::string& name) { return name.size() != kDigits || !is_number(name); });
  std::string name = std::to_string(copies.empty() ? 1 : std::stoul(copies.back()) + 1);
  name.insert(0, kDigits - std::min(kDigits, name.size()), '0');
  write_state(path::join(folder, name), std::string(content));
  for (size_t i = 1; i + kBackupsKept <= copies.size(); ++i) ::unlink(path::join(folder, copies[i]).c_str());
}

void require_unchanged(const FileChange& change) {
  if (read_file(change.path, kMaxFileSize) == change.before) return;
  throw Error(
      concat(change.path, " was changed by another program meanwhile, so it was left alone; try again"),
      Fault::io);
}

/// `last_check` runs when all is ready, and may throw.
void commit(const FileChange& change, NewModes modes, const std::function<void()>& last_check) {
  if (!change.changes()) return;
  const std::string target = behind_links(change.path);
  const std::string folder(path::parent(target));
  make_folders(folder, modes.folder);
  // The lock makes Ambit's own runs take turns. Other programs are caught by the last check.
  const Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock) ::flock(lock.get(), LOCK_EX);

  const Draft draft(target);
  // Removing a linked file would leave the link dangling, or cut the user's tie to its target.
  const bool removes = !change.after && target == change.path;
  if (!removes) draft.write(change.text(), modes.file);
  last_check();
  if (!removes) {
    draft.commit();
  } else if (::unlink(target.c_str()) != 0) {
    throw system_error("remove", target);
  }
}

}  // namespace

FileChange FileChange::of(std::string path) {
  const std::optional<std::string> content = read_file(path, kMaxFileSize);
  return {std::move(path), content, content};
}

std::string FileChange::diff() const {
  if (!changes()) return "";
  std::string shown = concat("--- ", before ? printable(path) : "/dev/null", "\n+++ ",
                             after ? printable(path) : "/dev/null", "\n");
  const std::string hunks = mask_secrets(diff_lines(before.value_or(""), text()));
  for (std::string_view rest = hunks; !rest.empty();) {
    std::string_view line = take_until(rest, '\n');
    if (line.ends_with('\r')) line.remove_suffix(1);
    shown += concat(printable(replace_all(line, "\t", "    ")), "\n");
  }
  return shown;
}

void FileChange::apply(std::string_view home) const {
  if (!before && after) note_making(home, path);
  commit(*this, kUsual, [&] {
    if (before) back_up(backup_folder(home, path), *before);
    require_unchanged(*this);
  });
  if (before && !after) remove_made_folders(home, path);
}

void FileChange::apply_to_state() const {
  commit(*this, kPrivate, [&] { require_unchanged(*this); });
}

void write_state(const std::string& path, std::string content) {
  commit({.path = path, .after = std::move(content)}, kPrivate, [] {});
}

std::string backup_folder(std::string_view home, std::string_view path) {
  return state_path(home, concat("backups/", sha256(path).substr(0, 8), "-", path::name(path)));
}

}  // namespace ambit::settings
