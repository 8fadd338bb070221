#include <cstdlib>

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "policy/draft.hpp"

namespace ambit::policy {
namespace {

void note_managed_wins(const Field& field, Draft& draft) {
  draft.note(field.origin(), concat("`", field.name(), "` is ignored: it would loosen the managed policy"));
}

/// For settings whose greater values are stricter. A later one wins, but a managed one can only be tightened.
template <class T>
void set(Setting<T> Policy::*which, T value, const Field& field, Draft& draft) {
  Setting<T>& setting = draft.policy.*which;
  const Setting<T>& managed = draft.managed.*which;
  if (field.layer() == Layer::managed || value > managed.value || !managed.is_set()) {
    setting = field.setting(value);
    return;
  }
  if (value < managed.value) note_managed_wins(field, draft);
  setting = managed;
}

std::string workspace_path(const Field& item, const Draft& draft) {
  // A lone `~` is YAML's null.
  std::string written = item.node().text == "~" ? "~" : draft.expand(item.text());
  written = with_home(written, draft.facts.home);
  if (written.find_first_of("*$") != written.npos)
    item.fail("a workspace is one folder, without `*` or variables");
  if (!written.starts_with('/') && item.layer() != Layer::project) {
    item.fail("a workspace must start with / or ~/");
  }
  std::string folder = path::normalise(path::join(path::parent(path::parent(item.document().file)), written));
  if (path::is_within(draft.facts.home, folder))
    item.fail("the home folder, or one above it, is never a workspace");
  return folder;
}

}  // namespace

void read_mode(const Field& field, Draft& draft) {
  Policy& policy = draft.policy;
  const Mode written = field.mode();
  const Mode limit = draft.trusted ? policy.ceiling.mode.value_or(written) : policy.mode.value;
  if (!limit.covers(written)) {
    draft.note(field.origin(), concat("the mode is cut down to ", (written & limit).digits(),
                                      draft.trusted ? " by the managed policy" : " until `ambit trust`"));
    if ((written & limit) == policy.mode.value) return;
  }
  policy.mode = field.setting(written & limit);
}

void read_beyond(const Field& field, Draft& draft) {
  constexpr std::string_view kNames[] = {"ask", "deny"};
  set(&Policy::beyond, field.choice<bool>(kNames) ? Op::deny : Op::ask, field, draft);
}

void read_unknown(const Field& field, Draft& draft) {
  set(&Policy::unknown, field.choice<OnUnknown>(kOnUnknownNames), field, draft);
}

void read_unattended(const Field& field, Draft& draft) {
  set(&Policy::unattended, field.boolean(), field, draft);
}

void read_workspace(const Field& field, Draft& draft) {
  if (draft.policy.ceiling.mode) return note_managed_wins(field, draft);
  for (const Field& item : field.one_or_more()) {
    draft.policy.workspaces.push_back(item.setting(workspace_path(item, draft)));
  }
}

void read_agents(const Field& field, Draft& draft) {
  for (const Field& agent : field.members()) {
    Setting<std::string> role = agent.setting(agent.text());
    Setting<std::string>& bound = draft.policy.agents[std::string(agent.name())];
    if (role.origin.may_loosen(bound.origin)) {
      bound = std::move(role);
    } else if (role.value != bound.value) {
      note_managed_wins(agent, draft);
    }
  }
}

void read_programs(const Field& field, Draft& draft) {
  const Policy& policy = draft.policy;
  if (field.layer() != Layer::managed && policy.ceiling.unknown) return note_managed_wins(field, draft);
  // A new entry for a known program could hide what it does from the managed mode and rules.
  const bool is_bound =
      field.layer() != Layer::managed && (policy.ceiling.mode || draft.rules.contains(Layer::managed) ||
                                          draft.rule_sets.contains(Layer::managed));
  for (const Field& entry : field.members()) {
    for (const std::string_view program : split(entry.name())) {
      if (is_bound && catalog::builtin().find(program) != nullptr) {
        entry.fail_at_key(
            concat("under a managed policy, the built-in entry for ", program, " cannot be replaced"));
      }
    }
    draft.policy.program_names.push_back(entry.setting(std::string(entry.name())));
  }
  draft.programs.push_back({&field.document(), &field.node()});
}

void read_judge(const Field& field, Draft& draft) {
  constexpr std::string_view kKeys[] = {"command", "env", "timeout"};
  constexpr double kUsualSeconds = 20;
  // Hosts wait a minute for a hook, and some then let the call run.
  constexpr double kMostSeconds = 50;
  field.expect_keys(kKeys);
  if (!field.origin().may_loosen(draft.policy.judge.origin)) return note_managed_wins(field, draft);

  JudgeProgram judge;
  for (const Field& word : field.required("command").items()) {
    judge.command.push_back(word.node().is_scalar() && word.node().text.empty() ? ""
                                                                                : draft.expand(word.text()));
  }
  if (!judge.command.empty()) {
    std::string& program = judge.command[0];
    program = with_home(program, draft.facts.home);
    if (contains(program, '/') && !program.starts_with('/')) {
      field.required("command").fail("the judge's program must be a name, or start with / or ~/");
    }
  }
  if (const std::optional<Field> variables = field.find("env")) {
    for (const Field& name : variables->items()) {
      if (!is_identifier(name.text())) name.fail("`env` lists the names of variables");
      judge.variables.push_back(name.text());
    }
  }
  double seconds = kUsualSeconds;
  if (const std::optional<Field> timeout = field.find("timeout")) {
    char* end = nullptr;
    seconds = std::strtod(timeout->text().c_str(), &end);
    if (*end != '\0' || !(seconds > 0 && seconds <= kMostSeconds)) {
      timeout->fail("`timeout` is a number of seconds, up to 50");
    }
  }
  judge.timeout_ms = static_cast<int>(seconds * 1000);
  draft.policy.judge = field.setting(std::move(judge));
}

}  // namespace ambit::policy
