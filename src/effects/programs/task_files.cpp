#include "effects/programs/task_files.hpp"

#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"

namespace ambit::effects {
namespace {

using Variables = std::map<std::string, std::string, std::less<>>;

/// Calls `visit(line, number)` for each line, with continuations joined.
template <class Visit>
void for_each_line(std::string_view text, Visit visit) {
  for (size_t number = 1; !text.empty();) {
    const size_t first = number;
    std::string line;
    for (bool continues = true; continues && !text.empty(); ++number) {
      std::string_view piece = take_until(text, '\n');
      if (piece.ends_with('\r')) piece.remove_suffix(1);
      continues = piece.ends_with('\\');
      line.append(piece.substr(0, piece.size() - (continues ? 1 : 0))).append(continues ? " " : "");
    }
    visit(line, first);
  }
}

std::string_view without_prefixes(std::string_view recipe_line) {
  return recipe_line.substr(std::min(recipe_line.find_first_not_of(" \t@-+"), recipe_line.size()));
}

class MakeExpander {
 public:
  explicit MakeExpander(const Variables& variables) : variables_(variables) {}

  std::string expand(std::string_view text, int depth = 0) {
    std::string result;
    while (!text.empty()) {
      const bool has_reference = contains(text, '$');
      result += take_until(text, '$');
      if (!has_reference || text.empty()) break;
      const size_t length = reference_length(text);
      const std::string_view name = length == 1 ? text.substr(0, 1) : text.substr(1, length - 2);
      text.remove_prefix(length);
      const auto found = variables_.find(name);
      const bool known = found != variables_.end() && depth < kDeepest && found->second.size() < budget_;
      if (known) budget_ -= found->second.size() + 1;
      result += name == "$" ? "$" : known ? expand(found->second, depth + 1) : any_text();
    }
    return result;
  }

 private:
  static constexpr int kDeepest = 8;

  static size_t reference_length(std::string_view text) {
    if (text.size() < 2 || (text[0] != '(' && text[0] != '{')) return 1;
    int depth = 0;
    for (size_t i = 0; i < text.size(); ++i) {
      depth += contains("({", text[i]) ? 1 : contains(")}", text[i]) ? -1 : 0;
      if (depth == 0) return i + 1;
    }
    return text.size();
  }

