#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "catalog/compile.hpp"
#include "policy/field.hpp"
#include "policy/merge.hpp"

// What the readers of a policy's keys share.

namespace ambit::policy {

/// Values that conditions test. Those of nested maps have dotted names.
using Data = std::map<std::string, std::string, std::less<>>;

/// A rule whose conditions cannot be tested until all files have given their data.
struct PendingRule {
  Rule rule;
  Data conditions;
};

struct RuleSet {
  /// One file's rules, and the set's conditions as they stood after that file.
  struct Part {
    std::vector<PendingRule> rules;
    Data conditions;
  };
  std::vector<Part> parts;
};

/// A policy while its files are being read.
struct Draft {
  const Facts& facts;
  bool trusted = true;  ///< False while an untrusted project's files are read.
  Policy policy;
  Policy managed;  ///< As it stood after the managed layer.
  std::vector<Example> examples;

  Data data;
  Data managed_data;
  std::map<Layer, std::vector<PendingRule>> rules;
  std::map<Layer, std::map<std::string, RuleSet>> rule_sets;
  std::vector<catalog::Source> programs;
  std::vector<std::string> ignored_kinds;  ///< Those that an untrusted project declares.

  /// Runs one step. If it throws, the error is recorded and reading goes on.
  void attempt(const std::function<void()>& step);
  void note(const Origin& about, std::string_view message);
  /// Fills in the placeholder for the home folder.
  std::string expand(std::string_view text) const;
};

// One for each top-level key, in read_settings.cpp, read_roles.cpp and read_rules.cpp.
void read_mode(const Field& field, Draft& draft);
void read_beyond(const Field& field, Draft& draft);
void read_unknown(const Field& field, Draft& draft);
void read_unattended(const Field& field, Draft& draft);
void read_workspace(const Field& field, Draft& draft);
void read_agents(const Field& field, Draft& draft);
void read_roles(const Field& field, Draft& draft);
void read_programs(const Field& field, Draft& draft);
void read_judge(const Field& field, Draft& draft);
void read_data(const Field& field, Draft& draft);
void read_rules(const Field& field, Draft& draft);
void read_rule_sets(const Field& field, Draft& draft);

/// The rules whose conditions hold, in effective order.
std::vector<Rule> effective_rules(Draft& draft);

}  // namespace ambit::policy
