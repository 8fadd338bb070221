#include "audit/inputs.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <unordered_set>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "hosts/claude/rules.hpp"
#include "hosts/copilot/rules.hpp"
#include "hosts/gemini/rules.hpp"
#include "machine/checkout.hpp"
#include "machine/environment.hpp"
#include "machine/real_machine.hpp"
#include "policy/option_values.hpp"
#include "settings/file_change.hpp"
#include "settings/json_tree.hpp"

namespace ambit::audit {
namespace {

using hosts::Level;
using hosts::RuleLanguage;
using machine::FileType;
using Kind = Input::Kind;

/// What a folder is to Claude Code. `top` is a `.claude` folder or a plugin's root.
enum class Area : uint8_t { none, top, skills, skill, commands, agents };

constexpr std::pair<std::string_view, Area> kAreas[] = {
    {"skills", Area::skills}, {"commands", Area::commands}, {"agents", Area::agents}};

struct AgentFolders {
  const RuleLanguage* host;
  hosts::Location user;
  hosts::Location project;
};
constexpr AgentFolders kOtherAgents[] = {
    {&hosts::gemini::kRules, hosts::gemini::kUserAgents, hosts::gemini::kProjectAgents},
    {&hosts::copilot::kRules, hosts::copilot::kUserAgents, hosts::copilot::kProjectAgents},
};

std::vector<const RuleLanguage*> languages() {
  std::vector<const RuleLanguage*> all(hosts::all_rule_languages().begin(),
                                       hosts::all_rule_languages().end());
  all.push_back(&hosts::copilot::kRules);
  return all;
}

bool holds_settings(std::string_view name) {
  return is_one_of(name, {".claude", ".codex", ".config", ".copilot", ".cursor", ".gemini", ".github",
                          ".opencode", ".vscode", ".zed", "opencode.json", "opencode.jsonc"});
}

bool holds_other_peoples_files(std::string_view name) {
  return is_one_of(name, {".git", ".hg", ".jj", ".cache", ".venv", "venv", "node_modules", "site-packages"});
}

bool is_script(std::string_view file) {
  return file.ends_with(".sh") || file.ends_with(".cron") ||
         is_one_of(path::name(file), {"Makefile", "justfile", "crontab", "package.json", ".gitlab-ci.yml"}) ||
         path::parent(file).ends_with("/.github/workflows");
}

/// What the folders above say about a file.
struct Position {
  Area area = Area::none;
  Level level = Level::project;
  bool in_plugin = false;
  bool only_areas = false;  ///< Nothing but skills, commands and agents is wanted here.
  std::string project;
};

class Finder {
 public:
  explicit Finder(const Target& target) : target_(target) {}

  Inputs find() {
    if (target_.with_user) add_users_files();
    for (const std::string& given : target_.paths) {
      if (machine_.type(given) == FileType::directory) {
        walk(given, position_of(given, given));
        add_main_checkouts_file(given);
      } else {
        add_named_file(given);
      }
    }
    return std::move(inputs_);
  }

 private:
  void add(Input input, const std::string& real) {
    if (seen_.insert(real).second) inputs_.files.push_back(std::move(input));
  }

  void add(const Input& input) { add(input, real_path(input.path)); }

  static std::vector<Input> settings_of(const hosts::Places& places, Level level) {
    std::vector<Input> found;
    for (const RuleLanguage* host : languages()) {
      for (std::string& file : host->files(places, level))
        found.push_back({.path = std::move(file), .host = host, .level = level, .project = places.project});
    }
    for (const AgentFolders& folders : kOtherAgents) {
      if (level == Level::managed) break;
      for (std::string& file :
           hosts::files_in(places[level == Level::user ? folders.user : folders.project], ".md"))
        found.push_back({std::move(file), Kind::agent, folders.host, level, false, places.project});
    }
    return found;
  }

  /// A folder is a project, or else a copy of a home folder, as in a repository of dotfiles.
  std::vector<Input> settings_in(const std::string& folder) const {
    const hosts::Places places{folder, path::join(folder, ".config"), folder};
    const bool is_root = std::find(target_.paths.begin(), target_.paths.end(), folder) != target_.paths.end();
    const bool is_home = folder == target_.places.home ||
                         (!is_root && is_one_of(path::name(folder), {"home", "claude", "claude-code"}) &&
                          machine_.type(path::join(folder, ".git")) == FileType::missing);
    std::vector<Input> found = settings_of(places, is_home ? Level::user : Level::project);
    for (Input& input : settings_of(places, is_home ? Level::project : Level::user))
      found.push_back(std::move(input));
    return found;
  }

  void add_present(const std::vector<Input>& candidates) {
    for (const Input& input : candidates) {
      if (::access(input.path.c_str(), F_OK) == 0 || errno == EACCES) add(input);
    }
  }

  void add_users_files() {
    add_present(settings_of(target_.places, Level::managed));
    add_present(settings_of(target_.places, Level::user));
    walk(real_path(target_.places[{hosts::claude::kUser}]),
         {.area = Area::top, .level = Level::user, .only_areas = true});
  }

