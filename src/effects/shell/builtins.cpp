#include "effects/shell/builtins.hpp"

#include <algorithm>
#include <utility>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/shell/expander.hpp"
#include "effects/shell/variables.hpp"

namespace ambit::effects {
namespace {

constexpr size_t kMostLinesRead = 12;

/// A builtin's leading option letters, the values of those that take one, and its operands.
struct Options {
  std::string letters;
  std::vector<std::pair<char, Value>> values;
  std::span<const Value> operands;

  bool has(std::string_view any) const { return letters.find_first_of(any) != std::string::npos; }
};

Options read_options(std::span<const Value> words, std::string_view with_value = "") {
  Options options;
  size_t at = 1;
  for (; at < words.size() && words[at].text.size() > 1 && words[at].text[0] == '-'; ++at) {
    const std::string& word = words[at].text;
    if (word == "--") {
      ++at;
      break;
    }
    const size_t valued = word.find_first_of(with_value);
    options.letters += word.substr(1, valued);
    if (valued == word.npos) continue;
    const bool detached = valued + 1 == word.size() && at + 1 < words.size();
    options.values.emplace_back(word[valued], detached ? words[++at] : Value{word.substr(valued + 1)});
  }
  options.operands = words.subspan(at);
  return options;
}

/// Sets the variable that a word names, which may be an element or may not be known.
void assign_named(BuiltinCall& call, State& state, std::string_view name, const Value& value) {
  if (is_identifier(name)) return assign_variable(call.session, state, name, value);
  if (has_hole(name) || contains(name, '$') || contains(name, '`')) {
    return call.session.report.unknown("sets a variable whose name cannot be worked out");
  }
  state.set(take_until(name, '['), {{Value::unknown(value.traits & kOrigins)}, false, true});
}

void move_to(BuiltinCall& call, const Value& target, bool physical) {
  State& state = call.path.state;
  const std::string given = target.has(kUnmatchedGlob) ? glob_to_holes(target.text) : target.text;
  const std::optional<Place> place = call.session.disk.resolve(state->cwd, given);
  const bool known = place && !contains(given, '\n') && call.session.spend(place->path.size() / 16);
  std::string folder = !known                              ? any_text()
                       : physical || has_hole(place->path) ? place->path
                                                           : path::normalise(path::join(state->cwd, given));

  // An empty argument succeeds and goes nowhere.
  if (target.has(kSomeLines)) call.forks.push_back(call.path);
  if (!known || !call.session.disk.is_surely_folder(place->path))
    call.forks.push_back({state, Status::failed, call.path.output});
  State::Data& data = state.edit();
  data.previous_cwd = std::exchange(data.cwd, std::move(folder));
  std::erase_if(data.variables, [](const auto& variable) { return variable.first == "PWD"; });
}

void change_folder(BuiltinCall& call) {
  const Options options = read_options(call.words);
  const State& state = call.path.state;
  Value target = options.operands.empty() ? variable_value(call.session, state, "HOME") : options.operands[0];
  if (target.text == "-") target = {state->previous_cwd};
  // Bash refuses a second operand, and zsh takes it as a substitution.
  move_to(call, options.operands.size() > 1 ? Value::unknown() : target, options.has("P"));
}

void push_folder(BuiltinCall& call) {
  const std::string here = call.path.state->cwd;
  const bool plain = call.words.size() == 2 && !contains("+-", call.words[1].text[0]);
  move_to(call, plain ? call.words[1] : Value::unknown(), false);
  call.path.state.edit().pushed_folders.push_back(plain ? here : any_text());
}

void pop_folder(BuiltinCall& call) {
  State::Data& data = call.path.state.edit();
  if (data.pushed_folders.empty()) {
    call.path.status = Status::failed;
    return;
  }
  data.previous_cwd =
      std::exchange(data.cwd, call.words.size() > 1 ? any_text() : data.pushed_folders.back());
  if (data.cwd != any_text()) data.pushed_folders.pop_back();
}

void print_variables(BuiltinCall& call, std::span<const Value> names) {
  if (names.empty()) call.session.report.danger("read-environment");
  for (const Value& name : names) {
    if (is_secret_variable(name.text) ||
        variable_value(call.session, call.path.state, name.text).has(kCredential))
      call.session.report.danger("read-secret", concat("prints $", name.text));
  }
  call.path.output.append(Value::unknown(names.empty() ? kSecret : 0));
}

void declare(BuiltinCall& call) {
  const Options options = read_options(call.words);
  const std::string& builtin = call.words[0].text;
  if (options.has("fF") || (builtin == "local" && options.operands.empty())) return;
  if (options.operands.empty() || options.has("p")) return print_variables(call, options.operands);
  if (options.has("n") && builtin != "export")
    call.session.report.unknown("makes a variable refer to another");

  State& state = call.path.state;
  for (const Value& word : options.operands) {
    const size_t equals = word.text.find('=');
    std::string_view name = std::string_view(word.text).substr(0, equals);
    if (equals != std::string::npos) {
      Value value = word.with(word.text.substr(equals + 1));
      if (name.ends_with('+')) {
        name.remove_suffix(1);
        value.text.insert(0, variable_value(call.session, state, name).text);
      }
      if (options.has("i")) value = {is_number(value.text) ? value.text : any_name()};
      assign_named(call, state, name, options.has("lu") ? Value::unknown(value.traits & kOrigins) : value);
    }
    if (equals == std::string::npos && has_hole(name)) assign_named(call, state, name, {});
    if (!is_identifier(name)) continue;

    const Variable* old = state.find(name);
    Variable variable = old ? *old : Variable{};
    if (!old && (builtin == "export" || builtin == "readonly" || options.has("x"))) {
      variable.items = {variable_value(call.session, state, name)};
    }
    variable.exported = builtin == "export" ? !options.has("n") : variable.exported || options.has("x");
    variable.keyed |= options.has("A");
    variable.untracked |= builtin == "readonly" || options.has("rlui");
    state.set(name, std::move(variable));
  }
}

void unset(BuiltinCall& call) {
  const Options options = read_options(call.words);
  for (const Value& name : options.operands) {
    State& state = call.path.state;
    if (options.has("f") || (!options.has("v") && !state.find(name.text))) {
      std::erase_if(state.edit().functions, [&](const auto& function) { return function.name == name.text; });
    }
    if (options.has("f")) continue;
    const Variable* old = state.find(name.text);
    const bool plain = is_identifier(name.text) && !(old && old->untracked);
    plain ? state.set(name.text, {.exported = true}) : assign_named(call, state, name.text, Value::unknown());
  }
}

void set(BuiltinCall& call) {
  if (call.words.size() == 1) return print_variables(call, {});
  State& state = call.path.state;
  for (size_t at = 1; at < call.words.size(); ++at) {
    const std::string& word = call.words[at].text;
    if (word == "--" || word == "-" || word.empty() || !contains("+-", word[0])) {
      return state.set_arguments(call.words.subspan(word.starts_with('-') ? at + 1 : at));
    }
    const bool on = word[0] == '-';
    const std::string_view name =
        word.ends_with('o') && at + 1 < call.words.size() ? std::string_view(call.words[++at].text) : "";
    if (contains(word, 'e') || name == "errexit") state.edit().exits_on_error = on;
    if (contains(word, 'a') || name == "allexport") state.edit().exports_all = on;
    if (word.find_first_of("xv") != word.npos || is_one_of(name, {"xtrace", "verbose"}))
      set_tracing(state, on);
    if (on && (contains(word, 'k') || name == "keyword"))
      call.session.report.unknown("changes how commands are read");
  }
}

void set_option(BuiltinCall& call) {
  const Options options = read_options(call.words);
  if (!options.has("su")) return;
  for (const Value& name : options.operands) {
    if (name.text == "dotglob") {
      call.path.state.edit().globs_hidden = options.has("s");
    } else if (name.text == "nullglob") {
      call.path.state.edit().drops_unmatched = options.has("s");
    } else if (!is_one_of(name.text,
                          {"globstar", "extglob", "failglob", "inherit_errexit", "checkwinsize"})) {
      call.session.report.unknown(concat("changes the shell option ", name.text));
    }
  }
}

void shift(BuiltinCall& call) {
  State& state = call.path.state;
  const std::string count = call.words.size() > 1 ? call.words[1].text : "1";
  if (!state->arguments) return;
  if (count.size() != 1 || !is_digit(count[0])) {
    state.edit().arguments = nullptr;
  } else if (const auto by = static_cast<size_t>(count[0] - '0'); by <= state->arguments->size()) {
    state.set_arguments(std::span(*state->arguments).subspan(by));
  }
}

/// Any line of the input may be the next, so the call forks for each.
void read(BuiltinCall& call) {
  const Options options = read_options(call.words, "adinNptu");
  const Traits origins = call.input.traits & kOrigins;
  std::vector<std::string_view> lines = split(call.input.text, "\n");
  const std::string anything = any_text();
  if (lines.empty() || lines.size() > kMostLinesRead || options.has("nNua") ||
      contains(call.input.text, '\\'))
    lines = {anything};
  const std::string separators = variable_value(call.session, call.path.state, "IFS").text;

  call.forks.push_back({call.path.state, Status::failed, call.path.output});
  const Path before = call.path;
  for (std::string_view line : lines) {
    if (line.data() != lines[0].data()) call.forks.push_back(std::exchange(call.path, before));
    State& state = call.path.state;
    const auto traits = static_cast<Traits>(origins | (call.input.traits & kNarrowed));
    for (const auto& [letter, array] : options.values) {
      if (letter == 'a') state.set(array.text, {{Value::unknown(origins)}, false, true});
    }
    if (options.operands.empty()) state.assign("REPLY", {std::string(line), traits});
    const bool known = !contains(line, kAnyText) && !has_hole(separators);
    for (const Value& name : options.operands) {
      if (contains(separators, ' ')) line = trim(line);
      const size_t end = &name == &options.operands.back()
                             ? line.size()
                             : std::min(line.find_first_of(separators), line.size());
      assign_named(
          call, state, name.text,
          {known || options.operands.size() == 1 ? std::string(line.substr(0, end)) : anything, traits});
      line.remove_prefix(std::min(end + 1, line.size()));
    }
  }
}

void read_lines(BuiltinCall& call) {
  const Options options = read_options(call.words, "dnOsuCc");
  if (options.has("C")) call.session.report.unknown("runs a callback for each line");
  Variable lines{.keyed = true};
  for (const std::string_view line : split(call.input.text, "\n"))
    lines.items.push_back(call.input.with(line));
  if (options.has("uO")) lines.items = {Value::unknown()};
  call.path.state.set(options.operands.empty() ? "MAPFILE" : options.operands[0].text, std::move(lines));
}

void next_option(BuiltinCall& call) {
  State& state = call.path.state;
  const auto is_option = [](const Value& word) { return word.text.starts_with('-') || !word.is_exact(); };
  const bool none_left = call.words.size() == 3 && state->arguments &&
                         std::none_of(state->arguments->begin(), state->arguments->end(), is_option);
  call.path.status = none_left ? Status::failed : Status::either;
  if (call.words.size() > 2) assign_named(call, state, call.words[2].text, {any_name()});
  state.assign("OPTARG", Value::unknown());
  state.assign("OPTIND", {any_name()});
}

void let(BuiltinCall& call) {
  for (const Value& expression : call.words.subspan(1)) {
    if (contains(expression.text, "$(") || contains(expression.text, '`'))
      call.session.report.unknown("does arithmetic on a command");
    assign_calculated(call.path.state, expression.text);
  }
  call.path.status = Status::either;
}

void print_into_variable(BuiltinCall& call) {
  Traits origins = 0;
  for (const Value& word : call.words) origins |= word.traits & kOrigins;
  for (const auto& [letter, name] : read_options(call.words, "v").values) {
    assign_named(call, call.path.state, name.text, Value::unknown(origins));
  }
}

constexpr std::pair<std::string_view, Builtin> kBuiltins[] = {
    {"cd", change_folder},
    {"pushd", push_folder},
    {"popd", pop_folder},
    {"unset", unset},
    {"set", set},
    {"shopt", set_option},
    {"shift", shift},
    {"read", read},
    {"mapfile", read_lines},
    {"readarray", read_lines},
    {"getopts", next_option},
    {"let", let},
};

}  // namespace

bool declares_variables(std::string_view name) {
  return is_one_of(name, {"export", "local", "declare", "typeset", "readonly"});
}

Builtin find_builtin(std::span<const Value> words) {
  const std::string_view name = words[0].text;
  if (declares_variables(name)) return declare;
  if (name == "printf" && words.size() > 1 && words[1].text.starts_with("-v")) return print_into_variable;
  for (const auto& [other, builtin] : kBuiltins) {
    if (other == name) return builtin;
  }
  return nullptr;
}

}  // namespace ambit::effects
