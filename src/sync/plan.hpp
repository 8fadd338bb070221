#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "hosts/setup/setup.hpp"
#include "sync/merge.hpp"

namespace ambit::sync {

/// The language that `--host` names. Throws, saying why, if sync has none for it.
const hosts::RuleLanguage& language_named(std::string_view name);
/// The named languages, or without any names those of the hosts that are in use here.
std::vector<const hosts::RuleLanguage*> chosen_languages(std::span<const std::string> names,
                                                         const hosts::Places& places);

/// Whether the host's own files say that it calls Ambit for every tool.
Hook find_hook(const hosts::RuleLanguage& language, const hosts::Setup& setup);

/// The host's files that sync is on record to have written, and its usual one at `level` if that has marks.
std::vector<Subject> written_files(const hosts::RuleLanguage& language, hosts::Level level,
                                   const hosts::Places& places);

/// The change to one target's file. Making one writes nothing, and throws if the file cannot be edited
/// safely.
class Plan {
 public:
  /// With `input`, that text stands in for the file, which is then neither read nor written.
  Plan(const Intent& intent, Target target, const hosts::Places& places,
       const std::optional<std::string>& input = {});

  const Merged& merged() const { return merged_; }
  const settings::FileChange& change() const { return change_; }

  void apply();

 private:
  Target target_;
  std::string home_;
  bool is_filter_;
  settings::FileChange change_;
  RecordFile record_file_;
  Merged merged_;
};

}  // namespace ambit::sync
