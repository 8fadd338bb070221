#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace ambit::sandbox {

/// Bits, as in a mode's digit.
using Rights = uint8_t;
inline constexpr Rights kExecute = 1;
inline constexpr Rights kWrite = 2;
inline constexpr Rights kRead = 4;
inline constexpr Rights kEverything = kRead | kWrite | kExecute;

/// The rights that a command should have, as a tree of paths without links. What is not in the tree has the
/// rights of the nearest folder above it that is.
struct Layout {
  struct Traits {
    Rights rights = 0;
    bool is_workspace = false;
    bool is_scratch = false;  ///< A temp or cache folder.
    bool is_device = false;
    /// Closed by a mount. Landlock would also close a file in /etc that is replaced later, like resolv.conf.
    bool is_system_secret = false;
    bool is_guarded = false;  ///< Holds secrets or settings, so only a rule that names it opens it.
  };

  Traits traits;
  std::string demanded_by;  ///< Who closed this very path, if nothing may run unless that is enforced.
  std::map<std::string, Layout, std::less<>> children;

  /// The node of an absolute path, added if it is new.
  Layout& operator[](std::string_view path);
  const Traits& at(std::string_view path) const;

  /// Visits this node and those beneath it, parents first.
  void for_each(const std::function<void(Traits&)>& change);
  /// The same with paths, this node's being `path`.
  void visit(const std::string& path,
             const std::function<void(const std::string&, const Layout&)>& look) const;
  /// The union of the rights here and beneath.
  Rights any_rights() const;
};

}  // namespace ambit::sandbox
