#include "sync/report.hpp"

#include <algorithm>
#include <map>

#include "base/secrets.hpp"
#include "base/text.hpp"

namespace ambit::sync {
namespace {

constexpr std::string_view kFates[] = {"kept", "widened", "narrowed", "dropped"};
constexpr size_t kMostRows = 10;
constexpr size_t kWidestRuleColumn = 44;

struct Row {
  const Outcome* outcome;
  size_t others = 0;

  std::string rule() const {
    return concat(safe_line(policy::describe(*outcome->rule)),
                  others == 0 ? "" : concat(" (+", std::to_string(others), " more)"));
  }
};

bool is_unenforced(const Outcome& outcome) {
  return outcome.rule->op != Op::allow && outcome.fate >= Fate::narrowed;
}

std::string counts(const std::vector<Outcome>& outcomes) {
  std::vector<std::string> parts;
  for (size_t fate = 0; fate < std::size(kFates); ++fate) {
    const auto count = std::count_if(outcomes.begin(), outcomes.end(), [&](const Outcome& outcome) {
      return static_cast<size_t>(outcome.fate) == fate;
    });
    if (count > 0 || fate == 0) parts.push_back(concat(std::to_string(count), " ", kFates[fate]));
  }
  return join(parts, ", ");
}

/// The asks and denies come first, since they are what the user must not count on.
std::vector<Row> rows_of(const std::vector<Outcome>& outcomes, bool one_each) {
  std::vector<Row> rows;
  std::map<std::tuple<Fate, Op, std::string_view>, size_t> places;
  for (const Outcome& outcome : outcomes) {
    if (outcome.fate == Fate::kept) continue;
    const auto [place, is_new] =
        places.try_emplace({outcome.fate, outcome.rule->op, outcome.why}, rows.size());
    if (is_new || one_each) {
      rows.push_back({&outcome});
    } else {
      ++rows[place->second].others;
    }
  }
  std::stable_sort(rows.begin(), rows.end(), [](const Row& a, const Row& b) {
    return std::pair(a.outcome->rule->op, a.outcome->fate) > std::pair(b.outcome->rule->op, b.outcome->fate);
  });
  return rows;
}

std::string enforcement(const Target& target) {
  if (target.hook == Hook::installed) return "Ambit's hook enforces the asks and denies above.";
  if (target.hook == Hook::impossible) {
    return concat(
        "Only a hook could enforce the asks and denies above in full, and Ambit has no tested one for ",
        target.language->title, ".");
  }
  return concat("Only the hook can enforce the asks and denies above in full: run `ambit init --host ",
                target.language->name, "`.");
}

}  // namespace

std::string safe_line(std::string_view text) {
  const std::string masked = mask_secrets(replace_all(text, {&hosts::kAfterTool, 1}, " "));
  return printable(replace_all(replace_all(masked, "\n", "\\n"), "\t", "\\t"));
}

std::string report(const Target& target, const Merged& merged, bool in_full, const Painter& paint) {
  std::string text = concat("  ", counts(merged.outcomes), "\n");
  std::vector<Row> rows = rows_of(merged.outcomes, true);
  if (!in_full && rows.size() > kMostRows) rows = rows_of(merged.outcomes, false);
  const size_t hidden = in_full ? 0 : rows.size() - std::min(rows.size(), kMostRows);
  rows.resize(rows.size() - hidden);
  size_t width = 0;
  for (const Row& row : rows) width = std::max(width, std::min(row.rule().size(), kWidestRuleColumn));
  for (const Row& row : rows) {
    const Outcome& outcome = *row.outcome;
    text += concat(
        "  ",
        paint(is_unenforced(outcome) ? Style::red : Style::yellow,
              pad_right(kFates[static_cast<size_t>(outcome.fate)], 8)),
        "  ", pad_right(row.rule(), width), "  ", safe_line(outcome.why),
        outcome.example.empty() ? "" : paint(Style::dim, concat("  e.g. ", safe_line(outcome.example))),
        "\n");
  }
  if (hidden > 0) text += concat("  and ", count_of(hidden, "more row"), "; --all lists every rule\n");
  if (std::any_of(merged.outcomes.begin(), merged.outcomes.end(), is_unenforced)) {
    text += concat("  ", enforcement(target), "\n");
  }
  for (const std::string& note : merged.notes) text += concat("  ", safe_line(note), "\n");
  return text;
}

}  // namespace ambit::sync
