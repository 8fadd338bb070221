#include "replay/report.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/text.hpp"

namespace ambit::replay {
namespace {

constexpr int64_t kMillisecondsPerDay = 86'400'000;

Tally& tally_of(Tallies& tallies, std::string_view name) {
  const auto found = tallies.find(name);
  return found == tallies.end() ? tallies[std::string(name)] : found->second;
}

}  // namespace

void Tally::add(const Judgement& judgement) {
  const policy::Verdict verdict = judgement.decision.verdict;
  const Prompting& prompting = judgement.prompting;
  ++calls;
  ++verdicts[static_cast<size_t>(verdict)];
  depend_on_files += judgement.decision.analysis.depends_on_files;
  if (!prompting.is_compared) return;

  const bool is_spared = prompting.without_ambit && !prompting.with_ambit && verdict != policy::Verdict::deny;
  ++compared;
  prompts_without += prompting.without_ambit;
  prompts_with += prompting.with_ambit;
  spared += is_spared;
  spared_edits += is_spared && judgement.call->kind == effects::Call::Kind::write;
  added += prompting.with_ambit && !prompting.without_ambit;
}

std::vector<const Tallies::value_type*> busiest(const Tallies& tallies) {
  std::vector<const Tallies::value_type*> entries;
  for (const auto& entry : tallies) entries.push_back(&entry);
  std::ranges::stable_sort(entries, std::greater(), [](const auto* entry) { return entry->second.calls; });
  return entries;
}

void Report::add(const Judgement& judgement, bool lists_calls) {
  const hosts::PastCall& past = *judgement.past;
  total.add(judgement);
  tally_of(by_agent, judgement.agent()).add(judgement);
  tally_of(by_project, judgement.project).add(judgement);
  if (past.time > 0) by_day[past.time / kMillisecondsPerDay].add(judgement);
  in_missing_folders += judgement.folder_is_gone;
  in_guessed_folders += past.folder_is_guessed;

  if (judgement.prompting.with_ambit) {
    ++prompts;
    causes.add(judgement);
  }
  if (past.outcome == hosts::Outcome::ran && judgement.is_risky()) risky.add(judgement);
  if (lists_calls) calls.add(judgement);
  if (judgement.against && judgement.against->verdict != judgement.decision.verdict) {
    flips.add(judgement);
    ++flip_counts[{judgement.decision.verdict, judgement.against->verdict}];
  }
}

std::vector<std::string> Report::notes() const {
  std::vector<std::string> notes;
  if (in_missing_folders > 0) {
    notes.push_back(
        concat("Judged in a folder that is not here today: ", counted(in_missing_folders, "call"), "."));
  }
  if (in_guessed_folders > 0) {
    notes.push_back(concat("Judged in the present folder, as the transcript names none: ",
                           counted(in_guessed_folders, "call"), "."));
  }
  if (untimed > 0) {
    notes.push_back(concat("Left out of the period, for want of a time such as 2027-01-31T14:00:00Z: ",
                           counted(untimed, "call"), "."));
  }
  if (skipped > 0)
    notes.push_back(concat("Skipped ", counted(skipped, "bad line"), ", such as ", first_skipped));
  for (const std::string& message : unreadable) notes.push_back(concat("Left out: ", message));
  if (const size_t count = std::max({calls.left_out(), risky.left_out(), flips.left_out()}); count > 0) {
    notes.push_back(concat("Counted, but too many to list: ", counted(count, "call"), "."));
  }
  return notes;
}

std::string grouped(size_t number) {
  std::string text = std::to_string(number);
  for (size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string counted(size_t number, std::string_view noun) {
  return concat(grouped(number), " ", noun, number == 1 ? "" : "s");
}

std::string date_of(int64_t day) {
  const std::string time = utc_text(day * kMillisecondsPerDay);
  return time.substr(0, time.find('T'));
}

}  // namespace ambit::replay
