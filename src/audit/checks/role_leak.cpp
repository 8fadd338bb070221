#include <algorithm>
#include <set>

#include "audit/checks/checks.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "hosts/claude/rules.hpp"

namespace ambit::audit {
namespace {

using Tools = std::vector<ListItem>;

/// What a host calls its tools in an agent's file, in lower case.
struct Vocabulary {
  std::string_view host;
  std::string_view web;
  std::string_view write;
  std::string_view shell;
};

constexpr Vocabulary kVocabularies[] = {
    {"claude", "webfetch websearch", "write edit multiedit notebookedit", "bash powershell monitor"},
    {"gemini", "web_fetch google_web_search", "write_file replace", "run_shell_command"},
    {"copilot", "web fetch webfetch websearch web/fetch", "edit write editfiles edit/editfiles",
     "execute shell bash powershell runcommands"},
};

std::string_view tool_of(const ListItem& item) {
  return std::string_view(item.text).substr(0, item.text.find('('));
}

const ListItem* find_any(const Tools& tools, std::string_view names) {
  const auto found = std::ranges::find_if(
      tools, [&](const ListItem& item) { return is_among(to_lower(tool_of(item)), names); });
  return found == tools.end() ? nullptr : &*found;
}

class AgentCheck {
 public:
  AgentCheck(const Review& review, const Vocabulary& names)
      : review_(review),
        document_(review.document),
        names_(names),
        tools_(list("tools")),
        removed_(list("disallowedTools")) {}

  void run() {
    if (document_.is_claude()) check_entries();
    const Field* field = document_.front.find("tools");
    if (field == nullptr || find_any(tools_, "*") != nullptr) return check_unlimited(field);
    std::set<std::string> removed;
    for (const ListItem& item : removed_) removed.insert(to_lower(tool_of(item)));
    std::erase_if(tools_, [&](const ListItem& item) { return removed.contains(to_lower(tool_of(item))); });

    const ListItem* web = find_any(tools_, names_.web);
    const ListItem* shell = find_any(tools_, names_.shell);
    const ListItem* power = shell != nullptr ? shell : find_any(tools_, names_.write);
    if (web != nullptr && power != nullptr) {
      add(Severity::warning, *power,
          concat("this agent reads the web with ", quoted(tool_of(*web)), " and holds ",
                 quoted(tool_of(*power)), ", so a page that it reads can make it ",
                 shell != nullptr ? "run commands" : "change files"),
          "Split it in two: one that reads the web, and one that acts. `ambit role write research` makes the "
          "first.");
    } else if (power != nullptr && claims_to_be_read_only() && !document_.front.find("hooks")) {
      add(Severity::warning, *power,
          concat("this agent is described as read-only, but ", quoted(tool_of(*power)), " can change files"),
          "Remove the tool, or bind the agent to a role with a read-only shell: see `ambit role list`.");
    }
    const auto whole_server = std::find_if(tools_.begin(), tools_.end(), [](const ListItem& item) {
      return item.text.starts_with("mcp__") &&
             (item.text.ends_with("__*") || item.text.find("__", 5) == std::string::npos);
    });
    if (power == nullptr && whole_server != tools_.end()) {
      add(Severity::warning, *whole_server,
          "this agent has no tool that writes, but all of an MCP server's, which may",
          "Name the server's tools that only read.");
    }
  }

 private:
  Tools list(std::string_view key) const {
    const Field* field = document_.front.find(key);
    return field == nullptr ? Tools() : read_tool_list(document_.text, field->value);
  }

  void add(Severity severity, const ListItem& item, std::string message, std::string advice) const {
    review_.add(Check::role_leak, severity, item.span, item.text, std::move(message), std::move(advice));
  }

  bool claims_to_be_read_only() const {
    const Field* description = document_.front.find("description");
    const std::string text = description == nullptr ? "" : to_lower(document_.slice(description->value));
    return contains(text, "read-only") || contains(text, "read only");
  }

  void check_entries() const {
    for (const Tools* tools : {&tools_, &removed_}) {
      for (const ListItem& item : *tools) {
        NativeRule rule = hosts::claude::parse_rule(item.text, Op::deny);
        rule.span = item.span;
        rule.op = tools == &tools_ ? Op::allow : Op::deny;
        check_secrets(review_, rule);
        const bool has_specifier = !is_one_of(hosts::claude::specifier_of(item.text), {"", "*"});
        if (rule.flaw == hosts::Flaw::malformed || rule.flaw == hosts::Flaw::unknown_tool) {
          check_dead_rule(review_, rule);
        } else if (has_specifier && tools == &removed_) {
          add(Severity::warning, item,
              concat("this removes all of ", rule.tool, ", not just what stands in the parentheses"),
              "Put the narrow rule under `permissions.deny` in the settings.");
        } else if (has_specifier && rule.topic != Topic::agent) {
          add(Severity::warning, item,
              concat("this gives the agent all of ", rule.tool,
                     ": in `tools`, parentheses neither limit nor approve"),
              "Remove the tool, or bind the agent to a role that limits it: see `ambit role list`.");
        }
      }
    }
  }

