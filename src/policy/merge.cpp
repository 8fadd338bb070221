#include "policy/merge.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "policy/draft.hpp"
#include "policy/kinds.hpp"

namespace ambit::policy {
namespace {

constexpr size_t kMostErrors = 50;
constexpr size_t kMostNotes = 100;

/// When a project's file may use a key.
enum class InProject : uint8_t { always, if_trusted, never };

struct Key {
  std::string_view name;
  InProject in_project;
  void (*read)(const Field&, Draft&);
};

// A layer's files are read key by key in this order, so that a rule may use a kind from a later file.
constexpr Key kKeys[] = {
    {"mode", InProject::always, read_mode},
    {"beyond", InProject::if_trusted, read_beyond},
    {"unknown", InProject::if_trusted, read_unknown},
    {"unattended", InProject::if_trusted, read_unattended},
    {"workspace", InProject::if_trusted, read_workspace},
    {"agents", InProject::if_trusted, read_agents},
    {"roles", InProject::if_trusted, read_roles},
    {"data", InProject::if_trusted, read_data},
    {"kinds", InProject::if_trusted,
     [](const Field& field, Draft& draft) { read_kinds(field, draft.policy); }},
    {"rules", InProject::always, read_rules},
    {"ruleSets", InProject::always, read_rule_sets},
    {"programs", InProject::if_trusted, read_programs},
    {"autoMode", InProject::never,
     [](const Field& field, Draft& draft) { read_auto_mode(field, draft.policy.auto_mode); }},
    {"judge", InProject::never, read_judge},
};

void check_key(const Field& member) {
  // Editors want `$schema`, and anchors need somewhere to stand.
  if (member.name() == "$schema" || member.name().starts_with('.') || member.name().starts_with("x-")) return;
  std::vector<std::string_view> names;
  for (const Key& key : kKeys) names.push_back(key.name);
  if (std::find(names.begin(), names.end(), member.name()) != names.end()) return;
  names.push_back(kOverlayKey);
  member.reject_key(names);
}

/// The maps that hold a layer's keys: each file's root, and its `agentPermissions`.
std::vector<Field> sections_of(Layer layer, std::span<const Parsed> files, Draft& draft) {
  std::vector<Field> sections;
  const auto add = [&](const Field& section, std::string_view wrapper) {
    for (const Field& member : section.members()) {
      if (wrapper.empty() || member.name() != wrapper) draft.attempt([&] { check_key(member); });
    }
    sections.push_back(section);
  };
  for (const Parsed& file : files) {
    if (file.layer != layer) continue;
    draft.attempt([&] {
      if (!file.error.empty()) throw Error(file.error);
      const Field root(file.document, layer);
      add(root, kOverlayKey);
      if (const std::optional<Field> overlay = root.find(kOverlayKey)) add(*overlay, "");
    });
  }
  return sections;
}

void read_key(const Key& key, const Field& field, Draft& draft) {
  if (field.layer() == Layer::project && key.in_project == InProject::never) {
    draft.note(field.origin(), concat("`", key.name, "` is ignored: a project cannot set it"));
  } else if (!draft.trusted && key.in_project == InProject::if_trusted) {
    draft.note(field.origin(), concat("`", key.name, "` is ignored until `ambit trust`"));
    if (key.name != "kinds") return;
    for (const Field& kind : field.members()) draft.ignored_kinds.emplace_back(kind.name());
  } else {
    key.read(field, draft);
  }
}

void fix_ceiling(Draft& draft) {
  Policy& policy = draft.policy;
  if (policy.mode.is_set() || policy.beyond.value == Op::deny) policy.ceiling.mode = policy.mode.value;
  policy.ceiling.unknown = policy.ceiling.unknown || policy.unknown.value != OnUnknown::defer;
  draft.managed = policy;
  draft.managed_data = draft.data;
}

}  // namespace

void Draft::attempt(const std::function<void()>& step) {
  // Each error is located by a pass over its file, so their number is bounded.
  if (policy.errors.size() >= kMostErrors) return;
  try {
    step();
  } catch (const Error& error) {
    policy.errors.emplace_back(error.what());
  }
}

void Draft::note(const Origin& about, std::string_view message) {
  if (policy.notes.size() < kMostNotes) policy.notes.push_back(concat(about.where(), ": ", message));
}

std::string Draft::expand(std::string_view text) const {
  return replace_all(replace_all(text, "{{ .chezmoi.homeDir }}", facts.home), "{{.chezmoi.homeDir}}",
                     facts.home);
}

std::vector<Parsed> parse_sources(std::span<const Source> sources) {
  std::vector<Parsed> files;
  for (const Source& source : sources) {
    Parsed& file = files.emplace_back(Parsed{.layer = source.layer, .error = source.error});
    try {
      file.document = yaml::parse(source.file, source.text);
    } catch (const Error& error) {
      file.error = error.what();
    }
  }
  return files;
}

Merged merge(std::span<const Parsed> files, const Facts& facts, bool project_is_trusted) {
  Draft draft{facts};
  for (const Layer layer : {Layer::managed, Layer::user, Layer::project}) {
    draft.trusted = layer != Layer::project || project_is_trusted;
    const std::vector<Field> sections = sections_of(layer, files, draft);
    for (const Key& key : kKeys) {
      for (const Field& section : sections) {
        if (const auto field = section.find(key.name)) draft.attempt([&] { read_key(key, *field, draft); });
      }
    }
    if (layer == Layer::managed) fix_ceiling(draft);
  }
  draft.policy.rules = RuleTable(effective_rules(draft));
  if (!draft.programs.empty()) {
    draft.attempt([&] { draft.policy.programs = Block::of(catalog::compile(draft.programs)); });
  }
  return {std::move(draft.policy), std::move(draft.examples)};
}

bool is_compiled_key(std::string_view key) {
  return is_one_of(key, {"rules", "ruleSets", "data", "programs"});
}

}  // namespace ambit::policy
