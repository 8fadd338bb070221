#include <deque>

#include "base/clock.hpp"
#include "base/path.hpp"
#include "base/process.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "hosts/host.hpp"
#include "log/read.hpp"
#include "log/record.hpp"
#include "machine/environment.hpp"
#include "policy/option_values.hpp"

namespace ambit::cli {
namespace {

constexpr Option kOptions[] = {
    {"--verdict", "VERDICT", "Only allow, ask, deny or unknown; may be repeated"},
    {"--project", "DIR", "Only calls made in this folder"},
    {"--host", "HOST", "Only this agent's calls"},
    {"--since", "TIME", "Only from this time on: 30m, 2h, 7d, 2027-01-31 or \"2027-01-31 14:00\""},
    {"--until", "TIME", "Only before this time"},
    {"--last", "N", "Only the last N that match"},
    {"--json", "", "Print the records as they are stored, one on each line"},
};

log::Filter filter_of(const Arguments& arguments) {
  log::Filter filter;
  for (const std::string& list : arguments.values("--verdict")) {
    for (const std::string_view verdict : split(list, ",")) {
      if (!is_one_of(verdict, {"allow", "ask", "deny", "unknown"})) {
        throw Error(
            concat("\"", printable(verdict), "\" is no verdict; choose from allow, ask, deny, unknown"),
            Fault::usage);
      }
      filter.verdicts.emplace_back(verdict);
    }
  }
  for (const std::string& name : arguments.values("--host"))
    filter.hosts.emplace_back(hosts::host_named(name).name);
  for (const std::string& folder : arguments.values("--project")) {
    filter.folders.push_back(policy::absolute_path(folder));
    filter.folders.push_back(real_path(folder));
  }
  if (arguments.has("--since")) filter.since = log::parse_time(arguments.value("--since"), now_ms());
  if (arguments.has("--until")) filter.until = log::parse_time(arguments.value("--until"), now_ms());
  return filter;
}

size_t most_shown(const Arguments& arguments) {
  if (!arguments.has("--last")) return SIZE_MAX;
  const std::string count = arguments.value("--last");
  if (!is_number(count) || count.size() > 9) throw Error("--last takes a number", Fault::usage);
  return std::stoul(count);
}

std::string row_of(const json::Value& record, const Painter& paint) {
  const auto field = [&](std::string_view name) { return printable(json::text(record, name)); };
  const std::string verdict = field("verdict");
  const Style style = verdict == "allow"  ? Style::green
                      : verdict == "deny" ? Style::red
                      : verdict == "ask"  ? Style::yellow
                                          : Style::blue;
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
  const size_t most = most_shown(arguments);
  const Painter paint = Painter::for_output();
  const bool as_json = arguments.has("--json");
  std::deque<std::string> rows;
  const size_t unreadable = log::read(
      machine::Environment::of_this_process().home, [&](const json::Value& record, std::string_view line) {
        if (!filter.passes(record)) return;
        rows.push_back(as_json ? concat(printable_json(line), "\n") : row_of(record, paint));
        if (most == SIZE_MAX) print(rows.back());
        if (rows.size() > (most == SIZE_MAX ? 0 : most)) rows.pop_front();
      });
  for (const std::string& row : rows) print(row);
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
