#pragma once

#include <map>
#include <string>
#include <vector>

#include "machine/git/index.hpp"
#include "machine/git/objects.hpp"

namespace ambit::machine::git {

/// Compares the index with HEAD, reading only the trees that it must.
class StagedChanges {
 public:
  /// `head` is empty before the first commit.
  StagedChanges(const Objects& objects, const Index& index, ObjectId head)
      : objects_(&objects), index_(&index), head_(std::move(head)) {}

  /// Whether HEAD lacks the entry's content at its path.
  bool includes(const IndexEntry& entry, const Deadline& deadline);

 private:
  /// A folder as HEAD has it.
  struct Tree {
    bool equals_index = false;
    std::map<std::string, ObjectId, std::less<>> children;

    ObjectId child(std::string_view name) const;
  };

  const Tree& tree_of(const std::string& folder, const Deadline& deadline);
  Tree read_tree(const std::string& folder, const ObjectId& id, const Deadline& deadline) const;

  const Objects* objects_;
  const Index* index_;
  ObjectId head_;
  std::map<std::string, Tree> trees_;
};

/// Whether `commit` is one of the tips or an ancestor of one. Clocks that ran backwards can only make it
/// false.
bool is_reachable(const Objects& objects, const ObjectId& commit, std::vector<ObjectId> tips,
                  const Deadline& deadline);

}  // namespace ambit::machine::git
