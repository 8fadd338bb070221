#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "effects/analyse.hpp"
#include "policy/path_pattern.hpp"
#include "policy/patterns.hpp"
#include "policy/rule_table.hpp"

namespace ambit::policy {

struct Hit {
  Rule rule;
  Match match = Match::yes;   ///< Always `yes` for an allow.
  std::string path;           ///< The file concerned, for a rule about paths.
  bool is_exact = false;      ///< The rule names this very command or file.
  bool is_exception = false;  ///< This allow took an ask rule out of the hits.
};

using Hits = std::vector<Hit>;

/// Finds the rules that bear on the parts of one call. An ask rule with an exception among them is left out.
class Matcher {
 public:
  Matcher(const RuleTable& rules, const effects::World& world);
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;

  const Anchors& anchors() const { return anchors_; }

  Hits for_step(std::span<const effects::Step> steps, size_t index, std::string_view call_text) const;
  /// Rules about paths and addresses.
  Hits for_effect(const effects::Effect& effect, const effects::Call& call);
  /// Rules about tools, MCP tools and subagents.
  Hits for_call(const effects::Call& call) const;
  Hits for_address(std::string_view address) const;
  Hits for_name(Subject subject, std::string_view name) const;
  Hits for_path(Subject subject, std::string_view path, std::string_view spelled = {}) const;

 private:
  struct Sought;

  Hits settle(Hits hits) const;
  const PathPattern& pattern_of(const Rule& rule) const;
  void add_path_hits(Subject subject, const effects::Effect& effect, const effects::Call& call, Hits& hits);
  /// Looks on disk for files that `reach` stands for and that the rules hold for. False if it had to give up.
  bool search(std::span<Sought> rules, const std::string& reach, const effects::Call& call);
  bool holds_for(const Sought& sought, const std::string& file) const;

  const RuleTable& rules_;
  Anchors anchors_;
  mutable std::map<std::pair<Op, std::string>, PathPattern> patterns_;  ///< Making one follows links.
  size_t files_searched_ = 0;
};

}  // namespace ambit::policy
