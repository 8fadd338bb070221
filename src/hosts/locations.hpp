#pragma once

#include <map>
#include <string>
#include <string_view>

// Where each agent keeps its files. A path is written here and nowhere else.

namespace ambit::hosts {

enum class System { gnu_linux, macos, windows };

#ifdef __APPLE__
inline constexpr System kThisSystem = System::macos;
#else
inline constexpr System kThisSystem = System::gnu_linux;
#endif

/// A folder on each system. It starts with `~` (home), `.` (the project), `$CONFIG` (`$XDG_CONFIG_HOME` or
/// `~/.config`), or is absolute. Windows paths are written with `/`, which Windows accepts.
struct Folder {
  std::string_view gnu_linux;
  std::string_view macos = gnu_linux;
  std::string_view windows = gnu_linux;
  std::string_view variable;          ///< An environment variable that moves it.
  std::string_view beneath_variable;  ///< What to add to that variable's value.
};

struct Location {
  Folder folder;
  std::string_view name;  ///< Beneath the folder; empty for the folder itself.
};

/// Turns locations into paths for one user and project.
struct Places {
  std::string home;
  std::string config_home;
  std::string project;
  System system = kThisSystem;
  std::map<std::string_view, std::string> moved;  ///< By `Folder::variable`.
  std::string root;  ///< Put before system-wide folders, so that tests can have their own.

  /// From HOME and the agents' variables. Throws if HOME is not set.
  static Places of_this_process(std::string project);

