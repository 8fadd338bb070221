#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/analyse.hpp"
#include "effects/programs/task_files.hpp"
#include "hosts/rules/shell_line.hpp"
#include "shell/cases.hpp"
#include "shell/parse.hpp"
#include "shell/tree_text.hpp"
#include "support/sample_machine.hpp"
#include "target.hpp"

namespace ambit::fuzz {
namespace {

std::vector<std::string> shell_seeds() {
  std::vector<std::string> texts;
  for (const shell::TreeCase& valid : shell::kValid) texts.emplace_back(valid.source);
  for (const shell::TreeCase& invalid : shell::kInvalid) texts.emplace_back(invalid.source);
  return texts;
}

void parse_script(std::string_view source) {
  const shell::Script script = shell::parse(source);
  check(!script.error || lies_in(script.error->span, source), "an error points into the source");
  check(!script.root || lies_in(script.root->span, source), "a command lies in the source");
  shell::tree_text(script.root);  // Follows every pointer.
  hosts::cut_line(source);
}

void analyse_command(std::string_view command) {
  const effects::Call call{.text = std::string(command), .cwd = testing::kSampleProject};
  const effects::World world =
      effects::locate(testing::sample_machine(), testing::sample_environment(), call.cwd);
  for (const effects::Step& step : effects::analyse(call, world).steps) {
    check(step.span.end <= command.size(), "a step lies in the command");
  }
}

std::vector<std::string> example_commands() {
  std::vector<std::string> commands = shell_seeds();
  for (const catalog::Named& program : catalog::builtin().programs) {
    if (program.command[0].handler.empty() && program.name.view() != "git") continue;
    for (const catalog::Example& example : program.command[0].examples)
      commands.emplace_back(example.command);
  }
  return commands;
}

void read_task_files(std::string_view text) {
  effects::read_makefile(text, testing::kSampleProject, {"A=b"});
  effects::read_justfile(text);
  effects::read_mise_file(text);
}

/// The input is each of the project's files that a command leads Ambit to read.
void read_project_files(std::string_view text) {
  machine::MemoryMachine machine = testing::make_sample_machine();
  for (const char* name : {"package.json", "pyproject.toml", "Makefile", "justfile", "mise.toml"})
    machine.add_file(concat(testing::kSampleProject, "/", name), std::string(text));
  const effects::Call call{.text = "npm run a; npx a; pip install a; make a; just a; mise run a",
                           .cwd = testing::kSampleProject};
  effects::analyse(call, effects::locate(machine, testing::sample_environment(), call.cwd));
}

}  // namespace

Targets command_targets() {
  return {{"shell", parse_script, shell_seeds},
          {"effects", analyse_command, example_commands},
          {"project-files", read_project_files,
           seeds({R"({"scripts": {"prea": "ls", "a": "npm run b", "b": "rm c"}, "dependencies": {"a": "1"}})",
                  "dependencies = [\"a>=1\"]\n[tasks.a]\nrun = 'mise run a'\n",
                  "B = c\na: d\n\t$(MAKE) $(B)\nd:\n\tjust a\n"})},
          {"task-files", read_task_files,
           seeds({"B := $(A) ${C}\nall: x y\n\t@-echo $@ $$d \\\n\t  $(B)\n",
                  "b := 'c'\n@x y='z': w\n  echo {{b}}\n",
                  "[tasks.a]\ndepends = ['b']\nrun = \"\"\"\nls\n\"\"\"\n"})}};
}

}  // namespace ambit::fuzz
