// Filters whose operands or output the catalogue's grammar cannot describe.

#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/handlers/derived_names.hpp"
#include "effects/handlers/handlers.hpp"
#include "effects/programs/inline_code.hpp"

namespace ambit::effects::handlers {
namespace {

/// Whether the script is one substitution by nothing, such as `s|origin/||`, which leaves a name a name.
bool only_removes_text(std::string_view script) {
  if (script.size() < 4 || script[0] != 's') return false;
  return script.find(script[1], 2) == script.size() - 2 && script.back() == script[1];
}

}  // namespace

void sed(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const std::vector<Value> all = process.operand_values();
  std::span<const Value> operands = all;
  const catalog::Argument* in_place = invocation.find("-i");
  // BSD sed takes the backup suffix as a word of its own.
  const bool has_suffix = in_place && !in_place->has_value && operands.size() > 1 &&
                          invocation.operands[0].word == in_place->word + 1 &&
                          is_one_of(operands[0].text, {"", ".bak", ".orig"});
  if (has_suffix) operands = operands.subspan(1);

  Value script;
  for (const Value& piece : process.option_values("-e")) script.append(piece.with(piece.text + "\n"));
  if (!invocation.has("-e -f") && !operands.empty()) {
    script = operands[0];
    operands = operands.subspan(1);
  }
  run_code(process, catalog::Role::sed, script);
  if (operands.empty() && process.input.text == any_name() + "\n" && only_removes_text(trim(script.text))) {
    process.outcome.output = {process.input.text, kGenerated};
  }
  for (const Value& file : operands) {
    in_place ? write_path(process, file, Writing::edit) : print_file(process, file);
    if (in_place) write_backup(process, file, has_suffix ? all[0].text : in_place->value);
  }
}

/// Follows `cut -d: -f1`, which picks line numbers and file names from a search.
void cut(Process& process) {
  const std::string_view delimiter = process.invocation.value("-d --delimiter");
  const bool takes_first = process.invocation.value("-f --fields") == "1" && delimiter == ":";
  const auto is_file = [](const catalog::Argument& operand) { return operand.value != "-"; };
  const auto& operands = process.invocation.operands;
  if (!takes_first || process.words.size() > 5 || std::any_of(operands.begin(), operands.end(), is_file))
    return;
  Value fields = process.input.with("");
  for (std::string_view line : split(process.input.text, "\n"))
    fields.text += concat(take_until(line, ':'), "\n");
  process.outcome.output = std::move(fields);
}

void jq(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  std::vector<bool> is_named_value(process.words.size() + 2);
  uint32_t files_end = UINT32_MAX;
  for (const catalog::Argument& option : invocation.options) {
    if (option.is("--args --jsonargs")) files_end = option.word;
    if (!option.is("--arg --argjson --slurpfile --rawfile")) continue;
    is_named_value[option.word + 1] = is_named_value[option.word + 2] = true;
    if (option.is("--slurpfile --rawfile") && option.word + 2 < process.words.size())
      print_file(process, process.words[option.word + 2]);
  }
  bool has_filter = invocation.has("-f");
  for (const catalog::Argument& operand : invocation.operands) {
    if (is_named_value[operand.word]) continue;
    if (!has_filter) {
      run_code(process, catalog::Role::jq, process.value(operand));
    } else if (operand.word < files_end) {
      print_file(process, process.value(operand));
    }
    has_filter = true;
  }
}

}  // namespace ambit::effects::handlers
