#include <algorithm>

#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/shell/expander.hpp"
#include "effects/shell/globbing.hpp"
#include "effects/shell/integer.hpp"

namespace ambit::effects {
namespace {

/// Pattern operations try every cut of the text.
constexpr size_t kLongestEditedText = 512;

std::optional<Value> inherited_value(const Session& session, const State& state, std::string_view name) {
  const machine::Environment& environment = session.world.environment;
  if (name == "PWD") return Value{state->cwd};
  if (name == "OLDPWD") return Value{state->previous_cwd};
  if (name == "0" || name == "BASH_SOURCE") return state->script_name;
  if (name == "!") return Value{any_name(), kGenerated | kOwnJob};
  if (is_one_of(name, {"?", "$", "-"})) return Value{any_name(), kGenerated};
  if (state->variables_lost) return std::nullopt;
  if (name == "HOME") return Value{environment.home};
  if (name == "TMPDIR") return Value{environment.temp_folder.empty() ? "/tmp" : environment.temp_folder};
  if (name == "PATH") return Value{"/usr/bin"};
  if (name == "IFS") return Value{" \t\n"};
  if (name == "CLAUDE_PROJECT_DIR" && !session.call.project.empty()) return Value{session.call.project};
  if (catalog::is_listed("name-variables", name)) return Value{any_name(), kGenerated};
  if (catalog::is_listed("url-variables", name)) {
    return Value{concat(any_name(), "://", any_text()), is_secret_variable(name) ? kCredential : Traits{0}};
  }
  return std::nullopt;
}

std::string remove_affix(const std::string& text, const std::string& pattern, std::string_view operation) {
  const bool from_start = operation[0] == '#';
  for (size_t step = 0; step <= text.size(); ++step) {
    const size_t length = operation.size() == 2 ? text.size() - step : step;
    const size_t cut = from_start ? length : text.size() - length;
    if (matches_pattern(pattern, from_start ? text.substr(0, cut) : text.substr(cut))) {
      return from_start ? text.substr(cut) : text.substr(0, cut);
    }
  }
  return text;
}

std::string replace_matches(const std::string& text, const std::string& pattern, std::string_view replacement,
                            std::string_view operation) {
  if (operation == "/#" || operation == "/%") {
    const std::string rest = remove_affix(text, pattern, operation == "/#" ? "##" : "%%");
    if (rest.size() == text.size() && !matches_pattern(pattern, "")) return text;
    return operation == "/#" ? concat(replacement, rest) : concat(rest, replacement);
  }
  std::string result;
  for (size_t at = 0; at < text.size();) {
    const size_t matched = text.size() - at - remove_affix(text.substr(at), pattern, "##").size();
    result += matched > 0 ? replacement : std::string_view(text).substr(at, 1);
    at += std::max<size_t>(matched, 1);
    if (matched > 0 && operation == "/") return result + text.substr(at);
  }
  return result;
}

/// The range that `offset:length` selects from `size` things, if it is plain numbers.
std::optional<std::pair<size_t, size_t>> select_range(std::string_view range, size_t size) {
  const bool has_length = contains(range, ':');
  const std::optional<int> offset = to_integer(trim(take_until(range, ':')));
  const std::optional<int> length = has_length ? to_integer(trim(range)) : static_cast<int>(size);
  if (!offset || !length) return std::nullopt;
  const auto count = static_cast<int64_t>(size);
  const int64_t begin =
      *offset < -count ? count : std::min<int64_t>(*offset < 0 ? count + *offset : *offset, count);
  return std::pair<size_t, size_t>(
      begin, std::clamp<int64_t>(*length < 0 ? count + *length : begin + *length, begin, count));
}

void change_case(std::string& text, std::string_view operation) {
  for (char& c :
       std::span(text).first(operation.size() == 2 ? text.size() : std::min<size_t>(1, text.size()))) {
    if (is_letter(c)) c = operation[0] == ',' ? to_lower(c) : static_cast<char>(to_lower(c) - 'a' + 'A');
  }
}

}  // namespace

Value variable_value(const Session& session, const State& state, std::string_view name) {
  if (const Variable* variable = state.find(name))
    return variable->items.empty() ? Value{} : variable->items[0];
  return inherited_value(session, state, name)
      .value_or(Value::unknown(is_secret_variable(name) ? kCredential : 0));
}

Expander::Lookup Expander::look_up(std::string_view name, const shell::Word* subscript) {
  const std::string index = subscript ? value(*subscript).text : "0";
  const bool whole = name == "@" || name == "*" || index == "@" || index == "*";
  const bool is_list = name == "@" || index == "@";
  if (subscript && !whole) calculate(*subscript);

  if (name == "@" || name == "*" || name == "#" || (is_number(name) && name != "0")) {
    if (!state_->arguments) return {{name == "#" ? Value{any_name()} : Value::unknown()}, is_list, true};
    const std::vector<Value>& arguments = *state_->arguments;
    if (name == "#") return {{{std::to_string(arguments.size())}}};
    if (whole) return {arguments, is_list};
    const auto position = static_cast<size_t>(to_integer(name).value_or(0));
    return position - 1 < arguments.size() ? Lookup{{arguments[position - 1]}} : Lookup{};
  }

  const Variable* variable = state_.find(name);
  if (variable == nullptr) {
    Value inherited = variable_value(session_, state_, name);
    const bool unknown = contains(inherited.text, kAnyText);
    return {{std::move(inherited)}, is_list, unknown};
  }
  const std::vector<Value>& items = variable->items;
  if (whole) return {items, is_list};
  if (const std::optional<int> number = to_integer(trim(index)); number && !variable->keyed) {
    const size_t position = *number < 0 ? items.size() + *number : *number;
    return position < items.size() ? Lookup{{items[position]}} : Lookup{};
  }
  Value any = items.empty() ? Value::unknown() : items[0];
  for (const Value& item : items) any = either(any, item);
  return {{any}, false, true};
}

/// Handles `-`, `=`, `?` and `+`. Returns false if the parameter's own value is the result.
bool Expander::add_default(const shell::Parameter& parameter, const Lookup& found, bool quoted,
                           MarkedText& out) {
  const char operation = parameter.operation.back();
  const bool tests_empty = parameter.operation.size() == 2;
  const bool empty =
      found.items.empty() || (tests_empty && found.items.size() == 1 && found.items[0].text.empty());
  const bool doubtful = found.inherited || (!empty && tests_empty && found.items[0].text == any_text());
  if (!doubtful && empty == (operation == '+')) return empty;

  MarkedText other = parameter.operand ? substitute(*parameter.operand) : MarkedText{};
  if (operation == '?') return false;
  expand_tildes(other, false);
  std::replace(other.marks.begin(), other.marks.end(), char{MarkedText::typed},
               char{quoted ? MarkedText::quoted : MarkedText::expanded});
  if (doubtful) {
    const Value result = either(operation == '+' ? Value{} : found.items[0], other.plain());
    other = {.traits = result.traits};
    other.append(result.text, quoted ? MarkedText::quoted : MarkedText::expanded);
  }
  if (operation == '=') state_.assign(parameter.name, other.plain());
  out.append(other);
  return true;
}

void Expander::transform(const shell::Parameter& parameter, Lookup& found) {
  const std::string_view operation = parameter.operation;
  const std::string operand = !parameter.operand ? ""
                              : operation == ":" ? value(*parameter.operand).text
                                                 : pattern(*parameter.operand);
  const Value replacement = parameter.replacement ? value(*parameter.replacement) : Value{};
  if (operation == ":" && parameter.operand) calculate(*parameter.operand);
  if (operation == "@" && operand == "P")
    session_.report.unknown("expands text as a prompt, which can run commands");

  if (operation == ":" && (found.is_list || parameter.name == "*")) {
    if (!parameter.subscript) found.items.insert(found.items.begin(), state_->script_name);
    const auto range = found.inherited ? std::nullopt : select_range(operand, found.items.size());
    const std::span<const Value> kept =
        range ? std::span(found.items).subspan(range->first, range->second - range->first)
              : std::span<const Value>();
    found.items = range ? std::vector(kept.begin(), kept.end()) : std::vector{Value::unknown()};
    return;
  }
  for (Value& item : found.items) {
    std::string& text = item.text;
    item.traits = (item.traits & ~(kEveryEntry | kFiltered)) | replacement.traits;
    const size_t cost = operation[0] == '/' ? text.size() * text.size() / 64 : text.size() / 8;
    const bool workable = !contains(text, kAnyText) && !has_hole(operand) &&
                          text.size() <= kLongestEditedText && !contains(replacement.text, '&') &&
                          session_.spend(cost);
    const auto range =
        operation == ":" && workable && item.is_exact() ? select_range(operand, text.size()) : std::nullopt;
    if (!workable) {
      text = operation == "##" && operand == "*/" ? any_name() : any_text();
    } else if (operation[0] == '#' || operation[0] == '%') {
      text = remove_affix(text, operand, operation);
    } else if (operation[0] == '/') {
      text = replace_matches(text, operand, replacement.text, operation);
    } else if ((operation[0] == '^' || operation[0] == ',') && operand.empty()) {
      change_case(text, operation);
    } else if (range) {
      text = text.substr(range->first, range->second - range->first);
    } else if (text != any_name() || operation != ":") {
      text = any_text();
    }
  }
}

void Expander::add_parameter(const shell::Parameter& parameter, bool quoted, MarkedText& out) {
  const MarkedText::Mark mark = quoted ? MarkedText::quoted : MarkedText::expanded;
  const std::string_view operation = parameter.operation;
  if (parameter.name.empty()) {
    if (parameter.operand) substitute(*parameter.operand);
    session_.report.unknown("has an expansion that bash does not know");
    return out.append(any_text(), mark);
  }

  Lookup found = look_up(parameter.name, parameter.subscript);
  if (parameter.prefix == '#') {
    const bool exact =
        !parameter.subscript && found.items.size() == 1 && found.items[0].is_exact() && !found.is_list;
    found = {{exact ? Value{std::to_string(found.items[0].text.size())} : Value{any_name(), kGenerated}}};
  } else if (parameter.prefix == '!') {
    const bool indirect = !parameter.subscript && operation != "@" && operation != "*";
    const std::string target = found.items.size() == 1 ? found.items[0].text : "";
    if (indirect && contains(target, '[')) session_.report.unknown("expands a name that could run a command");
    found = indirect && is_identifier(target)
                ? look_up(target, nullptr)
                : Lookup{{indirect ? Value::unknown(kCredential) : Value{any_name()}}, false, true};
  }

  if (!operation.empty() && contains("-=?+", operation.back())) {
    if (quoted && !found.is_list) out.append("", mark);
    if (add_default(parameter, found, quoted, out)) return;
  } else if (!operation.empty()) {
    transform(parameter, found);
  }

  if (quoted && !found.is_list) out.append("", mark);
  for (const Value& item : found.items) {
    if (&item != found.items.data()) out.append(" ", found.is_list || !quoted ? MarkedText::gap : mark);
    const bool affordable = session_.spend(item.text.size() / 16) || item.text.size() < 64;
    affordable ? out.append_value(item, mark) : out.append_value(Value::unknown(item.traits), mark);
  }
}

}  // namespace ambit::effects
