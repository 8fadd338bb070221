#ifdef __linux__

#include <fcntl.h>
#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>

#include "base/files.hpp"
#include "base/text.hpp"
#include "machine/environment.hpp"
#include "sandbox/linux/parts.hpp"

namespace ambit::sandbox {
namespace {

bool write_to(const char* file, std::string_view text) {
  const Descriptor descriptor(::open(file, O_WRONLY | O_CLOEXEC));
  return descriptor && write_all(descriptor.get(), text);
}

bool enter_user_namespace() {
  const std::string user = std::to_string(::geteuid());
  const std::string group = std::to_string(::getegid());
  return ::unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0 && write_to("/proc/self/setgroups", "deny") &&
         write_to("/proc/self/uid_map", concat(user, " ", user, " 1")) &&
         write_to("/proc/self/gid_map", concat(group, " ", group, " 1"));
}

/// Afterwards no mount made here is seen outside.
bool enter_namespace() {
  return (::unshare(CLONE_NEWNS) == 0 || enter_user_namespace()) &&
         ::mount(nullptr, "/", nullptr, MS_REC | MS_SLAVE, nullptr) == 0;
}

void restrict(int tree, const char* path, uint64_t attributes, std::string_view subject) {
  mount_attr change{.attr_set = attributes};
  require(::mount_setattr(tree, path, AT_EMPTY_PATH | AT_RECURSIVE, &change, sizeof change), "restrict",
          subject);
}

uint64_t attributes_for(Rights rights) {
  return ((rights & kWrite) == 0 ? MOUNT_ATTR_RDONLY : 0) |
         ((rights & kExecute) == 0 ? MOUNT_ATTR_NOEXEC : 0);
}

Descriptor copy_of(const std::string& path) {
  return Descriptor(::open_tree(AT_FDCWD, path.c_str(), OPEN_TREE_CLONE | OPEN_TREE_CLOEXEC | AT_RECURSIVE));
}

void attach(const Descriptor& tree, uint64_t attributes, const std::string& path) {
  if (attributes != 0) restrict(tree.get(), "", attributes, path);
  require(::move_mount(tree.get(), "", AT_FDCWD, path.c_str(), MOVE_MOUNT_F_EMPTY_PATH), "mount", path);
}

/// A file becomes a device that nobody may open. An empty file would be taken for its content.
void cover(const std::string& path) {
  struct stat status = {};
  require(::stat(path.c_str(), &status), "cover", path);
  if (S_ISDIR(status.st_mode))
    return require(::mount("none", path.c_str(), "tmpfs", MS_RDONLY, "mode=000"), "cover", path);
  const Descriptor nothing = copy_of("/dev/null");
  require(nothing.get(), "cover", path);
  attach(nothing, MOUNT_ATTR_RDONLY | MOUNT_ATTR_NODEV, path);
}

}  // namespace

bool can_have_mounts() {
  // Ubuntu lets a process into a user namespace and then gives it no rights there. There is no way back, so
  // a child tries first.
  const pid_t child = ::fork();
  if (child == 0) ::_exit(enter_namespace() ? 0 : 1);
  int status = -1;
  return child > 0 && ::waitpid(child, &status, 0) == child && status == 0;
}

void apply_mounts(const Plan& plan) {
  const std::string folder = machine::working_directory();
  require(enter_namespace() ? 0 : -1, "enter", "a mount namespace");

  // Each copy takes a descriptor, and a role may write thousands of single files.
  rlimit files = {};
  ::getrlimit(RLIMIT_NOFILE, &files);
  const rlimit most_files = {files.rlim_max, files.rlim_max};
  ::setrlimit(RLIMIT_NOFILE, &most_files);

  // A copy keeps the limits of what it is taken from, so all are taken before any limit is set.
  std::vector<Descriptor> copies;
  for (const Mount& mount : plan.mounts) {
    const bool is_copied = mount.rights != 0 && mount.path != "/";
    copies.push_back(is_copied ? copy_of(mount.path) : Descriptor());
    if (is_copied && !(mount.is_optional && errno == ENOENT))
      require(copies.back().get(), "mount", mount.path);
  }
  for (size_t i = 0; i < copies.size(); ++i) {
    const Mount& mount = plan.mounts[i];
    if (mount.path == "/") {
      restrict(AT_FDCWD, "/", attributes_for(mount.rights), "the root");
    } else if (mount.rights == 0) {
      cover(mount.path);
    } else if (copies[i]) {
      attach(copies[i], attributes_for(mount.rights), mount.path);
    }
  }
  ::setrlimit(RLIMIT_NOFILE, &files);
  // The working directory still lies beneath the new mounts.
  require(::chdir(folder.c_str()), "enter", folder);
}

}  // namespace ambit::sandbox

#endif