  /// Linked worktrees share the main checkout's local settings.
  void add_main_checkouts_file(const std::string& root) {
    const std::string git = machine::common_git_folder(machine_, root);
    if (path::name(git) != ".git") return;
    const hosts::Places main{.project = std::string(path::parent(git))};
    add_present(
        {{.path = main[hosts::claude::kLocalSettings], .host = &hosts::claude::kRules, .project = root}});
  }

  /// A file that was asked for by name is read wherever it lies.
  void add_named_file(const std::string& file) {
    std::vector<Input> known = settings_of(target_.places, Level::managed);
    for (Input& input : settings_of(target_.places, Level::user)) known.push_back(std::move(input));
    std::string folder = file;
    for (int depth = 0; depth < 3; ++depth) {
      folder = std::string(path::parent(folder));
      for (Input& input : settings_in(folder)) known.push_back(std::move(input));
    }
    const auto same =
        std::find_if(known.begin(), known.end(), [&](const Input& one) { return one.path == file; });
    if (same != known.end()) return add(*same);

    folder = std::string(path::parent(file));
    Position here = position_of(folder, folder);
    if (has_manifest(folder)) here = {.area = Area::top, .in_plugin = true, .project = folder};
    add(input_for(file, here).value_or(guess(file, here)));
  }

  static Input guess(const std::string& file, const Position& here) {
    Input input{file, Kind::settings, &hosts::claude::kRules, here.level, here.in_plugin, here.project};
    const std::string name = to_lower(path::name(file));
    if (name.ends_with(".md"))
      input.kind = path::parent(file).ends_with("/agents") ? Kind::agent : Kind::skill;
    if (name.ends_with(".toml")) input.host = &hosts::gemini::kRules;
    if (name.ends_with(".rules")) input.host = hosts::find_rule_language("codex");
    if (name.starts_with("opencode")) input.host = hosts::find_rule_language("opencode");
    if (name.ends_with(".toml")) input.level = Level::user;
    if (name == hosts::claude::kManagedSettings.name) input.level = Level::managed;
    return input;
  }

  bool has_manifest(const std::string& folder) const {
    return machine_.type(path::join(folder, ".claude-plugin/plugin.json")) != FileType::missing;
  }

  /// The position of a folder at which a search starts.
  Position position_of(const std::string& folder, const std::string& project) {
    if (folder == "/") return {.project = project};
    const std::string above(path::parent(folder));
    Position outer = position_of(above, project);
    if (has_manifest(above)) outer = {.area = Area::top, .in_plugin = true, .project = project};
    return enter(outer, folder);
  }

  Position enter(Position here, const std::string& folder) const {
    const std::string_view name = path::name(folder);
    const Area outer = here.area;
    if (outer != Area::commands && outer != Area::agents)
      here.area = outer == Area::skills ? Area::skill : Area::none;
    for (const auto& [area_name, area] : kAreas) {
      if (outer == Area::top && name == area_name) here.area = area;
    }
    if (name == ".claude") {
      here.area = Area::top;
      here.in_plugin = false;
      here.project = path::parent(folder);
    } else if (const auto declared = declared_.find(folder); declared != declared_.end()) {
      here.area = declared->second;
      here.in_plugin = true;
    } else if (here.area == Area::none && path::parent(folder).ends_with("/plugins")) {
      here.area = Area::top;
      here.in_plugin = true;
    }
    return here;
  }

  /// Notes the folders and files that a plugin's manifest, or its entry in a marketplace, names.
  void declare_parts(const std::string& root, const settings::Node& plugin) {
    for (const auto& [key, area] : kAreas) {
      const settings::Node& value = plugin[key];
      for (const settings::Node& one : value.is_array() ? std::span(value.children) : std::span(&value, 1)) {
        if (one.is_string()) declared_.emplace(path::normalise(path::join(root, one.text)), area);
      }
    }
  }

  settings::Node read_manifest(const std::string& file) {
    try {
      return settings::parse_json(file, read_file(file, settings::kMaxFileSize).value_or("")).root;
    } catch (const Error&) {
      inputs_.unreadable.push_back({file, "cannot be read as JSON"});
      return {};
    }
  }

  void read_manifests(const std::string& folder, Position& here) {
    const settings::Node plugin = read_manifest(path::join(folder, ".claude-plugin/plugin.json"));
    const settings::Node market = read_manifest(path::join(folder, ".claude-plugin/marketplace.json"));
    declare_parts(folder, plugin);
    bool is_plugin = has_manifest(folder);
    const std::string shelf = path::join(folder, market["metadata"]["pluginRoot"].text);
    for (const settings::Node& entry : market["plugins"].children) {
      const std::string& source = entry["source"].text;
      if (!entry["source"].is_string()) continue;
      const std::string root = path::normalise(path::join(source.starts_with('.') ? folder : shelf, source));
      declared_[root] = Area::top;
      declare_parts(root, entry);
      is_plugin |= root == folder;
    }
    if (!is_plugin) return;
    here.area = Area::top;
    here.in_plugin = true;
  }

