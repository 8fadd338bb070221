// Turning a call that starts a process into the command that the shell analysis judges.

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/script/interpreter.hpp"

namespace ambit::languages::script {
namespace {

using Kind = Atom::Kind;

/// One word that covers all the alternatives.
std::string quoted_word(const Texts& texts) {
  return shell_quote(texts.size() == 1 ? texts[0] : any_text());
}

}  // namespace

/// The argument vectors that a value may be. Text is one word, unless only lists count.
std::vector<Interpreter::Words> Interpreter::word_lists(const Value& value, bool only_lists) {
  std::vector<Words> lists;
  for (const Atom& atom : value) {
    if (!atom.is(Kind::collection) || !heap_.at(atom).is_list) {
      const bool is_word = !only_lists || atom.is(Kind::data);
      for (const std::string& word : is_word ? texts({atom}) : Texts()) lists.push_back({word});
      if (!is_word) lists.emplace_back();
      continue;
    }
    const Collection& list = heap_.at(atom);
    std::vector<Words> starts(1);
    for (size_t i = 0; list.is_ordered && i < list.items.size(); ++i) {
      Texts choices = texts(list.items[i].value);
      if (choices.size() * starts.size() > kMaxAlternatives) choices = {any_text()};
      std::vector<Words> longer;
      for (const Words& start : starts) {
        for (const std::string& choice : choices) {
          heap_.spend(1 + start.size() + choice.size() / 8);
          longer.emplace_back(start).push_back(choice);
        }
      }
      starts = std::move(longer);
    }
    for (Words& words : starts) {
      if (!list.is_ordered || !list.others.value.empty()) words.push_back(any_text());
      lists.push_back(std::move(words));
    }
  }
  return lists;
}

/// Shell text that gives a command the environment that the call asks for.
std::string Interpreter::shell_prelude(const Call& call) {
  std::string prelude;
  const auto set_variables = [&](const auto& variables) {
    for (const auto& [name, cell] : variables) {
      if (!is_identifier(name)) not_understood("a command is given an environment that is not known");
      prelude += concat("export ", shell_quote(name), "=", quoted_word(texts(cell.value)), "; ");
    }
  };
  set_variables(exported_);
  const auto is_inherited = [](const Atom& atom) { return atom.is_null() || atom.is_thing(kEnvironment); };
  for (const Atom& atom : operand(call, "env|none")) {
    const Value others = atom.is(Kind::collection) ? heap_.at(atom).others.value : Value{atom};
    if (atom.is(Kind::collection)) set_variables(heap_.at(atom).fields);
    if (!std::all_of(others.begin(), others.end(), is_inherited)) {
      not_understood("a command is given an environment that is not known");
    }
  }
  return prelude;
}

void Interpreter::run_process(const Call& call) {
  for (const Atom& atom : call.arguments.all()) {
    if (atom.is_callable()) escape({atom});
  }
  const std::string prelude = shell_prelude(call);
  const Value input = operand(call, "input|stdin|none");
  const Value folder = operand(call, "cwd|none");
  const auto run_text = [&](std::string text) {
    if (may_be_true(input)) {
      // An inherited variable is as unknown as the input, and keeps the text around it exact.
      const std::string word = quoted_word(texts(input));
      text = concat("printf %s ", contains(word, kAnyText) ? "\"$input\"" : word, " | {\n", text, "\n}");
    }
    if (folder.contains(*null_value().begin())) {
      report(Action::Kind::run_shell, prelude + text);
    }
    for (const std::string& path : may_be_true(folder) ? texts(folder) : Texts()) {
      report(Action::Kind::run_shell, concat(prelude, "cd ", shell_quote(path), " && {\n", text, "\n}"));
    }
  };

  const Value& uses_shell = call.operands[2];
  const std::vector<Words> tails = word_lists(call.operands[1], true);
  for (const Words& head : word_lists(call.operands[0], false)) {
    for (const Words& tail : tails) {
      Words words = head;
      words.insert(words.end(), tail.begin(), tail.end());
      const std::string text = join(words, " ");
      heap_.spend(text.size() / 16);
      if (words.empty()) continue;
      if (may_be_true(uses_shell)) {
        if (contains(text, kAnyText))
          not_understood("part of a shell command is only known when the code runs");
        run_text(text);
      }
      if (!may_be_false(uses_shell)) continue;
      if (prelude.empty() && !may_be_true(input) && !may_be_true(folder)) {
        report(Action::Kind::run_command, {}, std::move(words));
      } else {
        run_text(join(transform(words, shell_quote), " "));
      }
    }
  }
}

}  // namespace ambit::languages::script
