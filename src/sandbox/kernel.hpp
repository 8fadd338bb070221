#pragma once

namespace ambit::sandbox {

struct Plan;

/// What the running system can do. On anything but Linux, nothing.
struct Kernel {
  int landlock = 0;  ///< The version of its interface, or 0.
  bool seccomp = false;
  bool mounts = false;  ///< Whether this process can have a mount namespace of its own.

  static Kernel of_this_machine(bool wants_mounts);

  /// The first version lets no file be renamed into another folder, which no build survives.
  bool can_confine() const { return landlock >= 2 && seccomp; }
  bool guards_truncation() const { return landlock >= 3; }
  bool scopes_signals() const { return landlock >= 6; }
  /// Whether it can tell a Unix socket made inside the sandbox from one made outside.
  bool scopes_sockets() const { return landlock >= 9; }
};

/// Binds this process, which has one thread, and all that it starts. Throws unless every part took hold.
void confine(const Plan& plan);

}  // namespace ambit::sandbox
