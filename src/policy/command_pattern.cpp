#include "policy/command_pattern.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "policy/wildcards.hpp"

namespace ambit::policy {
namespace {

constexpr char kInnerSpace = '\x1f';
constexpr std::string_view kOperators = "|&;<>";
// How much text is compared with a pattern that has shell syntax, and how much of that may follow the step.
constexpr size_t kLongestLine = 4096;
constexpr size_t kLongestSequel = 1024;

std::string join_words(std::string_view program, const std::vector<std::string>& words) {
  std::string text;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0) text += ' ';
    for (const char c : i == 0 ? program : words[i]) text += c == ' ' ? kInnerSpace : c;
  }
  return text;
}

/// Whether `a|b` is one word or three.
enum class Operators : uint8_t { as_written, apart };

/// What a character outside quotes is part of.
enum class Token : uint8_t { blank, word, run_of_operators, lone_operator };

Token token_of(char c, Operators operators) {
  if (is_space(c)) return Token::blank;
  if (operators == Operators::as_written) return Token::word;
  if (c == '|' || c == '&' || c == '<' || c == '>') return Token::run_of_operators;
  return c == ';' || c == '(' || c == ')' || c == '`' ? Token::lone_operator : Token::word;
}

/// Cuts text into words and removes quotes, as a shell would, and joins them as `join_words` does. An open
/// quote ends with the text.
std::string unquote(std::string_view text, Operators operators = Operators::as_written) {
  std::string words;
  Token last = Token::blank;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const char escaped = c == '\\' && quote != '\'' && i + 1 < text.size() ? text[i + 1] : '\0';
    if (escaped == '\n') {
      ++i;
      continue;
    }
    const Token token = quote == 0 ? token_of(c, operators) : Token::word;
    const bool starts_word = std::exchange(last, token) != token || token == Token::lone_operator;
    if (token == Token::blank) continue;
    if (starts_word && !words.empty()) words += ' ';
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
      continue;
    }
    if (escaped != '\0' && (quote == 0 || contains("\"\\$`", escaped))) ++i;
    words += text[i] == ' ' ? kInnerSpace : text[i];
  }
  return words;
}

std::string with_plain_spaces(std::string_view text) {
  return replace_all(text, {&kInnerSpace, 1}, " ");
}

std::string as_one_word(std::string_view text) {
  return replace_all(text, " ", {&kInnerSpace, 1});
}

std::string_view first_word(std::string_view text) {
  return text.substr(0, text.find(' '));
}

bool names_file(std::string_view program) {
  return contains(program, '/') && !program.starts_with('*');
}

/// The same, with the home folder filled in.
std::string expanded(std::string_view text, const Anchors& anchors, Operators operators) {
  std::string words = unquote(text, operators);
  if (!contains(words, '~') && !contains(words, "HOME")) return words;
  std::string filled;
  for (std::string_view rest = words; !rest.empty();) {
    const bool is_last = !contains(rest, ' ');
    filled.append(as_one_word(anchors.expand_home(take_until(rest, ' ')))).append(is_last ? "" : " ");
  }
  return filled;
}

std::string anchored(std::string_view text, const Anchors& anchors) {
  std::string form = expanded(text, anchors, Operators::as_written);
  const std::string_view program = first_word(form);
  if (!names_file(program) || (anchors.project.empty() && !program.starts_with('/'))) return form;
  const std::string file = path::normalise(path::join(anchors.project, with_plain_spaces(program)));
  return concat(as_one_word(anchors.follow_links(file)), std::string_view(form).substr(program.size()));
}

/// `*DROP TABLE*` looks for text within a word, while `git * --force` looks for words.
bool looks_within_words(std::string_view pattern) {
  for (size_t i = 0; i + 1 < pattern.size(); ++i) {
    if (pattern[i] == '*' && pattern[i + 1] != ' ') return true;
  }
  return false;
}

