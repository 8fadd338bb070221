#include "hosts/claude/setup.hpp"

#include "base/excerpt.hpp"
#include "hosts/claude/rules.hpp"
#include "hosts/setup/hook_list.hpp"

namespace ambit::hosts::claude {
namespace {

using settings::JsonDocument;

constexpr HookList kHooks{
    .host = "claude",
    .file = kUserSettings,
    .event = "PreToolUse",
    .matcher = "*",
    // With `args` no shell is started, which would take longer than the hook.
    .handler = R"({"type":"command","command":$PROGRAM,"args":["hook","claude"],"timeout":$SECONDS,
                   "onFailure":"block"})",
};

std::vector<FileProblem> problems_of(const JsonDocument& document, Level level) {
  return kRules.read({document.file, document.source, level}).problems;
}

/// The file of the highest scope that sets each of these decides.
void find_switches(const Places& places, std::vector<Finding>& findings) {
  for (const std::string_view key : {"disableAllHooks", "allowManagedHooksOnly"}) {
    std::optional<Finding> finding;
    for (const Level level : {Level::user, Level::project, Level::managed}) {
      if (key == "allowManagedHooksOnly" && level != Level::managed) continue;
      for (const std::string& path : kRules.files(places, level)) {
        const JsonDocument document = read_leniently(path);
        const settings::Node& setting = document.root[key];
        if (!setting || !problems_of(document, level).empty()) continue;
        finding = setting.is_true() ? std::optional(switched_off(document, setting)) : std::nullopt;
      }
    }
    if (finding) findings.push_back(*finding);
  }
}

}  // namespace

std::vector<Edit> edits(const Setup& setup) {
  return {kHooks.edit(setup)};
}

Inspection inspect(const Setup& setup) {
  const JsonDocument user = kHooks.read(setup);
  Inspection inspection = kHooks.inspect(user, setup);
  for (const FileProblem& problem : problems_of(user, Level::user)) {
    inspection.findings.push_back(
        {point_at(user.file, user.source, problem.span, problem.message), "Correct or remove that value."});
  }
  find_switches(setup.places, inspection.findings);
  return inspection;
}

}  // namespace ambit::hosts::claude
