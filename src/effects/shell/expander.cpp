#include "effects/shell/expander.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/shell/globbing.hpp"
#include "effects/shell/interpreter.hpp"

namespace ambit::effects {
namespace {

using Kind = shell::Part::Kind;

constexpr size_t kMostBraceWords = 1024;
constexpr std::string_view kOperators = " \t\n+-*/%<>=!&|^~?:,;()[]";

/// Whether expansion leaves the part as it is.
bool is_inert(const shell::Part& part) {
  const auto is_active = [](char c) {
    return c == '*' || c == '?' || c == '[' || c == '{' || c == '~' || c == '(';
  };
  return part.kind == Kind::literal &&
         (part.quoted || std::none_of(part.text.begin(), part.text.end(), is_active));
}

size_t assignment_start(const MarkedText& word) {
  const size_t equals = word.text.find('=');
  const bool named =
      word.is_typed(equals, '=') && is_identifier(std::string_view(word.text).substr(0, equals));
  return named ? equals + 1 : 0;
}

}  // namespace

Expander::Expander(Interpreter& interpreter, State& state, const Value& input)
    : interpreter_(interpreter), session_(interpreter.session()), state_(state), input_(input) {}

void Expander::add_fields(const shell::Word& word, std::vector<Value>& fields) {
  if (std::all_of(word.parts.begin(), word.parts.end(), is_inert)) {
    std::string& text = fields.emplace_back().text;
    for (const shell::Part& part : word.parts) text += part.text;
    return;
  }
  const MarkedText substituted = substitute(word);
  if (substituted.is_quoted()) {
    if (!substituted.marks.empty()) fields.push_back(substituted.plain());
    return;
  }
  std::vector<MarkedText> words;
  if (!session_.spend(1) || !expand_braces(substituted, kMostBraceWords, words)) {
    session_.report.bound_reached("has a word that expands to too many to follow");
    words.assign(1, substituted);
    if (contains(substituted.text, '{')) return fields.push_back(Value::unknown(substituted.traits));
  }
  session_.spend(words.size() * (1 + substituted.text.size() / 64));

  const Variable* custom = state_.find("IFS");
  const std::string separators = custom && !custom->items.empty() ? custom->items[0].text : " \t\n";
  if (has_hole(separators) && contains(substituted.marks, MarkedText::expanded)) {
    return fields.push_back(Value::unknown(substituted.traits));
  }
  std::vector<MarkedText> pieces;
  for (MarkedText& each : words) {
    expand_tildes(each, false);
    split_fields(each, separators, pieces);
  }
  for (const MarkedText& piece : pieces) expand_glob(session_, state_, piece, fields);
}

Value Expander::value(const shell::Word& word) {
  MarkedText text = substitute(word);
  expand_tildes(text, true);
  return text.plain();
}

std::string Expander::pattern(const shell::Word& word) {
  return substitute(word).pattern();
}

void Expander::calculate(const shell::Word& expression) {
  const Value text = substitute(expression).plain();
  check_arithmetic(text);
  assign_calculated(state_, text.text);
}

void Expander::check_arithmetic(const Value& expression) {
  // Bash evaluates a variable's value as an expression too, and runs any substitution in a subscript there.
  const auto hides_command = [](const Value& value) {
    return contains(value.text, "$(") || contains(value.text, '`');
  };
  bool doubtful = hides_command(expression);
  for (const std::string_view name : split(expression.text, kOperators)) {
    const Variable* variable = state_.find(name);
    doubtful |= variable && std::any_of(variable->items.begin(), variable->items.end(), hides_command);
  }
  if (doubtful) session_.report.unknown("does arithmetic on text that could run a command");
}

void assign_calculated(State& state, std::string_view expression) {
  if (!contains(expression, '=') && !contains(expression, "++") && !contains(expression, "--")) return;
  for (const std::string_view name : split(expression, kOperators)) {
    if (is_identifier(name)) state.assign(name, {any_name(), kGenerated});
  }
}

MarkedText Expander::substitute(const shell::Word& word) {
  MarkedText text;
  const Session::Level level(session_);
  if (level.too_deep()) {
    text.append(any_text(), MarkedText::quoted);
    return text;
  }
  for (const shell::Part& part : word.parts) {
    if (&part == word.parts.data() + 1 && (text.traits & kSomeLines) && part.text.starts_with('/'))
      text.traits |= kMayBeRooted;
    add_part(part, text);
  }
  return text;
}

void Expander::add_part(const shell::Part& part, MarkedText& out) {
  const auto add = [&](const Value& value) {
    out.append_value(value, part.quoted ? MarkedText::quoted : MarkedText::expanded);
  };
  switch (part.kind) {
    case Kind::literal: return out.append(part.text, part.quoted ? MarkedText::quoted : MarkedText::typed);
    case Kind::parameter: return add_parameter(*part.parameter, part.quoted, out);
    case Kind::command: {
      Value output = interpreter_.capture(part.body, state_, input_);
      output.text.erase(output.text.find_last_not_of('\n') + 1);
      return add(output);
    }
    case Kind::input_process:
    case Kind::output_process: return add(interpreter_.connect(part, state_, input_));
    case Kind::arithmetic:
      for (const shell::Word& expression : part.words) calculate(expression);
      return add({any_name(), kGenerated});
    case Kind::array:
      for (const shell::Word& item : part.words) out.traits |= value(item).traits;
      return add(Value::unknown());
    case Kind::unparsed:
      interpreter_.capture(part.body, state_, input_);
      session_.report.unseen_commands("has a substitution that does not parse");
      return add(Value::unknown());
  }
}

void Expander::expand_tildes(MarkedText& word, bool is_assignment) {
  if (!contains(word.text, '~')) return;
  const size_t value_start = is_assignment ? 0 : assignment_start(word);
  const bool in_list = is_assignment || value_start > 0;
  MarkedText result{.traits = word.traits};
  size_t copied = 0;
  for (size_t at = value_start; at < word.text.size(); ++at) {
    if (!word.is_typed(at, '~') || (at != value_start && !(in_list && word.is_typed(at - 1, ':')))) continue;
    size_t end = at + 1;
    while (end < word.text.size() && word.marks[end] == MarkedText::typed && !contains("/:", word.text[end]))
      ++end;
    if (end < word.text.size() && word.marks[end] != MarkedText::typed) continue;

    const std::string_view user = std::string_view(word.text).substr(at + 1, end - at - 1);
    const std::string& home = session_.world.environment.home;
    std::string folder;
    if (user.empty() || user == "+" || user == "-") {
      folder = variable_value(session_, state_, user.empty() ? "HOME" : user == "+" ? "PWD" : "OLDPWD").text;
    } else if (is_letter(user[0])) {
      folder = user == path::name(home) ? home : user == "root" ? "/root" : path::join("/home", user);
    } else {
      continue;
    }
    result.append(word, copied, at - copied);
    result.append(folder, MarkedText::quoted);
    copied = end;
  }
  result.append(word, copied);
  word = std::move(result);
}

}  // namespace ambit::effects
