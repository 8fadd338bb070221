#include "replay/replay.hpp"

#include <unistd.h>

#include <set>
#include <thread>

#include "base/text.hpp"
#include "cli/filter_options.hpp"
#include "cli/policy_options.hpp"
#include "policy/edit.hpp"
#include "replay/inputs.hpp"
#include "replay/output.hpp"

namespace ambit::cli {
namespace {

constexpr size_t kMostThreads = 256;

constexpr Option kOptions[] = {
    {"--json", "", "Print the report as JSON"},
    {"--calls", "", "Print each distinct call with its verdict and reasons, as JSON Lines"},
    {"--html", "FILE", "Also write one page with charts and a searchable table of calls"},
    {"--suggest", "", "Show the few rules that would remove most of the remaining prompts"},
    {"--apply", "", "Offer to add each suggested rule to your policy"},
    {"--pick", "N,N", "With --apply, only the rules with these numbers"},
    {"--yes", "", "With --apply, do not ask"},
    {"--against", "DIR",
     "Show the verdicts that would change with this folder in place of your policy folder"},
    kPolicyOption,
    kModeOption,
    kHostFilter,
    kProjectFilter,
    kSinceFilter,
    kUntilFilter,
    {"--jobs", "N", "Use this many threads, and not one for each core"},
};

size_t number_up_to(size_t most, std::string_view text, std::string_view option) {
  const size_t number = is_number(text) && text.size() < 9 ? std::stoul(std::string(text)) : 0;
  if (number == 0 || number > most) {
    throw Error(concat(option, " takes a number from 1 to ", std::to_string(most), ", not \"", text, "\""),
                Fault::usage);
  }
  return number;
}

void check_options(const Arguments& arguments) {
  const auto forbid = [](bool is_wrong, const char* message) {
    if (is_wrong) throw Error(message, Fault::usage);
  };
  const bool applies = arguments.has("--apply");
  forbid(!applies && (arguments.has("--pick") || arguments.has("--yes")), "--pick and --yes go with --apply");
  forbid(applies && (arguments.has("--json") || arguments.has("--calls")),
         "--apply does not go with --json or --calls");
  forbid(arguments.has("--calls") && (arguments.has("--json") || arguments.has("--suggest")),
         "--calls does not go with --json or --suggest");
}

replay::Request request_of(const Arguments& arguments) {
  replay::Request request{.environment = machine::Environment::of_this_process(),
                          .places = hosts::Places::of_this_process(""),
                          .folder = machine::working_directory(),
                          .filter = filter_of(arguments),
                          .policy = engine_options(arguments),
                          .lists_calls = arguments.has("--html") || arguments.has("--calls"),
                          .suggests = arguments.has("--suggest") || arguments.has("--apply"),
                          .threads = std::thread::hardware_concurrency(),
                          .shows_progress = ::isatty(STDERR_FILENO) != 0};
  for (const std::string& path : arguments.operands) {
    request.paths.push_back(path == replay::kStandardInput ? path : absolute_path(path));
  }
  if (arguments.has("--against")) request.against = absolute_path(arguments.value("--against"));
  if (arguments.has("--jobs"))
    request.threads = number_up_to(kMostThreads, arguments.value("--jobs"), "--jobs");
  return request;
}

void apply(const std::vector<replay::Suggestion>& suggestions, const replay::Request& request,
           const Arguments& arguments) {
  if (suggestions.empty()) return;
  std::set<size_t> picked;
  for (const std::string& list : arguments.values("--pick")) {
    for (const std::string_view text : split(list, ","))
      picked.insert(number_up_to(suggestions.size(), text, "--pick"));
  }
  const policy::Folders folders = policy::Engine(request.policy).folders("");
  print("\n");
  for (size_t number = 1; number <= suggestions.size(); ++number) {
    const policy::Rule& rule = suggestions[number - 1].rule;
    const std::string text = policy::yaml_rule(rule);
    if (arguments.has("--pick") && !picked.contains(number)) continue;
    if (!arguments.has("--yes") && !confirm(concat("Add ", text, "?"))) continue;
    const policy::AddedRule added = policy::add_rule(rule, folders, request.environment.home);
    print(concat("Added to ", printable(added.origin.where()), ": ", text, "\n"));
  }
}

int run(const Arguments& arguments) {
  check_options(arguments);
  const std::string page = arguments.value("--html");
  replay::require_room_for_page(page);
  const replay::Request request = request_of(arguments);
  const replay::Report report = replay::replay(request);

  if (arguments.has("--html")) replay::write_page(report, page);
  if (arguments.has("--calls")) {
    replay::write_calls(report, print);
    print_notes(report.notes());
  } else if (arguments.has("--json")) {
    print(replay::as_json(report));
  } else {
    print(replay::as_text(report, Painter::for_output()));
    if (arguments.has("--html")) print(concat("\nWrote ", printable(page), "\n"));
  }
  if (arguments.has("--apply") && report.suggestions) apply(report.suggestions->rules, request, arguments);
  return 0;
}

}  // namespace

extern constexpr Command kReplay{
    .name = "replay",
    .summary = "Show what Ambit would have done with your agents' past calls",
    .example = "ambit replay --since 30d --suggest",
    .options = kOptions,
    .operands = "[PATH...]",
    .run = run,
};

}  // namespace ambit::cli
