#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "audit/audit.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "support/temp_folder.hpp"

namespace ambit::audit {

using Texts = std::vector<std::string>;

inline std::string json_list(const Texts& rules) {
  Texts items;
  for (const std::string& rule : rules) items.push_back(json::quote(rule));
  return concat("[\n", join(items, ",\n"), "\n]");
}

inline std::string permissions(const Texts& allow, const Texts& deny = {}) {
  return concat(R"({"permissions": {"allow": )", json_list(allow), R"(, "deny": )", json_list(deny), "}}\n");
}

/// A home folder with a project in it, and managed settings of its own.
class Audited {
 public:
  Audited() { write("project/README.md", ""); }

  /// The name is from the home folder.
  Audited& write(std::string_view name, std::string_view text) {
    folder_.write(name, text);
    return *this;
  }
  Audited& settings(std::string_view text) { return write("project/.claude/settings.json", text); }
  Audited& skill(std::string_view front, std::string_view body = "") {
    return write("project/.claude/skills/s/SKILL.md", concat("---\n", front, "\n---\n", body));
  }
  Audited& agent(std::string_view front) {
    return write("project/.claude/agents/a.md", concat("---\nname: a\n", front, "\n---\n"));
  }

  const std::string& home() const { return folder_.path(); }

  Report report() const {
    Target target{{.home = home(), .config_home = home() + "/.config", .root = home() + "/root"}};
    target.add_path(home() + "/project");
    return run_audit(target);
  }

  /// The findings of one check.
  std::vector<Finding> of(Check check) const {
    std::vector<Finding> findings = report().findings;
    std::erase_if(findings, [&](const Finding& finding) { return finding.check != check; });
    return findings;
  }

  /// The rules that one check reports.
  Texts rules_of(Check check) const {
    Texts rules;
    for (const Finding& finding : of(check)) rules.push_back(finding.rule);
    return rules;
  }

 private:
  testing::TempFolder folder_;
};

}  // namespace ambit::audit
