#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shell/arena.hpp"
#include "shell/cursor.hpp"
#include "shell/parse.hpp"

namespace ambit::shell {

/// How a stretch of text is read: what ends it, and what quotes mean in it.
struct Context {
  enum class Quotes : uint8_t {
    ordinary,  ///< They are only characters, as in a here-document.
    quoting,
    /// Single quotes hide the closing bracket but stop no expansion: `"${a:-'$(runs)'}"`, `$(('$(runs)'))`.
    porous,
  };

  char open = 0;  ///< A bracket that nests with `close`.
  char close = 0;
  char stop = 0;           ///< Ends the text at any depth.
  bool word = false;       ///< Metacharacters end the text.
  bool quoted = false;     ///< The parts are quoted, and a backslash escapes only a few characters.
  bool processes = false;  ///< `<(…)` is a process substitution.
  bool regex = false;      ///< `|` and `(…)` belong to the word.
  Quotes quotes = Quotes::quoting;
};

inline constexpr Context kWord{.word = true, .processes = true};
inline constexpr Context kHereDocument{.quoted = true, .quotes = Context::Quotes::ordinary};
inline constexpr Context kArithmetic{
    .open = '(', .close = ')', .quoted = true, .quotes = Context::Quotes::porous};
inline constexpr Context kSubscript{
    .open = '[', .close = ']', .processes = true, .quotes = Context::Quotes::porous};

/// Recursive descent over characters, since what a token is depends on where it stands. The first error moves
/// the cursor to the end, which ends every loop; nothing throws.
class Parser {
 public:
  Parser(std::string_view source, Arena& arena);

  /// All the commands, or the complete lines before an error.
  const Command* script();
  std::optional<SyntaxError> take_error() { return std::move(error_); }

 private:
  using Parts = List<Part>;

  struct HereDocument {
    Redirection* redirection = nullptr;  ///< Null until its command is complete and it has a fixed address.
    std::string delimiter;
    bool quoted = false;
    bool strips_tabs = false;
  };

  /// What belongs to one text: the script, or a piece that bash parses later.
  struct Frame {
    Cursor cursor;
    std::vector<HereDocument> pending = {};  ///< Their bodies start after the next newline.
    bool in_substitution = false;
  };

  /// One level of nesting, for as long as it lives.
  class Level {
   public:
    explicit Level(Parser& parser);
    Level(const Level&) = delete;
    Level& operator=(const Level&) = delete;
    ~Level() { --parser_.depth_; }

   private:
    Parser& parser_;
  };

  // parse.cpp
  Cursor& in() { return frame_.cursor; }
  void fail(Span span, std::string message, bool over_limit = false);
  void fail_unexpected(std::string_view expected = {});
  void close(char bracket, size_t opened_at);
  bool may_reread(size_t bytes);
  Cursor without(size_t begin, size_t end, std::span<const Span> dropped);
  /// Runs `read` over text that bash parses only when it gets there. Returns false on a syntax error in it.
  template <class Read>
  bool deferred(Cursor text, Read read);

  // tokens.cpp
  char skip_blanks();
  bool accept_newline();
  void skip_newlines();
  bool at_word();
  bool at_keyword(std::string_view keyword);
  bool accept_keyword(std::string_view keyword);
  void expect_keyword(std::string_view keyword);
  bool accept_semicolon();
  bool at_list_end();
  bool at_prefix_keyword();
  std::string_view take_while(bool (*belongs)(char));
  std::string_view name_of(const Word& word, size_t begin);

  // commands.cpp
  const Command* sequence(std::span<const Command> commands);
  bool list_item(List<Command>& commands);
  const Command* optional_list();
  const Command* list();
  Command and_or();
  Command pipeline();
  Command command();
  Command coprocess();
  Command function(size_t begin, std::string_view name);
  Command keyword_function();

  // simple_commands.cpp
  Command simple_command(bool after_coproc = false);
  std::optional<Assignment> assignment(Parts& parts, bool in_command_position);
  Word declaration_argument();
  Word subscripted_word();
  void array(Parts& parts);

  // compound_commands.cpp
  std::optional<Command> compound_command();
  void compound_body(Command& command);
  void parenthesised(Command& command);
  const Command* list_until(std::string_view keyword);
  const Command* loop_body();
  If if_clause();
  For for_clause(bool select);
  ArithmeticFor arithmetic_for();
  Case case_clause();
  Case::Item case_item();

  // conditionals.cpp
  void condition(List<Word>& words);
  void condition_term(List<Word>& words);
  std::string_view condition_word(List<Word>& words, const Context& context = kWord);

  // redirections.cpp
  size_t descriptor_end();
  bool redirection(List<Redirection>& redirections);
  std::span<const Redirection> settle(const List<Redirection>& redirections);
  void await_body(const Word& delimiter, size_t begin, bool strips_tabs);
  void read_here_documents();
  Cursor here_document_text(const HereDocument& document);

  // words.cpp
  Word word(const Context& context = kWord);
  Word finish_word(Parts& parts, size_t begin, const Context& context = kWord);
  Word text(const Context& context);
  void read(Parts& parts, const Context& context);
  bool read_special(Parts& parts, const Context& context);
  void add_literal(Parts& parts, std::string_view text, size_t begin, bool quoted);
  void take_literal(Parts& parts, size_t size, bool quoted);
  void bracketed(Parts& parts, const Context& context);
  void backslash(Parts& parts, const Context& context);
  void single_quotes(Parts& parts, const Context& context);
  void double_quotes(Parts& parts);
  void escape_quotes(Parts& parts, size_t begin, const Context& context);
  void expand_later(Parts& parts, Cursor text);

  // expansions.cpp
  void dollar(Parts& parts, const Context& context);
  Part substitution(Part::Kind kind, size_t begin);
  Part doubled_parenthesis(Part::Kind kind, size_t begin);
  Part arithmetic_part(const Word& expression);
  Part backticks(const Context& context);
  Part script_later(Part::Kind kind, Cursor text);
  Parameter braced_parameter(size_t begin, bool quoted);
  std::string_view parameter_name();
  void parameter_operation(Parameter& parameter, bool quoted);

  Arena& arena_;
  Frame frame_;
  std::optional<SyntaxError> error_;
  int depth_ = 0;
  size_t reread_allowance_;
};

template <class Read>
bool Parser::deferred(Cursor text, Read read) {
  if (error_ || !may_reread(text.raw_rest().size())) return false;
  Frame outer = std::exchange(frame_, Frame{text});
  read();
  frame_ = std::move(outer);
  if (!error_) return true;
  if (error_->over_limit) {
    in().move_to(in().size());
  } else {
    error_.reset();
  }
  return false;
}

}  // namespace ambit::shell
