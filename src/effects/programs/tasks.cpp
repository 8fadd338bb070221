#include "effects/programs/tasks.hpp"

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/programs/packages.hpp"
#include "effects/programs/scripts.hpp"
#include "effects/programs/task_files.hpp"

namespace ambit::effects {
namespace {

using catalog::Argument;
using catalog::Role;

/// `db:reset`, `publishToSonatype` and `deploy-prod.sh` as words in lower case.
std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> words(1);
  for (size_t i = 0; i < name.size(); ++i) {
    const bool starts_word = i > 0 && is_upper(name[i]) && !is_upper(name[i - 1]);
    if (!is_letter(name[i]) || starts_word) words.emplace_back();
    if (is_letter(name[i])) words.back() += to_lower(name[i]);
  }
  return words;
}

bool has_listed(catalog::ListName list_name, std::span<const std::string> words) {
  const catalog::List& list = catalog::builtin().list(list_name);
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) { return list.matches(word); });
}

std::string text_of(Process& process, const std::string& file) {
  const std::optional<Place> place = file.empty() ? std::nullopt : resolve(process, {file});
  const std::optional<Value> content =
      place ? content_of(process.session, place->path, kMebibyte) : std::nullopt;
  return content ? std::string(without_bom(content->text)) : "";
}

void run_lines(Process& process, const std::string& file, std::string_view folder, const Task& task) {
  State start = process.shell.inherited(std::string(folder));
  const std::string shown = process.session.places.shown(path::normalise(path::join(process.cwd, file)));
  for (const Task::Line& line : task.lines) {
    process.held |=
        run_shell_text(process, start, {line.text}, process.input, shown, line.number).traits & kOrigins;
  }
}

/// Runs a task and all that it needs. Returns whether the file has it.
bool run_from(Process& process, const TaskFile& tasks, const std::string& file, std::string_view folder,
              std::string_view goal) {
  const LookingThrough looking(process.session, concat(process.cwd, ":", file, ":", goal));
  std::set<std::string_view> seen;
  for (std::vector<std::string_view> pending = {goal.empty() ? tasks.first : goal};
       looking.entered && !pending.empty();) {
    const std::string_view wanted = pending.back();
    pending.pop_back();
    const bool is_glob = contains(wanted, '*');
    for (auto at = is_glob ? tasks.tasks.begin() : tasks.tasks.find(wanted); at != tasks.tasks.end(); ++at) {
      if (matches_stars(wanted, at->first) && seen.insert(at->first).second && process.session.spend(1)) {
        pending.insert(pending.end(), at->second.needs.begin(), at->second.needs.end());
        run_lines(process, file, folder, at->second);
      }
      if (!is_glob) break;
    }
  }
  return !seen.empty();
}

/// The package.json of the workspace member that an option picks, or else the nearest.
std::string find_package_json(const Process& process) {
  const std::string_view member = process.invocation.value("--filter --workspace");
  for (const std::string_view folder : {"", "packages/", "apps/"}) {
    const std::string name = concat(folder, folder.empty() ? member : path::name(member), "/package.json");
    if (std::string file = member.empty() ? "" : find_upward(process, name); !file.empty()) return file;
  }
  return find_upward(process, "package.json");
}

void run_npm_task(Process& process, const Argument& argument) {
  const std::string file = find_package_json(process);
  const std::string text = text_of(process, file);
  const std::optional<json::Document> manifest = read_manifest(text);
  const json::Value none;
  const json::Value& scripts = manifest ? json::member(*manifest, "scripts") : none;
  const std::vector<Value> words = process.words_from(argument);
  if (json::text(scripts, argument.value).empty()) {
    // `pnpm tsc` and `bun x.ts` run a program or a file when there is no such script.
    const bool after_run = process.invocation.last_subcommand > 0 &&
                           process.words[process.invocation.last_subcommand].text.starts_with("run");
    const bool is_program = !after_run && argument.word > process.invocation.last_subcommand &&
                            !catalog::is_listed("script-names", argument.value);
    if (is_program || type_at(process, words[0]) == FileType::file) run_project_command(process, words);
    return;
  }

  Task task;
  for (const std::string_view stage : {"pre", "", "post"}) {
    const std::string name = concat(stage, argument.value);
    std::string line(json::text(scripts, name));
    if (line.empty()) continue;
    for (const Value& word : std::span(words).subspan(1)) {
      if (stage.empty() && word.text != "--") line += concat(" ", shell_quote(word.text));
    }
    const size_t at = text.find(concat("\"", name, "\""), text.find("\"scripts\""));
    const std::string_view before = std::string_view(text).substr(0, at == text.npos ? 0 : at);
    task.lines.push_back(
        {std::move(line), 1 + static_cast<size_t>(std::count(before.begin(), before.end(), '\n'))});
  }
  const LookingThrough looking(process.session, concat(file, ":", argument.value));
  if (looking.entered) run_lines(process, file, path::parent(file), task);
}

