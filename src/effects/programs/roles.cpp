#include "effects/programs/roles.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/copying.hpp"
#include "effects/actions/deletion.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/programs/git/handlers.hpp"
#include "effects/programs/inline_code.hpp"
#include "effects/programs/packages.hpp"
#include "effects/programs/scripts.hpp"
#include "effects/programs/tasks.hpp"
#include "effects/shell/expander.hpp"
#include "effects/shell/marked_text.hpp"

namespace ambit::effects {
namespace {

using catalog::Argument;
using catalog::Role;

/// Roles by which a process takes something in. They come first, so that it is known what it may pass on.
void apply_intake(Process& process, const Argument& argument) {
  const Value value = process.value(argument);
  switch (argument.role) {
    case Role::list: return list_path(process, value);
    case Role::read: return read_file(process, value);
    case Role::print: return print_file(process, process.take_if_input(value));
    case Role::archive:
    case Role::upload: return archive_path(process, process.take_if_input(value));
    case Role::data:
      if (value.text.starts_with('@'))
        print_file(process, process.take_if_input(value.with(value.text.substr(1))));
      return;
    case Role::variable:
      if (!value.is_exact()) process.report().unknown("prints a variable whose name cannot be worked out");
      process.outcome.output = variable_value(process.session, process.shell, value.text);
      if (process.outcome.output.has(kCredential))
        process.report().danger("read-secret", concat("prints $", value.text));
      return;
    default: return;
  }
}

void signal_process(Process& process, const Value& target) {
  // A minus sign names the job's whole group.
  const bool own = target.text.starts_with('%') ||
                   (target.has(kOwnJob) && is_one_of(target.text, {any_name(), "-" + any_name()}));
  if (!own && !target.is_exact() && process.report().lens() == Report::Lens::script) return;
  process.report().effect(own ? Scope::workspace : Scope::external, Access::write,
                          own ? "its own job" : concat("process ", target.text));
}

void run_shell_role(Process& process, const Argument& argument) {
  Value text = process.value(argument);
  if (text.text == "-") text = process.take_input();
  if (argument.option == nullptr && argument.word > 0 && &argument == &process.invocation.operands.back()) {
    for (const Value& word : process.words.subspan(argument.word + 1))
      text.append(word.with(concat(" ", word.text)));
  }
  process.run_shell(text);
}

void run_contained(Process& process, const Argument& argument) {
  const Report::Bookmark bookmark(process.report());
  process.report().narrow(Report::Lens::contained);
  const std::vector<Value> command = process.words_from(argument);
  const State elsewhere(any_text());
  if (command.size() == 1) {
    run_shell_text(process, elsewhere, command[0], process.input);
  } else {
    run_program(process.session, elsewhere, elsewhere->cwd, command, process.input);
  }
}

/// Some programs, such as rimraf, expand a quoted pattern themselves.
void delete_matches(Process& process, const Value& operand, Deleting what) {
  const bool could_be_pattern = operand.text.find_first_of("*?,") != std::string::npos;
  if (!could_be_pattern || operand.has(kUnmatchedGlob) || type_at(process, operand) != FileType::missing)
    return delete_path(process, operand, what);
  constexpr size_t kMostPatterns = 64;
  MarkedText typed;
  typed.append(operand.text, MarkedText::typed);
  std::vector<MarkedText> patterns;
  if (!expand_braces(typed, kMostPatterns, patterns)) patterns = {typed};
  for (const MarkedText& pattern : patterns)
    delete_path(process, {pattern.text, static_cast<Traits>(operand.traits | kUnmatchedGlob)}, what);
}

void apply_output(Process& process, const Argument& argument) {
  const Value value = process.value(argument);
  switch (argument.role) {
    case Role::write: return write_path(process, value, Writing::replace);
    case Role::edit: return write_path(process, value, Writing::edit);
    case Role::create: return write_path(process, value, Writing::touch);
    case Role::delete_file: return delete_matches(process, value, Deleting::file);
    case Role::delete_tree: return delete_matches(process, value, Deleting::tree);
    case Role::permissions_tree: return change_permissions_throughout(process, value);
    case Role::device: return overwrite_device(process, value);
    case Role::run: return run_path(process, value);
    case Role::process: return signal_process(process, value);
    case Role::package: return add_package(process, value);
    case Role::package_command: return run_package(process, process.words_from(argument));
    case Role::project_command: return run_project_command(process, process.words_from(argument));
    case Role::python_module: return run_python_module(process, process.words_from(argument));
    case Role::script: return run_script(process, process.words_from(argument));
    case Role::program: return process.run(std::span(&value, 1));
    case Role::command: return process.run(process.words_from(argument));
    case Role::shell: return run_shell_role(process, argument);
    case Role::git_option: return git::apply_option(process, argument);
    case Role::contained: return run_contained(process, argument);
    case Role::task:
    case Role::npm_task:
    case Role::make_task:
    case Role::just_task:
    case Role::mise_task: return run_task(process, argument);
    case Role::unknown:
      return process.report().unknown(concat("uses ",
                                             argument.option ? argument.option->name.view() : argument.value,
                                             ", which cannot be judged"));
    default:
      if (is_code_role(argument.role)) run_code(process, argument.role, value);
  }
}

/// A program that reads a download, as unzip does, may unpack it wherever it writes.
void note_unpacking(Process& process) {
  if ((process.held & kDownload) == 0) return;
  const auto note = [&](const Value& path) {
    if (const std::optional<Place> place = resolve(process, path))
      process.session.downloads.push_back(place->path);
  };
  if (process.invocation.deeds.here & static_cast<uint8_t>(Access::write)) note({"."});
  process.for_each_argument([&](const Argument& argument) {
    if (argument.role == Role::write) note(process.value(argument));
  });
}

void apply_transfer(Process& process) {
  std::vector<Value> sources;
  std::optional<Value> destination;
  process.for_each_argument([&](const Argument& argument) {
    if (argument.role == Role::source) sources.push_back(process.value(argument));
    if (argument.role == Role::destination) destination = process.value(argument);
  });
  if (sources.size() == 1 && sources[0].text == "-") process.take_input();
  if (destination && sources.empty()) sources.push_back({"-"});
  if (!sources.empty()) transfer_paths(process, sources, destination.value_or(Value{"-"}));
}

void apply_deeds(Process& process) {
  const catalog::Deeds& deeds = process.invocation.deeds;
  const std::string_view program = path::name(process.words[0].text);
  if (deeds.unknown) process.report().unknown(concat("runs ", program, " in a way that cannot be judged"));
  for (const Access access : {Access::read, Access::write, Access::execute}) {
    if (deeds.here & static_cast<uint8_t>(access)) use_folder(process, access);
    for (const Scope scope : {Scope::system, Scope::external, Scope::workspace}) {
      if (deeds.fixed.allows(scope, access)) process.report().effect(scope, access, program);
    }
    if (!deeds.fixed.allows(Scope::network, access)) continue;
    if (access != Access::read) process.take_input();
    use_network(process, access, program);
  }
  if (deeds.change) process.take_input();
  if (deeds.query || deeds.change) use_data(process, deeds.change ? DataUse::change : DataUse::query);
  for (size_t i = 0; deeds.hazards >> i != 0; ++i) {
    if ((deeds.hazards >> i & 1) == 0) continue;
    const std::string_view hazard = catalog::all_hazards()[i].name;
    process.report().danger(hazard);
    process.held |= hazard == "read-environment" ? kSecret : hazard == "read-secret" ? kCredential : 0;
  }
}

Value printed_paths(const Process& process) {
  Value paths{"", kSomeLines};
  for (const Argument& operand : process.invocation.operands) {
    if (operand.role == Role::text) continue;
    const Value path = process.value(operand);
    paths.text +=
        type_at(process, path) == FileType::file ? concat(path.text, "\n") : files_beneath(path.text);
  }
  if (paths.text.empty()) paths.text = files_beneath(".");
  return paths;
}

void apply_prints(Process& process) {
  const auto& operands = process.invocation.operands;
  const auto is_file = [](const Argument& operand) {
    return operand.role != Role::text && operand.value != "-";
  };
  Value& output = process.outcome.output;
  switch (process.invocation.prints) {
    case catalog::Prints::anything: return;
    case catalog::Prints::name: output = {concat(any_name(), "\n"), kGenerated}; return;
    case catalog::Prints::paths: output = printed_paths(process); return;
    case catalog::Prints::installed_path:
      output = {concat("/usr/local/", any_name(), "\n"), kGenerated};
      return;
    case catalog::Prints::temp_path: output = {concat("/tmp/tmp.", any_name(), "\n"), kGenerated}; return;
    case catalog::Prints::settings: output = {":\n"}; return;
    case catalog::Prints::project_path:
      if (const std::string top = process.session.places.workspace_of(process.cwd); !top.empty())
        output = {concat(top, "\n")};
      return;
    case catalog::Prints::lines:
      if (std::none_of(operands.begin(), operands.end(), is_file))
        output = {process.input.text, static_cast<Traits>(process.input.traits | kSomeLines)};
  }
}

}  // namespace

std::string files_beneath(std::string_view folder) {
  return path::join(folder, std::string{kAnyFolders, '/', kAnyName, '\n'});
}

void apply_entry(Process& process) {
  process.for_each_argument([&](const Argument& argument) {
    if (argument.role == Role::cwd) enter_folder(process, process.value(argument));
  });
  for (Value& glob : process.option_values("--exclude --exclude-dir"))
    process.excluded.push_back(std::move(glob.text));
  apply_prints(process);
  process.for_each_argument([&](const Argument& argument) { apply_intake(process, argument); });
  note_unpacking(process);
  apply_deeds(process);
  apply_transfer(process);
  process.for_each_argument([&](const Argument& argument) { apply_output(process, argument); });
  run_default_task(process);
  check_migration_target(process);
}

}  // namespace ambit::effects
