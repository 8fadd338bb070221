#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/word_list.hpp"
#include "languages/code_reader.hpp"

namespace ambit::languages::sql {

struct Token {
  enum class Type { symbol, word, string, quoted_name };
  Type type = Type::symbol;
  std::string_view text;  ///< Without its quotes.
  std::string lower;      ///< A word or symbol in lower case; empty for the other types.

  bool is(std::string_view spellings) const { return is_among(lower, spellings); }
};

/// What a client has done so far.
class Session {
 public:
  Findings& found() { return found_; }

  void query() { found_.add(Action::Kind::query_data); }
  void change() { touch({Action::Kind::change_data, "", {}}); }
  void destroy(std::string gist) { touch({Action::Kind::destroy_data, "", {std::move(gist)}}); }
  /// Later statements may change this database file too.
  void attach(std::string_view file);
  /// Reads or writes a path, a glob or a URL.
  void file(Action::Kind access, std::string_view name);

  /// Notes text that is no statement at all, which may only mean that the dialect is another.
  void malformed(std::string_view cause);
  const std::string& fault() const { return fault_; }

 private:
  void touch(Action action);

  Findings found_;
  std::vector<std::string> attached_;
  std::string fault_;
};

void judge_statement(std::span<const Token> tokens, Session& session);
/// A line of sqlite3 or duckdb, after its dot.
void judge_dot_command(std::string_view line, Session& session);
/// Reads a command of psql or mysql, after its backslash.
void judge_backslash_command(CodeReader& in, Session& session);

/// Whether the name, before a parenthesis, is a keyword, a type or a built-in function that changes nothing.
bool is_pure_function(std::string_view lower_name);

}  // namespace ambit::languages::sql