  const Variables& variables_;
  size_t budget_ = 1 << 20;
};

/// Returns whether the line is an assignment.
bool read_make_assignment(std::string_view line, Variables& variables) {
  const size_t equals = line.find('=');
  if (equals == line.npos) return false;
  const std::string_view left = line.substr(0, equals);
  const std::vector<std::string_view> names = split(left, " \t:?+!");
  if (names.empty() || left.find_first_not_of(':', left.find(':')) != left.npos) return false;
  const std::string_view value = trim(line.substr(equals + 1, line.find('#', equals) - equals - 1));
  const auto [slot, fresh] = variables.try_emplace(std::string(names.back()), value);
  if (left.ends_with('!') ||
      (!fresh && !left.ends_with('?') && !left.ends_with('+') && slot->second != value)) {
    // Conditionals are not followed, so we cannot tell which of two values holds.
    slot->second = any_text();
  } else if (!fresh && left.ends_with('+')) {
    slot->second.append(" ").append(value);
  }
  return true;
}

/// Replaces each `{{…}}` with its variable's value, or with a hole.
std::string fill_templates(std::string_view text, const Variables& variables) {
  std::string result;
  for (size_t open = 0; (open = text.find("{{")) != text.npos;) {
    const size_t close = text.find("}}", open);
    if (close == text.npos) break;
    const auto found = variables.find(trim(text.substr(open + 2, close - open - 2)));
    result.append(text.substr(0, open)).append(found == variables.end() ? any_text() : found->second);
    text.remove_prefix(close + 2);
  }
  return result.append(text);
}

template <class Visit>
void for_each_string(const toml::node* node, Visit visit) {
  if (node && node->is_string()) visit(*node->as_string());
  if (node == nullptr || !node->is_array()) return;
  for (const toml::node& item : *node->as_array()) {
    if (item.is_string()) visit(*item.as_string());
  }
}

}  // namespace

TaskFile read_makefile(std::string_view text, std::string_view folder,
                       const std::vector<std::string_view>& overrides) {
  constexpr size_t kMostTargets = 64;
  Variables variables;
  for_each_line(text, [&](std::string_view line, size_t) {
    if (!line.starts_with('\t') && !line.starts_with('#')) read_make_assignment(line, variables);
  });
  variables.insert({{"MAKE", "make"},
                    {"RM", "rm -f"},
                    {"CURDIR", std::string(folder)},
                    {"PWD", std::string(folder)},
                    {"HOME", "$$HOME"},
                    {"DESTDIR", ""}});
  for (std::string_view word : overrides) {
    const std::string name(take_until(word, '='));
    variables[name] = word;
  }

  MakeExpander expander(variables);
  TaskFile file;
  std::vector<Task*> open;
  for_each_line(text, [&](std::string_view line, size_t number) {
    const auto add_recipe = [&](std::string_view recipe) {
      const std::string expanded = open.empty() ? "" : expander.expand(recipe);
      for (Task* task : open) task->lines.push_back({std::string(without_prefixes(expanded)), number});
    };
    if (line.starts_with('\t')) return add_recipe(line);
    std::string_view recipe = line.substr(0, line.find('#'));
    std::string_view rule = take_until(recipe, ';');
    if (!contains(rule, ':') || contains(rule, '=')) return;
    const std::string targets = expander.expand(take_until(rule, ':'));
    const std::string needs = expander.expand(rule);
    open.clear();
    for (const std::string_view target : split(targets)) {
      if (target.starts_with('.') || open.size() == kMostTargets) continue;
      if (file.first.empty() && !contains(target, '%')) file.first = target;
      open.push_back(&file.tasks[std::string(target)]);
      for (const std::string_view need : split(needs, " \t|:")) open.back()->needs.emplace_back(need);
    }
    if (!recipe.empty()) add_recipe(recipe);
  });
  if (const auto goal = variables.find(".DEFAULT_GOAL"); goal != variables.end()) file.first = goal->second;
  return file;
}

TaskFile read_justfile(std::string_view text) {
  Variables variables;
  TaskFile file;
  Task* open = nullptr;
  bool is_script = false;
  for_each_line(text, [&](std::string_view line, size_t number) {
    if (trim(line).empty() || line.starts_with('#') || line.starts_with('[')) return;
    if (is_space(line[0])) {
      if (open == nullptr) return;
      // After a `#!` line the whole recipe is one script; otherwise each line has a shell of its own.
      if (is_script)
        return static_cast<void>(
            open->lines.back().text.append("\n").append(fill_templates(trim(line), variables)));
      is_script = open->lines.empty() && trim(line).starts_with("#!");
      return open->lines.push_back({fill_templates(without_prefixes(line), variables), number});
    }
    open = nullptr;
    is_script = false;
    if (const size_t assigns = line.find(":="); assigns != line.npos) {
      const std::vector<std::string_view> left = split(line.substr(0, assigns));
      const std::string_view value = trim(line.substr(assigns + 2));
      const bool quoted =
          value.size() > 1 && contains("'\"", value[0]) && value.find(value[0], 1) == value.size() - 1;
      if (left.size() == 2 && left[0] == "alias") file.tasks[std::string(left[1])].needs.emplace_back(value);
      if (!left.empty() && quoted) variables[std::string(left.back())] = value.substr(1, value.size() - 2);
      return;
    }
    const size_t colon = line.rfind(':', line.find('#'));
    const std::vector<std::string_view> head = split(line.substr(0, colon), " \t@");
    if (colon == line.npos || head.empty()) return;
    if (file.first.empty()) file.first = head[0];
    open = &file.tasks[std::string(head[0])];
    for (const std::string_view need : split(line.substr(colon + 1, line.find('#') - colon - 1), " \t()&")) {
      open->needs.emplace_back(need);
    }
  });
  return file;
}

TaskFile read_mise_file(std::string_view text) {
  TaskFile file{.first = "default"};
  toml::table parsed;
  try {
    parsed = parse_toml_table(text);
  } catch (const toml::parse_error&) {
    return file;
  }
  const toml::table* tasks = parsed["tasks"].as_table();
  if (tasks == nullptr) return file;
  for (const auto& [key, node] : *tasks) {
    const std::string name(key.str());
    Task& task = file.tasks[name];
    const toml::table* table = node.as_table();
    const toml::node* dir = table ? table->get("dir") : nullptr;
    const std::string enter =
        dir ? concat("cd ", shell_quote(fill_templates(dir->value_or(std::string()), {{"config_root", "."}})),
                     " || exit; ")
            : "";
    for_each_string(table ? table->get("run") : &node, [&](const toml::value<std::string>& run) {
      task.lines.push_back({enter + fill_templates(run.get(), {}), run.source().begin.line});
    });
    if (table == nullptr) continue;
    for_each_string(table->get("file"), [&](const auto& script) {
      task.lines.push_back({concat("./", shell_quote(script.get())), script.source().begin.line});
    });
    for (const std::string_view needs : {"depends", "depends_post"}) {
      for_each_string(table->get(needs), [&](const auto& need) { task.needs.push_back(need.get()); });
    }
    for_each_string(table->get("alias"),
                    [&](const auto& alias) { file.tasks[alias.get()].needs.push_back(name); });
  }
  return file;
}

}  // namespace ambit::effects
