#include "replay/rows.hpp"

#include <algorithm>
#include <tuple>

#include "base/secrets.hpp"
#include "base/shorten.hpp"
#include "base/text.hpp"
#include "hosts/transcript/conversation.hpp"
#include "log/record.hpp"

namespace ambit::replay {
namespace {

constexpr size_t kLongestText = 2000;
constexpr size_t kLongestReason = 300;
constexpr size_t kMostReasons = 4;

std::vector<std::string> reasons_of(const effects::Call& call, const policy::Decision& decision) {
  std::vector<std::string> reasons;
  if (decision.reasons.empty() && decision.allowed_by.empty()) return reasons;
  const Masker mask(call.text);
  const auto add = [&](const std::string& message, std::string_view label) {
    if (reasons.size() == kMostReasons) return;
    std::string text = shortened(mask(message), kLongestReason);
    if (!label.empty()) text += concat(" [", mask(label), "]");
    if (std::ranges::count(reasons, text) == 0) reasons.push_back(std::move(text));
  };
  for (const policy::Reason& reason : decision.reasons) add(reason.message, reason.rule);
  if (!reasons.empty()) return reasons;
  for (const policy::Rule& rule : decision.allowed_by)
    add(concat("allowed by ", rule.pattern), rule.origin.where());
  return reasons;
}

bool comes_first(const Row& a, const Row& b) {
  const auto key = [](const Row& row) {
    return std::tie(row.text, row.agent, row.project, row.outcome, row.count, row.reasons);
  };
  if (a.verdict != b.verdict) return a.verdict > b.verdict;
  return a.time != b.time ? a.time > b.time : key(a) < key(b);
}

}  // namespace

void Rows::add(const Judgement& judgement) {
  const hosts::PastCall& past = *judgement.past;
  const policy::Decision& decision = judgement.decision;
  const std::optional<policy::Decision>& against = judgement.against;
  const char state[] = {static_cast<char>(decision.verdict), static_cast<char>(past.outcome),
                        static_cast<char>(against ? against->verdict : decision.verdict)};
  const uint64_t seed = hosts::fingerprint(judgement.agent(), hosts::fingerprint({state, sizeof state}, 0));

  Row& row = rows_[hosts::fingerprint(*judgement.call, seed)];
  if (row.count == 0) {
    row = {.agent = judgement.agent(),
           .project = std::string(judgement.project),
           .text = shown_text(*judgement.call),
           .reasons = reasons_of(*judgement.call, decision),
           .verdict = decision.verdict,
           .outcome = past.outcome,
           .depends_on_files = decision.analysis.depends_on_files};
    if (against && against->verdict != decision.verdict) {
      row.verdict_against = against->verdict;
      row.reasons_against = reasons_of(*judgement.call, *against);
    }
  }
  row.time = std::max(row.time, past.time);
  ++row.count;
  ++calls_;
  if (rows_.size() > limit_) prune();
}

void Rows::prune() {
  std::vector<decltype(rows_)::iterator> entries;
  entries.reserve(rows_.size());
  for (auto entry = rows_.begin(); entry != rows_.end(); ++entry) entries.push_back(entry);
  // A fifth goes at once, so that pruning is rare.
  const auto first_dropped = entries.begin() + static_cast<ptrdiff_t>(limit_ - limit_ / 5);
  std::ranges::nth_element(entries, first_dropped,
                           [](auto a, auto b) { return comes_first(a->second, b->second); });
  for (const auto entry : std::span(first_dropped, entries.end())) {
    left_out_ += entry->second.count;
    rows_.erase(entry);
  }
}

std::vector<const Row*> Rows::sorted() const {
  std::vector<const Row*> rows;
  rows.reserve(rows_.size());
  for (const auto& [key, row] : rows_) rows.push_back(&row);
  std::ranges::sort(rows, [](const Row* a, const Row* b) { return comes_first(*a, *b); });
  return rows;
}

std::string shown_text(const effects::Call& call) {
  const std::string text = log::summary_of(call).substr(0, kLongestText + log::kMaskingMargin);
  return shortened(Masker(text)(text), kLongestText);
}

}  // namespace ambit::replay