void run_make_task(Process& process, std::string_view goal) {
  std::string file(process.invocation.value("-f --file --makefile"));
  for (const std::string_view name : {"GNUmakefile", "makefile", "Makefile"}) {
    if (file.empty() && type_at(process, {std::string(name)}) == FileType::file) file = name;
  }
  std::vector<std::string_view> overrides;
  for (const Value& word : process.words) {
    if (contains(word.text, '=') && !word.text.starts_with('-')) overrides.push_back(word.text);
  }
  const std::string text = text_of(process, file);
  if (contains(text.substr(0, 200), "enerated")) return;
  run_from(process, read_makefile(text, process.cwd, overrides), file, process.cwd, goal);
}

void run_just_task(Process& process, std::string_view goal) {
  std::string file(process.invocation.value("--justfile"));
  for (const std::string_view name : {"justfile", "Justfile", ".justfile"}) {
    if (file.empty()) file = find_upward(process, name);
  }
  run_from(process, read_justfile(text_of(process, file)), file, path::parent(path::join(process.cwd, file)),
           goal);
}

void run_mise_task(Process& process, std::string_view goal) {
  for (const std::string_view name : {"mise.toml", ".mise.toml", "mise.local.toml", ".config/mise.toml"}) {
    const std::string file = find_upward(process, name);
    const std::string_view folder = std::string_view(file).substr(0, file.size() - name.size() - 1);
    if (!file.empty() && run_from(process, read_mise_file(text_of(process, file)), file, folder, goal))
      return;
  }
  for (const std::string_view folder :
       {"mise-tasks/", ".mise-tasks/", "mise/tasks/", ".mise/tasks/", ".config/mise/tasks/"}) {
    const Value script{find_upward(process, concat(folder, replace_all(goal, ":", "/")))};
    if (!script.text.empty()) run_file(process, process.shell, std::span(&script, 1), process.input);
  }
}

void run_goal(Process& process, Role role, std::string_view goal) {
  if (role == Role::make_task) run_make_task(process, goal);
  if (role == Role::just_task) run_just_task(process, goal);
  if (role == Role::mise_task) run_mise_task(process, goal);
}

bool is_assignment(const Argument& operand) {
  return contains(operand.value, '=');
}

}  // namespace

std::optional<json::Document> read_manifest(std::string_view text) {
  json::Document document;
  document.Parse<rapidjson::kParseIterativeFlag>(text.data(), text.size());
  return document.HasParseError() ? std::nullopt : std::optional(std::move(document));
}

void check_task_name(Report& report, std::string_view name) {
  const std::vector<std::string> words = words_of_name(name);
  const auto says = [&](catalog::ListName list) { return has_listed(list, words); };
  const auto report_as = [&](std::string_view hazard, std::string_view meaning) {
    report.danger(hazard, concat("runs ", name, ", whose name says that it ", meaning));
  };
  if (says("database-words") && says("emptying-words"))
    return report_as("destroy-data", "empties a database");
  if (says("rehearsing-words")) return;
  if (says("deploying-words") || (says("infrastructure-words") && says("applying-words")))
    return report_as("deploy", "deploys");
  if (says("publishing-words") || (says("releasing-words") && !says("building-words")))
    report_as("publish", "publishes");
}

void check_migration_target(Process& process) {
  const auto migrates = [](const Value& word) {
    const std::vector<std::string> words = words_of_name(word.text);
    return has_listed("migrating-words", words) && !has_listed("rehearsing-words", words);
  };
  for (const auto& [name, variable] : process.shell->variables) {
    if (!variable->exported || variable->items.empty()) continue;
    const Value& value = variable->items[0];
    const bool is_live =
        catalog::is_listed("stage-variables", name) && contains(to_lower(value.text), "prod");
    const bool is_remote = catalog::is_listed("database-variables", name) && contains(value.text, "://") &&
                           !is_one_of(host_of(value.text), {"", "."}) && !is_loopback(host_of(value.text));
    if ((is_live || is_remote) && std::any_of(process.words.begin(), process.words.end(), migrates)) {
      process.report().danger("deploy", concat("changes the database that ", name, " chooses"));
    }
  }
}

void run_task(Process& process, const Argument& argument) {
  use_folder(process, Access::execute);
  if (is_assignment(argument)) return;
  if (has_hole(argument.value))
    return process.report().unknown("runs a task whose name cannot be worked out");
  check_task_name(process.report(), path::name(argument.value));
  argument.role == Role::npm_task ? run_npm_task(process, argument)
                                  : run_goal(process, argument.role, argument.value);
}

void run_default_task(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.first_role == Role::text) return;
  if (std::all_of(invocation.operands.begin(), invocation.operands.end(), is_assignment))
    run_goal(process, invocation.first_role, "");
}

}  // namespace ambit::effects
