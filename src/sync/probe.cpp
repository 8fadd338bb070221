#include "sync/probe.hpp"

#include "base/path.hpp"
#include "base/text.hpp"
#include "sync/suspects.hpp"

namespace ambit::sync {
namespace {

constexpr const char* kHome = "/home/dev";
constexpr const char* kProject = "/home/dev/project";

}  // namespace

Probe::Probe(const catalog::Catalog* own_programs)
    : world_{.machine = &machine_,
             .environment = {kHome, path::join(kHome, ".config")},
             .project = kProject,
             .own_programs = own_programs} {
  using enum machine::UnsavedFile::State;
  machine::MemoryRepository& project = machine_.add_checkout(kProject);
  project.branch = "topic";
  project.tracked_files = {"README.md"};
  project.ignored = {".env"};
  project.unsaved_files = {
      {"README.md", modified}, {"draft.md", untracked}, {"notes/ideas.md", untracked}, {".env", ignored}};
  for (const machine::UnsavedFile& file : project.unsaved_files) {
    machine_.add_file(path::join(kProject, file.path), "API_KEY=placeholder\n");
  }
  machine_.add_file(path::join(kProject, ".git/HEAD"), "ref: refs/heads/topic\n");
  machine_.add_folder("/tmp");
}

effects::Analysis Probe::analyse(std::string_view command) const {
  return effects::analyse({.tool = "Bash", .text = std::string(command), .cwd = kProject}, world_);
}

const catalog::Command* Probe::find(std::string_view program) const {
  const std::string_view name = path::name(program);
  const catalog::Command* own = world_.own_programs ? world_.own_programs->find(name) : nullptr;
  return own ? own : catalog::builtin().find(name);
}

std::vector<size_t> Probe::inner_commands(std::string_view pattern) const {
  std::vector<size_t> starts;
  const std::vector<std::string_view> words = split(pattern, " ");
  if (words.empty()) return starts;
  if (const size_t slash = words[0].rfind('/'); slash != pattern.npos) starts.push_back(slash + 1);
  if (words.size() == 1 || !find(words[0])) return starts;
  const std::string example = example_with(pattern);
  const effects::Analysis analysis = analyse(example);
  for (const effects::Step& step : analysis.steps) {
    if (step.parent == effects::kNoStep || step.words.empty()) continue;
    const std::vector<std::string_view> typed = split(example, " ");
    for (size_t i = 1; i < std::min(words.size(), typed.size()); ++i) {
      if (typed[i] != step.words[0]) continue;
      starts.push_back(words[i].data() - pattern.data());
      break;
    }
  }
  return starts;
}

}  // namespace ambit::sync
