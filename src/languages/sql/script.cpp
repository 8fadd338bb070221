#include <utility>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/sql/session.hpp"

// Cuts SQL into statements and client commands.

namespace ambit::languages {
namespace sql {
namespace {

using Type = Token::Type;

/// MySQL disagrees with the others about where strings and comments end.
enum class Dialect { standard, mysql };

struct Reading {
  Actions actions;
  std::string fault;
  bool left_open = false;  ///< A string or comment has no end, which suggests another dialect.
};

class Script {
 public:
  Script(std::string_view code, Dialect dialect) : in_(code), is_mysql_(dialect == Dialect::mysql) {}

  Reading read() && {
    while (!in_.at_end()) {
      if (!skip_gap() && !client_command()) token();
    }
    end_statement();
    return {session_.found().take(), session_.fault(), in_.left_open()};
  }

 private:
  bool skip_gap() {
    if (is_space(in_.peek())) {
      const bool ends_line = in_.take() == '\n';
      at_line_start_ |= ends_line;
      if (ends_line && (ends_with_line_ || needs_no_semicolon())) end_statement();
    } else if (at_line_comment()) {
      in_.take_before("\r\n");
    } else if (in_.accept("/*!") || in_.accept("/*M!")) {  // MySQL runs what is inside.
      in_.take_any_of("0123456789");
    } else if (in_.accept("/*")) {
      if (contains(in_.take_raw("*/"), "/*"))
        session_.found().unknown("databases disagree about nested comments");
    } else {
      return in_.accept("*/");
    }
    return true;
  }

  /// In mysql and sqlcmd, the line after `USE name` or `SET option ON` is another statement.
  bool needs_no_semicolon() const {
    return tokens_.size() > 1 &&
           (tokens_[0].is("use") || (tokens_[0].is("set") && tokens_.back().is("on off")));
  }

  bool at_line_comment() const {
    if (in_.rest().starts_with("--")) return !is_mysql_ || tokens_.empty() || is_space(in_.peek(2));
    return in_.peek() == '#' && (is_mysql_ || tokens_.empty());
  }

  bool client_command() {
    const bool at_line_start = std::exchange(at_line_start_, false);
    if ((at_line_start || tokens_.empty()) && is_letter(in_.peek(1)) && in_.accept('.')) {
      const std::string_view line = in_.take_before("\n");
      if (!tokens_.empty() && contains(line, ';'))
        session_.found().unknown("a line may be SQL or a client command");
      end_statement();
      judge_dot_command(line, session_);
      return true;
    }
    if (at_line_start && sqlcmd_command()) return true;
    if (!in_.accept('\\')) return false;
    end_statement();
    ends_with_line_ = to_lower(in_.rest().substr(0, 5)) == "copy ";
    if (!ends_with_line_) judge_backslash_command(in_, session_);
    return true;
  }

  /// `GO` ends a batch, and `!!` runs the rest of its line.
  bool sqlcmd_command() {
    if (in_.accept("!!") || in_.accept(":!!")) {
      session_.found().run_shell(in_.take_before("\n"));
      return true;
    }
    CodeReader ahead = in_;
    if (to_lower(ahead.take_name()) != "go") return false;
    ahead.take_any_of(" \t\r0123456789");
    if (!ahead.at_end() && ahead.peek() != '\n') return false;
    in_ = ahead;
    end_statement();
    return true;
  }

  void token() {
    const char c = in_.peek();
    if (in_.accept(';')) {
      end_statement();
    } else if (!tokens_.empty() && tokens_.back().lower == "escape" && in_.accept("'\\'")) {
      // MySQL would refuse the statement, so its reading of this string does not matter.
      tokens_.push_back({Type::string, "\\", {}});
    } else if (to_lower(c) == 'e' && in_.peek(1) == '\'') {
      in_.take(2);
      tokens_.push_back({Type::string, quoted('\'', true), {}});
    } else if (contains("'\"`", c)) {
      in_.take();
      tokens_.push_back({c == '\'' ? Type::string : Type::quoted_name, quoted(c, is_mysql_ && c != '`'), {}});
    } else if (const std::string_view tag = dollar_tag(); !tag.empty()) {
      in_.take(tag.size());
      tokens_.push_back({Type::string, in_.take_raw(tag), {}});
    } else if (const std::string_view word = take_word(); !word.empty()) {
      tokens_.push_back({Type::word, word, to_lower(word)});
    } else {
      if (is_hole(c)) session_.found().unknown("a part of the SQL is not known");
      tokens_.push_back({Type::symbol, in_.take(1), {c}});
    }
  }

  std::string_view take_word() {
    const auto belongs = [](char c) {
      return is_name_char(c) || c == '$' || c == kAnyName ||
             (static_cast<unsigned char>(c) > 0x7f && !is_hole(c));
    };
    size_t size = 0;
    while (belongs(in_.peek(size))) ++size;
    return in_.take(size);
  }

  /// A doubled quote stays inside.
  std::string_view quoted(char quote, bool has_escapes) {
    const char* begin = in_.rest().data();
    std::string_view piece;
    do {
      piece = has_escapes ? in_.take_escaped(quote) : in_.take_raw({&quote, 1});
    } while (in_.accept(quote));
    return {begin, piece.end()};
  }

  /// The `$tag$` that opens one of PostgreSQL's strings, if one is here.
  std::string_view dollar_tag() const {
    constexpr size_t kLongestTag = 64;
    CodeReader ahead(in_.rest().substr(0, kLongestTag));
    if (!ahead.accept('$') || is_digit(ahead.peek())) return {};
    const size_t size = ahead.take_name().size() + 2;
    return ahead.accept('$') ? in_.rest().substr(0, size) : "";
  }

  void end_statement() {
    if (!tokens_.empty()) judge_statement(tokens_, session_);
    tokens_.clear();
    ends_with_line_ = false;
  }

  CodeReader in_;
  bool is_mysql_;
  Session session_;
  std::vector<Token> tokens_;
  bool at_line_start_ = true;
  bool ends_with_line_ = false;  ///< The statement is psql's `\copy`.
};

}  // namespace
}  // namespace sql

/// The client's dialect is not known, so the text is read in each, and all that they would do counts.
Actions analyse_sql(std::string_view code) {
  const sql::Reading standard = sql::Script(code, sql::Dialect::standard).read();
  const sql::Reading mysql = sql::Script(code, sql::Dialect::mysql).read();
  Findings found;
  for (const Action& action : standard.actions) found.add(action);
  if (mysql.actions != standard.actions) {
    for (const Action& action : mysql.actions) found.add(action);
  }
  if (standard.left_open && mysql.left_open) found.unknown("a string or comment in the SQL is not closed");
  if (!standard.left_open && !standard.fault.empty()) found.unknown(standard.fault);
  if (!mysql.left_open && !mysql.fault.empty()) found.unknown(mysql.fault);
  return found.take();
}

}  // namespace ambit::languages
