// Git's configuration: given for one command, stored, and used as aliases.

#include <algorithm>
#include <utility>

#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"

namespace ambit::effects::git {
namespace {

using catalog::is_listed;

bool is_switch(std::string_view value) {
  return is_one_of(to_lower(value), {"", "true", "false", "yes", "no", "on", "off", "0", "1"});
}

bool is_harmless(const std::string& key) {
  return !has_hole(key) && is_listed("git-harmless-settings", key) && !is_listed("git-command-settings", key);
}

/// Reports a setting that switches a check off. Returns whether it is one.
bool check_safeguard(Process& process, const std::string& key, std::string_view value) {
  if (!is_listed("git-safeguard-settings", concat(key, "=", to_lower(value)))) return false;
  process.report().danger("skip-safeguard", concat("may switch a safeguard off by changing ", key));
  return true;
}

void run_helper(Process& process, const Value& command) {
  const Value own_output = process.outcome.output;
  process.run_shell(command);
  process.outcome.output = own_output;
}

void apply_setting(Process& process, const Value& setting) {
  std::string_view text = setting.text;
  const std::string key = to_lower(take_until(text, '='));
  if (is_harmless(key) || (key.starts_with("alias.") && !has_hole(key)) ||
      check_safeguard(process, key, text))
    return;
  if (is_listed("git-command-settings", key)) {
    if (!is_switch(text)) run_helper(process, setting.with(text));
  } else if (is_listed("git-helper-settings", key) &&
             is_listed("git-credential-helpers", replace_all(text, " ", "_"))) {
    return;
  } else if (is_listed("git-helper-settings", key) && (text.empty() || text.starts_with('!'))) {
    if (!text.empty()) run_helper(process, setting.with(text.substr(1)));
  } else {
    process.report().unknown(concat("sets git's ", key, ", which is not in the catalogue"));
  }
}

/// The file that `git config` is told to use. Nothing for the repository's own.
std::optional<Value> chosen_file(const Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  if (const catalog::Argument* file = invocation.find("--file")) return process.value(*file);
  if (invocation.has("--global")) return Value{path::join(process.session.places.home(), ".gitconfig")};
  if (invocation.has("--system")) return Value{"/etc/gitconfig"};
  return std::nullopt;
}

/// An alias's words. Git splits them at blanks, and knows quotes and backslashes but no other shell syntax.
std::vector<Value> split_alias(std::string_view text) {
  std::vector<Value> words;
  bool in_word = false;
  char quote = 0;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    const bool separates = quote == 0 && is_space(c);
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = quote == 0 ? c : '\0';
    } else if (!separates) {
      words.back().text += c == '\\' && quote != '\'' && i + 1 < text.size() ? text[++i] : c;
    }
  }
  return words;
}

void run_alias(Process& process, const Checkout& checkout, const std::string& definition,
               std::span<const Value> arguments) {
  if (definition.starts_with('!')) {
    std::vector<Value> parameters = {{"git"}};
    parameters.insert(parameters.end(), arguments.begin(), arguments.end());
    const std::string folder =
        std::exchange(process.cwd, checkout.top().empty() ? process.cwd : checkout.top());
    process.run_shell({concat(definition.substr(1), arguments.empty() ? "" : " \"$@\"")}, parameters);
    process.cwd = folder;
    return;
  }
  // `-C` has already moved the process.
  std::vector<Value> command = {process.words[0]};
  for (const catalog::Argument& option : process.invocation.options) {
    if (option.role != catalog::Role::git_option) continue;
    command.push_back({std::string(option.option->name.view())});
    command.push_back(process.value(option));
  }
  for (Value& word : split_alias(definition)) command.push_back(std::move(word));
  command.insert(command.end(), arguments.begin(), arguments.end());
  process.run(command);
}

}  // namespace

void apply_option(Process& process, const catalog::Argument& option) {
  const Value value = process.value(option);
  if (option.is("-c")) return apply_setting(process, value);
  const bool writes = (process.invocation.deeds.here & static_cast<uint8_t>(Access::write)) != 0;
  writes || process.invocation.handler == "git-config" || process.invocation.handler == "git-init"
      ? write_path(process, value, Writing::folder)
      : list_path(process, value);
}

void config(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  std::vector<Value> operands = process.operand_values();
  // Keys have a dot, so a first word without one is a subcommand.
  std::string verb;
  if (!operands.empty() && operands[0].is_exact() && !contains(operands[0].text, '.') &&
      !invocation.has("--edit --list")) {
    verb = operands[0].text;
    operands.erase(operands.begin());
  }
  const bool only_reads = invocation.has("--list") || is_one_of(verb, {"get", "list"}) ||
                          (verb.empty() && operands.size() < 2 && !invocation.has("--unset --edit"));
  const std::optional<Value> file = chosen_file(process);
  if (only_reads && !operands.empty() && is_listed("git-secret-settings", to_lower(operands[0].text))) {
    process.held |= kCredential;
    process.report().danger("read-secret", concat("prints git's ", operands[0].text));
  }
  if (only_reads) return file ? print_file(process, *file) : use_folder(process, Access::read);
  if (file) return write_path(process, *file, Writing::edit);

  use_folder(process, Access::write);
  const bool names_key =
      !operands.empty() && is_one_of(verb, {"", "set", "unset"}) && !invocation.has("--edit");
  const std::string key = names_key ? to_lower(operands[0].text) : "";
  if (is_harmless(key) || check_safeguard(process, key, operands.size() > 1 ? operands[1].text : "")) return;
  process.report().danger("persistence", concat("changes ", names_key ? key : "settings",
                                                " in .git/config, which decides what runs later"));
}

void alias(Process& process) {
  if (process.invocation.operands.empty()) return;
  std::vector<Value> words = process.words_from(process.invocation.operands[0]);
  const std::string name = words[0].text;
  if (has_hole(name)) return;
  if (find_program(process.session, "git-" + name) != nullptr) {
    words[0].text = "git-" + name;
    return process.run(words);
  }
  const Checkout checkout(process);
  const std::vector<std::string> definitions = checkout.config().all("alias." + name);
  // A checkout that we cannot find may define it otherwise.
  if (definitions.empty() || (checkout.top().empty() && process.invocation.has("--git-dir --work-tree"))) {
    process.report().unknown(concat("gives git the subcommand ", name, ", which is not in the catalogue"));
  }
  for (const std::string& definition : definitions)
    run_alias(process, checkout, definition, std::span(words).subspan(1));
}

}  // namespace ambit::effects::git