  std::string operator[](const Location& location) const;
};

inline constexpr Folder kHomeFolder{"~"};
inline constexpr Folder kProjectFolder{"."};

namespace claude {
inline constexpr Folder kUser{.gnu_linux = "~/.claude", .variable = "CLAUDE_CONFIG_DIR"};
inline constexpr Folder kProject{"./.claude"};
inline constexpr Folder kManaged{"/etc/claude-code", "/Library/Application Support/ClaudeCode",
                                 "C:/Program Files/ClaudeCode"};

inline constexpr Location kUserSettings{kUser, "settings.json"};
inline constexpr Location kProjectSettings{kProject, "settings.json"};
inline constexpr Location kLocalSettings{kProject, "settings.local.json"};
inline constexpr Location kManagedSettings{kManaged, "managed-settings.json"};
inline constexpr Location kManagedSettingsFolder{kManaged, "managed-settings.d"};
/// Records which folders are trusted.
inline constexpr Location kState{{.gnu_linux = "~", .variable = kUser.variable}, ".claude.json"};
inline constexpr Location kUserAgents{kUser, "agents"};
inline constexpr Location kProjectAgents{kProject, "agents"};
inline constexpr Location kTranscripts{kUser, "projects"};
inline constexpr Location kInstalledPlugins{kUser, "plugins/installed_plugins.json"};
}  // namespace claude

namespace codex {
inline constexpr Folder kUser{.gnu_linux = "~/.codex", .variable = "CODEX_HOME"};
inline constexpr Folder kProject{"./.codex"};
inline constexpr Folder kManaged{"/etc/codex", "/etc/codex", "C:/ProgramData/OpenAI/Codex"};

inline constexpr Location kUserConfig{kUser, "config.toml"};
inline constexpr Location kProjectConfig{kProject, "config.toml"};
inline constexpr Location kRequirements{kManaged, "requirements.toml"};
inline constexpr Location kUserHooks{kUser, "hooks.json"};
inline constexpr Location kUserRules{kUser, "rules"};
inline constexpr Location kProjectRules{kProject, "rules"};
inline constexpr Location kUserAgents{kUser, "agents"};
inline constexpr Location kProjectAgents{kProject, "agents"};
inline constexpr Location kTranscripts{kUser, "sessions"};
inline constexpr Location kArchivedTranscripts{kUser, "archived_sessions"};
}  // namespace codex

namespace gemini {
inline constexpr Folder kUser{
    .gnu_linux = "~/.gemini", .variable = "GEMINI_CLI_HOME", .beneath_variable = "/.gemini"};
inline constexpr Folder kProject{"./.gemini"};
inline constexpr Folder kManaged{"/etc/gemini-cli", "/Library/Application Support/GeminiCli",
                                 "C:/ProgramData/gemini-cli"};

inline constexpr Location kUserSettings{kUser, "settings.json"};
inline constexpr Location kProjectSettings{kProject, "settings.json"};
inline constexpr Location kManagedSettings{kManaged, "settings.json"};
inline constexpr Location kUserPolicies{kUser, "policies"};
inline constexpr Location kManagedPolicies{kManaged, "policies"};
inline constexpr Location kUserAgents{kUser, "agents"};
inline constexpr Location kProjectAgents{kProject, "agents"};
inline constexpr Location kProjectIndex{kUser, "projects.json"};
inline constexpr Location kTrustedFolders{kUser, "trustedFolders.json"};
inline constexpr Location kTranscripts{kUser, "tmp"};
}  // namespace gemini

namespace opencode {
inline constexpr Folder kUser{"$CONFIG/opencode"};
inline constexpr Folder kProject{"./.opencode"};
inline constexpr Folder kManaged{"/etc/opencode", "/Library/Application Support/opencode",
                                 "C:/ProgramData/opencode"};

inline constexpr Location kUserConfig{kUser, "opencode.json"};
inline constexpr Location kUserConfigWithComments{kUser, "opencode.jsonc"};
inline constexpr Location kProjectConfig{kProjectFolder, "opencode.json"};
inline constexpr Location kProjectConfigWithComments{kProjectFolder, "opencode.jsonc"};
inline constexpr Location kPlugin{kUser, "plugins/ambit.js"};
inline constexpr Location kUserAgents{kUser, "agents"};
inline constexpr Location kProjectAgents{kProject, "agents"};
inline constexpr Location kTranscripts{{.gnu_linux = "~/.local/share", .variable = "XDG_DATA_HOME"},
                                       "opencode/opencode.db"};
}  // namespace opencode

namespace copilot {
inline constexpr Folder kUser{.gnu_linux = "~/.copilot", .variable = "COPILOT_HOME"};
inline constexpr Folder kProject{"./.github"};

inline constexpr Location kUserSettings{kUser, "settings.json"};
inline constexpr Location kProjectSettings{kProject, "copilot/settings.json"};
inline constexpr Location kLocalSettings{kProject, "copilot/settings.local.json"};
inline constexpr Location kApprovals{kUser, "permissions-config.json"};
inline constexpr Location kHooks{kUser, "hooks/ambit.json"};
inline constexpr Location kUserAgents{kUser, "agents"};
inline constexpr Location kProjectAgents{kProject, "agents"};
inline constexpr Location kTranscripts{kUser, "session-state"};
}  // namespace copilot

namespace cursor {
inline constexpr Folder kUser{"~/.cursor"};
inline constexpr Folder kProject{"./.cursor"};
inline constexpr Folder kEditor{"$CONFIG/Cursor/User", "~/Library/Application Support/Cursor/User",
                                "~/AppData/Roaming/Cursor/User"};

inline constexpr Location kUserPermissions{kUser, "permissions.json"};
inline constexpr Location kProjectPermissions{kProject, "permissions.json"};
inline constexpr Location kUserCliConfig{{.gnu_linux = "~/.cursor", .variable = "CURSOR_CONFIG_DIR"},
                                         "cli-config.json"};
inline constexpr Location kProjectCliConfig{kProject, "cli.json"};
inline constexpr Location kEditorSettings{kEditor, "settings.json"};
inline constexpr Location kUserHooks{kUser, "hooks.json"};
inline constexpr Location kUserAgents{kUser, "agents"};
inline constexpr Location kProjectAgents{kProject, "agents"};
}  // namespace cursor

namespace zed {
inline constexpr Folder kUser{"$CONFIG/zed", "~/.config/zed", "~/AppData/Roaming/Zed"};

inline constexpr Location kUserSettings{kUser, "settings.json"};
inline constexpr Location kProjectSettings{kProjectFolder, ".zed/settings.json"};
}  // namespace zed

namespace vscode {
inline constexpr Folder kUser{"$CONFIG/Code/User", "~/Library/Application Support/Code/User",
                              "~/AppData/Roaming/Code/User"};

inline constexpr Location kUserSettings{kUser, "settings.json"};
inline constexpr Location kProjectSettings{kProjectFolder, ".vscode/settings.json"};
}  // namespace vscode

}  // namespace ambit::hosts
