#include "policy/kinds.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::policy {
namespace {

struct BuiltInKind {
  std::string_view name;
  Subject subject;
  std::string_view destination_key;
};

constexpr BuiltInKind kBuiltInKinds[] = {
    {"bash", Subject::command, "bash"},
    {"read", Subject::read, "read"},
    {"edit", Subject::edit, "edit"},
    {"fetch", Subject::fetch, "webfetch"},
    {"mcp", Subject::mcp, ""},
    {"agent", Subject::agent, "task"},
    {"hazard", Subject::hazard, ""},
    {"external_directory", Subject::external_directory, "external_directory"},
    {"permission_key", Subject::tool, ""},
};

constexpr std::string_view kKindKeys[] = {"destinationType",   "destinationKey",   "targets",
                                          "supportsMatchMode", "defaultMatchMode", "wildcardSuffix"};
constexpr std::string_view kDestinationTypes[] = {"namespaced", "top_level"};
constexpr std::string_view kTargets[] = {"claude", "codex",  "copilot",  "cursor", "cursor-cli",
                                         "gemini", "hermes", "opencode", "vscode", "zed"};

/// A kind of the user's own is about whatever the built-in kind with the same destination is about.
Subject subject_of(const Kind& kind) {
  if (const std::optional<Kind> built_in = built_in_kind(kind.name)) return built_in->subject;
  if (kind.top_level) return Subject::tool;
  for (const BuiltInKind& other : kBuiltInKinds) {
    if (other.destination_key == kind.destination_key) return other.subject;
  }
  return Subject::native;
}

Kind read_kind(const Field& field, std::optional<Kind> earlier) {
  field.expect_keys(kKindKeys);
  if (!earlier) field.required("destinationType");
  Kind kind = earlier ? *std::move(earlier) : Kind{.name = std::string(field.name())};
  kind.origin = field.origin();
  if (const auto type = field.find("destinationType")) kind.top_level = type->choice<bool>(kDestinationTypes);
  if (const auto key = field.find("destinationKey")) kind.destination_key = key->text();
  if (const auto flag = field.find("supportsMatchMode")) kind.supports_match_mode = flag->boolean();
  if (const auto suffix = field.find("wildcardSuffix")) kind.wildcard_suffix = suffix->text();
  if (const auto mode = field.find("defaultMatchMode")) {
    kind.default_match_mode = mode->choice<MatchMode>(kMatchModeNames);
  }
  if (const auto targets = field.find("targets")) {
    targets->expect_keys(kTargets);
    for (const Field& target : targets->members())
      kind.targets[std::string(target.name())] = target.boolean();
  }
  if (field.find("destinationType") && !kind.top_level && kind.destination_key.empty()) {
    field.required("destinationKey");
  }
  kind.subject = subject_of(kind);
  return kind;
}

}  // namespace

std::optional<Kind> built_in_kind(std::string_view name) {
  for (const BuiltInKind& kind : kBuiltInKinds) {
    if (kind.name != name) continue;
    return Kind{.name = std::string(name),
                .subject = kind.subject,
                .top_level = kind.subject == Subject::tool,
                .destination_key = std::string(kind.destination_key),
                .supports_match_mode = kind.subject == Subject::command};
  }
  return std::nullopt;
}

std::vector<std::string_view> kind_names(const Policy& policy) {
  std::vector<std::string_view> names;
  for (const BuiltInKind& kind : kBuiltInKinds) names.push_back(kind.name);
  for (const Kind& kind : policy.declared_kinds) {
    if (!built_in_kind(kind.name)) names.emplace_back(kind.name);
  }
  return names;
}

void read_kinds(const Field& kinds, Policy& policy) {
  constexpr size_t kMostKinds = 256;
  for (const Field& field : kinds.members()) {
    Kind kind = read_kind(field, policy.find_kind(field.name()));
    std::erase_if(policy.declared_kinds, [&](const Kind& other) { return other.name == kind.name; });
    if (policy.declared_kinds.size() == kMostKinds)
      field.fail_at_key("a policy may declare 256 kinds at most");
    policy.declared_kinds.push_back(std::move(kind));
  }
}

}  // namespace ambit::policy
