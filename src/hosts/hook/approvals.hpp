#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "hosts/host.hpp"

// Where a host cannot ask, a call is refused with a code, and the person clears it with `ambit approve CODE`.

namespace ambit::hosts {

inline constexpr int kMinutesToApprove = 60;
inline constexpr int kMinutesApproved = 5;

/// A call that waits for a person.
struct Refusal {
  std::string fingerprint;  ///< Of the exact call.
  std::string host;
  std::string call;  ///< For the person to read, with secrets masked.
  std::string cwd;
  std::string reason;

  static Refusal of(const Host& host, const effects::Call& call, const json::Value* arguments,
                    std::string_view reason);
  std::string code() const;
};

class Approvals {
 public:
  /// `now` is in milliseconds since 1970.
  Approvals(std::string_view home, int64_t now);

  /// Makes the refusal's code valid.
  void offer(const Refusal& refusal) const;
  /// Throws if no call waits under this code.
  Refusal waiting(std::string_view code) const;
  void approve(const Refusal& refusal) const;
  /// Uses up the call's approval, if it has one. A host may pass one call through two hooks, its own and
  /// Claude Code's, so an approval serves once for each `hook`.
  bool redeem(const Refusal& refusal, std::string_view hook) const;

 private:
  std::string file(std::string_view code, std::string_view state) const;
  void write(const Refusal& refusal, std::string_view state, int minutes) const;
  std::optional<Refusal> read(std::string_view code, std::string_view state) const;

  std::string folder_;
  int64_t now_;
};

}  // namespace ambit::hosts