/// Whether the line starts with what the pattern matches, and a command ends there.
bool starts_line(const std::string& pattern, std::string_view line) {
  if (!matches_stars(pattern + "*", line)) return false;
  return matches_stars(pattern, line) ||
         std::ranges::any_of(std::array{";*", " ;*", " &*", " |*", " )*", " `*"},
                             [&](const char* end) { return matches_stars(pattern + end, line); });
}

/// The argument of `bash -c` or the like in which the step is written. Empty if there is none.
std::string_view text_around(const effects::Step& step, std::span<const effects::Step> steps) {
  const std::string_view program = path::name(step.words[0]);
  for (const effects::Step* inner = &step; inner->parent != effects::kNoStep;) {
    const effects::Step& outer = steps[inner->parent];
    // A wrapper such as `timeout` ends with the very words that it runs.
    const auto own_words =
        std::mismatch(outer.words.rbegin(), outer.words.rend(), inner->words.rbegin(), inner->words.rend())
            .first;
    const auto found = std::find_if(own_words, outer.words.rend(), [&](std::string_view word) {
      return contains(word, ' ') && contains(word, program);
    });
    if (found != outer.words.rend()) return *found;
    inner = &outer;
  }
  return {};
}

}  // namespace

Spellings::Spellings(std::span<const effects::Step> steps, size_t index, std::string_view call_text)
    : steps(steps),
      step(steps[index]),
      rest_of_line(call_text.substr(std::min<size_t>(step.span.begin, call_text.size()))) {
  typed = rest_of_line.substr(0, step.span.end - step.span.begin);
  if (step.words.empty()) return;
  as_run = join_words(step.words[0], step.words);
  if (!step.plain_words.empty()) plain = join_words(step.plain_words[0], step.plain_words);
  if (contains(step.words[0], '/')) by_name = join_words(path::name(step.words[0]), step.words);
  if (!step.program_file.empty()) by_file = join_words(step.program_file, step.words);
}

CommandPattern::CommandPattern(const Rule& rule, const Anchors& anchors) : rule_(rule), anchors_(anchors) {
  for (const std::string& pattern : star_patterns(rule)) forms_.push_back(anchored(pattern, anchors));
  names_file_ = names_file(first_word(forms_[0]));
}

Match CommandPattern::match_text(std::string_view text) const {
  if (text.empty()) return Match::no;
  Match best = Match::no;
  for (const std::string& form : forms_) {
    if (matches_stars(form, text)) return Match::yes;
    if (rule_.op == Op::allow) continue;
    if (looks_within_words(form) && matches_stars(with_plain_spaces(form), with_plain_spaces(text)))
      return Match::yes;
    if (has_hole(text) && could_match(form, text)) {
      best = form.starts_with('*') || has_hole(first_word(text)) ? Match::conceivable : Match::possible;
    }
  }
  return best;
}

bool CommandPattern::matches_line(const Spellings& spellings) const {
  const std::string_view line =
      spellings.rest_of_line.substr(0, std::min(kLongestLine, spellings.typed.size() + kLongestSequel));
  // Past assignments, wrappers and the program's folder.
  const size_t program = line.substr(0, spellings.typed.size()).find(path::name(spellings.step.words[0]));
  const std::string_view script = text_around(spellings.step, spellings.steps).substr(0, kLongestLine);

  const std::vector<std::string> patterns = star_patterns(rule_);
  for (const Operators operators : {Operators::as_written, Operators::apart}) {
    const auto starts = [&](std::string_view text, std::string_view lead) {
      const std::string words = concat(lead, expanded(text, anchors_, operators));
      return std::ranges::any_of(patterns, [&](const std::string& pattern) {
        return starts_line(concat(lead, expanded(pattern, anchors_, operators)), words);
      });
    };
    if (starts(line, "") || (program != 0 && program != line.npos && starts(line.substr(program), "")) ||
        (!script.empty() && starts(script, "* "))) {
      return true;
    }
  }
  return false;
}

