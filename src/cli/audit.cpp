#include "audit/audit.hpp"

#include "audit/formats.hpp"
#include "base/process.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "machine/environment.hpp"
#include "policy/option_values.hpp"

namespace ambit::cli {
namespace {

constexpr int kCouldNotAudit = 2;

constexpr Option kOptions[] = {
    {"--project-only", "", "Leave out the user's and the managed settings"},
    {"--user-only", "", "Leave out the project"},
    {"--format", "FORMAT", "text (the default), json or sarif"},
    {"--count", "", "Print only the number of findings; the coverage goes to standard error"},
    {"--check", "", "Exit with 1 on any error, and with 2 if the audit is empty or incomplete"},
    {"--strict", "", "The same, on any finding"},
    {"--fix", "", "Show and make the changes that grant nothing new"},
    {"--dry-run", "", "With --fix, only show them"},
    {"--explain", "CHECK", "Print a check's problem, an example and the fix"},
};

audit::Target target_of(const Arguments& arguments) {
  audit::Target target{hosts::Places::of_this_process("")};
  if (arguments.has("--user-only")) {
    if (arguments.has("--project-only") || !arguments.operands.empty())
      throw Error("--user-only takes neither a path nor --project-only", Fault::usage);
    return target;
  }
  for (const std::string& operand : arguments.operands) target.add_path(policy::absolute_path(operand));
  if (target.paths.empty()) target.add_path(audit::default_root());
  target.with_user = target.has_folder && !arguments.has("--project-only");
  return target;
}

int audit_and_report(const Arguments& arguments) {
  if (arguments.has("--explain")) {
    print(audit::explain(audit::check_named(arguments.value("--explain")), Painter::for_output()));
    return 0;
  }
  const std::string format = arguments.has("--format") ? arguments.value("--format") : "text";
  if (!is_one_of(format, {"text", "json", "sarif"}))
    throw Error("--format takes text, json or sarif", Fault::usage);
  if (arguments.has("--dry-run") && !arguments.has("--fix"))
    throw Error("--dry-run goes with --fix", Fault::usage);
  const std::string folder = machine::working_directory();
  const audit::Target target = target_of(arguments);

  audit::Report report = audit::run_audit(target);
  if (arguments.has("--fix") && !report.fixes.empty()) {
    const bool is_for_people = format == "text" && !arguments.has("--count");
    for (const settings::FileChange& change : report.fixes) {
      (is_for_people ? print : print_error)(change.diff() + "\n");
      if (!arguments.has("--dry-run")) change.apply(target.places.home);
    }
    report = audit::run_audit(target);
  }

  if (arguments.has("--count")) {
    print(concat(std::to_string(report.findings.size()), "\n"));
    print_error(audit::coverage_as_text(report, folder));
  } else if (format == "text") {
    print(audit::findings_as_text(report, folder, Painter::for_output()) +
          audit::coverage_as_text(report, folder));
  } else {
    print(format == "json" ? audit::as_json(report, folder) : audit::as_sarif(report, folder));
  }
  using audit::Gate;
  return audit::exit_status(report, arguments.has("--strict")  ? Gate::all
                                    : arguments.has("--check") ? Gate::errors
                                                               : Gate::none);
}

int run(const Arguments& arguments) {
  try {
    return audit_and_report(arguments);
  } catch (const Error& error) {
    print_error(concat("ambit: ", error.what(), "\n"));
    return kCouldNotAudit;
  }
}

}  // namespace

extern constexpr Command kAudit{
    .name = "audit",
    .summary = "Find the grants that do nothing, and those that do too much",
    .example = "ambit audit\nambit audit --project-only --check\nambit audit --explain broad-grant",
    .options = kOptions,
    .operands = "[PATH...]",
    .run = run,
    .usage_status = kCouldNotAudit,
};

}  // namespace ambit::cli
