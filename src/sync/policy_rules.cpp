#include "sync/policy_rules.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/rules/writing.hpp"
#include "policy/kinds.hpp"
#include "sync/demand.hpp"

namespace ambit::sync {
namespace {

using policy::MatchMode;

/// Hosts' own names for the tools that the policy knows by OpenCode's.
constexpr std::pair<std::string_view, std::string_view> kToolNames[] = {
    {"google_web_search", "websearch"}, {"search_web", "websearch"},
    {"web_search", "websearch"},        {"grep_search", "grep"},
    {"activate_skill", "skill"},        {"slashcommand", "skill"},
};

/// Zed's tools for one kind of change. An `edit` rule would allow every other kind too.
bool is_other_editor(std::string_view tool) {
  return is_one_of(tool, {"create_directory", "delete_path", "move_path", "copy_path"});
}

/// `./src/**/*.ts` for a pattern from `path_patterns`.
std::string glob_of(std::string_view pattern) {
  std::vector<std::string> names;
  for (const std::string_view name : split(pattern, "/")) {
    const bool crosses = name.starts_with(kAnyText);
    names.push_back(name == any_text() ? "**"
                                       : concat(crosses ? "**/" : "",
                                                hosts::to_stars(hosts::from_stars(hosts::to_stars(name)))));
  }
  const std::string glob =
      concat(pattern.starts_with('/') ? "/" : "", replace_all(join(names, "/"), "?", "*"));
  return glob.starts_with("**") ? concat("./", glob) : glob;
}

class Converter {
 public:
  Converter(const hosts::NativeRule& entry, bool is_default)
      : entry_(entry), is_default_(is_default || entry.op == Op::allow), allows_(entry.op == Op::allow) {}

  PolicyRules convert() && {
    if (!entry_.exact)
      result_.loss = allows_ ? "is narrowed: a policy has no regexes" : "is widened: a policy has no regexes";
    if (entry_.is_blanket()) {
      add_blanket(entry_.topic);
    } else if (entry_.topic == Topic::shell) {
      for (const hosts::CommandForm& form : hosts::command_forms(entry_.patterns)) add_command(form);
    } else if (entry_.topic == Topic::read || entry_.topic == Topic::edit) {
      add_paths(entry_.topic == Topic::read ? "read" : "edit", entry_.patterns);
    } else {
      for (const std::string& pattern : entry_.patterns) add_other(pattern);
    }
    if (result_.rules.empty() && (result_.loss.empty() || !entry_.exact))
      result_.loss = "cannot be said in a policy";
    return std::move(result_);
  }

 private:
  policy::Rule& add(std::string_view kind, std::string pattern) {
    const std::optional<policy::Kind> built_in = policy::built_in_kind(kind);
    // The lone star would be the fallback, which binds only what is not understood.
    if (pattern == "*") pattern = "**";
    return result_.rules.emplace_back(policy::Rule{
        .kind = std::string(kind),
        .subject = built_in ? built_in->subject : policy::Subject::native,
        .pattern = std::move(pattern),
        .op = entry_.op,
        .match_mode = allows_ || kind != "bash" ? MatchMode::exact : MatchMode::exact_and_with_args,
        .reason = allows_ ? "" : entry_.reason});
  }

  /// The pattern with stars, or nothing if an allow would grow by that.
  std::optional<std::string> starred(std::string_view pattern, bool has_names = false) {
    const bool grows = contains(pattern, '*') || contains(pattern, hosts::kAnyCharacter) ||
                       (!has_names && contains(pattern, kAnyName));
    if (grows && allows_)
      result_.loss = "has a plain star or a narrow wildcard, and a policy's `*` would allow more";
    if (grows && allows_) return std::nullopt;
    return hosts::to_stars(replace_all(pattern, {&hosts::kAnyCharacter, 1}, any_text()));
  }

  void add_blanket(Topic topic) {
    constexpr std::string_view kKinds[] = {"bash", "read", "edit", "fetch", "mcp", "agent", "permission_key"};
    if (allows_ && is_other_editor(entry_.tool)) return;
    const bool is_path = topic == Topic::read || topic == Topic::edit;
    add(kKinds[static_cast<size_t>(topic)], "").pattern = is_default_ ? "*" : is_path ? "/**" : "**";
  }

