#include "hosts/rules/language.hpp"

#include <algorithm>
#include <map>

#include "base/path.hpp"
#include "machine/real_machine.hpp"
#include "settings/file_change.hpp"

namespace ambit::hosts {
namespace {

/// Where order decides, a repeated entry gives its decision to the earlier one, which keeps its place.
void merge_repeats(std::vector<NativeRule>& rules) {
  std::map<std::pair<std::string, std::string>, size_t> places;
  std::vector<NativeRule> merged;
  for (NativeRule& rule : rules) {
    const auto [place, is_new] = places.try_emplace({rule.tool, rule.text}, merged.size());
    (is_new ? merged.emplace_back() : merged[place->second]) = std::move(rule);
  }
  std::map<std::string, size_t> groups;
  for (NativeRule& rule : merged)
    rule.priority = static_cast<int>(groups.try_emplace(rule.tool, groups.size()).first->second);
  std::stable_sort(merged.begin(), merged.end(),
                   [](const NativeRule& a, const NativeRule& b) { return a.priority < b.priority; });
  rules = std::move(merged);
}

}  // namespace

RuleFile RuleLanguage::read_if_possible(const std::string& path, Level level) const {
  try {
    std::optional<std::string> text = read_file(path, settings::kMaxFileSize);
    return text ? read({path, std::move(*text), level}) : RuleFile();
  } catch (const Error&) {
    return {};
  }
}

RuleSet RuleLanguage::in_force(std::vector<RuleFile> read_files) const {
  std::vector<NativeRule> rules;
  for (RuleFile& file : read_files) {
    if (!file.problems.empty()) continue;
    rules.insert(rules.end(), std::move_iterator(file.rules.begin()), std::move_iterator(file.rules.end()));
  }
  if (precedence == Precedence::last) merge_repeats(rules);
  return {std::move(rules), precedence};
}

RuleSet RuleLanguage::in_force(const Places& places) const {
  std::vector<RuleFile> read_files;
  for (const Level level : {Level::user, Level::project, Level::managed}) {
    if (level == Level::project && places.project.empty()) continue;
    for (const std::string& path : files(places, level)) read_files.push_back(read_if_possible(path, level));
  }
  return in_force(std::move(read_files));
}

bool RuleLanguage::allows(const effects::Call& call, const Places& places) const {
  return allows(in_force(places), call, places);
}

bool RuleLanguage::allows(const RuleSet& rules, const effects::Call& call, const Places& places) const {
  const std::vector<Request> requests = Request::of(call, places.home);
  return !requests.empty() && std::all_of(requests.begin(), requests.end(), [&](const Request& request) {
    const NativeVerdict verdict = judge(rules, request);
    return verdict.op == Op::allow && verdict.rule;
  });
}

std::vector<std::string> files_in(const std::string& folder, std::string_view suffix) {
  const machine::RealMachine machine;
  std::vector<std::string> paths;
  for (const machine::Entry& entry : machine.list(folder)) {
    if (entry.name.ends_with(suffix)) paths.push_back(path::join(folder, entry.name));
  }
  return paths;
}

}  // namespace ambit::hosts
