#include <algorithm>
#include <utility>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/scripts.hpp"
#include "effects/shell/builtins.hpp"
#include "effects/shell/expander.hpp"
#include "effects/shell/interpreter.hpp"
#include "effects/shell/variables.hpp"

namespace ambit::effects {
namespace {

using Kind = shell::Part::Kind;

const shell::Part* array_in(const shell::Word& word) {
  return !word.parts.empty() && word.parts.back().kind == Kind::array ? &word.parts.back() : nullptr;
}

/// The length of `name=` at the start of a word, or 0.
size_t assigned_name_length(const shell::Word& word) {
  if (word.parts.empty() || word.parts[0].kind != Kind::literal || word.parts[0].quoted) return 0;
  return word.parts[0].text.find('=') + 1;
}

void assign_array(Expander& expander, State& state, std::string_view name, const shell::Part& array,
                  bool appends) {
  const Variable* old = state.find(name);
  Variable variable = old && appends ? *old : Variable{.keyed = old && old->keyed};
  if (appends && !old) variable = {{Value::unknown()}, false, true};
  for (const shell::Word& word : array.words) {
    const bool has_key = !word.parts.empty() && !word.parts[0].quoted && word.parts[0].text.starts_with('[');
    if (has_key) {
      const Value item = expander.value(word);
      const size_t end = item.text.find("]=");
      variable.items.push_back(item.with(end == std::string::npos ? any_text() : item.text.substr(end + 2)));
    } else {
      expander.add_fields(word, variable.items);
    }
    variable.keyed |= has_key || (!variable.items.empty() && !variable.items.back().is_exact());
  }
  state.set(name, std::move(variable));
}

/// Expands an argument of `export` and its kin, where an assignment is not split.
void add_declaration(Expander& expander, State& state, const shell::Word& word, std::vector<Value>& words) {
  const size_t length = assigned_name_length(word);
  if (length == 0) return expander.add_fields(word, words);
  std::string_view name = word.parts[0].text.substr(0, length - 1);
  if (const shell::Part* array = array_in(word)) {
    const bool appends = name.ends_with('+');
    name.remove_suffix(appends ? 1 : 0);
    assign_array(expander, state, name, *array, appends);
    return words.push_back({std::string(name)});
  }
  std::vector<shell::Part> parts(word.parts.begin(), word.parts.end());
  parts[0].text.remove_prefix(length);
  Value value = expander.value({word.span, parts});
  value.text.insert(0, concat(name, "="));
  words.push_back(std::move(value));
}

Value joined(std::span<const Value> words) {
  Value text;
  for (const Value& word : words)
    text.append({concat(&word == words.data() ? "" : " ", word.text), word.traits});
  return text;
}

}  // namespace

void Interpreter::visit(const shell::Simple& node, Paths& paths, const Streams& streams) {
  for (Path& path : std::exchange(paths, {})) run_simple(node, std::move(path), paths, streams);
  // A host may run the call inside a list of its own, where `set -e` does nothing.
  if (tests_ == 0 && !source_->is_call) {
    std::erase_if(
        paths, [](const Path& path) { return path.status == Status::failed && path.state->exits_on_error; });
  }
  settle(paths);
}

void Interpreter::assign(const shell::Assignment& assignment, State& state, const Value& input,
                         bool exported) {
  Expander expander(*this, state, input);
  if (const shell::Part* array = array_in(assignment.value)) {
    return assign_array(expander, state, assignment.name, *array, assignment.append);
  }
  Value value = expander.value(assignment.value);
  if (assignment.subscript) {
    expander.check_arithmetic(expander.value(*assignment.subscript));
    const Variable* old = state.find(assignment.name);
    Variable variable = old ? *old : Variable{};
    variable.keyed = true;
    variable.items.push_back(assignment.append ? Value::unknown(value.traits & kOrigins) : std::move(value));
    if (!session_.spend(variable.items.size())) variable.items = {Value::unknown()};
    return state.set(assignment.name, std::move(variable));
  }
  if (assignment.append) {
    Value longer = variable_value(session_, state, assignment.name);
    longer.append(value);
    value = session_.spend(longer.text.size() / 16) ? std::move(longer) : Value::unknown(longer.traits);
  }
  assign_variable(session_, state, assignment.name, std::move(value), exported);
}

void Interpreter::note_locals(std::span<const Value> words, State& state, const State& before) {
  if (frames_.empty() || is_one_of(words[0].text, {"export", "readonly"})) return;
  if (words.size() > 1 && is_one_of(words[1].text.substr(0, 2), {"-g", "-p", "-f", "-F"})) return;
  std::vector<std::string>& locals = frames_.back().locals;
  for (const Value& word : words.subspan(1)) {
    std::string name = word.text.substr(0, word.text.find('='));
    if (std::find(locals.begin(), locals.end(), name) != locals.end()) continue;
    // A local without a value hides the caller's variable.
    if (name == word.text && state.find(name) != nullptr && state.find(name) == before.find(name))
      state.set(name, {});
    if (session_.spend(locals.size() / 16)) locals.push_back(std::move(name));
  }
}

void Interpreter::run_simple(const shell::Simple& node, Path path, Paths& results, const Streams& streams) {
  substitution_status_ = Status::succeeded;
  std::vector<Value> words;
  words.reserve(node.words.size());
  Expander expander(*this, path.state, streams.input);
  const std::optional<State> entry = node.words.empty() ? std::nullopt : std::optional(path.state);
  bool declares = false;
  for (const shell::Word& word : node.words) {
    declares ? add_declaration(expander, path.state, word, words) : expander.add_fields(word, words);
    if (&word == node.words.data()) declares = words.size() == 1 && declares_variables(words[0].text);
  }
  for (const shell::Assignment& assignment : node.assignments)
    assign(assignment, path.state, streams.input, !words.empty());
  path.status = substitution_status_;
  if (words.empty()) return results.push_back(std::move(path));

  if (declares) note_locals(words, path.state, *entry);
  const auto is_secret = [](const Value& word) { return word.has(kCredential); };
  if (std::any_of(words.begin(), words.end(), is_secret) && is_tracing(path.state))
    expose_credential(session_);
  const size_t first_result = results.size();
  Invoked call{words, path, results, streams};
  dispatch(call, true);
  for (Path& result : std::span(results).subspan(first_result)) {
    for (const shell::Assignment& assignment : node.assignments)
      result.state.restore(assignment.name, *entry);
  }
}

void Interpreter::dispatch(Invoked& call, bool see_functions) {
  Path& path = call.path;
  const Report::Bookmark bookmark(session_.report);
  path.status = Status::succeeded;
  if (see_functions && path.state.find_function(call.words[0].text)) {
    enter_step(session_, call.words);
    const State state = path.state;
    for (const FunctionDefinition& function : state->functions) {
      if (function.name == call.words[0].text) call_function(function, call);
    }
  } else if (const Builtin builtin = find_builtin(call.words)) {
    enter_step(session_, call.words);
    BuiltinCall builtin_call{session_, call.words, path, call.results, call.streams.input};
    builtin(builtin_call);
    call.results.push_back(std::move(path));
  } else if (!run_control_builtin(call)) {
    const Outcome outcome =
        run_program(session_, path.state, path.state->cwd, call.words, call.streams.input);
    if (call.streams.captured) {
      const Value& output = outcome.output;
      path.output.append(session_.spend(output.text.size() / 64) ? output : Value::unknown(output.traits));
    }
    conclude(std::move(path), outcome, call.results);
  }
}

bool Interpreter::run_control_builtin(Invoked& call) {
  const std::string_view name = call.words[0].text;
  const std::span<const Value> rest = call.words.subspan(1);
  const bool has_command = !rest.empty() && !rest[0].text.starts_with('-');
  if (name == "break" || name == "continue") {
    jump(call);
  } else if (name == "exit" || name == "return") {
    call.path.status = Status::either;
    append(name == "return" && !frames_.empty() ? frames_.back().returned : exited_, {std::move(call.path)});
  } else if (name == "eval") {
    enter_step(session_, call.words);
    evaluate(call, joined(rest));
  } else if (name == "source" || name == ".") {
    enter_step(session_, call.words);
    source_file(call);
  } else if (name == "trap") {
    set_trap(call);
  } else if (has_command && is_one_of(name, {"command", "builtin", "noglob"})) {
    const Session::Level level(session_);
    Invoked inner{rest, call.path, call.results, call.streams};
    if (!level.too_deep()) dispatch(inner, name == "noglob");
  } else {
    return false;
  }
  return true;
}

void Interpreter::call_function(const FunctionDefinition& function, Invoked& call) {
  std::erase_if(uncalled_, [&](const auto& other) { return other.first == function; });
  const auto open = std::find_if(frames_.begin(), frames_.end(),
                                 [&](const Frame& frame) { return frame.body == function.body; });
  if (open != frames_.end() && open->forks < forks_ && open->conditions == session_.conditions)
    session_.report.danger("fork-bomb");
  if (open != frames_.end()) session_.report.unseen_commands("calls a function from itself");
  if (open != frames_.end() || !session_.spend(4)) {
    return call.results.push_back({call.path.state, Status::either, Value::unknown()});
  }

  Paths paths = {call.path};
  paths[0].state.set_arguments(call.words.subspan(1));
  const Source* caller = std::exchange(source_, function.source);
  frames_.push_back({function.body, forks_, session_.conditions});
  run(*function.body, paths, call.streams);
  Frame frame = std::move(frames_.back());
  frames_.pop_back();
  source_ = caller;

  append(paths, std::move(frame.returned));
  for (Path& path : paths) {
    for (const std::string& name : frame.locals) path.state.restore(name, call.path.state);
    path.state.edit().arguments = call.path.state->arguments;
    call.results.push_back(std::move(path));
  }
}

void Interpreter::evaluate(Invoked& call, const Value& text, const std::string& file) {
  Paths paths = {std::move(call.path)};
  const Session::Parsed* parsed = parse_nested(session_, text, file);
  if (parsed && parsed->script.root) {
    const Source* outer = std::exchange(source_, &parsed->source);
    if (!file.empty()) frames_.push_back({nullptr, forks_, session_.conditions});
    run(*parsed->script.root, paths, call.streams);
    if (!file.empty()) {
      append(paths, std::move(frames_.back().returned));
      frames_.pop_back();
    }
    source_ = outer;
  }
  call.results.insert(call.results.end(), std::make_move_iterator(paths.begin()),
                      std::make_move_iterator(paths.end()));
}

void Interpreter::source_file(Invoked& call) {
  State& state = call.path.state;
  Actor shell{session_, state->cwd};
  const Value file = call.words.size() > 1 ? call.words[1] : Value::unknown();
  const std::optional<Place> place = resolve(shell, file);
  if (place && (place->path == "/dev/stdin" || place->path.starts_with("/dev/fd/"))) {
    return evaluate(call, content_of(session_, place->path, 0).value_or(call.streams.input));
  }
  if (place && session_.places.is_secret(place->path)) {
    // Its values must stay out of every message, so its variables are only forgotten.
    is_tracing(state) ? print_file(shell, file) : read_file(shell, file);
    const Value content = content_of(session_, place->path, shell::kLongestScript).value_or(Value{});
    if (contains(content.text, "$(") || contains(content.text, '`'))
      session_.report.unknown("sources a secret file that runs commands");
    const State before = state;
    for (const auto& [name, variable] : before->variables) {
      if (contains(content.text, concat(name, "="))) state.assign(name, Value::unknown(kCredential));
    }
    return call.results.push_back(std::move(call.path));
  }

  const OpenScript script(shell, file);
  if (!script.text) return call.results.push_back(std::move(call.path));
  const Value outer_name = std::exchange(state.edit().script_name, file);
  const size_t first_result = call.results.size();
  evaluate(call, *script.text, script.name);
  for (Path& path : std::span(call.results).subspan(first_result)) path.state.edit().script_name = outer_name;
}

}  // namespace ambit::effects
