#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "audit/finding.hpp"
#include "sync/beneath.hpp"

namespace ambit::audit {

/// A dangerous command that a pattern matches, though the pattern's own words do not say so.
struct Surprise {
  std::string command;
  std::string_view harm;  ///< Completes "which …".
  Severity severity = Severity::warning;
};

/// Finds the surprises beneath command patterns, and remembers them.
class Breadth {
 public:
  /// The most telling first. None for a pattern that names one build or test step.
  const std::vector<Surprise>& surprises(const std::string& pattern);

 private:
  struct Stem;

  std::vector<Surprise> after_stem(const Stem& stem);
  std::vector<Surprise> of_inner_program(const Stem& stem, size_t word);
  std::vector<Surprise> of_any_group(const Stem& stem);
  std::vector<Surprise> after_leading_options(const Stem& stem);
  std::vector<Surprise> from_catalogue(const Stem& stem, const catalog::Command& entry);
  void put_example_first(const Stem& stem, const catalog::Command& entry,
                         std::vector<sync::HazardousCommand>& commands);
  std::vector<Surprise> between_words(const std::string& pattern);
  /// A command that shows that these words run whatever follows them, if they do.
  std::optional<std::string> run_through(std::string_view words);

  sync::HazardFinder& finder();
  effects::Analysis analyse(std::string_view command) { return finder().probe().analyse(command); }

  std::optional<sync::HazardFinder> finder_;
  std::unordered_map<std::string, std::vector<Surprise>> known_;
};

}  // namespace ambit::audit