  std::optional<Input> input_for(const std::string& file, const Position& here) const {
    const std::string_view name = path::name(file);
    const auto declared = declared_.find(file);
    const Area area = declared == declared_.end() ? here.area : declared->second;
    const bool is_plugin_root = area == Area::top && here.in_plugin;
    const auto as = [&](Kind kind) {
      return Input{file, kind, &hosts::claude::kRules, here.level, here.in_plugin, here.project};
    };
    if (name == "SKILL.md" &&
        (area == Area::skill || is_plugin_root || declared_.contains(std::string(path::parent(file)))))
      return as(Kind::skill);
    if (name.ends_with(".md") && area == Area::commands) return as(Kind::skill);
    if (name.ends_with(".md") && area == Area::agents) return as(Kind::agent);
    if (name == "settings.json" && is_plugin_root && has_manifest(std::string(path::parent(file))))
      return as(Kind::plugin_settings);
    return is_script(file) && !here.only_areas ? std::optional(as(Kind::script)) : std::nullopt;
  }

  void visit_file(const std::string& file, const std::string& real, const Position& here) {
    const std::string_view folder = path::name(path::parent(file));
    if (std::optional<Input> input = input_for(file, here)) {
      add(std::move(*input), real);
    } else if (!seen_.contains(real) &&
               (file.ends_with("/SKILL.md") ||
                (file.ends_with(".md") && is_one_of(folder, {"agents", "commands"})))) {
      inputs_.skipped.push_back({file, "is not in a place from which Claude Code loads it"});
    }
  }

  void visit_folder(const std::string& folder, const std::string& real, const Position& outer) {
    const std::string_view name = path::name(folder);
    const bool is_state =
        outer.area == Area::top && !outer.in_plugin && is_one_of(name, {"worktrees", "projects", "plugins"});
    Position here = enter(outer, folder);
    if (is_state || (here.area == Area::none && holds_other_peoples_files(name))) return;
    here.only_areas |= real != folder;
    if (here.area != Area::none || !here.only_areas) walk(real, std::move(here));
  }

  /// The folder's path has no links in it.
  void walk(const std::string& folder, Position here) {
    if (!walked_.emplace(concat(folder, "/", std::to_string(static_cast<int>(here.area)))).second) return;
    machine_.forget_if_large();
    const std::vector<machine::Entry> entries = machine_.list(folder);
    if (entries.empty() && ::access(folder.c_str(), R_OK | X_OK) != 0 && errno == EACCES)
      inputs_.unreadable.push_back({folder, "Permission denied"});
    const auto has = [&](auto wanted) {
      return std::any_of(entries.begin(), entries.end(),
                         [&](const machine::Entry& one) { return wanted(one.name); });
    };
    if (has([](std::string_view name) { return name == "CACHEDIR.TAG"; })) return;
    if (has([](std::string_view name) { return name == ".claude-plugin"; })) read_manifests(folder, here);
    if (!here.only_areas && has(holds_settings)) add_present(settings_in(folder));
    if (path::name(folder) == ".claude" && !here.only_areas) add_present(claude_settings_of(here.project));

    for (const machine::Entry& entry : entries) {
      const std::string child = path::join(folder, entry.name);
      const bool is_link = entry.type == FileType::symlink;
      const std::string real = is_link ? real_path(child) : child;
      const FileType type = is_link ? machine_.type(real) : entry.type;
      if (type == FileType::directory) visit_folder(child, real, here);
      if (type == FileType::file) visit_file(child, real, here);
    }
  }

  /// For a search that starts at a `.claude` folder.
  std::vector<Input> claude_settings_of(const std::string& project) const {
    std::vector<Input> found = settings_in(project);
    std::erase_if(found, [](const Input& input) { return input.host != &hosts::claude::kRules; });
    return found;
  }

  const Target& target_;
  machine::RealMachine machine_;
  Inputs inputs_;
  std::map<std::string, Area> declared_;
  std::unordered_set<std::string> seen_;
  std::unordered_set<std::string> walked_;
};

std::string folder_from(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr || *value == '\0' ? "" : policy::absolute_path(value);
}

}  // namespace

void Target::add_path(const std::string& path) {
  if (::access(path.c_str(), F_OK) != 0) throw system_error("audit", path);
  std::string real = real_path(path);
  const bool is_folder = machine::RealMachine().type(real) == FileType::directory;
  has_folder |= is_folder;
  // A file's own name says what it is, wherever a link leads.
  paths.push_back(is_folder ? real : path);
}

Inputs find_inputs(const Target& target) {
  return Finder(target).find();
}

std::string default_root() {
  for (std::string root :
       {folder_from("PERMISSION_HYGIENE_SCAN_ROOT"), folder_from("PERMISSION_HYGIENE_FIXTURE_DIR"),
        machine::find_checkout(machine::RealMachine(), machine::working_directory()),
        folder_from("CLAUDE_PROJECT_DIR")}) {
    if (!root.empty()) return root;
  }
  throw Error("this is not a git repository; name a folder, as in `ambit audit .`, or pass --user-only",
              Fault::usage);
}

}  // namespace ambit::audit
