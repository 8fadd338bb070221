#include "hosts/codex/setup.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "base/path.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "hosts/codex/config.hpp"
#include "hosts/setup/hook_list.hpp"
#include "settings/file_change.hpp"

namespace ambit::hosts::codex {
namespace {

using settings::FileChange;
using settings::Node;

constexpr HookList kHooks{
    .host = "codex",
    .file = kUserHooks,
    .event = "PreToolUse",
    .matcher = ".*",
    .handler = R"({"type":"command","command":$STRICT_LINE,"timeout":$SECONDS})",
    .rejects_byte_order_mark = true,
};

/// Codex's name for a handler's place. It follows links in CODEX_HOME, but not in the default folder.
std::string place_of(const Setup& setup, size_t group, size_t handler) {
  const std::string folder = setup.places[{kUser}];
  return concat(
      path::join(setup.places.moved.contains(kUser.variable) ? real_path(folder) : folder, kUserHooks.name),
      ":pre_tool_use:", std::to_string(group), ":", std::to_string(handler));
}

/// Codex hashes the handler and its matcher as compact JSON with sorted keys.
std::string hash_of(const HookEntry& entry) {
  const Node& handler = *entry.handler;
  const Node& matcher = (*entry.group)["matcher"];
  return concat("sha256:",
                sha256(concat(R"({"event_name":"pre_tool_use","hooks":[{"async":false,"command":)",
                              json::quote(handler["command"].text),
                              handler["statusMessage"]
                                  ? concat(R"(,"statusMessage":)", json::quote(handler["statusMessage"].text))
                                  : "",
                              R"(,"timeout":)", handler["timeout"] ? handler["timeout"].text : "600",
                              R"(,"type":"command"}])",
                              matcher ? concat(R"(,"matcher":)", json::quote(matcher.text)) : "", "}")));
}

Node parse_hooks(const Setup& setup, const std::string& text) {
  return settings::parse_json(setup.places[kUserHooks], text).root;
}

void trust_ours(const Setup& setup, const Node& hooks, Config& config) {
  const HookEntry entry = kHooks.entries(hooks, setup).at(0);
  config.trust(place_of(setup, entry.group_index, entry.handler_index), hash_of(entry));
}

/// Trust goes by position, so the user's hooks after ours would lose theirs as ours goes.
void forget_ours(const Setup& setup, const Node& hooks, Config& config) {
  const std::vector<HookEntry> ours = kHooks.entries(hooks, setup);
  const Node& groups = hooks["hooks"][kHooks.event];
  size_t kept_groups = 0;
  for (size_t g = 0; groups.item(g); ++g) {
    size_t kept = 0;
    const Node& handlers = groups.item(g)["hooks"];
    for (size_t h = 0; handlers.item(h); ++h) {
      const std::string from = place_of(setup, g, h);
      if (std::any_of(ours.begin(), ours.end(),
                      [&](const HookEntry& entry) { return entry.handler == &handlers.item(h); })) {
        config.forget(from);
      } else if (const std::string to = place_of(setup, kept_groups, kept++); to != from) {
        config.forget(to);
        config.move(from, to);
      }
    }
    if (kept > 0 || !handlers.item(0)) ++kept_groups;
  }
}

Config read_config(const std::string& path) {
  return {path, FileChange::of(path).text()};
}

}  // namespace

std::vector<Edit> edits(const Setup& setup) {
  const Edit hooks = kHooks.edit(setup);
  const std::string hooks_text = FileChange::of(hooks.path).text();
  const std::string path = setup.places[kUserConfig];
  const auto add = [=](const std::string& text) {
    Config config(path, text);
    trust_ours(setup, parse_hooks(setup, hooks.add(hooks_text)), config);
    return config.text();
  };
  const auto remove = [=](const std::string& text, const std::string& /*original*/) {
    Config config(path, text);
    forget_ours(setup, parse_hooks(setup, hooks_text), config);
    return config.text();
  };
  return {hooks, {path, add, remove}};
}

Inspection inspect(const Setup& setup) {
  const settings::JsonDocument hooks = kHooks.read(setup);
  Inspection inspection = kHooks.inspect(hooks, setup);
  const auto add = [&](std::string problem, std::string fix) {
    inspection.findings.push_back({std::move(problem), std::move(fix)});
  };

  const std::string user_path = setup.places[kUserConfig];
  const Config user = read_config(user_path);
  if (const std::vector<HookEntry> ours = kHooks.entries(hooks.root, setup); !ours.empty()) {
    const Node& state = user.state_of(place_of(setup, ours[0].group_index, ours[0].handler_index));
    if (state["trusted_hash"].text != hash_of(ours[0]))
      add(concat("the hook is not trusted in ", user_path, ", so Codex skips it"), run_init("codex"));
    if (state["enabled"].is_false()) add(concat("the hook is disabled in ", user_path), run_init("codex"));
  }
  for (const Location& file : {kUserConfig, kProjectConfig, kRequirements}) {
    const std::string path = setup.places[file];
    const Config config = read_config(path);
    if (config.root()["features"]["hooks"].is_false())
      add(concat(path, ": features.hooks switches the hook off"), "Remove that setting.");
    if (file.name == kRequirements.name && config.root()["allow_managed_hooks_only"].is_true()) {
      add(concat(path, ": allow_managed_hooks_only switches the hook off"),
          "Ask whoever manages the file to install the hook.");
    }
  }
  return inspection;
}

}  // namespace ambit::hosts::codex
