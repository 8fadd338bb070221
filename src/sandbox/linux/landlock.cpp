#ifdef __linux__

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/files.hpp"
#include "base/path.hpp"
#include "sandbox/linux/parts.hpp"

namespace ambit::sandbox {
namespace {

// From Linux's interface, which is newer than most distributions' headers.
constexpr uint64_t kRefer = 1U << 13;
constexpr uint64_t kTruncate = 1U << 14;
constexpr uint64_t kResolveUnix = 1U << 16;
constexpr uint64_t kScopeAbstractSockets = 1U << 0;
constexpr uint64_t kScopeSignals = 1U << 1;

struct RulesetAttributes {
  uint64_t files;
  uint64_t network;  // Seccomp closes the network, for every protocol and on every version.
  uint64_t scopes;
};

constexpr uint64_t kOnFiles =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_READ_FILE | kTruncate;
constexpr uint64_t kWriting = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                              LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                              LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_SOCK |
                              LANDLOCK_ACCESS_FS_MAKE_FIFO | LANDLOCK_ACCESS_FS_MAKE_SYM | kRefer | kTruncate;
constexpr uint64_t kNeverGranted =
    LANDLOCK_ACCESS_FS_MAKE_CHAR | LANDLOCK_ACCESS_FS_MAKE_BLOCK | kResolveUnix;

constexpr uint64_t access_for(Rights rights, bool lists) {
  return ((rights & kRead) != 0 ? LANDLOCK_ACCESS_FS_READ_FILE : 0) |
         ((rights & kWrite) != 0 ? kWriting : 0) |
         ((rights & kExecute) != 0 ? LANDLOCK_ACCESS_FS_EXECUTE : 0) |
         (lists ? LANDLOCK_ACCESS_FS_READ_DIR : 0);
}

/// A rule that cannot be added leaves its path closed, so no such failure is an error.
class Ruleset {
 public:
  explicit Ruleset(const Kernel& kernel) : handled_(access_for(kEverything, true) | kNeverGranted) {
    if (!kernel.guards_truncation()) handled_ &= ~kTruncate;
    if (!kernel.scopes_sockets()) handled_ &= ~kResolveUnix;
    const RulesetAttributes attributes{handled_, 0,
                                       kernel.scopes_signals() ? kScopeAbstractSockets | kScopeSignals : 0};
    rules_ = Descriptor(
        static_cast<int>(::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0)));
    require(rules_.get(), "make", "a Landlock ruleset");
  }

  void add(const Grant& grant) {
    const Descriptor file = open(grant.path);
    const uint64_t access = access_for(grant.rights, grant.lists);
    if (file && !add(file.get(), access) && errno == EINVAL) add(file.get(), access & kOnFiles);
  }

  /// Scripts open /dev/stdout anew, which leads to wherever the stream goes.
  void add_stream(int stream) {
    struct stat status = {};
    if (::fstat(stream, &status) != 0 || !S_ISREG(status.st_mode)) return;
    const int flags = ::fcntl(stream, F_GETFL);
    if ((flags & O_PATH) != 0) return;
    add(stream, access_for((flags & O_ACCMODE) == O_RDONLY ? kRead : kWrite, false) & kOnFiles);
  }

  void enforce() {
    require(::syscall(SYS_landlock_restrict_self, rules_.get(), 0), "enforce", "the Landlock ruleset");
  }

 private:
  /// Grants come folder by folder, so most paths need not be walked from the root.
  Descriptor open(const std::string& path) {
    if (const std::string_view folder = path::parent(path); folder != folder_path_) {
      folder_path_ = folder;
      folder_ = Descriptor(::open(folder_path_.c_str(), O_PATH | O_CLOEXEC));
    }
    const char* name = path == "/" ? "/" : &path[path.rfind('/') + 1];
    return Descriptor(::openat(folder_.get(), name, O_PATH | O_NOFOLLOW | O_CLOEXEC));
  }

  bool add(int file, uint64_t access) {
    const landlock_path_beneath_attr rule{access & handled_, file};
    return ::syscall(SYS_landlock_add_rule, rules_.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
  }

  uint64_t handled_;
  Descriptor rules_;
  std::string folder_path_;
  Descriptor folder_;
};

}  // namespace

int landlock_version() {
  return std::max(0, static_cast<int>(::syscall(SYS_landlock_create_ruleset, nullptr, 0,
                                                LANDLOCK_CREATE_RULESET_VERSION)));
}

void apply_landlock(const Plan& plan) {
  Ruleset ruleset(plan.kernel);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) ruleset.add_stream(stream);
  for (const Grant& grant : plan.grants) ruleset.add(grant);
  ruleset.enforce();
}

}  // namespace ambit::sandbox

#endif
