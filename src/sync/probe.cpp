#include "sync/probe.hpp"

#include "base/path.hpp"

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
  project.unsaved_files = {{"README.md", modified}, {"notes/ideas.md", untracked}, {".env", ignored}};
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

}  // namespace ambit::sync
