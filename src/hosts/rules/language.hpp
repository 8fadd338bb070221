#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/locations.hpp"
#include "hosts/rules/request.hpp"

namespace ambit::hosts {

/// Whose settings a file holds. A few rules mean something else in each.
enum class Level : uint8_t { managed, user, project };

struct RuleSource {
  std::string path;
  std::string text;
  Level level = Level::project;
};

/// A rule in no host's dialect.
struct PortableRule {
  Op op = Op::deny;
  Topic topic = Topic::shell;
  Patterns patterns;
  /// The same as a person writes it. For paths, a glob that starts with `/`, `~/` or `./`; for a fetch, a
  /// host or a URL.
  std::string glob;
  std::string reason;
  bool fallback = false;  ///< The default for its topic.
  /// Where order or priority decides, it must beat rules with a lower one. Plain allows have 0.
  int tier = 0;
};

/// What sync wants of a file.
struct RuleEdit {
  std::span<const NativeRule> present;  ///< All that the file holds, with `generated` set on those of sync.
  std::span<const NativeRule> wanted;   ///< From `spell`, by ascending tier.
};

/// How a host fits in with sync.
struct Writing {
  /// The file to write; empty if the host reads none at that level.
  std::string (*file)(const Places& places, Level level);
  /// The entries that come nearest to the rule, each with its true meaning, which may be narrower or wider.
  std::vector<NativeRule> (*spell)(const PortableRule& rule);
  /// The file's text with the wanted entries, and without the other generated ones.
  std::string (*edit)(const RuleSource& source, const RuleEdit& edit);
  /// For a keyed entry whose key is taken, others that cover it.
  std::vector<NativeRule> (*respell)(const NativeRule& entry) = nullptr;
  /// An ask that closes a gap in the host's matcher, given the strictest and the loosest of the rules for
  /// commands. Its `reason` says what gap.
  std::optional<NativeRule> (*guard)(Op strictest, Op loosest) = nullptr;

  Location home;           ///< The host is taken to be in use if this exists.
  std::string_view limit;  ///< What its rules for commands cannot say.
  bool has_ask = true;
  bool has_deny = true;
  bool has_exceptions = false;  ///< An allow can beat an ask.
  std::string_view caveat;      ///< Worth knowing whenever anything is written.
  /// If set, an allow does more than skip a question, in this way, so the user must opt in.
  std::string_view cost_of_allow;
};

/// One format of native rules, and a model of the matcher that applies them. A host may have two.
struct RuleLanguage {
  std::string_view name;   ///< `claude`, `cursor-cli`
  std::string_view title;  ///< `Claude Code`
  Precedence precedence = Precedence::strictest;

  /// The files in which the host looks for rules, in the order that it reads them. They need not exist.
  std::vector<std::string> (*files)(const Places& places, Level level);
  /// Throws, pointing at the fault, if the text cannot be parsed at all. Empty text has no rules.
  RuleFile (*read)(const RuleSource& source);
  /// What the host does in its default mode, in a project that it trusts.
  NativeVerdict (*judge)(const RuleSet& rules, const Request& request);
  const Writing* writing = nullptr;

  /// No rules if the file is missing or cannot be read, as then the host has none from it either.
  RuleFile read_if_possible(const std::string& path, Level level) const;
  /// The rules that count when the host has read these files, in this order.
  RuleSet in_force(std::vector<RuleFile> read_files) const;
  /// The same from the files at every level.
  RuleSet in_force(const Places& places) const;
  /// Whether allow rules in those files make the host run the call unasked.
  bool allows(const effects::Call& call, const Places& places) const;
  bool allows(const RuleSet& rules, const effects::Call& call, const Places& places) const;
  /// The verdict on a command in a project in the home folder.
  NativeVerdict judge_command(const RuleSet& rules, std::string_view command) const {
    return judge(rules, Request::of(Topic::shell, command));
  }
};

std::span<const RuleLanguage* const> all_rule_languages();
/// Null if there is none of that name.
const RuleLanguage* find_rule_language(std::string_view name);

/// The paths in a folder that end in `suffix`, sorted.
std::vector<std::string> files_in(const std::string& folder, std::string_view suffix);

}  // namespace ambit::hosts
