#include "sync/merge.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/excerpt.hpp"
#include "base/text.hpp"
#include "sync/check.hpp"

namespace ambit::sync {
namespace {

using hosts::RuleFile;

RuleFile read_whole(const Target& target, const hosts::RuleSource& source) {
  RuleFile file = target.language->read(source);
  if (file.problems.empty()) return file;
  throw Error(point_at(source.path, source.text, file.problems[0].span, file.problems[0].message));
}

hosts::RuleSet in_force(const Target& target, const Present& present, RuleFile file) {
  std::vector<RuleFile> files = present.read_earlier;
  files.push_back(std::move(file));
  files.insert(files.end(), present.read_later.begin(), present.read_later.end());
  return target.language->in_force(std::move(files));
}

/// The wanted entries that are ours: all but those that the user had written already.
Record record_of(std::span<const NativeRule> wanted, const RuleFile& before) {
  std::unordered_set<std::string> own;
  for (const NativeRule& rule : before.rules) {
    if (!rule.generated) own.insert(rule.identity());
  }
  for (const NativeRule& rule : before.rules) {
    if (rule.generated && !own.empty()) own.erase(rule.identity());
  }
  Record record;
  for (const NativeRule& entry : wanted) {
    if (std::string identity = entry.identity(); !own.contains(identity)) record.insert(std::move(identity));
  }
  return record;
}

}  // namespace

Merged merge(const Intent& intent, const Target& target, const Present& present) {
  const hosts::RuleSource source{target.path, present.text, target.level};
  RuleFile before = read_whole(target, source);
  mark_generated(before, present.record);
  RuleFile own_in_file;
  std::copy_if(before.rules.begin(), before.rules.end(), std::back_inserter(own_in_file.rules),
               [](const NativeRule& rule) { return !rule.generated; });
  const hosts::RuleSet own = in_force(target, present, own_in_file);

  Translation translation(intent, target, own, own_in_file.rules);
  // Each further round follows a withdrawn allow or a restated deny, and there are only so many.
  while (true) {
    const std::vector<NativeRule> wanted = translation.wanted();
    Merged merged{.text = target.writing().edit(source, {before.rules, wanted})};
    RuleFile after =
        merged.text == present.text ? before : read_whole(target, {target.path, merged.text, target.level});
    merged.has_marked_part =
        present.record.empty() && std::ranges::any_of(after.rules, &NativeRule::generated);
    if (!merged.has_marked_part) merged.record = record_of(wanted, before);
    mark_generated(after, merged.record);
    if (!check_merged(intent, target, own, in_force(target, present, std::move(after)), translation))
      continue;
    merged.outcomes = translation.outcomes();
    merged.notes = translation.notes();
    return merged;
  }
}

}  // namespace ambit::sync
