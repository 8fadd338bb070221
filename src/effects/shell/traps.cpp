#include <algorithm>

#include "base/text.hpp"
#include "effects/shell/interpreter.hpp"

namespace ambit::effects {
namespace {

bool has_function(const State& state, const FunctionDefinition& function) {
  return std::find(state->functions.begin(), state->functions.end(), function) != state->functions.end();
}

}  // namespace

void Interpreter::set_trap(Invoked& call) {
  const std::span<const Value> operands =
      call.words.subspan(call.words.size() > 1 && call.words[1].text == "--" ? 2 : 1);
  if (operands.size() < 2 || operands[0].text.starts_with('-'))
    return call.results.push_back(std::move(call.path));

  State& state = call.path.state;
  const auto is_exit = [](const Value& event) { return is_one_of(to_lower(event.text), {"exit", "0"}); };
  const bool waits =
      std::any_of(operands.begin() + 1, operands.end(), is_exit) && state->functions.size() < kMostFunctions;
  if (waits) {
    const FunctionDefinition mark{"trap on exit", command_, source_};
    if (!has_function(state, mark)) state.edit().functions.push_back(mark);
    exit_traps_.push_back({operands[0], mark, state});
  }
  call.results.push_back(call.path);
  // A signal may come at once, and under `set -e` so may the end.
  if (waits && !state->exits_on_error) return;
  Paths ignored;
  Invoked at_once{call.words, call.path, ignored, call.streams};
  const Raised conditional(session_.conditions);
  const Paths exited = exited_;
  evaluate(at_once, operands[0]);
  exited_ = exited;
}

void Interpreter::run_exit_traps(size_t first, const Paths& ends, const Streams& streams) {
  const Raised conditional(session_.conditions);
  while (exit_traps_.size() > first) {
    const ExitTrap trap = std::move(exit_traps_.back());
    exit_traps_.pop_back();
    const Report::Bookmark bookmark(session_.report);
    session_.report.move_to(*trap.mark.source, trap.mark.body->span);
    Paths paths;
    for (const Path& end : ends) {
      if (has_function(end.state, trap.mark)) paths.push_back({end.state});
    }
    // A loop without an end is left by a signal.
    if (paths.empty()) paths.push_back({trap.set_in});
    for (Path& path : paths) {
      Paths ignored;
      Invoked at_exit{{}, path, ignored, streams};
      evaluate(at_exit, trap.text);
    }
  }
}

}  // namespace ambit::effects
