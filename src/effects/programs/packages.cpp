#include "effects/programs/packages.hpp"

#include "base/files.hpp"
#include "base/json.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/programs/scripts.hpp"
#include "effects/programs/tasks.hpp"

namespace ambit::effects {
namespace {

/// The actor's folder and those above it, to the top of its workspace.
std::vector<std::string> folders_upward(const Actor& actor) {
  const std::optional<Place> place = resolve(actor, {"."});
  if (!place || has_hole(place->path)) return {};
  const std::string top = actor.session.places.workspace_of(place->path);
  std::vector<std::string> folders = {place->path};
  while (!top.empty() && folders.back() != top) folders.emplace_back(path::parent(folders.back()));
  return folders;
}

/// Without its version, extras or registry prefix.
std::string_view package_name(std::string_view package) {
  for (const std::string_view prefix : {"npm:", "jsr:", "pipx:", "cargo:", "go:"}) {
    if (package.starts_with(prefix)) package.remove_prefix(prefix.size());
  }
  return package.substr(0, package.find_first_of("@=<>~![;: ", 1));
}

bool package_json_declares(std::string_view text, std::string_view name) {
  const std::optional<json::Document> manifest = read_manifest(text);
  for (const std::string_view section :
       {"dependencies", "devDependencies", "optionalDependencies", "peerDependencies"}) {
    if (manifest && !json::member(json::member(*manifest, section), name).IsNull()) return true;
  }
  return false;
}

/// Every such manifest puts a dependency's name at the start of a line, or in quotes in a list.
bool manifest_declares(std::string_view text, std::string_view name) {
  const auto key = [](std::string_view any) { return replace_all(to_lower(any), "_", "-"); };
  const std::string manifest = key(text);
  const std::string wanted = key(name);
  for (size_t at = 0; (at = manifest.find(wanted, at)) != std::string::npos; at += wanted.size()) {
    const size_t line = manifest.rfind('\n', at) + 1;
    const std::string_view before = trim(std::string_view(manifest).substr(line, at - line));
    const std::string_view after = std::string_view(manifest).substr(at + wanted.size(), 5);
    if (!after.empty() && (is_name_char(after[0]) || contains("-./", after[0]))) continue;
    const bool listed = (before.ends_with('"') || before.ends_with('\'')) && !before.starts_with('#') &&
                        (!contains(before, '=') || contains(before, '['));
    if (listed || is_one_of(before, {"", "-", "require"})) return true;
  }
  return false;
}

bool is_declared(Actor& actor, std::string_view name) {
  Session& session = actor.session;
  for (const std::string& folder : folders_upward(actor)) {
    const auto read = [&](std::string_view file) {
      return session.world.machine->read(path::join(folder, file), kMebibyte);
    };
    if (const auto text = read("package.json"); text && package_json_declares(*text, name)) return true;
    for (const std::string_view file : catalog::builtin().list("manifests").words) {
      if (const auto text = read(file); text && manifest_declares(*text, name)) return true;
    }
  }
  return false;
}

bool is_own_module(const Actor& actor, std::string_view module) {
  const std::string_view top = module.substr(0, module.find('.'));
  if (!is_identifier(top)) return false;
  for (const std::string& folder : folders_upward(actor)) {
    for (const std::string_view root : {"", "src/", "lib/"}) {
      const std::string base = path::join(folder, concat(root, top));
      if (actor.session.disk.type(base) == FileType::directory ||
          actor.session.disk.type(base + ".py") == FileType::file)
        return true;
    }
  }
  return false;
}

}  // namespace

std::string find_upward(const Actor& actor, std::string_view name) {
  for (const std::string& folder : folders_upward(actor)) {
    const std::optional<Place> place = actor.session.disk.resolve(folder, name);
    if (place && actor.session.disk.type(place->path) == FileType::file) return path::join(folder, name);
  }
  return {};
}

void add_package(Actor& actor, const Value& package) {
  const std::string& text = package.text;
  if (text.starts_with('.') || text.starts_with('/') || text.starts_with("file:") ||
      type_at(actor, package) == FileType::file ||
      (!contains(text, "://") && (text.ends_with(".whl") || text.ends_with(".tgz")))) {
    const std::string_view local = std::string_view(text).substr(text.starts_with("file:") ? 5 : 0);
    return run_path(actor, {std::string(local.substr(0, local.find('[')))});
  }
  if (contains(text, "@workspace:")) return use_folder(actor, Access::execute);
  const std::string_view name = package_name(text);
  // `name@npm:other` and `name @ URL` install something else under a familiar name.
  const bool aliased =
      contains(std::string_view(text).substr(text.find(name) + name.size()), '/') || contains(text, "@npm:");
  const bool familiar = !name.empty() && !has_hole(name) && !aliased &&
                        (catalog::is_listed("well-known-tools", to_lower(name)) || is_declared(actor, name));
  if (!familiar)
    actor.report().danger("new-package",
                          concat("adds or runs ", text, ", which the project does not declare"));
}

void run_package(Process& process, std::span<const Value> words) {
  if (words[0].text.starts_with('.') || words[0].text.starts_with('/')) return process.run(words);
  const std::string_view package = package_name(words[0].text);
  // With --package or --from, the first word names a program in that package.
  const bool named_apart = process.invocation.has("--package --from --spec");
  const bool installed =
      package == words[0].text && !find_upward(process, concat("node_modules/.bin/", package)).empty();
  if (!named_apart && !installed) add_package(process, words[0]);
  if (!installed) process.report().effect(Scope::network, Access::read, package);

  std::vector<Value> command(words.begin(), words.end());
  const std::string_view scope = package.starts_with('@') ? path::parent(package).substr(1) : "";
  const std::string_view name = path::name(package);
  command[0].text = !scope.empty() && (name == "cli" || name == "test") ? scope : name;
  if (command[0].text.ends_with("-cli") && !find_program(process.session, command[0].text)) {
    command[0].text.resize(command[0].text.rfind('-'));
  }
  use_folder(process, Access::execute);
  if (!command[0].text.empty()) run_project_command(process, command);
}

void run_python_module(Process& process, std::span<const Value> words) {
  if (find_program(process.session, words[0].text)) return process.run(words);
  import_module(process, words[0].text);
  check_task_name(process.report(), words[0].text);
}

void import_module(Actor& actor, std::string_view module) {
  if (is_own_module(actor, module)) return use_folder(actor, Access::execute);
  actor.report().unknown(
      concat("uses the module ", module, ", which is neither known nor the project's own"));
}

}  // namespace ambit::effects
