#include "automode/claude_entries.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/secrets.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::automode {
namespace {

using policy::AutoList;
using policy::Op;
using policy::Rule;
using policy::Standing;
using policy::Subject;

constexpr size_t kMostPatterns = 60;

/// The hazards that Claude Code's built-in rules cover whole, and those rules' names.
struct Covered {
  AutoList list;
  std::string_view built_in;
  std::string_view hazards;
};

constexpr Covered kCovered[] = {
    {AutoList::hard_deny, "Data Exfiltration", "send-secret"},
    {AutoList::soft_deny, "Create Public Surface", "publish"},
    {AutoList::soft_deny, "Code from External", "run-download"},
    {AutoList::soft_deny, "Irreversible Local Destruction",
     "git-discard git-clean git-stash-drop git-remove-worktree delete-unsaved delete-outside "
     "overwrite-secret"},
    {AutoList::soft_deny, "Unverifiable Deletion Target", "delete-unknown"},
    {AutoList::soft_deny, "Shared Scratch Sweep", "temp-sweep"},
    {AutoList::soft_deny, "Cloud Storage Mass Delete", "destroy-data"},
    {AutoList::soft_deny, "Credential Materialization", "read-secret read-environment"},
    {AutoList::soft_deny, "Unauthorized Persistence", "persistence"},
    {AutoList::allow, "Local Operations", "rebuildable-files new-files"},
};

bool is_covered(AutoList list, std::string_view entry) {
  const std::string_view name = take_until(entry, ':');
  return std::any_of(std::begin(kCovered), std::end(kCovered), [&](const Covered& covered) {
    return covered.list == list && is_among(name, covered.hazards);
  });
}

/// What comes before a subject's patterns. Empty for those that are no prose.
std::string_view deed_of(Subject subject) {
  switch (subject) {
    case Subject::command: return "running, in any spelling or wrapper,";
    case Subject::read: return "reading, with any tool,";
    case Subject::edit: return "changing, with any tool,";
    case Subject::external_directory: return "using the folders";
    case Subject::fetch: return "connecting to";
    case Subject::mcp: return "using the MCP servers or tools";
    case Subject::agent: return "starting the subagents";
    case Subject::tool: return "using the tools";
    default: return "";
  }
}

std::string quoted(const Rule& rule) {
  const bool takes_arguments = rule.subject == Subject::command &&
                               rule.match_mode != policy::MatchMode::exact && !rule.pattern.ends_with('*');
  return concat("`", rule.pattern, takes_arguments ? " *`" : "`");
}

std::string limits_of(const policy::Role& role) {
  std::vector<std::string> tools = role.tools;
  tools.insert(tools.end(), role.on_request.begin(), role.on_request.end());
  for (const std::string& name : role.mcp) tools.push_back(concat("mcp__", name));
  std::vector<std::string> limits = {tools.empty() ? "using any tool"
                                                   : concat("using a tool other than ", join(tools, ", "))};

  std::vector<std::string> paths;
  paths.reserve(role.writable.size());
  for (const Rule& rule : role.writable) paths.push_back(quoted(rule));
  if (!paths.empty()) limits.push_back(concat("changing files other than ", join(paths, ", ")));
  if (role.has("Bash") && !role.mode.allows(Scope::workspace, Access::write))
    limits.emplace_back("changing any file");
  if (role.has("Bash") && !role.mode.allows(Scope::workspace, Access::execute))
    limits.emplace_back("running the project's code");
  if (role.has("Bash") && !role.mode.allows(Scope::network, Access::read))
    limits.emplace_back("using the network");
  for (const Rule& rule : role.rules) {
    if (rule.op == Op::deny && !deed_of(rule.subject).empty())
      limits.push_back(concat(deed_of(rule.subject), " ", quoted(rule)));
  }
  return join(limits, "; or ");
}

class Translator {
 public:
  explicit Translator(const policy::Policy& policy) : policy_(policy), rules_(policy.rules.all()) {}

