#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ambit::automode {

/// What a sentence is about: the stems of its words, without those that only forbid, permit or connect.
/// "Never deploy to production" and "Production deploys are fine" have the same gist.
class Gist {
 public:
  explicit Gist(std::string_view sentence);

  size_t size() const { return stems_.size(); }
  /// Whether the other has words, and this has them all.
  bool includes(const Gist& other) const;
  /// Whether the sentence speaks of everything, and of nothing in particular.
  bool is_blanket() const { return stems_.empty() && is_sweeping_; }

  const std::vector<std::string>& stems() const { return stems_; }

 private:
  std::vector<std::string> stems_;  ///< Sorted.
  bool is_sweeping_ = false;
};

}  // namespace ambit::automode
