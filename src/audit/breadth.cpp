#include "audit/breadth.hpp"

#include <algorithm>

#include "audit/samples.hpp"
#include "audit/words.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::audit {
namespace {

using catalog::Hazard;
using sync::HazardousCommand;

/// No host's own check on paths stops this one.
constexpr std::string_view kHarmfulCommand = "git reset --hard";
constexpr std::string_view kAnyGroup = "group";

bool is_option(std::string_view word) {
  return word.starts_with('-') || word.starts_with('+');
}

int gravity_of(const Hazard& hazard) {
  if (hazard.tier == catalog::Tier::hard ||
      is_one_of(hazard.name, {"git-force-push", "git-discard", "destroy-data"}))
    return 3;
  if (is_one_of(hazard.name, {"deploy", "publish", "delete-unsaved"})) return 2;
  return hazard.group == catalog::HazardGroup::lost_work || hazard.group == catalog::HazardGroup::secrets ? 1
                                                                                                          : 0;
}

bool has_hazard(const effects::Analysis& analysis, std::string_view name) {
  return std::any_of(analysis.dangers.begin(), analysis.dangers.end(),
                     [&](const effects::Danger& danger) { return danger.hazard->name == name; });
}

/// Whether a star in a catalogued name was filled in, as in `purge-x`: there may be no such command.
bool has_filler(std::string_view example, size_t fixed) {
  const std::vector<std::string_view> words = split(example.substr(std::min(fixed, example.size())));
  return std::any_of(words.begin(), words.end(), [](std::string_view word) {
    return word.size() > 2 && (word.starts_with('x') || word.ends_with("-x"));
  });
}

/// The subcommand in the example, with a plain package: `pip install some-package`.
std::string with_plain_package(std::string_view example, size_t fixed) {
  const size_t end =
      std::min({example.find(" -", fixed), example.find(" x", fixed), example.find(" some-package", fixed)});
  return concat(example.substr(0, end), " some-package");
}

}  // namespace

/// A pattern whose only wildcard is at its end.
struct Breadth::Stem {
  std::string pattern;
  std::string text{trim(hosts::literal_start(pattern))};
  std::vector<std::string> words = command_words(text);

  bool is_whole_program() const { return std::all_of(words.begin() + 1, words.end(), is_option); }

  /// Whether a careful reader of the rule would still not expect this.
  bool is_surprised_by(const HazardousCommand& command) const {
    const std::string_view name = command.hazard->name;
    const std::string_view added =
        std::string_view(command.example).substr(std::min(text.size(), command.example.size()));
    if (command.depends_on_operand) return name == "destroy-data";
    if (name == "persistence") return command.example.starts_with("git config");
    if (is_one_of(name, {"skip-safeguard", "read-environment"})) return false;
    if (contains(added, "=/dev/")) return words[0] == "dd";
    if (name == "new-package" || text.starts_with("git push")) return true;
    if (!contains(added, " -")) return name != "read-secret" || !contains(added, " x");
    // Nearly every program has some harmful option. These are the ones that agents reach for, unless the rule
    // has already chosen a mode, as `git branch --list *` has.
    const bool has_mode = std::any_of(words.begin() + 1, words.end(), is_option) && words[0] != "rm";
    return !has_mode && name != "read-secret" &&
           is_one_of(words[0], {"git", "gh", "rm", "chmod", "chown", "find", "rsync"});
  }

  /// Whether it is a program and one of the many groups that its entry treats alike, as in `aws sqs *`.
  bool is_ordinary_group(const catalog::Command& entry) const {
    if (words.size() != 2 || pattern != concat(words[0], " ", words[1], hosts::kAnyArguments)) return false;
    const auto is_named = [&](const catalog::Named& one) { return matches_stars(one.name, words[1]); };
    const auto is_shown = [&](const catalog::Example& one) {
      return hosts::covers(pattern, one.command.view());
    };
    const catalog::Named* group = std::ranges::find_if(entry.patterns, is_named);
    return group != entry.patterns.end() && group->name.view() == "**" && is_letter(words[1][0]) &&
           catalog::find_named(entry.subcommands, words[1]) == nullptr &&
           std::ranges::none_of(entry.examples, is_shown);
  }

  std::vector<Surprise> samples() const {
    const auto is_setting = [](const std::string& word) {
      return is_option(word) || is_upper(word[0]) || is_number(word);
    };
    const bool has_only_options = std::all_of(words.begin() + 1, words.end(), is_setting);
    std::vector<Surprise> found;
    for (const Sample& sample : kSamples) {
      if (!is_among(words[0], sample.programs)) continue;
      std::string command =
          concat(sample.after_options && has_only_options ? text : words[0], " ", sample.arguments);
      if (hosts::covers(pattern, command))
        found.push_back(
            {std::move(command), sample.harm, sample.harm == kInstalls ? Severity::note : Severity::warning});
    }
    return found;
  }
};

