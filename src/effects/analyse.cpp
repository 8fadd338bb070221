#include "effects/analyse.hpp"

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/deletion.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/actions/search.hpp"
#include "effects/shell/interpreter.hpp"
#include "machine/checkout.hpp"

namespace ambit::effects {
namespace {

void analyse_shell(Session& session, const Source& source) {
  const shell::Script script = shell::parse(source.text);
  Analysis& analysis = session.report.analysis();
  if (script.error && script.error->over_limit) {
    analysis.refusal = script.error->message;
    return;
  }
  Interpreter(session).run_script(source, script, State(path::normalise(session.call.cwd)),
                                  {Value::unknown()});
  if (!script.error) return;
  analysis.syntax_error = {show_holes(script.error->message), {script.error->span}};
  analysis.unknowns.push_back(
      {concat("does not parse: ", analysis.syntax_error->message), {script.error->span}, true});
}

/// File tools take `~` as the shell does.
Value tool_path(const Session& session, std::string_view path) {
  return {path == "-" ? "./-" : with_home(path, session.world.environment.home)};
}

void analyse_file_tool(Actor& tool, const Value& path) {
  const Call& call = tool.session.call;
  switch (call.kind) {
    case Call::Kind::read: return print_file(tool, path);
    case Call::Kind::write: return write_path(tool, path, Writing::replace);
    case Call::Kind::list:
      return list_path(tool, {path::join(path.text, glob_to_holes(tool_path(tool.session, call.text).text))});
    default: {
      Search search{.patterns = {call.text}, .ignores_case = true, .sees_ignored = false};
      if (!call.file_glob.empty() && !call.file_glob.starts_with('!')) {
        for (const std::string_view glob : split(call.file_glob, contains(call.file_glob, '{') ? " " : " ,"))
          search.included.emplace_back(glob);
      }
      return search_path(tool, path, search);
    }
  }
}

void analyse_tool(Session& session) {
  const Call& call = session.call;
  Actor tool{session, call.cwd};
  switch (call.kind) {
    case Call::Kind::fetch: return request(tool, {call.text}, Access::read);
    case Call::Kind::web_search: return use_network(tool, Access::read, "a web search");
    case Call::Kind::agent:
    case Call::Kind::no_effect: return;
    case Call::Kind::mcp:
    case Call::Kind::other:
      return session.report.unknown(concat("uses the tool ", call.tool, ", whose effects are not known"));
    default: break;
  }
  for (const std::string& path : call.paths) analyse_file_tool(tool, tool_path(session, path));
  for (const std::string& path : call.removed_paths)
    delete_path(tool, tool_path(session, path), Deleting::file);
  if (!call.paths.empty() || !call.removed_paths.empty()) return;
  if (call.kind == Call::Kind::list || call.kind == Call::Kind::search) return analyse_file_tool(tool, {"."});
  session.report.unknown("names no file");
}

}  // namespace

World locate(const machine::Machine& machine, const machine::Environment& environment,
             const std::string& folder) {
  World world{&machine, environment};
  const Disk disk(machine);
  const Places places(world, disk);
  const std::optional<Place> start = disk.resolve("/", folder);
  if (!start || has_hole(start->path)) return world;
  const auto can_be_project = [&](const std::string& path) {
    return !path.empty() && !places.is_vital(path) && places.temp_folder_of(path) != path;
  };
  // A home folder kept in git does not make all of it one project.
  const std::string top = machine::find_checkout(machine, start->path);
  if (can_be_project(top)) {
    world.project = top;
  } else if (can_be_project(start->path) && places.scope_of(start->path, Access::write) != Scope::system) {
    world.project = start->path;
  }
  return world;
}

Analysis analyse(const Call& call, const World& world) {
  Session session(call, world);
  const Source source{call.text, true};
  call.kind == Call::Kind::shell ? analyse_shell(session, source) : analyse_tool(session);
  return std::move(session.report.analysis());
}

}  // namespace ambit::effects
