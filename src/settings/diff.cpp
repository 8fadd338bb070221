#include "settings/diff.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>
#include <vector>

#include "base/text.hpp"

// A patience diff: lines that occur once on each side anchor the rest. It stays fast when thousands of rules
// change at once, and does not pair up unrelated brackets.

namespace ambit::settings {
namespace {

constexpr size_t kContext = 3;
constexpr int kMaxDepth = 16;

using Lines = std::span<const std::string_view>;

struct Row {
  char mark;
  std::string_view line;
};

struct Anchor {
  size_t before;
  size_t after;
};

/// Each with its line end.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::vector<Anchor> unique_pairs(Lines before, Lines after) {
  struct Seen {
    int in_before = 0;
    int in_after = 0;
    size_t position_after = 0;
  };
  std::unordered_map<std::string_view, Seen> seen;
  for (const std::string_view line : before) ++seen[line].in_before;
  for (size_t i = 0; i < after.size(); ++i) {
    Seen& entry = seen[after[i]];
    ++entry.in_after;
    entry.position_after = i;
  }
  std::vector<Anchor> pairs;
  for (size_t i = 0; i < before.size(); ++i) {
    const Seen& entry = seen[before[i]];
    if (entry.in_before == 1 && entry.in_after == 1) pairs.push_back({i, entry.position_after});
  }
  return pairs;
}

/// The longest run of pairs that is in order on both sides.
std::vector<Anchor> in_order(const std::vector<Anchor>& pairs) {
  std::vector<size_t> run_ends;
  std::vector<size_t> previous(pairs.size());
  for (size_t i = 0; i < pairs.size(); ++i) {
    const auto place = std::partition_point(run_ends.begin(), run_ends.end(),
                                            [&](size_t end) { return pairs[end].after < pairs[i].after; });
    if (place != run_ends.begin()) previous[i] = *(place - 1);
    if (place == run_ends.end()) {
      run_ends.push_back(i);
    } else {
      *place = i;
    }
  }
  std::vector<Anchor> run(run_ends.size());
  size_t at = run_ends.empty() ? 0 : run_ends.back();
  for (size_t i = run.size(); i-- > 0; at = previous[at]) run[i] = pairs[at];
  return run;
}

void add_rows(char mark, Lines lines, std::vector<Row>& rows) {
  for (const std::string_view line : lines) rows.push_back({mark, line});
}

void compare(Lines before, Lines after, int depth, std::vector<Row>& rows) {
  const size_t head =
      std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first - before.begin();
  add_rows(' ', before.first(head), rows);
  before = before.subspan(head);
  after = after.subspan(head);
  const Lines tail = before.last(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
  before = before.first(before.size() - tail.size());
  after = after.first(after.size() - tail.size());

  const std::vector<Anchor> anchors =
      depth < kMaxDepth ? in_order(unique_pairs(before, after)) : std::vector<Anchor>();
  if (anchors.empty()) {
    add_rows('-', before, rows);
    add_rows('+', after, rows);
  } else {
    Anchor from{0, 0};
    for (const Anchor to : anchors) {
      compare(before.subspan(from.before, to.before - from.before),
              after.subspan(from.after, to.after - from.after), depth + 1, rows);
      rows.push_back({' ', before[to.before]});
      from = {to.before + 1, to.after + 1};
    }
    compare(before.subspan(from.before), after.subspan(from.after), depth + 1, rows);
  }
  add_rows(' ', tail, rows);
}

std::vector<bool> near_changes(const std::vector<Row>& rows) {
  std::vector<bool> shown(rows.size());
  for (size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].mark == ' ') continue;
    for (size_t near = i - std::min(i, kContext); near <= i + kContext && near < rows.size(); ++near)
      shown[near] = true;
  }
  return shown;
}

std::string range(size_t skipped, size_t end) {
  return concat(std::to_string(end > skipped ? skipped + 1 : skipped), ",", std::to_string(end - skipped));
}

}  // namespace

std::string diff_lines(std::string_view before, std::string_view after) {
  std::vector<Row> rows;
  compare(lines_of(before), lines_of(after), 0, rows);
  const std::vector<bool> shown = near_changes(rows);

  std::string diff;
  std::string hunk;
  Anchor start{0, 0};
  Anchor passed{0, 0};
  for (size_t i = 0; i < rows.size(); ++i) {
    const auto [mark, line] = rows[i];
    if (hunk.empty()) start = passed;
    passed = {passed.before + (mark != '+'), passed.after + (mark != '-')};
    if (!shown[i]) continue;
    hunk.append(1, mark).append(line).append(line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    if (i + 1 < rows.size() && shown[i + 1]) continue;
    diff += concat("@@ -", range(start.before, passed.before), " +", range(start.after, passed.after),
                   " @@\n", hunk);
    hunk.clear();
  }
  return diff;
}

}  // namespace ambit::settings
