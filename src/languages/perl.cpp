#include <utility>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/code_reader.hpp"

// Perl one-liners that filter text. Only Perl can parse Perl, so every word must be one that we know.

namespace ambit::languages {
namespace {

using enum Action::Kind;

/// Keywords and functions that touch nothing but variables and the standard streams.
constexpr std::string_view kHarmless =
    "BEGIN END abs and atan2 chomp chop chr cmp cos defined delete die each else elsif eof eq exists exit "
    "exp for foreach ge gmtime grep gt hex if index int join keys last lc lcfirst le length local localtime "
    "log lt map my ne next not oct or ord our pack pop pos print printf push quotemeta rand redo ref return "
    "reverse rindex say scalar shift sin sleep sort splice split sprintf sqrt substr uc ucfirst undef "
    "unless unpack unshift until values warn while x xor close binmode";
constexpr std::string_view kConstants = "ARGV STDERR STDIN STDOUT time";
constexpr std::string_view kPragmas = "strict warnings utf8 feature integer";
constexpr std::string_view kOpeners = "([{<";
constexpr std::string_view kClosers = ")]}>";
constexpr int kDeepestCode = 8;

class Perl {
 public:
  Perl(std::string_view code, Findings& found, int depth) : in_(code), found_(found), depth_(depth) {}

  void analyse() && {
    if (depth_ > kDeepestCode) return give_up("code nested this deep");
    for (in_.skip_space(); !in_.at_end(); in_.skip_space()) token();
    if (in_.left_open()) give_up("a quotation that is not closed");
  }

 private:
  void give_up(std::string_view what) { found_.unknown(concat("the Perl code has ", what)); }
  void nested(std::string_view code) { Perl(code, found_, depth_ + 1).analyse(); }

  void token() {
    if (in_.accept('#')) {
      in_.take_before("\n");
      return;
    }
    const char c = in_.peek();
    const bool wants_operand = std::exchange(wants_operand_, false);
    const bool after_parenthesis = std::exchange(after_parenthesis_, c == ')');
    if (is_digit(c) || c == kAnyName) {
      const std::string_view number = in_.take_name();
      if (number.find_first_not_of("0123456789_abcdefxABCDEF\xfe") != number.npos) give_up("an odd number");
    } else if (is_name_char(c)) {
      word(in_.take_name());
    } else if (c == '$' || c == '@' || (c == '%' && wants_operand)) {
      variable();
    } else if (contains("'\"`", c) || (c == '/' && wants_operand)) {
      quotation(c == '\'' ? "q" : c == '"' ? "qq" : c == '`' ? "qx" : "m");
    } else if (c == '{') {
      brace(!wants_operand && !after_parenthesis);
    } else {
      symbol(wants_operand);
    }
  }

  void symbol(bool wants_operand) {
    if (in_.accept("++") || in_.accept("--")) {
      wants_operand_ = wants_operand;
    } else if (in_.accept("->")) {
      in_.skip_space();
      if (!contains("[{", in_.peek())) give_up("a method call");
    } else if (in_.accept('}')) {
      wants_operand_ = !braces_.ends_with('s');
      if (!braces_.empty()) braces_.pop_back();
    } else if (in_.accept("&&") || in_.accept("**") || in_.accept("//")) {
      wants_operand_ = true;
    } else if (!(wants_operand && (in_.accept("<>") || in_.accept("<STDIN>")))) {
      if (in_.accept("<<") && in_.peek() != ' ' && !is_digit(in_.peek())) return give_up("a here-document");
      const char c = in_.take();
      if (is_hole(c)) give_up("a part that is not known");
      if (wants_operand && contains("&*<", c)) give_up("a call, handle or glob that is picked at run time");
      if (wants_operand && c == '-' && is_letter(in_.peek()) && !is_name_char(in_.peek(1)))
        give_up("a file test");
      wants_operand_ = !contains(")]", c);
    }
  }

  void brace(bool is_subscript) {
    in_.take();
    if (CodeReader ahead = in_; is_subscript && !ahead.take_name().empty() && ahead.accept('}')) {
      in_ = ahead;
      return;
    }
    braces_ += is_subscript ? 's' : 'b';
    wants_operand_ = true;
  }

  void word(std::string_view name) {
    CodeReader ahead = in_;
    ahead.skip_space();
    if (ahead.accept("=>") || is_among(name, kConstants)) return;
    if (is_among(name, "m q qq qr qw qx s tr y")) return quotation(name);
    wants_operand_ = true;
    if (name == "use" || name == "no") {
      if (!is_among(ahead.take_name(), kPragmas) || ahead.peek() == ':')
        give_up("a module that we do not know");
      in_ = ahead;
    } else if (name == "system" || name == "exec") {
      found_.run_shell(only_argument());
    } else if (name == "unlink") {
      found_.add(remove, only_argument());
    } else if (!is_among(name, kHarmless) || in_.rest().starts_with("::")) {
      if (name == "rmtree" || name == "remove_tree") found_.add(remove_tree, only_argument());
      give_up(concat("`", name, "`, which we do not follow"));
    }
  }

