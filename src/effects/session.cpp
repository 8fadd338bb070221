#include "effects/session.hpp"

namespace ambit::effects {
namespace {

constexpr size_t kBaseBudget = 100'000;
constexpr int kDeepestLevel = 3 * shell::kDeepestNesting;

}  // namespace

Session::Session(const Call& call, const World& world)
    : call(call),
      world(world),
      disk(*world.machine, world.project),
      places(world, disk),
      budget_(kBaseBudget + call.text.size()) {
  constexpr size_t kUsualCount = 8;
  report.analysis().steps.reserve(kUsualCount);
  report.analysis().effects.reserve(kUsualCount);
}

bool Session::spend(size_t work) {
  if (work < budget_) {
    budget_ -= work;
    return true;
  }
  if (budget_ > 0) {
    report.bound_reached("expands to more than can be followed");
    // No rule for one command may clear this: the commands after it were not followed either.
    report.analysis().unknowns.back().site.step = kNoStep;
  }
  budget_ = 0;
  return false;
}

Session::Level::Level(Session& session) : session_(session) {
  if (++session.depth_ == kDeepestLevel + 1)
    session.report.bound_reached("nests commands too deeply to follow");
}

bool Session::Level::too_deep() const {
  return session_.depth_ > kDeepestLevel;
}

}  // namespace ambit::effects
