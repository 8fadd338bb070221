#pragma once

#include <string>
#include <string_view>

#include "machine/machine.hpp"
#include "policy/rule.hpp"

// What all kinds of pattern share. Each kind is read generously in an ask or a deny, and narrowly in an
// allow.

namespace ambit::policy {

/// The folders from which patterns are read.
struct Anchors {
  std::string_view home;
  std::string_view project;                   ///< Empty outside any project.
  const machine::Machine* machine = nullptr;  ///< To follow links with, if there is one.

  /// The text with a leading `~` or `$HOME` filled in.
  std::string expand_home(std::string_view text) const;
  /// Where an absolute pattern leads once the links before its first star are followed.
  std::string follow_links(const std::string& pattern) const;
};

enum class Match : uint8_t {
  no,
  conceivable,  ///< Only because next to nothing is known of the text.
  possible,     ///< A part that cannot be worked out could make it match.
  yes,
};

/// Text that narrows the search for rules. Whatever a command rule matches begins with it; whatever another
/// rule matches contains it, in lower case.
std::string index_key(const Rule& rule);

constexpr bool is_about_paths(Subject subject) {
  return subject == Subject::read || subject == Subject::edit || subject == Subject::external_directory;
}

/// Whether `wide` matches all that `narrow` does. Both have the same subject.
bool covers(const Rule& wide, const Rule& narrow, const Anchors& anchors);
bool is_exception_to(const Rule& allow, const Rule& ask, const Anchors& anchors);

/// For a `fetch` rule and a URL or host.
Match match_address(const Rule& rule, std::string_view address);
/// For rules about MCP tools, subagents, hazards and tools.
bool matches_name(const Rule& rule, std::string_view name);

}  // namespace ambit::policy
