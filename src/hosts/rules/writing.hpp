#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "hosts/rules/language.hpp"
#include "settings/json_editor.hpp"

// What the hosts' readers and writers share.

namespace ambit::hosts {

/// The op that a word stands for, among a host's three in the order of `Op`.
std::optional<Op> op_named(std::span<const std::string_view, 3> words, std::string_view word);

/// Patterns for commands, as most hosts think of them.
struct CommandForm {
  std::string_view stem;
  bool bare = false;            ///< It matches the stem alone.
  bool with_arguments = false;  ///< It matches the stem, a space and more.

  Patterns patterns() const;
};

std::vector<CommandForm> command_forms(const Patterns& patterns);

/// The pattern with each of these characters, which a host would not take as text, made a wildcard.
std::string blur(std::string_view pattern, std::string_view characters);

/// A pattern for how the paths of a glob end, or the folders above them: the glob without its anchor.
std::string path_ending(std::string_view glob);

/// A regex for the URLs that one of a fetch rule's patterns stands for.
std::string to_url_regex(const PortableRule& rule, std::string_view pattern);

/// Turns patterns for whole URLs into those of `Topic::fetch`.
void drop_schemes(NativeRule& rule);
/// Makes patterns for paths that have no anchor start from the project.
void anchor_paths(NativeRule& rule);

/// A JSON value that should have been a rule, as it is written.
NativeRule malformed_entry(const RuleSource& source, const settings::Node& node, Op op, std::string cause);

/// Where an entry stands in a JSON file.
struct JsonPlace {
  settings::Path container;
  std::string key;  ///< Empty for an item of a list.
  std::string json;
};

/// Applies an edit to a JSON file in which order does not matter. Entries that stay are not moved.
void edit_json(settings::JsonEditor& editor, const RuleEdit& edit,
               const std::function<JsonPlace(const NativeRule&)>& place_of);

/// The lines between Ambit's two marks in a file whose comments start with `#`. Empty if there are none.
/// Throws if only one mark is there.
Span marked_part(const RuleSource& source);
/// Sets `generated` on the rules in the marked part.
void find_generated(const RuleSource& source, RuleFile& file);
/// The text with these lines as its marked part. Without any, the marks go too.
std::string with_marked_part(const RuleSource& source, std::string_view lines);

/// The text in double quotes, as both TOML and Starlark read it.
std::string double_quote(std::string_view text);

}  // namespace ambit::hosts