  void check_unlimited(const Field* field) const {
    const Field* mistaken = document_.front.find("allowed-tools");
    const Field* removal = document_.front.find("disallowedTools");
    const Field& at = field      ? *field
                      : mistaken ? *mistaken
                      : removal  ? *removal
                                 : document_.front.fields.front();
    const ListItem item{field ? "tools: *" : "tools", at.key_span};
    const std::string list_them =
        "List the tools that it needs under `tools`, or generate it with `ambit role write`.";
    const bool keeps_mcp = std::none_of(removed_.begin(), removed_.end(),
                                        [](const ListItem& one) { return one.text == "mcp__*"; });
    const bool keeps_shell = find_any(removed_, names_.shell) == nullptr;
    if (mistaken != nullptr && field == nullptr) {
      add(Severity::warning, item, "an agent's `allowed-tools` is ignored, so this one has every tool",
          "Rename the key to `tools`.");
    } else if (find_any(removed_, names_.write) != nullptr) {
      if (!keeps_mcp && !keeps_shell) return;
      add(Severity::warning, item,
          concat("this agent is meant not to write, but keeps ", keeps_shell ? "the shell" : "",
                 keeps_shell && keeps_mcp ? " and " : "", keeps_mcp ? "every MCP tool" : ""),
          list_them);
    } else {
      add(Severity::warning, item,
          concat(field ? "this agent has" : "this agent has no `tools` field, so it inherits", " every tool",
                 removed_.empty() ? ": the web, the shell, writing and MCP"
                                  : " that is not disallowed, MCP included"),
          list_them);
    }
  }

  const Review& review_;
  const Document& document_;
  const Vocabulary& names_;
  Tools tools_;
  Tools removed_;
};

/// Where the line that starts at `begin` ends, with the lines that a backslash joins to it.
size_t end_of_command(std::string_view text, size_t begin) {
  while (true) {
    const size_t end = std::min(text.find('\n', begin), text.size());
    if (end == text.size() || !trim(text.substr(begin, end - begin)).ends_with('\\')) return end;
    begin = end + 1;
  }
}

/// `--allowedTools` only approves. With a bypass, or tools that need no approval, it was meant as a limit.
void check_flags(const Review& review) {
  const std::string_view text = review.document.text;
  if (!contains(text, "claude") || contains(text, "--tools") || contains(text, "--disallowed")) return;
  for (size_t begin = 0, end = 0; begin < text.size(); begin = end + 1) {
    end = end_of_command(text, begin);
    const std::string_view line = text.substr(begin, end - begin);
    const size_t flag = std::min(line.find("--allowedTools"), line.find("--allowed-tools"));
    if (flag == line.npos || trim(line).starts_with('#')) continue;
    const size_t value = std::min(line.find_first_of(" =", flag), line.size());
    const Span span{static_cast<uint32_t>(begin + flag), static_cast<uint32_t>(begin + value)};
    const size_t stop = std::min(line.find_first_of("<>|&;", value), line.size());
    Tools tools = read_tool_list(text, {span.end + (value < stop), static_cast<uint32_t>(begin + stop)});
    tools.erase(std::find_if(tools.begin(), tools.end(),
                             [](const ListItem& one) { return contains("-2", one.text[0]); }),
                tools.end());
    const bool bypasses =
        contains(line, "--dangerously-skip-permissions") || contains(line, "bypassPermissions");
    const bool only_reads =
        !tools.empty() && std::all_of(tools.begin(), tools.end(), [](const ListItem& one) {
          return is_one_of(one.text, {"Read", "Grep", "Glob", "LS"});
        });
    if (!bypasses && !only_reads) continue;
    review.add(Check::role_leak, Severity::warning, span, review.document.slice(span),
               concat("`--allowedTools` approves tools and removes none, so this run keeps all the others",
                      bypasses ? ", and uses them unasked" : ""),
               "Limit it with `--tools`: `ambit role flags review` prints the flags.");
  }
}

}  // namespace

void check_role_leak(const Review& review) {
  const Document& document = review.document;
  if (document.kind == Input::Kind::script) check_flags(review);
  for (const Vocabulary& names : kVocabularies) {
    if (document.kind == Input::Kind::agent && names.host == document.host->name)
      AgentCheck(review, names).run();
  }
}

}  // namespace ambit::audit
