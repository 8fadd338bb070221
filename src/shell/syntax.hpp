#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "base/span.hpp"

// The tree of a bash script. Nodes live in their Script's arena, and text points into the arena or the
// source. Spans always refer to the source, also inside backticks and here-documents.

namespace ambit::shell {

struct Command;
struct Part;

/// Quotes are gone: each part says whether it was quoted. Braces, tildes and globs stay in the literals.
struct Word {
  Span span;
  std::span<const Part> parts;
};

/// `$name` or `${…}`.
struct Parameter {
  std::string_view name;  ///< A variable, a number or a special character. Empty for a bad substitution.
  char prefix = 0;        ///< `#` for a length, `!` for an indirection or a list of keys or names.
  const Word* subscript = nullptr;
  /// One of `:- - := = :? ? :+ + # ## % %% / // /# /% ^ ^^ , ,, : @ *`, or empty.
  std::string_view operation;
  const Word* operand = nullptr;      ///< The default, the pattern, or the whole `offset:length`.
  const Word* replacement = nullptr;  ///< After the second slash.
};

struct Part {
  enum class Kind : uint8_t {
    literal,         ///< `text`, with escapes and `$'…'` decoded. `""` is an empty quoted literal.
    parameter,       ///< `parameter`
    command,         ///< `$(body)` or backticks
    input_process,   ///< `<(body)`
    output_process,  ///< `>(body)`
    arithmetic,      ///< `$((words[0]))` or `$[…]`
    array,           ///< `(words…)`, as an assignment's value
    unparsed,        ///< `text` that bash parses only when it gets there, and that has a syntax error.
                     ///< `body` holds whatever precedes the error.
  };

  Kind kind = Kind::literal;
  bool quoted = false;
  Span span;
  std::string_view text;
  const Parameter* parameter = nullptr;
  const Command* body = nullptr;  ///< Null if there is no command.
  std::span<const Word> words;
};

struct Assignment {
  Span span;
  std::string_view name;
  const Word* subscript = nullptr;
  bool append = false;
  Word value;
};

struct Redirection {
  enum class Kind : uint8_t {
    input,             ///< `<`
    output,            ///< `>` and `>|`
    append,            ///< `>>`
    read_write,        ///< `<>`
    both_output,       ///< `&>`
    both_append,       ///< `&>>`
    duplicate_input,   ///< `<&`
    duplicate_output,  ///< `>&`
    here_document,     ///< `target` is the body: all parts quoted, tabs stripped for `<<-`
    here_string,
  };

  Span span;
  Kind kind = Kind::input;
  int descriptor = -1;        ///< The number before the operator, or -1.
  std::string_view variable;  ///< The name in `{name}>file`.
  Word target;
};

/// In `declare a=(x y)` and its kin, the argument is a word: the literal `a=`, then an array part.
struct Simple {
  std::span<const Assignment> assignments;
  std::span<const Word> words;
};

/// Commands run in turn. A sequence of one is just that command.
struct Sequence {
  std::span<const Command> commands;
};

/// `a && b || c`, kept flat so that a long chain is not deep.
struct AndOr {
  std::span<const Command> commands;
  std::span<const bool> needs_success;  ///< For each command after the first: `&&`, not `||`.
};

/// Two or more commands, or any number after `!` or `time`.
struct Pipeline {
  std::span<const Command> commands;
  bool negated = false;
};

/// `body &`, and `coproc body`.
struct Background {
  const Command* body;
};

struct Subshell {
  const Command* body;
};

struct Group {
  const Command* body;
};

struct If {
  struct Branch {
    const Command* condition;  ///< Null for `else`.
    const Command* body;
  };
  std::span<const Branch> branches;
};

struct While {
  const Command* condition;
  const Command* body;
  bool until = false;
};

/// `for` and `select`.
struct For {
  std::string_view variable;
  std::span<const Word> words;
  bool has_words = true;  ///< Without `in`, the loop is over "$@".
  bool select = false;
  const Command* body;
};

struct ArithmeticFor {
  Word header;  ///< All three expressions.
  const Command* body;
};

struct Case {
  struct Item {
    std::span<const Word> patterns;
    const Command* body;         ///< Null if empty.
    bool falls_through = false;  ///< `;&` or `;;&`
  };
  Word subject;
  std::span<const Item> items;
};

struct Arithmetic {
  Word expression;
};

/// `[[ … ]]`: its operands and its word-like operators (`-f`, `==`, `-eq`), in order.
struct Conditional {
  std::span<const Word> words;
};

struct Function {
  std::string_view name;
  const Command* body;
};

struct Command {
  Span span;
  std::variant<Simple, Sequence, AndOr, Pipeline, Background, Subshell, Group, If, While, For, ArithmeticFor,
               Case, Arithmetic, Conditional, Function>
      node;
  std::span<const Redirection> redirections;
};

}  // namespace ambit::shell
