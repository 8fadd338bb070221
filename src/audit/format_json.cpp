#include "audit/formats.hpp"
#include "base/json_writer.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

using json::Writer;

void write_findings(Writer& out, std::span<const Finding> findings, std::string_view folder) {
  out.begin_array();
  for (const Finding& finding : findings) {
    const CheckInfo& check = info(finding.check);
    out.begin_object().field("check", check.name).field("severity", name_of(finding.severity));
    out.field("file", path::relative_to(finding.file, folder));
    out.count("line", finding.at.line);
    out.count("column", finding.at.column);
    out.field("rule", finding.rule).field("message", finding.message);
    for (const auto& [name, text] : {std::pair<std::string_view, std::string_view>("advice", finding.advice),
                                     {"replacement", finding.replacement},
                                     {"legacy", check.legacy},
                                     {"reason", finding.silenced_because}}) {
      if (!text.empty()) out.field(name, text);
    }
    out.key("fixable").boolean(finding.fix != Fix::none).end_object();
  }
  out.end_array();
}

void write_omissions(Writer& out, std::span<const Omission> omissions, std::string_view folder) {
  out.begin_array();
  for (const Omission& omission : omissions)
    out.begin_object()
        .field("file", path::relative_to(omission.path, folder))
        .field("cause", omission.cause)
        .end_object();
  out.end_array();
}

std::string uri_of(std::string_view path) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string uri = path.starts_with('/') ? "file://" : "";
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    uri += is_name_char(c) || contains("/.-~", c) ? std::string{c}
                                                  : std::string{'%', kHex[byte >> 4], kHex[byte & 15]};
  }
  return uri;
}

void write_message(Writer& out, std::string_view name, std::string_view text) {
  out.key(name).begin_object().field("text", text).end_object();
}

void write_tool(Writer& out) {
  out.key("tool")
      .begin_object()
      .key("driver")
      .begin_object()
      .field("name", "ambit")
      .field("version", AMBIT_VERSION);
  out.key("rules").begin_array();
  for (const CheckInfo& check : all_checks()) {
    const std::string_view help = explanation(check_named(check.name));
    out.begin_object().field("id", check.name);
    write_message(out, "shortDescription", check.summary);
    out.key("help").begin_object().field("text", help).field("markdown", help).end_object().end_object();
  }
  out.end_array().end_object().end_object();
}

void write_result(Writer& out, const Finding& finding, std::string_view folder) {
  out.begin_object().field("ruleId", info(finding.check).name).field("level", name_of(finding.severity));
  out.count("ruleIndex", static_cast<size_t>(finding.check));
  write_message(out, "message",
                concat(finding.message, ".", finding.advice.empty() ? "" : " ", finding.advice,
                       finding.replacement.empty() ? "" : " Write instead: ", finding.replacement));
  out.key("locations").begin_array().begin_object().key("physicalLocation").begin_object();
  out.key("artifactLocation")
      .begin_object()
      .field("uri", uri_of(path::relative_to(finding.file, folder)))
      .end_object();
  out.key("region").begin_object();
  out.count("startLine", finding.at.line);
  out.count("startColumn", finding.at.column);
  out.end_object().end_object().end_object().end_array();
  if (!finding.silenced_because.empty()) {
    out.key("suppressions").begin_array().begin_object().field("kind", "external");
    out.field("justification", finding.silenced_because).end_object().end_array();
  }
  out.end_object();
}

void write_invocation(Writer& out, const Report& report, std::string_view folder) {
  out.key("invocations")
      .begin_array()
      .begin_object()
      .key("executionSuccessful")
      .boolean(report.unreadable.empty());
  out.key("toolExecutionNotifications").begin_array();
  for (const Omission& omission : report.unreadable) {
    out.begin_object().field("level", "error");
    write_message(out, "message", concat(path::relative_to(omission.path, folder), ": ", omission.cause));
    out.end_object();
  }
  out.end_array().end_object().end_array();
}

}  // namespace

std::string as_json(const Report& report, std::string_view folder) {
  Writer out;
  write_findings(out.begin_object().key("findings"), report.findings, folder);
  write_findings(out.key("silenced"), report.silenced, folder);
  out.key("coverage").begin_object();
  out.count("read", report.files_read);
  out.count("rules", report.rules_read);
  out.count("skipped", report.skipped.size());
  out.count("unreadable", report.unreadable.size());
  write_omissions(out.key("skipped_files"), report.skipped, folder);
  write_omissions(out.key("unreadable_files"), report.unreadable, folder);
  return printable_json(out.end_object().end_object().take_line());
}

std::string as_sarif(const Report& report, std::string_view folder) {
  Writer out;
  out.begin_object()
      .field("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
      .field("version", "2.1.0");
  out.key("runs").begin_array().begin_object().field("columnKind", "unicodeCodePoints");
  write_tool(out);
  write_invocation(out, report, folder);
  out.key("results").begin_array();
  for (const Finding& finding : report.findings) write_result(out, finding, folder);
  for (const Finding& finding : report.silenced) write_result(out, finding, folder);
  return printable_json(out.end_array().end_object().end_array().end_object().take_line());
}

}  // namespace ambit::audit
