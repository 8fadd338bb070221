#include <unistd.h>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "cli/policy_options.hpp"
#include "policy/edit.hpp"
#include "policy/load.hpp"
#include "policy/schema.hpp"
#include "policy/show.hpp"
#include "policy/trust.hpp"
#include "policy/verify.hpp"
#include "settings/diff.hpp"

namespace ambit::cli {
namespace {

using policy::Op;

/// The policy files that bear on the chosen folder.
struct Here {
  explicit Here(const Arguments& arguments)
      : engine(engine_options(arguments)),
        folder(chosen_folder(arguments)),
        world(engine.world(folder)),
        folders(engine.folders(world.project)),
        sources(policy::read_sources(folders)) {}

  const std::string& home() const { return world.environment.home; }
  policy::Merged merge(bool as_trusted) const {
    return policy::merge(policy::parse_sources(sources), policy::Facts::of_this_process(home()), as_trusted);
  }
  void require_project() const {
    if (world.project.empty()) throw Error(concat(folder, " is not in a project"), Fault::usage);
  }

  policy::Engine engine;
  std::string folder;
  const effects::World& world;
  policy::Folders folders;
  std::vector<policy::Source> sources;
};

void print_lines(std::string_view label, const std::vector<std::string>& lines) {
  for (const std::string& line : lines) print(concat(label, ": ", printable(line), "\n"));
}

int show(const Arguments& arguments) {
  policy::Engine engine(engine_options(arguments));
  const policy::Policy& policy = engine.policy(chosen_folder(arguments));
  print(policy::show(policy));
  print_lines("# note", policy.notes);
  return 0;
}

int check(const Arguments& arguments) {
  Here here(arguments);
  // A project's files are checked whole, also the parts that wait for trust.
  const policy::Merged merged = here.merge(true);
  for (const std::string& error : merged.policy.errors) print_error(concat("ambit: ", error, "\n"));
  if (!merged.policy.errors.empty()) return static_cast<int>(Fault::bad_input);

  print_lines("note", here.engine.policy(here.folder).notes);
  const policy::Verification result =
      policy::verify(merged, here.world, here.world.project.empty() ? here.folder : here.world.project);
  print_lines("warning", result.warnings);
  print_lines("error", result.failures);
  const size_t rules = merged.policy.rules.with_fallbacks().size();
  print(concat(count_of(here.sources.size(), "file"), ", ", count_of(rules, "rule"), ", ",
               count_of(result.examples, "example"),
               result.failures.empty() ? ": ok\n"
                                       : concat(": ", std::to_string(result.failures.size()), " failed\n")));
  return result.failures.empty() ? 0 : 1;
}

int add(Op op, const Arguments& arguments) {
  Here here(arguments);
  if (arguments.has("--project")) here.require_project();
  const policy::Rule rule{
      .kind = arguments.has("--kind") ? arguments.value("--kind") : "bash",
      .pattern = std::string(trim(arguments.operands[0])),
      .op = op,
      .match_mode = policy::usual_match_mode(policy::Subject::command, op),
      .reason = arguments.value("--reason"),
      .origin = {arguments.has("--project") ? policy::Layer::project : policy::Layer::user}};
  const policy::AddedRule added = policy::add_rule(rule, here.folders, here.home());
  print(printable(concat(added.was_there ? "Already in " : "Added to ", added.origin.where(), ": ",
                         policy::yaml_rule(rule))) +
        "\n");
  if (!added.is_in_force) {
    print_notes({"this project's allow rules are left out until `ambit trust`"});
    return 0;
  }
  const policy::Policy policy = policy::load_leniently(here.folders, here.world.environment);
  std::string why = "a stricter rule or setting takes its place; see `ambit policy show`";
  for (const policy::Rule& loaded : policy.rules.with_fallbacks()) {
    const bool is_it = loaded.is_fallback()
                           ? rule.is_fallback() && loaded.kind == rule.kind && loaded.op == op
                           : loaded.origin.where() == added.origin.where();
    if (!is_it) continue;
    why = policy::why_dead(loaded, policy, here.world);
    if (!why.empty()) break;
  }
  if (!why.empty()) print_notes({why});
  return 0;
}

/// The lines of the effective policy that trust would add or take away.
std::string changes_by_trust(const Here& here) {
  const policy::Policy trusted = here.merge(true).policy;
  policy::require_loaded(trusted);
  const std::string hunks =
      settings::diff_lines(policy::show(here.merge(false).policy), policy::show(trusted));
  std::string changes;
  for (const std::string_view line : split(hunks, "\n")) {
    if (line.starts_with('+') || line.starts_with('-'))
      changes += concat(line.substr(0, 1), " ", line.substr(1), "\n");
  }
  return changes;
}

int trust(const Arguments& arguments) {
  const Here here(arguments);
  here.require_project();
  const std::string& folder = here.folders.project;
  const std::string shown = printable(folder);
  if (arguments.has("--revoke")) {
    if (!arguments.has("--dry-run")) policy::write_pin(here.home(), folder, "");
    print(concat(shown, arguments.has("--dry-run") ? " would be" : " is",
                 " no longer trusted: it can only tighten.\n"));
    return 0;
  }
  if (!policy::has_project_files(here.sources))
    throw Error(concat("there are no policy files in ", shown), Fault::no_input);

  const std::string changes = changes_by_trust(here);
  print(changes.empty() ? concat(shown, " loosens nothing.\n")
                        : concat("Trusting ", shown, " changes the policy:\n", changes));
  if (policy::is_trusted(here.home(), folder, here.sources)) {
    print("It is already trusted.\n");
    return 0;
  }
  if (arguments.has("--dry-run")) return 0;
  if (!arguments.has("--yes") && ::isatty(STDIN_FILENO) && !confirm("Trust it?")) return 1;
  policy::write_pin(here.home(), folder, policy::pin_for(folder, here.sources));
  print("Trusted, until any of its files changes.\n");
  return 0;
}

int schema(const Arguments& /*arguments*/) {
  print(policy::json_schema());
  return 0;
}

constexpr Option kReadingOptions[] = {kCwdOption, kPolicyOption};
constexpr Option kRuleOptions[] = {
    {"--project", "", "Add it to this project's .ambit folder, not to your own policy"},
    {"--kind", "KIND", "bash (the default), read, edit, fetch, mcp, agent or hazard"},
    {"--reason", "TEXT", "What the agent is told when the rule stops it"},
};
constexpr Option kTrustOptions[] = {
    {"--dry-run", "", "Only show what would change"},
    {"--yes", "", "Do not ask for confirmation"},
    {"--revoke", "", "Take the trust back"},
    kCwdOption,
};

}  // namespace

extern constexpr Command kAllow{.name = "allow",
                                .summary = "Add a rule that lets matching calls run",
                                .example = "ambit allow 'git push origin feature/*'",
                                .options = kRuleOptions,
                                .operands = "PATTERN",
                                .run = [](const Arguments& arguments) { return add(Op::allow, arguments); }};

extern constexpr Command kAsk{.name = "ask",
                              .summary = "Add a rule that makes matching calls ask first",
                              .example = "ambit ask --kind edit 'migrations/**' --project",
                              .options = kRuleOptions,
                              .operands = "PATTERN",
                              .run = [](const Arguments& arguments) { return add(Op::ask, arguments); }};

extern constexpr Command kDeny{.name = "deny",
                               .summary = "Add a rule that refuses matching calls",
                               .example = "ambit deny 'terraform apply' --reason 'Use the pipeline'",
                               .options = kRuleOptions,
                               .operands = "PATTERN",
                               .run = [](const Arguments& arguments) { return add(Op::deny, arguments); }};

extern constexpr Command kTrust{
    .name = "trust",
    .summary = "Show what this project's policy would loosen, and pin its content",
    .example = "ambit trust --dry-run",
    .options = kTrustOptions,
    .run = trust};

extern constexpr Command kPolicy{
    .name = "policy", .summary = "Show or check the policy", .example = "ambit policy show"};

extern constexpr Command kPolicyShow{.name = "policy show",
                                     .summary = "Print the effective policy, with each value's file and line",
                                     .example = "ambit policy show",
                                     .options = kReadingOptions,
                                     .run = show};

extern constexpr Command kPolicyCheck{.name = "policy check",
                                      .summary = "List mistakes and dead rules, and try the rules' examples",
                                      .example = "ambit policy check --policy ./my-policy",
                                      .options = kReadingOptions,
                                      .run = check};

extern constexpr Command kPolicySchema{.name = "policy schema",
                                       .summary = "Print the JSON Schema of policy files, for editors",
                                       .example = "ambit policy schema > ~/.config/ambit/policy.schema.json",
                                       .run = schema};

}  // namespace ambit::cli
