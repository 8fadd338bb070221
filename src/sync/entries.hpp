#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "hosts/rules/rule_set.hpp"
#include "sync/demand.hpp"
#include "sync/target.hpp"

namespace ambit::sync {

using hosts::NativeRule;
using Entries = std::vector<NativeRule>;

/// The first of the patterns that no entry covers, or null.
const std::string* first_uncovered(std::span<const NativeRule> entries, const Patterns& patterns);
/// Adds the entry unless an earlier one for its tool says as much.
void add_unless_covered(Entries& entries, NativeRule entry);
/// Whether it matches more than a few texts that it spells out.
bool is_open(const NativeRule& entry);
/// What a file has room for only once.
std::string key_of(const NativeRule& entry);

/// The keys that the user's own entries have taken, in a host whose entries are the members of an object.
class OwnKeys {
 public:
  OwnKeys(const Target& target, const hosts::RuleSet& own, std::span<const NativeRule> own_in_file);

  /// Null if the entry's key is free.
  const NativeRule* holder_of(const NativeRule& entry) const;
  /// The entry, or others that say the same if its key is taken. None if there are no others.
  Entries under_free_key(NativeRule entry) const;

 private:
  struct Holder {
    const NativeRule* rule;
    bool is_in_file;
  };

  const hosts::Writing& writing_;
  std::map<std::string, Holder> holders_;
};

}  // namespace ambit::sync