  /// The argument of the function just read, if that is one plain string.
  std::string only_argument() const {
    CodeReader ahead = in_;
    ahead.take_any_of(" (");
    const char quote = ahead.take();
    if (!contains("'\"", quote)) return any_text();
    const std::string_view text = ahead.take_escaped(quote);
    const bool parenthesised = in_.peek() == '(';
    ahead.skip_space();
    const bool alone = parenthesised ? ahead.peek() == ')' : ahead.at_end() || contains(";}", ahead.peek());
    return alone ? plain(text) : any_text();
  }

  static std::string plain(std::string_view text) {
    return text.find_first_of("$@\\") == text.npos ? std::string(text) : any_text();
  }

  void variable() {
    const char sigil = in_.take();
    const bool is_count = sigil == '$' && in_.accept('#');
    if (in_.peek() == '$' && (is_name_char(in_.peek(1)) || contains("${", in_.peek(1)))) return;
    std::string_view name = in_.take_name();
    if (name.empty() && in_.accept('{')) {
      name = trim(in_.take_escaped('}', '{'));
      if (name.starts_with('$')) return nested(name);
      if (name.empty() || CodeReader(name).take_name() != name)
        give_up("a variable that is picked at run time");
    } else if (name.empty() && !is_count) {
      // `$^I` and its kin change how Perl itself works.
      const char mark = in_.take();
      if (contains("^: \t\n", mark) || is_hole(mark)) give_up("a special variable");
    }
    if (in_.rest().starts_with("::")) give_up("a variable of another package");
    if (name == "ENV") environment(sigil);
    const bool is_file_name = sigil == '$' && in_.peek() != '[';
    if (is_among(name, "SIG INC") || (name == "ARGV" && !is_file_name)) give_up(concat("a use of ", name));
  }

  void environment(char sigil) {
    CodeReader ahead = in_;
    const bool indexed = sigil == '$' && ahead.accept('{');
    ahead.take_any_of("'\"");
    const std::string_view name = ahead.take_name();
    ahead.take_any_of("'\"");
    if (!indexed || !is_identifier(name) || !ahead.accept('}')) return found_.add(read_environment);
    found_.add(read_variable, name);
    if (!is_text_) {
      ahead.take_any_of(" .|/");
      if (ahead.accept('=') && !contains("=~", ahead.peek())) give_up("a change to the environment");
    }
  }

  /// Reads what one delimiter, or one pair of brackets, encloses.
  std::string_view delimited(char open) {
    if (is_hole(open)) give_up("a part that is not known");
    const size_t pair = kOpeners.find(open);
    return pair == kOpeners.npos ? in_.take_escaped(open) : in_.take_escaped(kClosers[pair], open);
  }

  char delimiter() {
    if (is_space(in_.peek())) {
      in_.skip_space();
      if (in_.peek() == '#') give_up("a comment inside a quotation");
    }
    return in_.take();
  }

  void quotation(std::string_view kind) {
    const char open = delimiter();
    const std::string_view first = delimited(open);
    std::string_view second;
    if (is_among(kind, "s tr y")) second = delimited(contains(kOpeners, open) ? delimiter() : open);
    if (kind == "qx") found_.run_shell(plain(first));
    if (is_among(kind, "q qw")) return;
    if (is_among(kind, "qq qx")) return interpolated(first);

    const std::string_view flags = in_.take_any_of("abcdefghijklmnopqrstuvwxyz");
    if (is_hole(in_.peek())) give_up("a part that is not known");
    if (is_among(kind, "tr y")) return;
    if (contains(first, "(?{") || contains(first, "(??{") || contains(first, "(*{"))
      give_up("code inside a pattern");
    interpolated(first);
    if (!contains(flags, 'e')) return interpolated(second);
    if (flags.find('e') != flags.rfind('e')) give_up("s///ee, which runs text as code");
    nested(second);
  }

  /// Text in which variables, and the code in their subscripts, are evaluated.
  void interpolated(std::string_view text) {
    Perl inner(text, found_, depth_);
    inner.is_text_ = true;
    CodeReader& in = inner.in_;
    for (in.take_before("$@\\"); !in.at_end(); in.take_before("$@\\")) {
      const char next = in.peek(1);
      if (in.peek() == '\\') {
        in.take(2);
      } else if (is_name_char(next) || contains("{:", next) ||
                 (in.peek() == '$' && contains("#&+-$", next))) {
        const bool is_delimited = next == '{' && is_name_char(in.peek(2));  // As in "${name}[text]".
        inner.variable();
        if (!is_delimited) inner.subscripts();
      } else {
        in.take();
      }
    }
  }

  void subscripts() {
    for (in_.accept("->"); contains("[{", in_.peek()); in_.accept("->")) {
      const char open = in_.take();
      const std::string_view inside = delimited(open);
      if (open == '[' || !is_identifier(inside)) nested(inside);
    }
  }

  CodeReader in_;
  Findings& found_;
  int depth_;
  std::string braces_;  ///< For each open brace, `s` for a subscript or `b` for a block.
  bool wants_operand_ = true;
  bool after_parenthesis_ = false;
  bool is_text_ = false;
};

}  // namespace

Actions analyse_perl(std::string_view code) {
  Findings found;
  Perl(code, found, 0).analyse();
  return found.take();
}

}  // namespace ambit::languages
