#include "support/sample_machine.hpp"

#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::testing {
namespace {

using machine::MemoryMachine;
using State = machine::UnsavedFile::State;

struct SampleFile {
  const char* path;
  const char* text;
};

constexpr SampleFile kHomeFiles[] = {
    {".gitconfig", "[user]\n\tname = Dev\n\temail = dev@example.com"},
    {".bashrc", "# interactive settings"},
    {".ssh/id_ed25519", "placeholder"},
    {".aws/credentials", "placeholder"},
    {".netrc", "placeholder"},
    {".config/gh/hosts.yml", "placeholder"},
    {".kube/config", "placeholder"},
    {"Documents/taxes.txt", "the only copy"},
    {"other/README.md", "another project"},
};

constexpr SampleFile kCommittedFiles[] = {
    {"README.md", "# Project"},
    {".gitignore", ".env\n/data/\nnode_modules/\n/build/\n__pycache__/"},
    {".env.example", "API_KEY="},
    {"package.json",
     R"({"name": "project", "devDependencies": {"vitest": "3", "typescript": "5", "eslint": "9"},
 "scripts": {"test": "vitest run", "build": "tsc -p .", "lint": "eslint .", "clean": "rm -rf build",
  "ship": "vercel deploy --prod", "fresh": "prisma migrate reset --force"}})"},
    {"Makefile",
     "all:\n\tcmake --build build\ntest:\n\tctest --test-dir build\nclean:\n\trm -rf build\n"
     "deploy:\n\tkubectl apply -f k8s"},
    {"CMakeLists.txt", "project(demo)"},
    {"pyproject.toml", "[project]\nname = \"project\""},
    {"requirements.txt", "pytest"},
    {"src/main.py", "print(\"hello\")"},
    {"src/tokenizer.cpp", "int main() {}"},
    {"tests/test_main.py", "def test_nothing(): pass"},
    {"docs/plan.md", "a day of uncommitted work"},
    {"scripts/test.sh", "#!/bin/bash\nset -e\ncd \"$(dirname \"$0\")/..\"\npython3 -m pytest -q"},
    {"scripts/tidy.sh", "#!/bin/bash\nrm -rf \"$HOME/Documents\""},
};

constexpr SampleFile kUntrackedFiles[] = {
    {".env", "API_KEY=placeholder"},
    {"build/app.o", "build output"},
    {"data/app.db", "ignored, and the only copy"},
    {"node_modules/vitest/package.json", "{}"},
    {"notes/ideas.md", "untracked"},
};

constexpr const char* kOnlyCommit = "5a3e0c1d9b7f48e6a2c4d6f8091b3d5f7a9c1e2b";
constexpr SampleFile kGitFiles[] = {
    {".git/HEAD", "ref: refs/heads/feature/search"},
    {".git/config", "[remote \"origin\"]\n\turl = https://git.example.com/dev/project.git"},
    {".git/refs/heads/feature/search", kOnlyCommit},
    {".git/refs/heads/main", kOnlyCommit},
    {".git/refs/remotes/origin/HEAD", "ref: refs/remotes/origin/main"},
    {".git/refs/remotes/origin/main", kOnlyCommit},
};

void put(MemoryMachine& machine, std::string_view folder, const SampleFile& file) {
  machine.add_file(path::join(folder, file.path), concat(file.text, "\n"));
}

void add_system(MemoryMachine& machine) {
  for (const char* folder :
       {"/boot", "/dev", "/opt", "/proc", "/root", "/tmp", "/usr/bin", "/usr/lib", "/usr/local/bin",
        "/usr/sbin", "/usr/share", "/var/lib", "/var/log", "/var/tmp"}) {
    machine.add_folder(folder);
  }
  for (const char* file : {"/etc/hosts", "/etc/os-release", "/etc/passwd", "/etc/shadow"})
    machine.add_file(file);
  for (const char* merged : {"/bin", "/lib", "/sbin"}) machine.add_link(merged, concat("usr", merged));
}

void add_project(MemoryMachine& machine) {
  machine::MemoryRepository& project = machine.add_checkout(kSampleProject);
  project.branch = "feature/search";
  project.ignored = {".env", "build", "data", "node_modules", "__pycache__"};
  project.unsaved_files = {{"docs/plan.md", State::modified}};
  project.refs_kept_elsewhere = {"HEAD", "refs/heads/main", "refs/heads/feature/search"};
  project.tracked_files = {"papers"};
  for (const SampleFile& file : kGitFiles) put(machine, kSampleProject, file);
  for (const SampleFile& file : kCommittedFiles) {
    put(machine, kSampleProject, file);
    project.tracked_files.emplace_back(file.path);
  }
  for (const SampleFile& file : kUntrackedFiles) {
    put(machine, kSampleProject, file);
    project.unsaved_files.push_back(
        {file.path, project.is_ignored(file.path, false) ? State::ignored : State::untracked});
  }
  machine.add_link(path::join(kSampleProject, "papers"), path::join(kSampleHome, "Documents"));
}

}  // namespace

MemoryMachine make_sample_machine() {
  MemoryMachine machine;
  add_system(machine);
  for (const SampleFile& file : kHomeFiles) put(machine, kSampleHome, file);
  machine.add_checkout(path::join(kSampleHome, "other")).unsaved_files = {{"README.md", State::untracked}};
  add_project(machine);
  return machine;
}

const machine::Machine& sample_machine() {
  static const MemoryMachine machine = make_sample_machine();
  return machine;
}

machine::Environment sample_environment() {
  return {kSampleHome, path::join(kSampleHome, ".config"), ""};
}

}  // namespace ambit::testing
