#include "effects/programs/process.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/roles.hpp"
#include "effects/programs/scripts.hpp"
#include "effects/shell/interpreter.hpp"

namespace ambit::effects {
namespace {

/// `git -C . push` is `git push`, so that a rule need not know the options before a subcommand.
void note_plain_words(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  Step& step = process.report().step();
  const bool has_folder = contains(process.words[0].text, '/');
  const auto is_early = [&](const catalog::Argument& option) {
    return option.word < invocation.last_subcommand;
  };
  const auto is_early_word = [](const Value& word) { return word.text.starts_with('-'); };
  const bool drops_options =
      std::any_of(process.words.begin(), process.words.begin() + invocation.last_subcommand, is_early_word) ||
      std::any_of(invocation.options.begin(), invocation.options.end(), is_early);
  if (!drops_options || step.words.size() != process.words.size()) return;

  step.plain_words = {std::string(has_folder ? path::name(process.words[0].text) : process.words[0].text)};
  for (uint32_t at = invocation.first_subcommand; at < process.words.size(); ++at) {
    const auto holds_it = [&](const catalog::Argument& option) { return option.word == at; };
    const bool dropped = at < invocation.last_subcommand &&
                         (is_early_word(process.words[at]) ||
                          std::any_of(invocation.options.begin(), invocation.options.end(), holds_it));
    if (!dropped) step.plain_words.push_back(process.words[at].text);
  }
  // An option with a value may point the command at another repository, cluster or account.
  const auto is_harmless = [&](const catalog::Argument& option) {
    if (!is_early(option) || !option.has_value) return true;
    return option.role == catalog::Role::cwd &&
           process.session.places.workspace_of(process.cwd) == process.session.world.project;
  };
  const auto early_words = static_cast<size_t>(std::count_if(
      process.words.begin(), process.words.begin() + invocation.last_subcommand, is_early_word));
  const auto known =
      static_cast<size_t>(std::count_if(invocation.options.begin(), invocation.options.end(), is_early));
  step.plain_is_equivalent &=
      known >= early_words && std::all_of(invocation.options.begin(), invocation.options.end(), is_harmless);
}

/// One value from a secret file in an authorisation header is a credential at work, not the file being sent.
Traits origins_of(const Value& word) {
  const Traits origins = word.traits & kOrigins;
  if (!word.has(kSecret) || !catalog::is_listed("credential-headers", to_lower(word.text))) return origins;
  return static_cast<Traits>((origins & ~kSecret) | kCredential);
}

Outcome run_by_path(Actor& parent, const State& shell, std::span<const Value> words, const Value& input) {
  Session& session = parent.session;
  const std::string_view name = path::name(words[0].text);
  const std::optional<Place> place = resolve(parent, words[0]);
  const bool installed = place && !session.disk.find_change(place->path) &&
                         session.places.is_installed(place->spelled.empty() ? place->path : place->spelled);
  Step& step = session.report.step();
  step.program_file = place ? place->path : any_text();
  step.plain_words = step.words;
  step.plain_words[0] = name;
  step.plain_is_equivalent = installed;

  const catalog::Command* entry = find_program(session, name);
  // What a package manager put into the project is the program of that name.
  const bool vendored = entry && path::name(path::parent(words[0].text)).ends_with("bin") && place &&
                        (contains(words[0].text, "venv") || contains(words[0].text, "node_modules") ||
                         contains(words[0].text, "vendor"));
  if (!installed && !vendored) return run_file(parent, shell, words, input);
  if (vendored)
    record(parent, *resolve(parent, words[0], LastLink::keep), Access::execute, Effect::Reach::name);
  if (entry) return run_entry(session, *entry, shell, parent.cwd, words, input);
  session.report.unknown(concat("runs ", words[0].text, ", which is not in the catalogue"));
  return {};
}

}  // namespace

Value Process::value(const catalog::Argument& argument) const {
  return {std::string(argument.value), argument.word == 0 ? Traits{0} : words[argument.word].traits};
}

std::vector<Value> Process::operand_values() const {
  std::vector<Value> values;
  values.reserve(invocation.operands.size());
  for (const catalog::Argument& operand : invocation.operands) values.push_back(value(operand));
  return values;
}

std::vector<Value> Process::option_values(std::string_view names) const {
  std::vector<Value> values;
  for (const catalog::Argument& option : invocation.options) {
    if (option.is(names)) values.push_back(value(option));
  }
  return values;
}

std::vector<Value> Process::words_from(const catalog::Argument& argument) const {
  std::vector<Value> rest = {value(argument)};
  if (argument.word > 0) rest.insert(rest.end(), words.begin() + argument.word + 1, words.end());
  return rest;
}

const Value& Process::take_input() {
  held |= input.traits & kOrigins;
  return input;
}

const Value& Process::take_if_input(const Value& path) {
  if (path.text == "-" || path.text == "/dev/stdin") take_input();
  return path;
}

void Process::run(std::span<const Value> command) {
  if (!command.empty()) outcome.output = run_program(session, shell, cwd, command, input).output;
}

void Process::run_shell(const Value& text, std::span<const Value> arguments) {
  State start = shell.inherited(cwd);
  if (!arguments.empty()) start.edit().script_name = arguments[0];
  start.set_arguments(arguments.subspan(arguments.empty() ? 0 : 1));
  outcome.output = run_shell_text(*this, start, text, input);
}

void enter_step(Session& session, std::span<const Value> words) {
  Step step;
  step.words.reserve(words.size());
  for (const Value& word : words) step.words.push_back(word.text);
  session.report.enter_step(std::move(step));
}

const catalog::Command* find_program(const Session& session, std::string_view name) {
  const auto find = [&](std::string_view candidate) {
    const catalog::Catalog* own = session.world.own_programs;
    const catalog::Command* entry = own ? own->find(candidate) : nullptr;
    return entry ? entry : catalog::builtin().find(candidate);
  };
  if (const catalog::Command* entry = find(name)) return entry;
  name = name.substr(0, name.find_last_not_of("0123456789.-") + 1);
  if (const catalog::Command* entry = find(name)) return entry;
  return catalog::is_listed("cross-tools", name) ? find(name.substr(name.rfind('-') + 1)) : nullptr;
}

Outcome run_program(Session& session, const State& shell, const std::string& cwd,
                    std::span<const Value> words, const Value& input) {
  const Session::Level level(session);
  const bool nested = session.report.in_step();
  if (level.too_deep() || (!session.spend(words.size()) && nested)) return {};
  const Report::Bookmark bookmark(session.report);
  enter_step(session, words);
  if (cwd != session.call.cwd) session.report.step().cwd = cwd;

  const Value& program = words[0];
  if (program.has(kDownload) && !program.is_exact()) session.report.danger("run-download");
  Outcome outcome;
  if (contains(program.text, '/')) {
    Actor parent{session, cwd};
    outcome = run_by_path(parent, shell, words, input);
  } else if (!program.is_exact()) {
    session.report.unknown("runs a program whose name cannot be worked out");
  } else if (const catalog::Command* entry = find_program(session, program.text)) {
    return run_entry(session, *entry, shell, cwd, words, input);
  } else {
    session.report.unknown(concat("runs ", program.text, ", which is not in the catalogue"));
  }
  outcome.output.traits |= input.traits & kOrigins;
  return outcome;
}

Outcome run_entry(Session& session, const catalog::Command& entry, const State& shell, const std::string& cwd,
                  std::span<const Value> words, const Value& input) {
  Process process{{session, cwd}, shell, words, input};
  if (!shell->missing_file.empty()) process.missing_file = shell->missing_file;
  std::vector<std::string_view> texts;
  texts.reserve(words.size());
  for (const Value& word : words) {
    texts.emplace_back(word.text);
    process.held |= origins_of(word);
  }
  process.invocation = catalog::read_invocation(entry, texts);
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.only_help) return {};
  if (!invocation.problem.empty()) {
    session.report.unknown(
        concat("gives ", path::name(words[0].text), " ", invocation.problem,
               invocation.problem.ends_with("out") ? "" : ", which is not in the catalogue"));
  }

  apply_entry(process);
  note_plain_words(process);
  if (!invocation.handler.empty()) {
    const Handler handler = find_handler(invocation.handler);
    handler
        ? handler(process)
        : session.report.unknown(concat("needs the handler ", invocation.handler, ", which does not exist"));
  }
  // A server's answer is not the credential that it was asked with.
  if (process.is_client) process.held &= ~kCredential;
  // A count, a hash or silence carries nothing of what it was made from.
  Value& output = process.outcome.output;
  if (invocation.prints != catalog::Prints::name && !output.text.empty()) {
    output.traits |= process.held | (input.traits & kOrigins);
  }
  return std::move(process.outcome);
}

Value run_shell_text(Actor& parent, const State& start, const Value& text, const Value& input,
                     const std::string& file, size_t first_line) {
  const Session::Parsed* parsed = parse_nested(parent.session, text, file, first_line);
  if (parsed == nullptr) return Value::unknown();
  const Restored outside_pipeline(parent.session.pipeline_start, {});
  return Interpreter(parent.session).run_script(parsed->source, parsed->script, start, {input, true});
}

}  // namespace ambit::effects