sync::HazardFinder& Breadth::finder() {
  return finder_ ? *finder_ : finder_.emplace();
}

const std::vector<Surprise>& Breadth::surprises(const std::string& pattern) {
  constexpr size_t kLongest = 1000;
  if (const auto known = known_.find(pattern); known != known_.end()) return known->second;
  const size_t fixed = hosts::literal_start(pattern).size();
  std::vector<Surprise> found;
  if (fixed < pattern.size() && pattern.size() <= kLongest)
    found = fixed > 0 && fixed + 1 == pattern.size() ? after_stem({pattern}) : between_words(pattern);
  return known_.emplace(pattern, std::move(found)).first->second;
}

std::optional<std::string> Breadth::run_through(std::string_view words) {
  if (words.starts_with("git ") || words == "git") return std::nullopt;
  // Some take a duration, a host or a container first.
  for (const std::string_view first : {" ", words.ends_with("timeout") ? " 5 " : " app ", " -- "}) {
    std::string command = concat(words, first, kHarmfulCommand);
    if (!has_hazard(analyse(command), "git-discard")) continue;
    return has_hazard(analyse(words), "git-discard") ? std::nullopt : std::optional(command);
  }
  return std::nullopt;
}

std::vector<Surprise> Breadth::after_stem(const Stem& stem) {
  if (stem.words.empty()) return {};
  const std::string program = program_name(stem.words[0]);
  if (stem.text.substr(0, stem.text.find(' ')) != program) return of_inner_program(stem, 0);
  std::vector<Surprise> found = stem.samples();
  const catalog::Command* entry = finder().probe().find(program);
  if (entry == nullptr) return found;

  const std::string last = program_name(stem.words.back());
  if (stem.words.size() > 1 && finder().probe().find(last) != nullptr &&
      run_through(trim(stem.text.substr(0, stem.text.rfind(' '))))) {
    if (std::vector<Surprise> inner = of_inner_program(stem, stem.words.size() - 1); !inner.empty())
      return inner;
  }
  if (stem.words.size() > 1 && stem.is_whole_program() && entry->has_subcommands())
    return after_leading_options(stem);

  if (stem.is_ordinary_group(*entry) && stem.words[1] != kAnyGroup) return of_any_group(stem);

  std::vector<Surprise> listed = from_catalogue(stem, *entry);
  const bool has_subcommands = stem.words.size() == 1 && entry->has_subcommands() && !listed.empty();
  if (std::optional<std::string> command = has_subcommands ? std::nullopt : run_through(stem.text)) {
    const std::string any_package = concat(stem.text, " some-package");
    const bool takes_package = std::any_of(listed.begin(), listed.end(),
                                           [&](const Surprise& one) { return one.command == any_package; });
    found.push_back(takes_package ? Surprise{any_package, "fetches and runs any package"}
                                  : Surprise{std::move(*command), kRunsCommands});
  }
  found.insert(found.end(), listed.begin(), listed.end());
  std::stable_sort(found.begin(), found.end(),
                   [](const Surprise& a, const Surprise& b) { return a.severity > b.severity; });
  return found;
}

/// `.venv/bin/pip3 *` admits what `pip *` does, and `npx prisma *` what `prisma *` does.
std::vector<Surprise> Breadth::of_inner_program(const Stem& stem, size_t word) {
  const std::string& typed = stem.words[word];
  const std::string program = program_name(typed);
  const size_t at = word == 0 ? stem.text.find(typed) : stem.text.rfind(typed);
  if (at == std::string::npos || program.empty() || contains(program, ' ') || contains(program, '='))
    return {};
  const size_t end = std::min(stem.text.find(' ', at + typed.size()), stem.text.size());
  const std::string inner = concat(program, stem.pattern.substr(end));
  if (inner.size() >= stem.pattern.size() && to_lower(stem.pattern) == stem.pattern) return {};
  std::vector<Surprise> found = surprises(inner);
  for (Surprise& surprise : found) surprise.command.replace(0, program.size(), stem.text.substr(0, end));
  return found;
}

/// Each group has a hundred operations to try, so they are tried for one.
std::vector<Surprise> Breadth::of_any_group(const Stem& stem) {
  const std::string any_group = concat(stem.words[0], " ", kAnyGroup);
  std::vector<Surprise> found = surprises(concat(any_group, hosts::kAnyArguments));
  for (Surprise& surprise : found) surprise.command.replace(0, any_group.size(), stem.text);
  return found;
}

