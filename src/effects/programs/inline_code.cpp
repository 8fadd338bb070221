#include "effects/programs/inline_code.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/home.hpp"
#include "base/text.hpp"
#include "effects/actions/copying.hpp"
#include "effects/actions/deletion.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/packages.hpp"
#include "effects/programs/scripts.hpp"
#include "effects/shell/expander.hpp"
#include "languages/actions.hpp"

namespace ambit::effects {
namespace {

using catalog::Role;
using languages::Action;

/// The words that the code sees as its arguments.
std::vector<std::string> arguments_of(const Process& process) {
  std::vector<std::string> arguments;
  for (const catalog::Argument& operand : process.invocation.operands) {
    if (operand.role == Role::text || operand.role == Role::list) arguments.emplace_back(operand.value);
    if (operand.role != Role::script) continue;
    for (const Value& word : process.words.subspan(operand.word + 1)) {
      if (operand.word > 0) arguments.push_back(word.text);
    }
  }
  return arguments;
}

languages::Actions analyse_code(const Process& process, Role role, std::string_view code) {
  const std::vector<std::string> arguments = arguments_of(process);
  const languages::Surroundings surroundings{arguments, process.session.world.environment.home, process.cwd,
                                             process.invocation.has("--print")};
  switch (role) {
    case Role::python: return languages::analyse_python(code, surroundings);
    case Role::javascript: return languages::analyse_javascript(code, surroundings);
    case Role::awk:
    case Role::awk_file: return languages::analyse_awk(code);
    case Role::sed:
    case Role::sed_file: return languages::analyse_sed(code);
    case Role::jq: return languages::analyse_jq(code);
    case Role::perl: return languages::analyse_perl(code);
    case Role::ruby: return languages::analyse_ruby(code);
    case Role::php: return languages::analyse_php(code);
    case Role::r: return languages::analyse_r(code);
    case Role::graphql: return languages::analyse_graphql(code);
    case Role::mongo: return languages::analyse_mongo(code);
    default: return languages::analyse_sql(code);
  }
}

void apply_data_action(Process& process, const Action& action, DataUse use) {
  const std::string_view gist = action.words.empty() ? "" : std::string_view(action.words[0]);
  action.target.empty() ? use_data(process, use, gist) : use_database(process, {action.target}, use, gist);
}

void apply_action(Process& process, const Action& action) {
  using Kind = Action::Kind;
  // Pandas, R and database clients take `~` as the shell does.
  const std::string& home = process.session.world.environment.home;
  const Value target{with_home(action.target, home)};
  switch (action.kind) {
    case Kind::list: return list_path(process, target);
    case Kind::read: return print_file(process, target);
    case Kind::read_tree: return archive_path(process, target);
    case Kind::write: return write_path(process, target, Writing::replace);
    case Kind::remove: return delete_path(process, target, Deleting::file);
    case Kind::remove_tree: return delete_path(process, target, Deleting::tree);
    case Kind::copy:
    case Kind::move:
      return copy_paths(process, std::span(&target, 1), {with_home(action.words.at(0), home)},
                        {.moves = action.kind == Kind::move});
    case Kind::change_directory: return enter_folder(process, target);
    case Kind::run_shell: process.run_shell(target); break;
    case Kind::run_command: {
      std::vector<Value> command;
      command.reserve(action.words.size());
      for (const std::string& word : action.words) command.push_back({word});
      process.run(command);
      break;
    }
    case Kind::run_file: return run_path(process, target);
    case Kind::import_module: return import_module(process, action.target);
    case Kind::fetch: return request(process, target, Access::read);
    case Kind::send: process.take_input(); return request(process, target, Access::write);
    case Kind::read_variable:
      if (!target.is_exact()) process.report().unknown("reads a variable whose name cannot be worked out");
      if (is_secret_variable(action.target))
        process.report().danger("read-secret", concat("reads $", action.target));
      return;
    case Kind::read_environment: process.held |= kSecret; return process.report().danger("read-environment");
    case Kind::signal_process: return process.report().effect(Scope::external, Access::write, "a process");
    case Kind::query_data: return apply_data_action(process, action, DataUse::query);
    case Kind::change_data: return apply_data_action(process, action, DataUse::change);
    case Kind::destroy_data: return apply_data_action(process, action, DataUse::destroy);
    case Kind::unknown:
      return process.report().unknown(concat("runs code that is not understood: ", action.target));
  }
  // What a child printed is now the code's to use, and no longer its whole output.
  process.held |= process.outcome.output.traits & kOrigins;
  process.outcome.output = Value::unknown();
}

}  // namespace

bool is_code_role(Role role) {
  return role >= Role::python && role <= Role::sed_file;
}

void run_code(Process& process, Role role, const Value& given) {
  Value code = given.text == "-" ? process.take_input() : given;
  if (role >= Role::sql_file && given.text != "-") {
    read_file(process, given);
    const std::optional<Place> place = resolve(process, given);
    const bool readable = place && !process.session.places.is_secret(place->path);
    code = (readable ? content_of(process.session, place->path, kMebibyte) : std::nullopt)
               .value_or(Value::unknown());
    if (code.text.size() >= kMebibyte) code = Value::unknown();
  }
  // These filters do little but print what they are given.
  const bool is_filter = role == Role::awk || role == Role::sed || role == Role::jq;
  const auto is_secret = [](const Value& word) { return word.has(kCredential); };
  if (is_secret(code) || (is_filter && std::any_of(process.words.begin(), process.words.end(), is_secret)))
    expose_credential(process.session);
  const bool general =
      role == Role::python || role == Role::javascript || (role >= Role::perl && role <= Role::r);
  if (general && code.has(kDownload) && code.text.starts_with(kAnyText)) {
    process.report().effect(Scope::network, Access::execute, "a download");
    return process.report().danger("run-download");
  }
  if (trim(code.text) == any_text()) return process.report().unknown("runs code that cannot be worked out");
  if (!process.session.spend(code.text.size() / 8)) return;
  languages::Actions actions = analyse_code(process, role, code.text);
  // The order is not known, so whatever is read may be sent.
  std::stable_partition(actions.begin(), actions.end(),
                        [](const Action& action) { return action.kind != Action::Kind::send; });
  for (const Action& action : actions) {
    if (process.session.spend(1)) apply_action(process, action);
  }
}

void use_data(Process& process, DataUse use, std::string_view gist) {
  bool named = false;
  for (const auto* arguments : {&process.invocation.options, &process.invocation.operands}) {
    for (const catalog::Argument& argument : *arguments) {
      if (argument.role != Role::url && argument.role != Role::host && argument.role != Role::database)
        continue;
      named = true;
      const Value target = process.value(argument);
      if (argument.role == Role::host) use_server(process, target, use, gist);
      if (argument.role == Role::database) use_database(process, target, use, gist);
      if (argument.role == Role::url)
        request(process, target, use == DataUse::query ? Access::read : Access::write);
      if (argument.role == Role::url && use == DataUse::destroy) process.report().danger("destroy-data");
    }
  }
  if (named) return;
  Value server;
  for (const std::string_view name : catalog::builtin().list("server-variables").words) {
    if (process.shell.find(name)) server = variable_value(process.session, process.shell, name);
  }
  use_server(process, server, use, gist);
}

}  // namespace ambit::effects