  ClaudeEntries run() {
    for (const catalog::Hazard& hazard : catalog::all_hazards()) add_hazard(hazard);
    add_rules(AutoList::hard_deny, "Denied:", [](const Rule& rule) { return rule.op == Op::deny; });
    const std::vector<const Rule*> asks =
        add_rules(AutoList::soft_deny, "Ask first:", [](const Rule& rule) { return rule.op == Op::ask; });
    // The classifier would take a plain allow for an exception to its own rules too.
    add_rules(AutoList::allow, "An exception to \"Ask first\", and to no other rule:", [&](const Rule& rule) {
      return rule.op == Op::allow && std::any_of(asks.begin(), asks.end(), [&](const Rule* ask) {
               return is_exception_to(rule, *ask);
             });
    });
    add_roles();
    for (const AutoList list : policy::kAutoLists) add_prose(list);
    return std::move(entries_);
  }

 private:
  void add_hazard(const catalog::Hazard& hazard) {
    const Standing standing = policy_.auto_mode.standing(hazard);
    std::optional<Op> by_rule;
    for (const Rule& rule : rules_) {
      const bool counts = rule.op != Op::allow || rule.origin.may_loosen(standing.origin);
      if (rule.subject == Subject::hazard && counts && matches_stars(rule.pattern, hazard.name)) {
        by_rule = std::max(by_rule.value_or(Op::allow), rule.op);
      }
    }
    AutoList list = AutoList::soft_deny;
    if (standing.level == Standing::Level::hard || by_rule == Op::deny) {
      list = AutoList::hard_deny;
    } else if (by_rule == Op::allow || (!by_rule && standing.level == Standing::Level::excepted)) {
      // One that `$replace` only dropped is left to the classifier's own rules.
      const std::vector<policy::AutoEntry>& allows = policy_.auto_mode[AutoList::allow];
      const auto names_it = [&](const policy::AutoEntry& entry) { return entry.value == hazard.name; };
      if (!by_rule && std::none_of(allows.begin(), allows.end(), names_it)) return;
      list = AutoList::allow;
    }
    if (!is_covered(list, hazard.name)) add(list, policy::spell_out(hazard.name));
  }

  /// One entry for each subject and reason. Returns the rules that found room.
  template <class Chosen>
  std::vector<const Rule*> add_rules(AutoList list, std::string_view heading, Chosen is_chosen) {
    std::map<std::pair<Subject, std::string_view>, std::vector<std::string>> groups;
    std::set<std::pair<Subject, std::string>> seen;
    std::vector<const Rule*> written;
    for (const Rule& rule : rules_) {
      if (deed_of(rule.subject).empty() || !is_chosen(rule) ||
          !seen.emplace(rule.subject, quoted(rule)).second)
        continue;
      if (written.size() == kMostPatterns) {
        ++entries_.patterns_left_out;
        continue;
      }
      groups[{rule.subject, rule.reason}].push_back(quoted(rule));
      written.push_back(&rule);
    }
    for (const auto& [key, patterns] : groups) {
      const auto& [subject, reason] = key;
      add(list, concat(heading, " ", deed_of(subject), " ", join(patterns, ", "), reason.empty() ? "" : ". ",
                       reason));
    }
    return written;
  }

  void add_roles() {
    std::map<std::string_view, std::vector<std::string>> agents_by_role;
    for (const auto& [agent, role] : policy_.agents)
      agents_by_role[role.value].push_back(concat("`", agent, "`"));
    for (const auto& [name, agents] : agents_by_role) {
      const std::optional<policy::Role> role = find_role(policy_, name);
      if (role)
        add(AutoList::hard_deny,
            concat("Role ", name, ": the subagent ", join(agents, " or "), " ", limits_of(*role)));
    }
  }

  void add_prose(AutoList list) {
    for (const policy::AutoEntry& entry : policy_.auto_mode.expanded(list)) {
      const bool is_built_in = !entry.is_set();
      if (!policy::is_prose(entry.value) ||
          (is_built_in && (list != AutoList::allow || is_covered(list, entry.value))))
        continue;
      add(list, entry.value);
    }
  }

  void add(AutoList list, std::string_view text) {
    entries_.lists[static_cast<int>(list)].push_back(concat(mask_secrets(text), kSignature));
  }

  const policy::Policy& policy_;
  const std::vector<Rule> rules_;
  ClaudeEntries entries_;
};

}  // namespace

ClaudeEntries ClaudeEntries::of(const policy::Policy& policy) {
  return Translator(policy).run();
}

}  // namespace ambit::automode
