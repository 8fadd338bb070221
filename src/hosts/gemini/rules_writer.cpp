#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/gemini/rules.hpp"
#include "hosts/rules/regex.hpp"
#include "hosts/rules/writing.hpp"

namespace ambit::hosts::gemini {
namespace {

/// Allows rank low, so that the user's own asks and denies beat them. The rest rank above a project's
/// `tools.allowed`, which has 300.
int priority_of(const PortableRule& rule) {
  if (rule.fallback) return 0;
  return rule.op == Op::deny ? 900 : rule.tier == 0 ? 10 : 500 + rule.tier;
}

/// A wildcard must not run on into the call's other arguments.
std::string regex_in_json(std::string_view pattern) {
  return to_regex(json_escaped(pattern), "[^\\x00]*");
}

class Speller {
 public:
  explicit Speller(const PortableRule& rule) : rule_(rule) {}

  std::vector<NativeRule> spell() {
    if (rule_.fallback) {
      // Commands ask anyway.
      if (rule_.topic == Topic::shell && rule_.op != Op::ask) add({kShellTool});
    } else if (rule_.topic == Topic::read || rule_.topic == Topic::edit) {
      add_path();
    } else {
      for (const CommandForm& form : command_forms(rule_.patterns)) add_form(form);
    }
    std::erase_if(entries_, [](const NativeRule& entry) { return !entry.is_live(); });
    return std::move(entries_);
  }

 private:
  NativeRule& add(const Fields& fields) {
    NativeRule& entry = entries_.emplace_back(parse_rule(fields, rule_.op, priority_of(rule_)));
    entry.reason = rule_.reason;
    return entry;
  }

  void add_form(const CommandForm& form) {
    if (rule_.topic == Topic::shell) add_command(form);
    if (rule_.topic == Topic::mcp) add_mcp(form.stem);
    if (rule_.topic == Topic::agent) {
      add({"invoke_agent", "argsPattern", concat("\"agent_name\":\"", regex_in_json(form.stem), "\"")});
    }
    // The URLs stand somewhere in a prompt, which may hold others.
    if (rule_.topic == Topic::fetch && rule_.op != Op::allow) {
      const std::string_view host = form.stem.substr(0, form.stem.find('/'));
      add({"web_fetch", "argsPattern", regex_in_json(host)});
    }
    if (rule_.topic == Topic::tool && form.stem == tool_text("websearch", any_text())) {
      add({"google_web_search"}).patterns = rule_.patterns;
    }
  }

  void add_command(const CommandForm& form) {
    // A prefix also matches when a double quote follows it, as in `git"k"`, which an allow must not.
    if (form.bare && form.with_arguments && !has_wildcard(form.stem) && rule_.op != Op::allow) {
      add({kShellTool, "commandPrefix", form.stem});
      return;
    }
    const std::string_view end = !form.with_arguments ? "\"" : form.bare ? "[ \"]" : " ";
    add({kShellTool, "commandRegex", concat(regex_in_json(form.stem), end)});
  }

  void add_mcp(std::string_view pattern) {
    const size_t at = pattern.find("__");
    const std::string_view server = pattern.substr(0, at);
    const std::string_view tool = at == pattern.npos ? server : pattern.substr(at + 2);
    add({has_wildcard(tool) ? "*" : tool, "mcpName", has_wildcard(server) ? "*" : server});
  }

  /// A path is not resolved, so only its end can be relied on, and only to restrict.
  void add_path() {
    if (rule_.op == Op::allow) return;
    const std::string regex =
        concat(R"("file_path":"([^\x00]*/|))", regex_in_json(path_ending(rule_.glob)), "[/\"]");
    if (rule_.topic == Topic::read) add({"read_file", "argsPattern", regex});
    if (rule_.topic == Topic::edit) add({"write_file", "argsPattern", regex});
    if (rule_.topic == Topic::edit) add({"replace", "argsPattern", regex});
  }

  const PortableRule& rule_;
  std::vector<NativeRule> entries_;
};

std::vector<NativeRule> spell(const PortableRule& rule) {
  return Speller(rule).spell();
}

std::string file(const Places& places, Level level) {
  return level == Level::user ? path::join(places[kUserPolicies], "ambit.toml") : "";
}

std::string edit(const RuleSource& source, const RuleEdit& changes) {
  std::string lines;
  for (const NativeRule& entry : changes.wanted) {
    lines += concat("\n[[rule]]\ntoolName = ", double_quote(entry.tool), "\n");
    if (!entry.text.starts_with("toolName")) lines += concat(entry.text, "\n");
    lines += concat("decision = \"", kDecisions[static_cast<int>(entry.op)],
                    "\"\npriority = ", std::to_string(entry.priority), "\n");
    if (entry.op == Op::deny && !entry.reason.empty())
      lines += concat("denyMessage = ", double_quote(entry.reason), "\n");
  }
  return with_marked_part(source, lines.empty() ? "" : lines + "\n");
}

}  // namespace

constexpr Writing kWriting{
    .file = file,
    .spell = spell,
    .edit = edit,
    .home = {kUser},
    .limit = "Gemini CLI refuses long or nested regexes",
    .has_exceptions = true,
};

}  // namespace ambit::hosts::gemini
