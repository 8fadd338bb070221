#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/actions/overwriting.hpp"
#include "effects/shell/expander.hpp"
#include "effects/shell/interpreter.hpp"

namespace ambit::effects {
namespace {

using Kind = shell::Redirection::Kind;

struct Output {
  const shell::Redirection* redirection;
  Value target;
  bool is_standard;
};

/// Bash itself connects for these names. Returns whether the target is one.
bool connect_socket(Actor& shell, const Value& target, Access access) {
  if (!target.text.starts_with("/dev/tcp/") && !target.text.starts_with("/dev/udp/")) return false;
  request(shell, target.with(target.text.substr(std::string_view("/dev/tcp/").size())), access);
  return true;
}

bool is_descriptor(std::string_view word) {
  return word == "-" || word == any_name() || is_number(word.substr(0, word.find('-')));
}

Value read_input(Actor& shell, const Value& target) {
  if (connect_socket(shell, target, Access::read)) return Value::unknown(kDownload);
  if (target.text == "/dev/null") return {};
  const std::optional<Place> place = resolve(shell, target);
  const Disk::Change* change = place ? shell.session.disk.find_change(place->path) : nullptr;
  print_file(shell, target);
  return change && change->certain
             ? change->content
             : Value::unknown(shell.held | (change ? change->content.traits & kOrigins : 0));
}

}  // namespace

bool Interpreter::has_read(const std::string& file, size_t since) const {
  const std::vector<Effect>& effects = session_.report.analysis().effects;
  if (!session_.spend((effects.size() - since) / 8)) return false;
  for (size_t at = since; at < effects.size(); ++at) {
    const Effect& effect = effects[at];
    if (effect.access != Access::read || effect.reach != Effect::Reach::content || effect.target != file)
      continue;
    const auto holds_it = [&](const auto& range) { return at >= range.first && at < range.second; };
    if (std::none_of(substitutions_.begin(), substitutions_.end(), holds_it)) return true;
  }
  return false;
}

void Interpreter::run_redirected(const shell::Command& command, Path path, Paths& results,
                                 const Streams& streams) {
  Actor shell{session_, path.state->cwd};
  Expander expander(*this, path.state, streams.input);
  const size_t first_effect = pipeline_start_.value_or(session_.report.effect_count());
  std::optional<Value> input;
  std::vector<Output> outputs;
  bool diverted = false;
  for (const shell::Redirection& redirection : command.redirections) {
    const Report::Bookmark bookmark(session_.report);
    session_.report.move_to(*source_, redirection.span);
    const Kind kind = redirection.kind;
    const bool is_default = redirection.descriptor < 0 && redirection.variable.empty();
    if (!redirection.variable.empty()) path.state.assign(redirection.variable, {any_name(), kGenerated});

    if (kind == Kind::here_document || kind == Kind::here_string) {
      Value text = expander.value(redirection.target);
      if (kind == Kind::here_string) text.text += '\n';
      if (is_default || redirection.descriptor == 0) input = std::move(text);
      continue;
    }
    std::vector<Value> targets;
    expander.add_fields(redirection.target, targets);
    const bool reads = kind == Kind::input || kind == Kind::read_write || kind == Kind::duplicate_input;
    const bool is_standard = is_default || redirection.descriptor == (reads ? 0 : 1);
    diverted |= is_standard && !reads;
    for (Value& target : targets) {
      const bool duplicates =
          (kind == Kind::duplicate_input || kind == Kind::duplicate_output) && is_descriptor(target.text);
      if (target.text == "-") target.text = "./-";
      if (reads) {
        Value content = duplicates ? Value::unknown() : read_input(shell, target);
        if (is_standard) input = std::move(content);
      }
      if (duplicates || (reads && kind != Kind::read_write) || target.text == "/dev/null") continue;
      outputs.push_back({&redirection, std::move(target), is_standard && !reads});
    }
  }

  const Value printed_before = diverted ? std::exchange(path.output, {}) : Value{};
  Paths paths;
  paths.push_back(std::move(path));
  run_node(command, paths, {input ? *input : streams.input, diverted ? !outputs.empty() : streams.captured});

  Value printed = paths.empty() ? Value::unknown() : paths[0].output;
  for (Path& each : paths) {
    printed = either(printed, each.output);
    if (diverted) each.output = printed_before;
    results.push_back(std::move(each));
  }
  shell.held = printed.traits & kOrigins;
  for (const auto& [redirection, target, is_standard] : outputs) {
    const Report::Bookmark bookmark(session_.report);
    session_.report.move_to(*source_, redirection->span);
    if (connect_socket(shell, target, Access::write)) continue;
    const bool keeps = redirection->kind == Kind::append || redirection->kind == Kind::both_append;
    // What git reads from a commit is not the file that is emptied.
    const bool empties = !keeps && redirection->kind != Kind::read_write && !printed.has(kCommitted);
    const std::optional<Place> place = empties ? resolve(shell, target) : std::nullopt;
    if (place && has_read(place->path, first_effect))
      check_wiping(session_, place->path, "empties, before it is read,");
    write_path(shell, target, keeps ? Writing::append : Writing::replace, is_standard ? &printed : nullptr);
  }
}

}  // namespace ambit::effects
