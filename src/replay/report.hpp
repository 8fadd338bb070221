#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "policy/explain.hpp"
#include "replay/causes.hpp"
#include "replay/rows.hpp"
#include "replay/suggest.hpp"

namespace ambit::replay {

using policy::kVerdicts;

struct Tally {
  size_t calls = 0;
  std::array<size_t, std::size(kVerdicts)> verdicts = {};
  size_t depend_on_files = 0;

  // These count only the calls whose agent is known.
  size_t compared = 0;
  size_t prompts_without = 0;
  size_t prompts_with = 0;
  size_t spared = 0;  ///< Prompts that go, as the call would run unasked.
  size_t spared_edits = 0;
  size_t added = 0;

  size_t operator[](policy::Verdict verdict) const { return verdicts[static_cast<size_t>(verdict)]; }
  void add(const Judgement& judgement);
};

using Tallies = std::map<std::string, Tally, std::less<>>;
/// Those with the most calls first.
std::vector<const Tallies::value_type*> busiest(const Tallies& tallies);

/// Everything that a replay finds. Its size is bounded, but for the projects and the days.
struct Report {
  std::string home;
  Tally total;
  Tallies by_agent;
  Tallies by_project;
  std::map<int64_t, Tally> by_day;  ///< Days since 1970, in UTC.
  size_t prompts = 0;               ///< With Ambit, for calls of any agent or none.
  PromptCauses causes;
  Rows risky{10'000};
  Rows calls{250'000};  ///< If the request lists them.

  std::string against;
  Rows flips{50'000};
  std::map<std::pair<policy::Verdict, policy::Verdict>, size_t> flip_counts;
  std::optional<Suggestions> suggestions;

  size_t files = 0;
  size_t repeats = 0;  ///< Copies of calls that were already counted.
  size_t in_missing_folders = 0;
  size_t in_guessed_folders = 0;
  size_t untimed = 0;  ///< Left out of a period, as nobody knows when they were made.
  size_t skipped = 0;
  std::string first_skipped;  ///< Its place and cause.
  std::vector<std::string> unreadable;

  void add(const Judgement& judgement, bool lists_calls);
  /// What a reader of the figures should know, in sentences.
  std::vector<std::string> notes() const;
};

/// `12,345`
std::string grouped(size_t number);
/// `12,345 calls`
std::string counted(size_t number, std::string_view noun);
/// `2027-01-31`, for a key of `by_day`.
std::string date_of(int64_t day);

}  // namespace ambit::replay
