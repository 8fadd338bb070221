#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/json.hpp"
#include "hosts/hook/request.hpp"
#include "hosts/hook/tools.hpp"
#include "hosts/setup/setup.hpp"

namespace ambit::hosts {

struct TranscriptFormat;

/// Which answers a host honours without loosening anything. Every host honours a deny.
struct Abilities {
  bool ask = false;    ///< If not, the call is refused with a code for `ambit approve`.
  bool allow = false;  ///< If not, the hook stays silent.
};

/// An agent that can call Ambit before each tool call. Each is defined in its own folder.
struct Host {
  std::string_view name;   ///< As in `ambit hook NAME`.
  std::string_view title;  ///< "Claude Code"
  Abilities abilities;
  std::span<const Tool> tools;
  /// Whether the user's own allow rules make it run the call unasked.
  bool (*allows)(const effects::Call& call, const Places& places);
  /// Star patterns for the plans and memories that it writes unasked, beneath its installer's folder.
  std::string_view notes;
  std::string_view shell_variable;  ///< Set in the agent's own shell, and not in the person's.
  bool reads_by_shell = false;      ///< It has no other tool for reading files.

  Protocol protocol;
  Installer installer;
  const TranscriptFormat* transcripts = nullptr;  ///< Null if we cannot read them.
};

namespace claude {
extern const Host kHost;
}
namespace codex {
extern const Host kHost;
}
namespace gemini {
extern const Host kHost;
}
namespace opencode {
extern const Host kHost;
}
namespace copilot {
extern const Host kHost;
}
namespace cursor {
extern const Host kHost;
}

inline constexpr const Host* kHosts[] = {&claude::kHost,   &codex::kHost,   &gemini::kHost,
                                         &opencode::kHost, &copilot::kHost, &cursor::kHost};

/// Null if there is none of that name.
const Host* find_host(std::string_view name);
/// Throws, listing the names, if there is none.
const Host& host_named(std::string_view name);

}  // namespace ambit::hosts
