#include "replay/cover.hpp"

#include <algorithm>
#include <bit>

namespace ambit::replay {
namespace {

class Chooser {
 public:
  Chooser(std::span<const Need> needs, std::span<const Clearings> rules) : needs_(needs), rules_(rules) {
    std::vector<uint64_t> unclearable = left_by({});
    for (const Clearings& rule : rules) {
      for (const Clearing& clearing : rule) unclearable[clearing.need] &= ~clearing.reasons;
    }
    for (const uint64_t reasons : unclearable) can_be_met_.push_back(reasons == 0);
  }

  /// Greedy. A call that needs two rules gives each half of its credit, or neither would ever be chosen.
  void choose(size_t most) {
    while (chosen_.size() < most) {
      const std::vector<uint64_t> left = left_by(chosen_);
      double best_gain = 0;
      size_t best = 0;
      for (size_t rule = 0; rule < rules_.size(); ++rule) {
        if (const double gain = gain_of(rule, left); gain > best_gain) {
          best_gain = gain;
          best = rule;
        }
      }
      if (best_gain == 0) return;
      chosen_.push_back(best);
    }
  }

  /// Drops, weakest first, those that the others make needless or that never got their partner.
  void prune(size_t least) {
    for (size_t at = chosen_.size(); at-- > 0;) {
      std::vector<size_t> others = chosen_;
      others.erase(others.begin() + static_cast<ptrdiff_t>(at));
      if (saved_by(chosen_) - saved_by(others) >= least) continue;
      chosen_ = std::move(others);
      at = chosen_.size();
    }
  }

  Cover cover() const {
    Cover cover{.saves = saved_by(chosen_)};
    const std::vector<uint64_t> left = left_by(chosen_);
    for (const size_t rule : chosen_) {
      Choice& choice = cover.choices.emplace_back(Choice{rule});
      for (const Clearing& clearing : rules_[rule]) {
        if (left[clearing.need] != 0) continue;
        const Need& need = needs_[clearing.need];
        (clearing.reasons == need.reasons ? choice.saves : choice.saves_with_others) += need.prompts;
        choice.needs.push_back(clearing.need);
      }
    }
    std::ranges::stable_sort(cover.choices, std::greater(), [](const Choice& choice) {
      return std::pair(choice.saves, choice.saves_with_others);
    });
    return cover;
  }

 private:
  std::vector<uint64_t> left_by(std::span<const size_t> chosen) const {
    std::vector<uint64_t> left;
    left.reserve(needs_.size());
    for (const Need& need : needs_) left.push_back(need.reasons);
    for (const size_t rule : chosen) {
      for (const Clearing& clearing : rules_[rule]) left[clearing.need] &= ~clearing.reasons;
    }
    return left;
  }

  size_t saved_by(std::span<const size_t> chosen) const {
    const std::vector<uint64_t> left = left_by(chosen);
    size_t saved = 0;
    for (size_t i = 0; i < needs_.size(); ++i) saved += left[i] == 0 ? needs_[i].prompts : 0;
    return saved;
  }

  double gain_of(size_t rule, const std::vector<uint64_t>& left) const {
    double gain = 0;
    for (const auto& [need, reasons] : rules_[rule]) {
      if (left[need] == 0 || !can_be_met_[need]) continue;
      gain += static_cast<double>(needs_[need].prompts) * std::popcount(reasons & left[need]) /
              std::popcount(left[need]);
    }
    return gain;
  }

  std::span<const Need> needs_;
  std::span<const Clearings> rules_;
  std::vector<bool> can_be_met_;
  std::vector<size_t> chosen_;
};

}  // namespace

Cover choose_cover(std::span<const Need> needs, std::span<const Clearings> rules, size_t most, size_t least) {
  Chooser chooser(needs, rules);
  chooser.choose(most);
  chooser.prune(least);
  return chooser.cover();
}

}  // namespace ambit::replay
