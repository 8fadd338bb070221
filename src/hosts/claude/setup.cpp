#include "hosts/claude/setup.hpp"

#include "base/excerpt.hpp"
#include "base/path.hpp"
#include "hosts/claude/rules.hpp"
#include "hosts/setup/hook_list.hpp"

namespace ambit::hosts::claude {
namespace {

using settings::JsonDocument;
using settings::Node;

constexpr std::string_view kPlugin = "ambit@ambit";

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

/// The settings files that Claude Code accepts, from the lowest scope to the highest.
std::vector<JsonDocument> settings_at(const Places& places, std::initializer_list<Level> levels) {
  std::vector<JsonDocument> documents;
  for (const Level level : levels) {
    for (const std::string& path : kRules.files(places, level)) {
      JsonDocument document = read_leniently(path);
      if (problems_of(document, level).empty()) documents.push_back(std::move(document));
    }
  }
  return documents;
}

/// The last of the files that has a setting decides it.
void report_if(std::span<const JsonDocument> documents, std::initializer_list<std::string_view> keys,
               bool silencing_value, Inspection& inspection) {
  for (auto document = documents.rbegin(); document != documents.rend(); ++document) {
    const Node* setting = &document->root;
    for (const std::string_view key : keys) setting = &(*setting)[key];
    if (!*setting) continue;
    if (setting->is_true() == silencing_value)
      inspection.findings.push_back(switched_off(*document, *setting));
    return;
  }
}

/// Ambit's plugin, if it is installed, stands in for the hook in the settings.
void inspect_plugin(const Places& places, std::span<const JsonDocument> documents, Inspection& inspection) {
  const JsonDocument installed = read_leniently(places[kInstalledPlugins]);
  const Node& plugin = installed.root["plugins"][kPlugin].item(0);
  if (!plugin) return;
  inspection.program = "/bin/sh";
  inspection.command = {inspection.program, path::join(plugin["installPath"].text, "hooks/hook.sh")};
  inspection.removed_by = "claude plugin uninstall ambit@ambit";
  report_if(documents, {"enabledPlugins", kPlugin}, false, inspection);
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
  const std::vector<JsonDocument> all =
      settings_at(setup.places, {Level::user, Level::project, Level::managed});
  if (inspection.program.empty()) inspect_plugin(setup.places, all, inspection);
  report_if(all, {"disableAllHooks"}, true, inspection);
  report_if(settings_at(setup.places, {Level::managed}), {"allowManagedHooksOnly"}, true, inspection);
  return inspection;
}

}  // namespace ambit::hosts::claude
