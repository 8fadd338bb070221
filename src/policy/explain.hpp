#pragma once

#include <string>

#include "base/json_writer.hpp"
#include "base/terminal.hpp"
#include "effects/call.hpp"
#include "policy/decision.hpp"

namespace ambit::policy {

/// From loosest to strictest.
inline constexpr Verdict kVerdicts[] = {Verdict::allow, Verdict::unknown, Verdict::ask, Verdict::deny};

inline Style style_of(Verdict verdict) {
  constexpr Style kStyles[] = {Style::green, Style::blue, Style::yellow, Style::red};
  return kStyles[static_cast<int>(verdict)];
}

/// The verdict, the required mode, and each reason beneath the part of the command that it is about.
std::string draw(const effects::Call& call, const Decision& decision, const Painter& paint = {});

/// One reason in plain sentences on one line, for a hook's reply or a log: the part of the call, what it
/// would do, the rule and its place, and the way forward.
std::string describe(const effects::Call& call, const Reason& reason);
/// The first few reasons, one on each line.
std::string describe(const effects::Call& call, const std::vector<Reason>& reasons);

/// Writes the members of the object that `ambit check --json` prints. The caller opens and closes it.
void write_members(json::Writer& out, const Decision& decision);

}  // namespace ambit::policy