/// `git -C *` and `git --no-pager *` leave the subcommand open.
std::vector<Surprise> Breadth::after_leading_options(const Stem& stem) {
  constexpr size_t kMostTried = 8;
  const std::vector<Surprise>& of_program = surprises(concat(stem.words[0], hosts::kAnyArguments));
  std::vector<Surprise> found;
  for (const Surprise& surprise : std::span(of_program).first(std::min(of_program.size(), kMostTried))) {
    for (const std::string_view value : {" .", ""}) {
      std::string command = concat(stem.text, value, surprise.command.substr(stem.words[0].size()));
      const effects::Analysis analysis = analyse(command);
      if (analysis.dangers.empty() || !analysis.unknowns.empty() || contains(stem.text, "version") ||
          contains(stem.text, "help"))
        continue;
      found.push_back({std::move(command), surprise.harm, surprise.severity});
      break;
    }
  }
  return found;
}

std::vector<Surprise> Breadth::from_catalogue(const Stem& stem, const catalog::Command& entry) {
  std::vector<HazardousCommand> commands = finder().beneath(stem.pattern);
  std::erase_if(commands, [&](const HazardousCommand& command) { return !stem.is_surprised_by(command); });
  if (commands.empty()) return {};
  const effects::Analysis spelled_out = analyse(stem.text);
  const bool builds = spelled_out.required().allows(Scope::workspace, Access::execute);
  const bool is_bare = stem.words.size() == 1;
  std::erase_if(commands, [&](HazardousCommand& command) {
    if (!is_bare && has_hazard(spelled_out, command.hazard->name)) return true;
    if (command.hazard->name != "new-package") return builds && !is_bare;
    command.example = with_plain_package(command.example, stem.text.size());
    return !hosts::covers(stem.pattern, command.example) ||
           !has_hazard(analyse(command.example), "new-package");
  });
  std::stable_sort(commands.begin(), commands.end(),
                   [](const HazardousCommand& a, const HazardousCommand& b) {
                     return std::pair(gravity_of(*a.hazard), b.example.size()) >
                            std::pair(gravity_of(*b.hazard), a.example.size());
                   });
  if (!commands.empty()) put_example_first(stem, entry, commands);
  std::erase_if(commands, [&](const HazardousCommand& command) {
    return !command.patterns.empty() && (entry.verbs || has_filler(command.example, stem.text.size()));
  });

  std::vector<Surprise> found;
  for (HazardousCommand& command : commands) {
    // A task runner is only as broad as the project's tasks.
    const bool is_task = builds && !entry.has_subcommands();
    const bool is_grave = !is_task && (stem.is_whole_program() || gravity_of(*command.hazard) >= 2);
    found.push_back(
        {std::move(command.example), command.hazard->summary, is_grave ? Severity::warning : Severity::note});
  }
  return found;
}

/// The entry's own examples read better than a made-up command.
void Breadth::put_example_first(const Stem& stem, const catalog::Command& entry,
                                std::vector<HazardousCommand>& commands) {
  size_t tries = 10;
  for (const catalog::Example& example : entry.examples) {
    const std::string_view text = example.command;
    const bool is_stopped =
        example.expect == catalog::Example::Expect::stop || example.expect == catalog::Example::Expect::deny;
    if (!is_stopped || text.find_first_of("|&;<>$`") != text.npos || !hosts::covers(stem.pattern, text))
      continue;
    if (tries-- == 0) return;
    for (const effects::Danger& danger : analyse(text).dangers) {
      const auto is_same = [&](const HazardousCommand& command) { return command.hazard == danger.hazard; };
      if (gravity_of(*danger.hazard) < std::min(2, gravity_of(*commands[0].hazard)) ||
          std::none_of(commands.begin(), commands.end(), is_same))
        continue;
      commands.insert(commands.begin(), {danger.hazard, {}, std::string(text)});
      return;
    }
  }
}

/// In `git * main` the star may stand for any subcommand.
std::vector<Surprise> Breadth::between_words(const std::string& pattern) {
  constexpr size_t kMostTried = 3;
  if (pattern.size() == 1) return {{std::string(kHarmfulCommand), "discards uncommitted changes"}};
  const std::string_view start = hosts::literal_start(pattern);
  if (!start.ends_with(' ')) return {};
  const std::string tail = hosts::example_of(std::string_view(pattern).substr(start.size() + 1));
  // Git takes the definition of an alias before any subcommand.
  if (is_one_of(start, {"git ", "git -C "})) {
    std::string command = concat(start, start.size() > 4 ? ". " : "", "-c alias.x='!rm -r notes' x", tail);
    if (hosts::covers(pattern, command)) return {{std::move(command), kRunsCommands}};
  }
  const std::vector<Surprise>& of_stem = surprises(concat(start, any_text()));
  for (const Surprise& surprise : std::span(of_stem).first(std::min(of_stem.size(), kMostTried))) {
    std::string command = concat(surprise.command, tail.starts_with(' ') ? "" : " x", tail);
    if (hosts::covers(pattern, command) && !analyse(command).dangers.empty())
      return {{std::move(command), surprise.harm, surprise.severity}};
  }
  return {};
}

}  // namespace ambit::audit
