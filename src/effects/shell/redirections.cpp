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

/// Whether the command only puts its input into variables, whose uses are then followed.
bool only_reads_variables(const shell::Command& command) {
  const auto* simple = std::get_if<shell::Simple>(&command.node);
  if (simple == nullptr) return std::holds_alternative<shell::While>(command.node);
  return !simple->words.empty() && simple->words[0].parts.size() == 1 &&
         is_one_of(simple->words[0].parts[0].text, {"read", "mapfile", "readarray"});
}

Value read_input(Actor& shell, const Value& target) {
  if (connect_socket(shell, target, Access::read)) return Value::unknown(kDownload);
  if (target.text == "/dev/null") return {};
  const std::optional<Place> place = resolve(shell, target);
  const Disk::Change* change = place ? shell.session.disk.find_change(place->path) : nullptr;
  print_file(shell, target);
  return change && change->certain
             ? change->content
             : Value::unknown(shell.held | kWholeFile | (change ? change->content.traits & kOrigins : 0));
}

/// `first_effect` is the first of the commands that start along with the redirection.
void write_output(Actor& shell, const Output& output, const Value& printed, size_t first_effect) {
  if (connect_socket(shell, output.target, Access::write)) return;
  const Kind kind = output.redirection->kind;
  const bool keeps = kind == Kind::append || kind == Kind::both_append;
  // What git reads from a commit is not the file that is emptied.
  if (!keeps && kind != Kind::read_write && !printed.has(kCommitted))
    check_early_emptying(shell, output.target, first_effect);
  write_path(shell, output.target, keeps ? Writing::append : Writing::replace,
             output.is_standard ? &printed : nullptr);
}

}  // namespace

void Interpreter::run_redirected(const shell::Command& command, Path path, Paths& results,
                                 const Streams& streams) {
  Actor shell{session_, path.state->cwd};
  shell.missing_file = path.state->missing_file;
  Expander expander(*this, path.state, streams.input);
  const size_t first_effect = session_.pipeline_start.value_or(session_.report.effect_count());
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
      if (text.has(kCredential) && !only_reads_variables(command)) expose_credential(session_);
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
  for (const Output& output : outputs) {
    const Report::Bookmark bookmark(session_.report);
    session_.report.move_to(*source_, output.redirection->span);
    write_output(shell, output, printed, first_effect);
  }
}

}  // namespace ambit::effects
