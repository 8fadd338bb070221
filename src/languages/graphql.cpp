#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/code_reader.hpp"

namespace ambit::languages {
namespace {

using enum Action::Kind;

/// Skips a string or a comment, if one starts here.
bool skip_text(CodeReader& in) {
  if (in.accept('#')) {
    in.take_before("\r\n");
  } else if (in.accept(R"(""")")) {
    while (in.take_raw(R"(""")").ends_with('\\')) {
    }
  } else if (in.accept('"')) {
    in.take_escaped('"');
  } else {
    return false;
  }
  return true;
}

/// Moves past the selection set that ends a definition. Returns false if its end cannot be found.
bool skip_definition(CodeReader& in) {
  int depth = 0;
  while (!in.at_end() && depth >= 0) {
    if (skip_text(in)) continue;
    const char c = in.take();
    if (c == kAnyText) return false;
    if (contains("({", c)) ++depth;
    if (contains(")}", c) && --depth == 0 && c == '}') return true;
  }
  return false;
}

}  // namespace

Actions analyse_graphql(std::string_view code) {
  CodeReader in(code);
  Findings found;
  while (true) {
    do {
      in.take_any_of(" \t\r\n,");
    } while (skip_text(in));
    if (in.at_end()) break;

    const std::string_view keyword = in.peek() == '{' ? "query" : in.take_name();
    if (keyword == "mutation") found.add(change_data);
    if (is_among(keyword, "query subscription")) found.add(query_data);
    if (!is_among(keyword, "query subscription mutation fragment") || !skip_definition(in)) {
      found.unknown("a part of the GraphQL document is not understood");
      break;
    }
  }
  Actions actions = found.take();
  if (actions.empty()) actions.push_back({unknown, "the GraphQL document has no operation", {}});
  return actions;
}

}  // namespace ambit::languages
