#include "effects/report.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/holes.hpp"
#include "base/text.hpp"

namespace ambit::effects {
namespace {

constexpr size_t kLongestQuote = 120;

/// Loops and branches repeat their findings close together, so looking a little way back removes most twins.
template <class T, class Same>
bool is_recent(const std::vector<T>& found, Same same) {
  constexpr ptrdiff_t kWindow = 8;
  return std::any_of(found.end() - std::min(kWindow, std::ssize(found)), found.end(), same);
}

}  // namespace

void Report::move_to(const Source& source, Span span) {
  if (source.is_call) {
    position_.span = span;
  } else if (!source.file.empty()) {
    position_.script = &source;
    position_.in_script = span;
  }
}

void Report::enter_step(Step step) {
  step.span = position_.span;
  step.parent = position_.step;
  position_.step = static_cast<int>(analysis_.steps.size());
  analysis_.steps.push_back(std::move(step));
}

Site Report::site() const {
  Site site{position_.span, position_.step};
  if (const Source* script = position_.script) {
    const auto [begin, end] = position_.in_script;
    const auto& starts = script->line_starts;
    const size_t line =
        script->first_line + (std::upper_bound(starts.begin(), starts.end(), begin) - starts.begin());
    std::string_view quote = script->text.substr(begin, std::min<size_t>(end - begin, kLongestQuote));
    site.via = concat(script->file, ":", std::to_string(line), ": ", show_holes(take_until(quote, '\n')));
  }
  return site;
}

void Report::effect(Scope scope, Access access, std::string_view target, Effect::Reach reach,
                    std::string_view spelled) {
  if (position_.lens == Lens::contained) return;
  if (spelled == target) spelled = {};
  const auto same = [&](const Effect& other) {
    return other.site.step == position_.step && other.scope == scope && other.access == access &&
           other.reach == reach && other.target == target && other.spelled == spelled;
  };
  if (is_recent(analysis_.effects, same)) return;
  analysis_.effects.push_back({scope, access, std::string(target), site(), reach, std::string(spelled)});
}

void Report::danger(std::string_view name, std::string_view message, std::string_view target, bool proven) {
  const catalog::Hazard* hazard = catalog::find_hazard(name);
  if (hazard == nullptr) throw Error(concat("there is no hazard named ", name), Fault::internal);
  if (position_.lens == Lens::contained) {
    // The files that we looked at are not the ones over there.
    if (!target.empty() || name == "delete-unknown") return;
    if (hazard->tier == catalog::Tier::hard) return;
  }
  if (position_.lens == Lens::script && !position_.is_untried && name == "delete-unknown") return;
  std::string text = show_holes(message.empty() ? hazard->summary : message);
  const auto same = [&](const Danger& other) {
    return other.site.step == position_.step && other.hazard == hazard && other.message == text &&
           other.target == target;
  };
  if (is_recent(analysis_.dangers, same)) return;
  analysis_.dangers.push_back({hazard, std::move(text), std::string(target), site(), proven});
}

void Report::unknown(std::string_view message) {
  if (position_.lens == Lens::everything) add(message, {});
}

void Report::unknown_path(std::string_view message) {
  if (position_.lens == Lens::everything) add(message, {.is_path = true});
}

void Report::unseen_commands(std::string_view message) {
  if (position_.lens == Lens::everything) bound_reached(message);
}

void Report::bound_reached(std::string_view message) {
  add(message, {.hides_commands = true});
}

void Report::add(std::string_view message, Unknown unknown) {
  unknown.message = show_holes(message.substr(0, 4 * kLongestQuote));
  const auto same = [&](const Unknown& other) {
    return other.site.step == position_.step && other.message == unknown.message;
  };
  if (is_recent(analysis_.unknowns, same)) return;
  unknown.site = site();
  analysis_.unknowns.push_back(std::move(unknown));
}

}  // namespace ambit::effects
