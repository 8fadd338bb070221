#include <deque>
#include <optional>
#include <set>

#include "base/clock.hpp"
#include "base/path.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/filter_options.hpp"
#include "log/read.hpp"
#include "log/record.hpp"
#include "machine/environment.hpp"
#include "policy/explain.hpp"

namespace ambit::cli {
namespace {

constexpr Option kOptions[] = {
    {"--verdict", "VERDICT", "Only allow, ask, deny or unknown; may be repeated"},
    kHostFilter,
    kProjectFilter,
    kSinceFilter,
    kUntilFilter,
    {"--last", "N", "Only the last N that match"},
    {"--json", "", "Print the records as they are stored, one on each line"},
};

std::optional<policy::Verdict> verdict_named(std::string_view name) {
  for (const policy::Verdict verdict : policy::kVerdicts) {
    if (name_of(verdict) == name) return verdict;
  }
  return std::nullopt;
}

/// Empty if all are.
std::set<std::string_view> wanted_verdicts(const Arguments& arguments) {
  std::set<std::string_view> names;
  for (const std::string& list : arguments.values("--verdict")) {
    for (const std::string_view name : split(list, ",")) {
      if (!verdict_named(name)) {
        throw Error(concat("\"", name, "\" is no verdict; choose from allow, ask, deny, unknown"),
                    Fault::usage);
      }
      names.insert(name);
    }
  }
  return names;
}

std::optional<size_t> most_shown(const Arguments& arguments) {
  if (!arguments.has("--last")) return std::nullopt;
  const std::string count = arguments.value("--last");
  if (!is_number(count) || count.size() > 9) throw Error("--last takes a number", Fault::usage);
  return std::stoul(count);
}

std::string row_of(const json::Value& record, const Painter& paint) {
  const auto field = [&](std::string_view name) { return printable(json::text(record, name)); };
  const std::string verdict = field("verdict");
  const Style style = style_of(verdict_named(verdict).value_or(policy::Verdict::unknown));
  std::string row =
      concat(paint(Style::dim, log::local_time(record)), "  ", paint(style, pad_right(verdict, 9)),
             pad_right(field("host"), 10), printable(path::name(json::text(record, "project"))), "  ",
             printable(log::summary_of(log::call_of(record))), "\n");

  const auto note = [&](std::string_view text) { row += concat("    ", paint(Style::dim, text), "\n"); };
  const json::Value& reasons = json::member(record, "reasons");
  if (reasons.IsArray() && !reasons.Empty()) note(printable(json::text(reasons[0], "message")));
  if (!field("error").empty()) note(field("error"));
  if (!field("code").empty()) note(concat("refused with the code ", field("code")));
  if (field("answer") == "approved") note("cleared by `ambit approve`");
  if (field("answer") == "nothing" && verdict == "ask") note("left to the agent's own permission flow");
  return row;
}

int run(const Arguments& arguments) {
  const log::Filter filter = filter_of(arguments);
  const std::set<std::string_view> verdicts = wanted_verdicts(arguments);
  const auto is_wanted = [&](const json::Value& record) {
    return (verdicts.empty() || verdicts.contains(json::text(record, "verdict"))) &&
           filter.wants_host(json::text(record, "host")) &&
           filter.wants_time(parse_utc(json::text(record, "time"))) &&
           filter.wants_folder_of(log::call_of(record));
  };
  const std::optional<size_t> most = most_shown(arguments);
  const Painter paint = Painter::for_output();
  std::deque<std::string> last_rows;
  const auto show = [&](const json::Value& record, std::string_view line) {
    if (!is_wanted(record)) return;
    std::string row = arguments.has("--json") ? concat(printable_json(line), "\n") : row_of(record, paint);
    if (!most) return print(row);
    last_rows.push_back(std::move(row));
    if (last_rows.size() > *most) last_rows.pop_front();
  };
  const size_t unreadable = log::read(machine::Environment::of_this_process().home, show);
  for (const std::string& row : last_rows) print(row);
  if (unreadable > 0)
    print_error(concat("ambit: skipped ", count_of(unreadable, "damaged or newer line"), "\n"));
  return 0;
}

}  // namespace

extern constexpr Command kLog{
    .name = "log",
    .summary = "Show what the hooks decided",
    .example = "ambit log --verdict deny --since 2h --project .",
    .options = kOptions,
    .run = run,
};

}  // namespace ambit::cli
