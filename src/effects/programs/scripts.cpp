#include "effects/programs/scripts.hpp"

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/inline_code.hpp"
#include "effects/programs/tasks.hpp"

namespace ambit::effects {
namespace {

using catalog::Role;

/// Longer scripts are generated, like `configure`, and count as plain execution.
constexpr size_t kLongestScript = 128 << 10;
constexpr size_t kMostOpenScripts = 24;

/// The name of the program on a `#!` line, or empty.
std::string_view interpreter_of(std::string_view text) {
  if (!text.starts_with("#!")) return {};
  for (const std::string_view word : split(take_until(text, '\n').substr(2))) {
    if (!word.starts_with('-') && path::name(word) != "env") return path::name(word);
  }
  return {};
}

struct Language {
  Role role;
  std::string_view interpreters;
  std::string_view extensions;
};

constexpr Language kLanguages[] = {
    {Role::python, "python pythonw", "py"},
    {Role::javascript, "node bun deno tsx", "js mjs cjs ts mts"},
    {Role::ruby, "ruby", "rb"},
    {Role::perl, "perl", "pl"},
    {Role::php, "php", "php"},
};

Role language_of(std::string_view interpreter) {
  if (catalog::is_listed("shells", interpreter)) return Role::shell;
  const std::string_view unversioned = interpreter.substr(0, interpreter.find_first_of("0123456789"));
  for (const Language& language : kLanguages) {
    if (is_among(unversioned, language.interpreters)) return language.role;
  }
  return Role::unknown;
}

/// Without a `#!` line, a runner such as `uv run` goes by the extension.
Role language_of_file(std::string_view name, std::string_view text) {
  if (const std::string_view interpreter = interpreter_of(text); !interpreter.empty())
    return language_of(interpreter);
  for (const Language& language : kLanguages) {
    if (contains(name, '.') && is_among(name.substr(name.rfind('.') + 1), language.extensions))
      return language.role;
  }
  return Role::shell;
}

/// The file that the input is all of. That is known only while the call has read no other.
std::optional<Value> piped_file(const Process& process) {
  if (process.input != Value::unknown(kFileContent | kWholeFile)) return std::nullopt;
  const std::vector<Effect>& effects = process.report().analysis().effects;
  if (!process.session.spend(effects.size() / 8)) return std::nullopt;
  std::optional<Value> file;
  for (const Effect& effect : effects) {
    if (effect.access != Access::read || effect.reach != Effect::Reach::content) continue;
    if (file && file->text != effect.target) return std::nullopt;
    file = {effect.target};
  }
  return file && type_at(process, *file) == FileType::file ? file : std::nullopt;
}

/// Runs a script in the given language, or else in its own. `called` is its `$0`.
Outcome run_as(Actor& parent, const State& shell, std::span<const Value> words, const Value& input,
               std::optional<Role> language, const Value& called) {
  Session& session = parent.session;
  const std::string_view name = path::name(words[0].text);
  const catalog::Command* entry = find_program(session, name);
  if (entry == nullptr) check_task_name(session.report, name);

  Outcome outcome;
  const OpenScript script(parent, words[0]);
  if (script.text) {
    const Role role = language.value_or(language_of_file(name, script.text->text));
    if (role == Role::shell) {
      State start = shell.inherited(parent.cwd);
      start.edit().script_name = called;
      start.set_arguments(words.subspan(1));
      outcome.output.traits =
          run_shell_text(parent, start, *script.text, input, script.name).traits & kOrigins;
    } else if (role != Role::unknown && script.is_new) {
      Process process{{session, parent.cwd}, shell, words, input};
      run_code(process, role, *script.text);
    }
  }
  if (entry != nullptr) {
    const Report::Bookmark bookmark(session.report);
    session.report.narrow(Report::Lens::script);
    run_entry(session, *entry, shell, parent.cwd, words, input);
  }
  return outcome;
}

}  // namespace

LookingThrough::LookingThrough(Session& session, std::string identity)
    : session_(session), bookmark_(session.report) {
  std::vector<std::string>& open = session.open_scripts;
  if (std::find(open.begin(), open.end(), identity) != open.end()) return;
  if (open.size() == kMostOpenScripts) {
    session.report.bound_reached("runs scripts that nest too deeply to follow");
    return;
  }
  open.push_back(std::move(identity));
  session.report.narrow(Report::Lens::script);
  session.report.set_untried(false);
  entered = true;
}

LookingThrough::~LookingThrough() {
  if (entered) session_.open_scripts.pop_back();
}

OpenScript::OpenScript(Actor& actor, const Value& path) {
  Session& session = actor.session;
  run_path(actor, path);
  const std::optional<Place> place = resolve(actor, path);
  if (!place || session.places.scope_of(place->path, Access::execute) != Scope::workspace) return;
  if (session.places.is_secret(place->path)) return;
  if (has_hole(place->path) && !session.disk.find_change(place->path)) {
    if (!path.has(kGenerated)) session.report.unknown("runs whichever files match a pattern");
    return;
  }

  // A glance is enough to tell a compiled program.
  constexpr size_t kGlance = 512;
  std::optional<Value> content = content_of(session, place->path, kGlance);
  if (!content || contains(content->text, '\0')) return;
  if (content->text.size() >= kGlance) content = content_of(session, place->path, kLongestScript);
  if (!content || content->text.size() >= kLongestScript || content->has(kDownload)) return;

  if (!looking_.emplace(session, place->path).entered) return;
  name = session.places.shown(place->path);
  const Disk::Change* change = session.disk.find_change(place->path);
  is_new = change != nullptr;
  session.report.set_untried(is_new && change->certain && !content->has(kFileContent));
  text = content->with(replace_all(content->text, "\r\n", "\n"));
}

void run_path(Actor& actor, const Value& path) {
  Session& session = actor.session;
  if (contains(path.text, "://") && !path.text.starts_with("file:")) {
    session.report.effect(Scope::network, Access::execute, path.text);
    return session.report.danger("run-download");
  }
  const std::optional<Place> place = resolve(actor, path);
  if (!place) return session.report.unknown_path("runs code at a path that cannot be worked out");
  const Disk::Change* change = session.disk.find_change(place->path);
  check_downloaded(session, place->path);
  const bool installed = !change && session.places.is_installed(place->path);
  record(actor, *place, installed ? Access::read : Access::execute, Effect::Reach::name);
}

Outcome run_file(Actor& parent, const State& shell, std::span<const Value> words, const Value& input) {
  return run_as(parent, shell, words, input, std::nullopt, words[0]);
}

void run_script(Process& process, std::span<const Value> words) {
  const Role language = language_of(path::name(process.words[0].text));
  const std::optional<Place> place = resolve(process, words[0]);
  const bool is_stream =
      words[0].text == "-" || (place && (place->path == "/dev/stdin" || place->path.starts_with("/dev/fd/")));
  if (!is_stream) {
    if (place && process.session.places.is_installed(place->path) &&
        !find_program(process.session, path::name(place->path))) {
      process.report().unknown(concat("runs ", words[0].text, ", which is not in the catalogue"));
    }
    process.outcome = run_as(process, process.shell, words, process.input, language, words[0]);
    return;
  }
  if (const std::optional<Value> file = words[0].text == "-" ? piped_file(process) : std::nullopt) {
    std::vector<Value> command(words.begin(), words.end());
    command[0] = *file;
    process.outcome = run_as(process, process.shell, command, Value::unknown(), language, process.words[0]);
    return;
  }
  const Value code = content_of(process.session, place ? place->path : "", 0).value_or(process.take_input());
  if (language == Role::shell) {
    // The script itself is the input, so nothing is left for its commands to read.
    State start = process.shell.inherited(process.cwd);
    start.set_arguments(words.subspan(1));
    process.outcome.output = run_shell_text(process, start, code, Value::unknown());
  } else if (language != Role::unknown) {
    run_code(process, language, code);
  } else if (code.has(kDownload)) {
    process.report().danger("run-download");
  } else {
    process.report().unknown(concat("gives ", process.words[0].text, " code that is not understood"));
  }
}

void run_project_command(Process& process, std::span<const Value> words) {
  const Value& program = words[0];
  if (contains(program.text, '/') || !program.is_exact() || find_program(process.session, program.text))
    return process.run(words);
  const Report::Bookmark bookmark(process.report());
  enter_step(process.session, words);
  if (type_at(process, program) == FileType::file) {
    run_file(process, process.shell, words, process.input);
    return;
  }
  use_folder(process, Access::execute);
  check_task_name(process.report(), program.text);
  if (words.size() > 1 && is_identifier(words[1].text)) check_task_name(process.report(), words[1].text);
}

}  // namespace ambit::effects
