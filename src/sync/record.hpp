#pragma once

#include <set>
#include <string>
#include <string_view>

#include "hosts/rules/native_rule.hpp"
#include "settings/file_change.hpp"

namespace ambit::sync {

/// The identities of the entries that sync wrote into one file. JSON has no comments to mark them with.
using Record = std::set<std::string>;

/// Sets `generated` on the rules that the record names. Of two alike, one is the user's.
void mark_generated(hosts::RuleFile& file, const Record& record);

/// A record's place in Ambit's state folder.
class RecordFile {
 public:
  /// `subject` is the settings file. Throws if the record is there but cannot be read.
  RecordFile(std::string_view home, std::string_view host, std::string_view subject);

  const Record& record() const { return record_; }
  /// Does nothing if it holds just that already. Throws if another run has changed it meanwhile.
  void save(const Record& record);

 private:
  std::string subject_;
  settings::FileChange file_;
  Record record_;
};

}  // namespace ambit::sync
