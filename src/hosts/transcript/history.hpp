#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "effects/call.hpp"

namespace ambit::hosts {

struct Host;

/// What became of a call at the time.
enum class Outcome : uint8_t {
  unknown,  ///< The record ends first, does not say, or tells of a tool that failed to start.
  ran,
  held,     ///< Ambit stopped it.
  refused,  ///< By the person, by their rules or hooks, or for want of anybody to ask.
};
inline constexpr std::string_view kOutcomeNames[] = {"unknown", "ran", "held", "refused"};

struct PastCall {
  const Host* host = nullptr;  ///< Null if the record names no agent.
  /// Its parts, of which the strictest counts. Nearly always there is one.
  std::vector<effects::Call> calls;
  uint64_t identity = 0;  ///< The same in each copy of the record. 0 if copies cannot be told.
  int64_t time = 0;       ///< In milliseconds since 1970, or 0.
  Outcome outcome = Outcome::unknown;
  bool host_asks = false;  ///< For a cause that no hook can clear, such as leaving the sandbox.
  bool folder_is_guessed = false;
  bool is_copy = false;  ///< A fork's copy, which names the fork's folder in place of its own.
};

/// Receives what is read from records of the past.
class History {
 public:
  virtual ~History() = default;

  virtual void add(PastCall call) = 0;
  /// Counts a record that cannot be used.
  virtual void skip(std::string_view cause) = 0;
  /// A transcript holds the calls of this session, named as a hook would be told it.
  virtual void add_session(std::string_view session) = 0;
};

}  // namespace ambit::hosts