/// PATH may well lead a bare name to the file that the rule names.
Match CommandPattern::match_through_path(const Spellings& spellings) const {
  const std::string program = anchors_.expand_home(with_plain_spaces(first_word(unquote(rule_.pattern))));
  if (!program.starts_with('/') || contains(path::name(program), '*')) return Match::no;
  const std::string file = as_one_word(anchors_.follow_links(path::normalise(program)));
  Match best = Match::no;
  for (const std::string_view text :
       {std::string_view(spellings.as_run), std::string_view(spellings.plain)}) {
    if (first_word(text) != path::name(program)) continue;
    best = std::max(best, match_text(concat(file, text.substr(first_word(text).size()))));
  }
  return best;
}

Match CommandPattern::match(const Spellings& spellings) const {
  const bool is_bare = spellings.by_name.empty();
  if (rule_.op == Op::allow) {
    if (has_hole(first_word(spellings.as_run))) return Match::no;
    if (names_file_) return match_text(spellings.by_file);
    // `tool*` is no allow for `tools/other`.
    return std::max(is_bare || forms_[0].starts_with('*') ? match_text(spellings.as_run) : Match::no,
                    spellings.step.plain_is_equivalent ? match_text(spellings.plain) : Match::no);
  }
  if (has_shell_syntax(rule_.pattern) && matches_line(spellings)) return Match::yes;
  return std::max({match_text(spellings.as_run), match_text(spellings.plain), match_text(spellings.by_name),
                   match_text(spellings.by_file),
                   names_file_ && is_bare ? match_through_path(spellings) : Match::no});
}

bool CommandPattern::names_exactly(const Spellings& spellings) const {
  if (rule_.match_mode == MatchMode::with_args) return false;
  const std::string& form = forms_[0];
  if (!contains(rule_.pattern, '*')) {
    if (names_file_) return form == spellings.by_file;
    return form == spellings.as_run || (spellings.step.plain_is_equivalent && form == spellings.plain);
  }
  // In `rm -rf data/*` the star may be the command's own glob.
  return spellings.typed == rule_.pattern && rule_.pattern.find_first_of("$`") == std::string::npos;
}

bool CommandPattern::mentions(std::string_view word) const {
  const std::string_view form = forms_[0];
  const auto is_edge = [&](size_t at) {
    return at >= form.size() || (!is_name_char(form[at]) && form[at] != '-');
  };
  for (size_t at = form.find(' '); !word.empty() && (at = form.find(word, at)) != form.npos; ++at) {
    if (is_edge(at - 1) && is_edge(at + word.size())) return true;
  }
  return false;
}

bool CommandPattern::covers(const CommandPattern& other) const {
  return std::all_of(other.forms_.begin(), other.forms_.end(), [&](const std::string& narrow) {
    return std::any_of(forms_.begin(), forms_.end(),
                       [&](const std::string& wide) { return matches_stars(wide, narrow); });
  });
}

std::string command_key(std::string_view pattern) {
  const std::string words = unquote(pattern);
  const std::string_view program = first_word(words);
  if (contains(program, '=') || (contains(program, '/') && contains(program, '*'))) return "";
  std::string key = concat(path::name(program), std::string_view(words).substr(program.size()));
  key.resize(std::min({key.find_first_of("*~$"), key.find_first_of(kOperators), key.size()}));
  // Past a space that may be within a word, the key would not match.
  if (looks_within_words(pattern)) key.resize(first_word(key).size());
  return std::string(trim(key));
}

bool has_shell_syntax(std::string_view pattern) {
  std::string_view first = first_word(pattern);
  if (contains(first, '=') && is_identifier(take_until(first, '='))) return true;
  char quote = 0;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const char c = pattern[i];
    if (quote == 0 && contains(kOperators, c)) return true;
    if (c == '\\' && quote != '\'') ++i;
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) quote = quote == 0 ? c : '\0';
  }
  return false;
}

}  // namespace ambit::policy