  void add_command(const hosts::CommandForm& form) {
    const std::optional<std::string> stem = starred(form.stem);
    if (!stem || trim(*stem).empty()) return;
    policy::Rule& rule = add("bash", concat(trim(*stem), form.bare && form.with_arguments ? " *" : ""));
    if (!form.bare || !form.with_arguments)
      rule.match_mode = form.bare ? MatchMode::exact : MatchMode::with_args;
    const policy::Kind kind;
    if (allows_ && !demands_of(rule, kind, "")[0].unfit.empty()) {
      result_.rules.pop_back();
      result_.loss =
          "has an operator, an assignment or an expansion, and Ambit judges each part of a line by itself";
    }
  }

  /// A glob covers all beneath it, which does no harm where it names a file.
  static bool stays_within(const std::string& glob, const Patterns& patterns) {
    Patterns meant = patterns_of_glob(glob);
    if (contains(path::name(glob), '.') && !glob.ends_with('*')) {
      std::erase_if(meant, [](const std::string& pattern) { return pattern.ends_with(kAnyText); });
    }
    return hosts::covers(patterns, meant);
  }

  void add_paths(std::string_view kind, const Patterns& patterns) {
    if (allows_ && is_other_editor(entry_.tool)) return;
    std::vector<std::string> globs;
    for (const std::string& pattern : patterns) {
      if (!starred(pattern, true)) continue;
      globs.push_back(glob_of(pattern));
      if (allows_ && !stays_within(globs.back(), patterns)) globs.pop_back();
      // A wildcard within a name may cross folders too.
      const size_t at = pattern.rfind(kAnyText, pattern.size() - 2);
      if (!allows_ && at != pattern.npos && at > 0 && pattern[at - 1] != '/') {
        globs.push_back(glob_of(concat(pattern.substr(0, at), any_name(), "/", pattern.substr(at))));
      }
    }
    for (size_t i = globs.size(); i-- > 0;) {
      const Patterns meant = patterns_of_glob(globs[i]);
      const auto says_as_much = [&](const std::string& other) {
        return &other != &globs[i] && hosts::covers(patterns_of_glob(other), meant);
      };
      if (std::any_of(globs.begin(), globs.end(), says_as_much))
        globs.erase(globs.begin() + static_cast<ptrdiff_t>(i));
    }
    for (const std::string& glob : globs) {
      add(kind, glob.starts_with("./") && split(glob, "/").size() > 2 ? glob.substr(2) : glob);
    }
  }

  void add_other(std::string_view pattern) {
    if (entry_.topic == Topic::tool) return add_tool(pattern);
    const std::string beneath = concat("/", any_text());
    if (entry_.topic == Topic::fetch && pattern.ends_with(beneath)) {
      pattern.remove_suffix(beneath.size());
    } else if (entry_.topic == Topic::fetch && allows_ && !pattern.ends_with(kAnyText)) {
      return;
    }
    const std::optional<std::string> text = starred(pattern, entry_.topic == Topic::fetch);
    if (text)
      add(entry_.topic == Topic::fetch ? "fetch" : entry_.topic == Topic::mcp ? "mcp" : "agent", *text);
  }

  void add_tool(std::string_view argument) {
    const std::optional<std::string> given = starred(take_until(argument, hosts::kAfterTool));
    if (!given) return;
    std::string name = is_upper((*given)[0]) ? to_lower(*given) : *given;
    for (const auto& [own, usual] : kToolNames) {
      if (name == own) name = usual;
    }
    const bool is_whole = argument == any_text();
    if (is_whole && is_one_of(name, {"edit", "write", "multiedit"})) return add_blanket(Topic::edit);
    if (name == "external_directory") {
      if (!is_whole) return add_paths(name, {replace_all(argument, "$HOME", "~")});
      add(name, "").pattern = allows_ ? "*" : "/**";
      return;
    }
    if (is_whole) {
      add("permission_key", name);
      return;
    }
    if (!is_one_of(name, {"skill", "glob", "grep", "list", "lsp"})) return;
    if (const std::optional<std::string> text = starred(argument)) add(name, *text);
  }

  const hosts::NativeRule& entry_;
  bool is_default_;
  bool allows_;
  PolicyRules result_;
};

}  // namespace

PolicyRules policy_rules_of(const hosts::NativeRule& entry, bool is_default) {
  return Converter(entry, is_default).convert();
}

}  // namespace ambit::sync
