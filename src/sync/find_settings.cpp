#include <unistd.h>

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "sync/import.hpp"
#include "sync/plan.hpp"

namespace ambit::sync {
namespace {

using hosts::Level;
using hosts::RuleLanguage;

Settings read_as(const RuleLanguage& language, hosts::RuleSource source, std::string_view home) {
  hosts::RuleFile file = language.read(source);
  mark_generated(file, RecordFile(home, {std::string(language.name), source.path}).record());
  return {&language, std::move(source), std::move(file)};
}

/// A file in a project means what it does there. Any other is read as the user's own.
Level level_of(const RuleLanguage& language, const std::string& path, const hosts::Places& places) {
  const std::vector<std::string> usual = language.files(places, Level::user);
  if (std::count(usual.begin(), usual.end(), path) > 0) return Level::user;
  return language.name == "claude" || contains(path, "/.cursor/") ? Level::project : Level::user;
}

/// Several hosts may find rules in one file, as Claude Code and Cursor's CLI both do. The one that finds the
/// most live ones is taken.
Settings read_as_likeliest(const std::string& path, const std::string& text, const hosts::Places& places) {
  const std::string_view name = path.ends_with(".rules")  ? "codex"
                                : path.ends_with(".toml") ? "gemini"
                                                          : "claude";
  const auto attempt = [&](const RuleLanguage& language) {
    return read_as(language, {path, text, level_of(language, path, places)}, places.home);
  };
  const auto score = [](const Settings& one) {
    const std::vector<hosts::NativeRule>& rules = one.file.rules;
    return std::pair(std::count_if(rules.begin(), rules.end(), std::mem_fn(&hosts::NativeRule::is_live)),
                     rules.size());
  };
  Settings best = attempt(language_named(name));
  if (name != "claude") return best;
  for (const RuleLanguage* language : hosts::all_rule_languages()) {
    if (is_one_of(language->name, {"claude", "codex"}) ||
        (language->name == "gemini" && !path.ends_with(".json")))
      continue;
    if (Settings other = attempt(*language); score(other) > score(best)) best = std::move(other);
  }
  return best;
}

}  // namespace

std::vector<Settings> find_settings(std::span<const std::string> names, Level level,
                                    const hosts::Places& places) {
  const std::string all = "all";
  std::vector<Settings> found;
  for (const RuleLanguage* language : chosen_languages(names.empty() ? std::span(&all, 1) : names, places)) {
    for (const std::string& path : language->files(places, level)) {
      std::optional<std::string> text = read_file(path, settings::kMaxFileSize);
      if (text) found.push_back(read_as(*language, {path, std::move(*text), level}, places.home));
    }
  }
  if (found.empty()) throw Error("no agent's settings were found; name a file to import", Fault::no_input);
  return found;
}

std::vector<Settings> read_settings(std::span<const std::string> paths, std::span<const std::string> names,
                                    const hosts::Places& places) {
  if (names.size() > 1) throw Error("with a file, --host names the one agent that it is for", Fault::usage);
  std::vector<Settings> found;
  for (const std::string& path : paths) {
    const std::optional<std::string> text =
        path == "-" ? read_all(STDIN_FILENO, settings::kMaxFileSize, "standard input")
                    : read_file(path, settings::kMaxFileSize);
    if (!text) throw Error(concat("there is no file ", path), Fault::no_input);
    if (names.empty()) {
      found.push_back(read_as_likeliest(path, *text, places));
    } else {
      const RuleLanguage& language = language_named(names[0]);
      found.push_back(read_as(language, {path, *text, level_of(language, path, places)}, places.home));
    }
  }
  return found;
}

}  // namespace ambit::sync
