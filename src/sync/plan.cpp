#include "sync/plan.hpp"

#include <algorithm>

#include "base/terminal.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "machine/real_machine.hpp"
#include "settings/made.hpp"

namespace ambit::sync {
namespace {

using hosts::Level;

constexpr std::pair<std::string_view, std::string_view> kNoTargets[] = {
    {"hermes",
     "Hermes gets no allow rules: it runs unasked whatever its own detector does not flag, so an allow gains "
     "nothing, and an entry in its `command_allowlist` would waive its warnings. It has no ask rules either"},
    {"copilot",
     "Copilot CLI has no file of rules that sync can write; `ambit init --host copilot` applies the policy "
     "there"},
};

/// Reads the host's other files. A project's files have no say in what the user's file gets.
void read_neighbours(const Target& target, const hosts::Places& places, Present& present) {
  const std::string usual = target.writing().file(places, target.level);
  bool is_past = false;
  for (const Level level : {Level::user, Level::project, Level::managed}) {
    if (level == Level::project && target.level != Level::project) continue;
    for (const std::string& path : target.language->files(places, level)) {
      if (path == usual || path == target.path) {
        is_past = true;
        continue;
      }
      hosts::RuleFile file = target.language->read_if_possible(path, level);
      for (hosts::NativeRule& rule : file.rules) rule.generated = false;
      (is_past ? present.read_later : present.read_earlier).push_back(std::move(file));
    }
    is_past |= level == target.level;
  }
}

}  // namespace

const hosts::RuleLanguage& language_named(std::string_view name) {
  if (const hosts::RuleLanguage* language = hosts::find_rule_language(name)) return *language;
  for (const auto& [host, why] : kNoTargets) {
    if (host == name) throw Error(std::string(why), Fault::usage);
  }
  std::vector<std::string> names;
  for (const hosts::RuleLanguage* language : hosts::all_rule_languages()) names.emplace_back(language->name);
  throw Error(concat("there is no host \"", printable(name), "\"; choose from ", join(names, ", ")),
              Fault::usage);
}

std::vector<const hosts::RuleLanguage*> chosen_languages(std::span<const std::string> names,
                                                         const hosts::Places& places) {
  const bool takes_all = std::count(names.begin(), names.end(), "all") > 0;
  std::vector<const hosts::RuleLanguage*> named;
  for (const std::string& name : names) {
    if (name != "all") named.push_back(&language_named(name));
  }
  const machine::RealMachine machine;
  std::vector<const hosts::RuleLanguage*> chosen;
  for (const hosts::RuleLanguage* language : hosts::all_rule_languages()) {
    const bool is_chosen = names.empty()
                               ? machine.type(places[language->writing->home]) != machine::FileType::missing
                               : takes_all || std::count(named.begin(), named.end(), language) > 0;
    if (is_chosen) chosen.push_back(language);
  }
  return chosen;
}

Hook find_hook(const hosts::RuleLanguage& language, const hosts::Setup& setup) {
  const hosts::Host* host = hosts::find_host(language.name);
  if (!host) return Hook::impossible;
  try {
    const hosts::Inspection inspection = host->installer.inspect(setup);
    const bool is_there = !inspection.program.empty() &&
                          machine::RealMachine().type(inspection.program) != machine::FileType::missing;
    return is_there && inspection.findings.empty() ? Hook::installed : Hook::absent;
  } catch (const Error&) {
    return Hook::absent;
  }
}

std::vector<Subject> written_files(const hosts::RuleLanguage& language, Level level,
                                   const hosts::Places& places) {
  std::vector<Subject> files = recorded_subjects(places.home);
  std::erase_if(files, [&](const Subject& one) { return one.host != language.name; });
  // Marks need no record, so they are also known in a file that came from another machine.
  const std::string usual = language.writing->file(places, level);
  if (std::ranges::count(files, usual, &Subject::file) == 0 &&
      std::ranges::any_of(language.read_if_possible(usual, level).rules, &hosts::NativeRule::generated)) {
    files.push_back(
        {std::string(language.name), usual, false, level == Level::project ? places.project : ""});
  }
  return files;
}

Plan::Plan(const Intent& intent, Target target, const hosts::Places& places,
           const std::optional<std::string>& input)
    : target_(std::move(target)),
      home_(places.home),
      is_filter_(input.has_value()),
      change_(input ? settings::FileChange{target_.path, input, input}
                    : settings::FileChange::of(target_.path)),
      record_file_(home_, {std::string(target_.language->name), target_.path, is_filter_,
                           target_.level == Level::project ? places.project : ""}) {
  Present present{.text = change_.text(), .record = record_file_.record()};
  if (is_filter_)
    present.record.merge(
        Record(RecordFile(home_, {std::string(target_.language->name), target_.path}).record()));
  read_neighbours(target_, places, present);
  merged_ = merge(intent, target_, present);
  if (merged_.text != present.text)
    change_.after = merged_.text.empty() ? std::nullopt : std::optional(merged_.text);
  if (merged_.record.empty()) settings::remove_if_hollow(change_, home_);
}

void Plan::apply() {
  // Until the file is known to be written, the record names both its old entries and its new ones.
  Record both = merged_.record;
  if (change_.changes()) both.insert(record_file_.record().begin(), record_file_.record().end());
  record_file_.save(both, merged_.has_marked_part);
  if (is_filter_ || !change_.changes()) return;
  change_.apply(home_);
  if (both.size() > merged_.record.size()) record_file_.save(merged_.record, merged_.has_marked_part);
}

}  // namespace ambit::sync
