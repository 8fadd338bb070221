#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "effects/programs/conditions.hpp"
#include "effects/shell/expander.hpp"
#include "effects/shell/globbing.hpp"
#include "effects/shell/interpreter.hpp"

namespace ambit::effects {
namespace {

constexpr int kFirstConnection = 63;

Outcome combine(const Paths& paths) {
  if (paths.empty()) return {};
  Outcome outcome{paths[0].output, paths[0].status};
  for (const Path& path : std::span(paths).subspan(1)) {
    outcome.output = either(outcome.output, path.output);
    if (outcome.status != path.status) outcome.status = Status::either;
  }
  return outcome;
}

void finish(Path& path, const Outcome& outcome, const Streams& streams) {
  path.status = outcome.status;
  if (streams.captured) path.output.append(outcome.output);
}

}  // namespace

const Session::Parsed* parse_nested(Session& session, const Value& text, const std::string& file,
                                    size_t first_line) {
  if (text.has(kDownload)) {
    session.report.effect(Scope::network, Access::execute, "a download");
    session.report.danger("run-download");
  }
  if (contains(text.text, kAnyText))
    session.report.unseen_commands("runs shell text that cannot be worked out");
  if (text.text == any_text() || !session.spend(32 + text.text.size() / 8)) return nullptr;

  Session::Parsed& parsed = session.parsed.emplace_front();
  parsed.text = text.text;
  parsed.source = {parsed.text, false, file, first_line};
  for (size_t at = 0; !file.empty() && (at = parsed.text.find('\n', at)) != std::string::npos;) {
    parsed.source.line_starts.push_back(static_cast<uint32_t>(++at));
  }
  parsed.script = shell::parse(parsed.text);
  if (const auto& error = parsed.script.error)
    session.report.unseen_commands(concat("runs shell text that does not parse: ", error->message));
  return &parsed;
}

Value Interpreter::run_script(const Source& source, const shell::Script& script, const State& state,
                              const Streams& streams) {
  if (script.root == nullptr) return {};
  source_ = &source;
  Value output = run_subshell(*script.root, state, streams).output;
  // A function that nobody called may still be reached through a trap, a hook or another shell.
  while (!uncalled_.empty() && session_.report.lens() != Report::Lens::script) {
    auto [function, defined_in] = std::move(uncalled_.back());
    uncalled_.pop_back();
    defined_in.edit().arguments = nullptr;
    source_ = function.source;
    const Raised conditional(session_.conditions);
    frames_.push_back({function.body, forks_, session_.conditions});
    run_subshell(*function.body, defined_in, {streams.input});
    frames_.pop_back();
  }
  return output;
}

Value Interpreter::capture(const shell::Command* command, const State& state, const Value& input) {
  if (command == nullptr) return {};
  State inner = state;
  if (inner->exits_on_error) inner.edit().exits_on_error = false;
  const size_t first_effect = session_.report.effect_count();
  const Restored outside_pipeline(session_.pipeline_start, {});
  Outcome outcome = run_subshell(*command, inner, {input, true});
  session_.substitutions.emplace_back(first_effect, session_.report.effect_count());
  substitution_status_ = outcome.status;
  return std::move(outcome.output);
}

Value Interpreter::connect(const shell::Part& part, const State& state, const Value& input) {
  const bool reads = part.kind == shell::Part::Kind::input_process;
  const Value output = capture(part.body, state, reads ? input : Value::unknown(input.traits & kOrigins));
  const std::string name = concat("/dev/fd/", std::to_string(kFirstConnection + connections_++));
  session_.disk.change(name) = {.type = FileType::file, .certain = true, .content = output};
  return {name, static_cast<Traits>(output.traits & kOrigins)};
}

Outcome Interpreter::run_subshell(const shell::Command& command, const State& state, const Streams& streams) {
  // Neither `exit`, `return` nor `break` leaves a subshell.
  Paths outer_exits = std::exchange(exited_, {});
  std::vector<Loop> outer_loops = std::exchange(loops_, {});
  Paths outer_returns = frames_.empty() ? Paths() : std::exchange(frames_.back().returned, {});
  Paths paths = {{state}};
  const size_t outer_traps = exit_traps_.size();
  run(command, paths, streams);
  append(paths, std::exchange(exited_, {}));
  if (!frames_.empty()) append(paths, std::exchange(frames_.back().returned, std::move(outer_returns)));
  if (exit_traps_.size() > outer_traps) run_exit_traps(outer_traps, paths, streams);
  exited_ = std::move(outer_exits);
  loops_ = std::move(outer_loops);
  return combine(paths);
}

void Interpreter::run(const shell::Command& command, Paths& paths, const Streams& streams) {
  const Session::Level level(session_);
  if (level.too_deep() || paths.empty()) return;
  if (!session_.spend(paths.size() * (1 + paths[0].state->variables.size() / 16))) {
    for (const Path& other : std::span(paths).subspan(1)) paths[0].state.merge(other.state);
    paths.erase(paths.begin() + 1, paths.end());
  }
  const Report::Bookmark bookmark(session_.report);
  session_.report.move_to(*source_, command.span);
  if (command.redirections.empty()) return run_node(command, paths, streams);
  for (Path& path : std::exchange(paths, {})) run_redirected(command, std::move(path), paths, streams);
  settle(paths);
}

void Interpreter::run_node(const shell::Command& command, Paths& paths, const Streams& streams) {
  command_ = &command;
  std::visit([&](const auto& node) { visit(node, paths, streams); }, command.node);
}

void Interpreter::run_branch(const shell::Command* command, Paths& chosen, const Paths& fallback,
                             const Streams& streams) {
  if (command == nullptr) return;
  const Raised conditional(session_.conditions, !fallback.empty());
  if (!chosen.empty()) return run(*command, chosen, streams);
  // Only inside the project's own scripts do we trust that a branch is not taken.
  if (fallback.empty() || session_.report.lens() == Report::Lens::script) return;
  run_subshell(*command, fallback[0].state, {streams.input});
}

void Interpreter::visit(const shell::Sequence& node, Paths& paths, const Streams& streams) {
  Paths unreachable;
  for (const shell::Command& command : node.commands) {
    if (paths.empty()) {
      run_branch(&command, paths, unreachable, streams);
      continue;
    }
    const auto* simple = std::get_if<shell::Simple>(&command.node);
    // A copy of the state would make each of a long run of assignments copy it again.
    if (!simple || !simple->words.empty()) unreachable.assign(1, {paths[0].state});
    run(command, paths, streams);
    if (!paths.empty()) unreachable.clear();
  }
}

void Interpreter::visit(const shell::AndOr& node, Paths& paths, const Streams& streams) {
  const Paths entry = paths;
  for (size_t i = 0; i < node.commands.size(); ++i) {
    const Raised testing(tests_, i + 1 < node.commands.size());
    if (i == 0) {
      run(node.commands[0], paths, streams);
      continue;
    }
    Paths chosen = take(paths, node.needs_success[i - 1] ? Status::succeeded : Status::failed);
    run_branch(&node.commands[i], chosen, paths.empty() && chosen.empty() ? entry : paths, streams);
    append(paths, std::move(chosen));
  }
}

void Interpreter::visit(const shell::Pipeline& node, Paths& paths, const Streams& streams) {
  if (node.commands.size() == 1) {
    const Raised testing(tests_, node.negated);
    run(node.commands[0], paths, streams);
  } else {
    const Raised forking(forks_);
    const Restored in_pipeline(session_.pipeline_start, session_.report.effect_count());
    for (Path& path : paths) {
      Outcome outcome;
      for (const shell::Command& command : node.commands) {
        const Value& input = &command == node.commands.data() ? streams.input : outcome.output;
        outcome =
            run_subshell(command, path.state, {input, &command != &node.commands.back() || streams.captured});
      }
      finish(path, {outcome.output, Status::either}, streams);
    }
  }
  if (!node.negated) return;
  for (Path& path : paths) path.status = opposite(path.status);
}

void Interpreter::visit(const shell::Background& node, Paths& paths, const Streams& streams) {
  const Raised forking(forks_);
  for (Path& path : paths)
    finish(path, {run_subshell(*node.body, path.state, streams).output, Status::succeeded}, streams);
}

void Interpreter::visit(const shell::Subshell& node, Paths& paths, const Streams& streams) {
  for (Path& path : paths) finish(path, run_subshell(*node.body, path.state, streams), streams);
}

void Interpreter::visit(const shell::Group& node, Paths& paths, const Streams& streams) {
  run(*node.body, paths, streams);
}

void Interpreter::visit(const shell::If& node, Paths& paths, const Streams& streams) {
  const Paths entry = paths;
  Paths done;
  for (const auto& [condition, body] : node.branches) {
    Paths chosen;
    if (condition == nullptr) {
      chosen.swap(paths);
    } else {
      const Raised testing(tests_);
      run_branch(condition, paths, condition == node.branches[0].condition ? Paths() : entry, streams);
      chosen = take(paths, Status::succeeded);
    }
    run_branch(body, chosen, entry, streams);
    append(done, std::move(chosen));
  }
  for (Path& path : paths) path.status = Status::succeeded;
  append(paths, std::move(done));
}

void Interpreter::visit(const shell::Case& node, Paths& paths, const Streams& streams) {
  for (Path& path : std::exchange(paths, {})) {
    Expander expander(*this, path.state, streams.input);
    const Value subject = expander.value(node.subject);
    Paths falling;
    bool matched = false;
    for (const shell::Case::Item& item : node.items) {
      bool may_match = false;
      bool must_match = false;
      for (const shell::Word& word : item.patterns) {
        const std::string pattern = expander.pattern(word);
        const bool decided =
            pattern == "*" || (subject.is_exact() && !has_hole(pattern) && !contains(pattern, '('));
        const bool matches = decided && matches_pattern(pattern, subject.text);
        may_match |= matches || !decided;
        must_match |= matches;
      }
      Paths chosen = falling;
      if (may_match && !matched) append(chosen, {path});
      matched |= must_match && !item.falls_through;
      run_branch(item.body, chosen, {path}, streams);
      if (item.falls_through) falling = chosen;
      append(paths, std::move(chosen));
    }
    if (!matched) append(paths, {std::move(path)});
  }
}

void Interpreter::visit(const shell::Arithmetic& node, Paths& paths, const Streams& streams) {
  for (Path& path : paths) {
    Expander(*this, path.state, streams.input).calculate(node.expression);
    path.status = Status::either;
  }
}

void Interpreter::visit(const shell::Conditional& node, Paths& paths, const Streams& streams) {
  // The tree leaves out the connectives, so only a lone test can be decided.
  const std::string_view text =
      source_->text.substr(command_->span.begin, command_->span.end - command_->span.begin);
  const bool is_lone = text.find_first_of("&|<>") == text.npos;
  for (Path& path : std::exchange(paths, {})) {
    Expander expander(*this, path.state, streams.input);
    std::vector<Value> words;
    for (const shell::Word& word : node.words) words.push_back(expander.value(word));
    const auto is_numeric = [](const Value& word) {
      return is_one_of(word.text, {"-eq", "-ne", "-lt", "-le", "-gt", "-ge", "-v"});
    };
    if (std::any_of(words.begin(), words.end(), is_numeric)) {
      for (const Value& word : words) expander.check_arithmetic(word);
    }
    Actor shell{session_, path.state->cwd};
    const Outcome outcome = test_condition(shell, words);
    conclude(std::move(path), is_lone ? outcome : Outcome{}, paths);
  }
  settle(paths);
}

void Interpreter::visit(const shell::Function& node, Paths& paths, const Streams& /*streams*/) {
  const FunctionDefinition function{node.name, node.body, source_};
  for (Path& path : paths) {
    auto& functions = path.state.edit().functions;
    std::erase_if(functions, [&](const FunctionDefinition& other) { return other.name == node.name; });
    if (functions.size() == kMostFunctions)
      return session_.report.bound_reached("defines too many functions to follow");
    functions.push_back(function);
    path.status = Status::succeeded;
  }
  if (session_.spend(4 + uncalled_.size() / 8)) uncalled_.emplace_back(function, paths[0].state);
}

}  // namespace ambit::effects
