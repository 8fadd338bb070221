#include "effects/shell/variables.hpp"

#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/files.hpp"
#include "effects/programs/process.hpp"

namespace ambit::effects {
namespace {

using catalog::is_listed;

void load_code_from(Actor& actor, std::string_view name, const Value& list) {
  for (const std::string_view entry : split(list.text, name == "LD_PRELOAD" ? ": " : ":")) {
    // What the variable held before is the user's own choice.
    if (entry == any_text() && name != "PATH" && name != "LD_PRELOAD") continue;
    if (entry == "/dev/null") continue;
    const std::optional<Place> place = resolve(actor, list.with(entry));
    if (!place) {
      actor.report().unknown(concat("sets ", name, " to a place that cannot be worked out"));
    } else if (!actor.session.places.is_installed(place->path)) {
      record(actor, *place, Access::execute, Effect::Reach::name);
    }
  }
}

void check_assignment(Session& session, const State& state, std::string_view name, const Value& value) {
  Actor shell{session, state->cwd};
  if (is_listed("command-variables", name) && value.text != "none") {
    run_shell_text(shell, state.inherited(state->cwd), value, Value::unknown());
  }
  if (is_listed("code-variables", name)) load_code_from(shell, name, value);
  if (is_listed("output-variables", name)) write_path(shell, value, Writing::touch);
  const std::string whole = concat(name, "=", std::string_view(value.text).substr(0, 256));
  if (is_listed("safeguard-assignments", whole)) {
    session.report.danger("skip-safeguard", concat("switches a safeguard off with ", whole));
  }
  if (!value.text.empty() &&
      (is_listed("opaque-variables", name) || is_listed("opaque-assignments", whole))) {
    session.report.unknown(concat("sets ", name, ", which changes what commands do"));
  }
}

}  // namespace

void assign_variable(Session& session, State& state, std::string_view name, Value value, bool exported) {
  if (contains(name, '_') || is_upper(name[0])) check_assignment(session, state, name, value);
  state.assign(name, std::move(value));
  if (!exported || state.find(name)->exported) return;
  Variable variable = *state.find(name);
  variable.exported = true;
  state.set(name, std::move(variable));
}

// Bash keeps its options in this variable too.
void set_tracing(State& state, bool on, bool inherited) {
  if (on != is_tracing(state) || inherited)
    state.set("SHELLOPTS", {{{concat(any_name(), on ? ":xtrace" : "")}}, inherited});
}

bool is_tracing(const State& state) {
  const Variable* options = state.find("SHELLOPTS");
  return options != nullptr && !options->items.empty() && contains(options->items[0].text, "xtrace");
}

}  // namespace ambit::effects
