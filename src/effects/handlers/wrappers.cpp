#include <algorithm>

#include "base/text.hpp"
#include "effects/handlers/handlers.hpp"
#include "effects/programs/scripts.hpp"
#include "effects/programs/tasks.hpp"
#include "effects/shell/variables.hpp"

namespace ambit::effects::handlers {
namespace {

/// The items that xargs reads.
std::vector<Value> read_items(Process& process, bool by_line) {
  const Value& input = process.input;
  const auto traits = static_cast<Traits>(input.traits & ~kSomeLines);
  const bool raw = process.invocation.has("-0 -d");
  const std::string_view delimiter = process.invocation.value("-d");
  const bool opaque = contains(input.text, kAnyText) || process.invocation.has("-a") ||
                      !is_one_of(delimiter, {"", "\n", "\\n"}) ||
                      (!raw && input.text.find_first_of("'\"\\") != std::string::npos);
  if (opaque) return {Value::unknown(traits & kOrigins)};
  std::vector<Value> items;
  for (const std::string_view item : split(input.text, by_line || raw ? "\n" : " \t\n")) {
    items.push_back({std::string(raw ? item : trim(item)), traits});
  }
  return items;
}

void run_shell_operands(Process& process) {
  std::vector<Value> operands = process.operand_values();
  if (process.invocation.has("-c")) {
    if (!operands.empty()) process.run_shell(operands[0], std::span(operands).subspan(1));
    return;
  }
  if (operands.empty() || process.invocation.has("-s")) operands.insert(operands.begin(), {"-"});
  run_script(process, operands);
}

}  // namespace

void env(Process& process) {
  State state = process.shell;
  if (process.invocation.has("-i")) state.edit().variables.clear();
  for (const Value& name : process.option_values("-u")) state.set(name.text, {.exported = true});

  const auto& operands = process.invocation.operands;
  std::span<const Value> words =
      process.words.subspan(operands.empty() ? process.words.size() : operands[0].word);
  for (; !words.empty() && contains(words[0].text, '='); words = words.subspan(1)) {
    std::string_view value = words[0].text;
    const std::string_view name = take_until(value, '=');
    if (!is_identifier(name)) process.report().unknown("sets a variable whose name cannot be worked out");
    if (is_identifier(name)) assign_variable(process.session, state, name, words[0].with(value), true);
  }
  if (!words.empty()) {
    process.outcome = run_program(process.session, state, process.cwd, words, process.input);
  } else if (process.words[0].text.ends_with("env") && !process.invocation.has("-i -S")) {
    process.held |= kSecret;
    process.report().danger("read-environment");
  }
}

void shell(Process& process) {
  if (!process.invocation.has("-x -v --verbose")) return run_shell_operands(process);
  State state = process.shell;
  set_tracing(state, true, true);
  Process tracing{process, state, process.words, process.input, process.invocation};
  run_shell_operands(tracing);
  process.outcome = std::move(tracing.outcome);
  process.held = tracing.held;
}

void xargs(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  std::vector<Value> command =
      invocation.operands.empty() ? std::vector<Value>{{"echo"}} : process.operand_values();
  const catalog::Argument* replacing = invocation.find("-I -i -J");
  const std::string_view marker = !replacing ? "" : replacing->has_value ? replacing->value : "{}";
  const std::vector<Value> items = read_items(process, replacing != nullptr);

  Value output;
  const auto run = [&](std::span<const Value> words) {
    output.append(run_program(process.session, process.shell, process.cwd, words, Value{}).output);
  };
  if (replacing == nullptr && invocation.value("-n -L") != "1") {
    command.insert(command.end(), items.begin(), items.end());
    run(command);
  } else {
    for (const Value& item : items.empty() ? std::vector{Value::unknown()} : items) {
      std::vector<Value> words = command;
      if (replacing == nullptr) words.push_back(item);
      for (Value& word : words) {
        if (replacing && contains(word.text, marker))
          word = {replace_all(word.text, marker, item.text), static_cast<Traits>(word.traits | item.traits)};
      }
      run(words);
    }
  }
  output.traits |= kSomeLines;
  process.outcome.output = std::move(output);
}

void parallel(Process& process) {
  const std::vector<Value> words = process.operand_values();
  const auto is_separator = [](const Value& word) { return word.text.starts_with(":::"); };
  const auto separator = std::find_if(words.begin(), words.end(), is_separator);
  std::string command;
  for (const Value& word : std::span(words.begin(), separator)) command += concat(word.text, " ");
  const std::string filled =
      contains(command, "{}") ? replace_all(command, "{}", "\"$1\"") : command + "\"$1\"";
  const bool is_plain = separator == words.end() ||
                        (separator->text == ":::" && std::none_of(separator + 1, words.end(), is_separator));
  if (!is_plain || command.empty() || contains(filled, '{') || contains(filled, "'")) {
    process.report().unknown("builds commands in a way that is not understood");
  }
  for (const Value& item :
       separator == words.end() ? read_items(process, true) : std::vector(separator + 1, words.end())) {
    process.run_shell({filled}, std::vector<Value>{{"sh"}, item});
  }
  process.outcome.output = Value::unknown(process.outcome.output.traits & kOrigins);
}

void package_script(Process& process) {
  const uint32_t word = process.invocation.last_subcommand;
  const std::string_view name = process.words[word].text;
  run_task(
      process,
      {.role = catalog::Role::npm_task, .value = name == "t" || name == "tst" ? "test" : name, .word = word});
}

}  // namespace ambit::effects::handlers
