#include "policy/rule.hpp"

#include "base/text.hpp"
#include "policy/patterns.hpp"

namespace ambit::policy {

std::string Origin::where() const {
  return file.empty() ? std::string(name_of(layer)) : concat(file, ":", std::to_string(line));
}

std::string_view name_of(Layer layer) {
  constexpr std::string_view kNames[] = {"default", "managed", "user", "project", "command line"};
  return kNames[static_cast<int>(layer)];
}

std::string_view name_of(Op op) {
  return kOpNames[static_cast<int>(op)];
}

std::string_view name_of(MatchMode mode) {
  return kMatchModeNames[static_cast<int>(mode)];
}

std::string describe(const Rule& rule) {
  return concat(name_of(rule.op), " ", rule.kind == "bash" ? "" : rule.kind + " ", rule.pattern);
}

std::vector<std::string> star_patterns(const Rule& rule) {
  if (rule.subject != Subject::command) return {rule.pattern};
  const bool has_suffix = rule.pattern.ends_with(" *");
  std::string bare = rule.pattern.substr(0, rule.pattern.size() - (has_suffix ? 2 : 0));
  std::string with_arguments = concat(bare, " *");
  if (rule.match_mode == MatchMode::with_args) return {std::move(with_arguments)};
  if (rule.match_mode == MatchMode::exact && !has_suffix) return {std::move(bare)};
  return {std::move(bare), std::move(with_arguments)};
}

bool is_exception_to(const Rule& allow, const Rule& ask) {
  // Without knowing the folders, a pattern from the project and one from elsewhere never compare.
  return is_exception_to(allow, ask, {.home = "/\1home", .project = "/\1project"});
}

}  // namespace ambit::policy
