#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/rules/native_rule.hpp"
#include "settings/file_change.hpp"

namespace ambit::sync {

/// The identities of the entries that sync wrote into one file. JSON has no comments to mark them with.
using Record = std::set<std::string>;

/// Sets `generated` on the rules that the record names. Of two alike, one is the user's.
void mark_generated(hosts::RuleFile& file, const Record& record);

/// What a record is about.
struct Subject {
  std::string host;
  std::string file;
  bool is_filter =
      false;            ///< The entries went to standard output, and the file is another program's to write.
  std::string project;  ///< The one whose rules they are, if any.
};

/// All that sync has entries in.
std::vector<Subject> recorded_subjects(std::string_view home);

/// A record's place in Ambit's state folder.
class RecordFile {
 public:
  /// Throws if the record is there but cannot be read.
  RecordFile(std::string_view home, Subject subject);

  const Record& record() const { return record_; }
  /// `has_marked_part` keeps it even without entries. Throws if another run has changed it meanwhile.
  void save(const Record& record, bool has_marked_part);

 private:
  Subject subject_;
  settings::FileChange file_;
  Record record_;
};

}  // namespace ambit::sync
