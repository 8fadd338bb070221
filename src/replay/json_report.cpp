#include "base/clock.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "replay/output.hpp"

namespace ambit::replay {
namespace {

constexpr size_t kMostCauses = 50;
constexpr size_t kChunk = 65'536;

void write_texts(json::Writer& out, std::string_view name, const std::vector<std::string>& texts) {
  out.key(name).begin_array();
  for (const std::string& text : texts) out.string(text);
  out.end_array();
}

void write_members(json::Writer& out, const Tally& tally) {
  out.count("calls", tally.calls);
  out.key("verdicts").begin_object();
  for (const policy::Verdict verdict : kVerdicts) out.count(name_of(verdict), tally[verdict]);
  out.end_object();
  out.count("depend_on_files", tally.depend_on_files);
  out.key("prompts").begin_object();
  out.count("calls_compared", tally.compared);
  out.count("without_ambit", tally.prompts_without);
  out.count("with_ambit", tally.prompts_with);
  out.count("spared", tally.spared);
  out.count("spared_edits", tally.spared_edits);
  out.count("added", tally.added);
  out.end_object();
}

void write_tallies(json::Writer& out, std::string_view name, const Tallies& tallies) {
  out.key(name).begin_array();
  for (const auto* entry : busiest(tallies)) {
    write_members(out.begin_object().field("name", entry->first), entry->second);
    out.end_object();
  }
  out.end_array();
}

void write_row(json::Writer& out, const Row& row) {
  out.begin_object().field("call", row.text).field("verdict", name_of(row.verdict));
  write_texts(out, "reasons", row.reasons);
  if (row.verdict_against) {
    out.key("against").begin_object().field("verdict", name_of(*row.verdict_against));
    write_texts(out, "reasons", row.reasons_against);
    out.end_object();
  }
  out.field("agent", row.agent).field("project", row.project);
  out.field("outcome", hosts::kOutcomeNames[static_cast<size_t>(row.outcome)]);
  out.count("count", row.count);
  if (row.time > 0) out.field("time", utc_text(row.time));
  if (row.depends_on_files) out.key("depends_on_files").boolean(true);
  out.end_object();
}

void write_rows(json::Writer& out, const Rows& rows) {
  out.count("calls", rows.calls());
  out.key("rows").begin_array();
  for (const Row* row : rows.sorted()) write_row(out, *row);
  out.end_array();
}

void write_flips(json::Writer& out, const Report& report) {
  out.key("against").begin_object().field("policy", report.against).key("changes").begin_array();
  for (const auto& [change, count] : report.flip_counts) {
    out.begin_object().field("from", name_of(change.first)).field("to", name_of(change.second));
    out.count("calls", count);
    out.end_object();
  }
  write_rows(out.end_array(), report.flips);
  out.end_object();
}

void write_suggestions(json::Writer& out, const Suggestions& suggestions) {
  out.key("suggestions").begin_object().count("saves", suggestions.saves);
  out.key("rules").begin_array();
  for (const Suggestion& suggestion : suggestions.rules) {
    out.begin_object()
        .field("kind", suggestion.rule.kind)
        .field("pattern", suggestion.rule.pattern)
        .field("op", "allow");
    out.count("saves", suggestion.saves);
    out.count("saves_with_others", suggestion.saves_with_others);
    write_texts(out, "examples", suggestion.examples);
    out.field("admits", suggestion.admits).end_object();
  }
  out.end_array().end_object();
}

}  // namespace

std::string as_json(const Report& report) {
  json::Writer out;
  write_members(out.begin_object(), report.total);
  write_tallies(out, "agents", report.by_agent);
  write_tallies(out, "projects", report.by_project);
  out.key("days").begin_array();
  for (const auto& [day, tally] : report.by_day) {
    write_members(out.begin_object().field("name", date_of(day)), tally);
    out.end_object();
  }
  out.end_array().count("remaining_prompts", report.prompts);
  out.key("causes").begin_array();
  for (const PromptCause* cause : report.causes.most_frequent(kMostCauses)) {
    out.begin_object()
        .field("subject", cause->subject)
        .field("cause", cause->cause)
        .field("message", cause->message);
    out.count("prompts", cause->prompts);
    out.end_object();
  }
  write_rows(out.end_array().key("risky").begin_object(), report.risky);
  out.end_object();
  if (!report.against.empty()) write_flips(out, report);
  if (report.suggestions) write_suggestions(out, *report.suggestions);
  out.field("home", report.home).count("files", report.files);
  out.count("skipped_lines", report.skipped);
  out.count("repeats", report.repeats);
  write_texts(out, "notes", report.notes());
  return printable_json(trim(out.end_object().take_line())) + "\n";
}

void write_calls(const Report& report, const std::function<void(std::string_view)>& write) {
  json::Writer out;
  std::string lines;
  for (const Row* row : report.calls.sorted()) {
    write_row(out, *row);
    lines.append(printable_json(trim(out.take_line()))).append("\n");
    if (lines.size() >= kChunk) write(std::exchange(lines, {}));
  }
  write(lines);
}

}  // namespace ambit::replay
