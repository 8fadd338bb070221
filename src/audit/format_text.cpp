#include "audit/formats.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

std::string label_of(Check check) {
  const CheckInfo& about = info(check);
  return concat(about.name, about.legacy.empty() ? "" : ", ", about.legacy);
}

std::string tally(const Report& report) {
  std::vector<std::string> counts;
  for (const Severity severity : {Severity::error, Severity::warning, Severity::note}) {
    if (const size_t count = report.count(severity)) counts.push_back(count_of(count, name_of(severity)));
  }
  if (!counts.empty()) return join(counts, ", ");
  if (!report.unreadable.empty()) return "No findings, but the audit is incomplete";
  return report.files_read == 0 ? "Nothing to audit" : "No findings";
}

}  // namespace

std::string findings_as_text(const Report& report, std::string_view folder, const Painter& paint) {
  std::string text;
  for (const Finding& finding : report.findings) {
    const Style style = finding.severity == Severity::error     ? Style::red
                        : finding.severity == Severity::warning ? Style::yellow
                                                                : Style::blue;
    const std::string place =
        concat(printable(path::relative_to(finding.file, folder)), ":", std::to_string(finding.at.line), ":",
               std::to_string(finding.at.column), ":");
    const size_t indent = std::min(finding.at.text.find_first_not_of(' '), finding.at.marks.find('^'));
    text +=
        concat(paint(Style::bold, place), " ", paint(style, concat(name_of(finding.severity), ":")), " ",
               printable(finding.message), " ", paint(Style::dim, concat("[", label_of(finding.check), "]")),
               "\n    ", finding.at.text.substr(std::min(indent, finding.at.text.size())), "\n    ",
               paint(style, finding.at.marks.substr(indent)), "\n");
    if (!finding.advice.empty()) text += concat("  ", printable(finding.advice), "\n");
    if (!finding.replacement.empty())
      text += concat("  Write instead: ", paint(Style::green, printable(finding.replacement)), "\n");
    text += '\n';
  }
  return text;
}

std::string coverage_as_text(const Report& report, std::string_view folder) {
  std::string text;
  for (const Omission& omission : report.unreadable)
    text += concat("unreadable: ", printable(path::relative_to(omission.path, folder)), ": ",
                   printable(omission.cause), "\n");
  return concat(
      text, tally(report),
      report.silenced.empty() ? "" : concat(" (", std::to_string(report.silenced.size()), " silenced)"),
      ". Read ", count_of(report.files_read, "file"), " with ", count_of(report.rules_read, "rule"), "; ",
      std::to_string(report.skipped.size()), " skipped, ", std::to_string(report.unreadable.size()),
      " unreadable.",
      report.fixable == 0 ? "" : concat(" `--fix` settles ", std::to_string(report.fixable), "."), "\n");
}

std::string explain(Check check, const Painter& paint) {
  std::string text = concat(paint(Style::bold, label_of(check)), ": ", info(check).summary, "\n\n");
  bool in_block = false;
  for (std::string_view rest = explanation(check); !rest.empty();) {
    const std::string_view line = take_until(rest, '\n');
    if (line.starts_with("```")) {
      in_block = !in_block;
    } else {
      text += concat(in_block ? "    " : "", line, "\n");
    }
  }
  return text;
}

}  // namespace ambit::audit
