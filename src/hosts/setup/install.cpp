#include "hosts/setup/install.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "base/process.hpp"
#include "base/state.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "machine/environment.hpp"
#include "settings/made.hpp"

namespace ambit::hosts {
namespace {

using settings::FileChange;

constexpr int kFormat = 1;

/// A line of JSON, then the file's bytes without the hook.
struct Receipt {
  std::optional<std::string> original;
  std::string installed_hash;

  static FileChange file_for(const Edit& edit, const Setup& setup) {
    return FileChange::of(
        state_path(setup.places.home, concat("installs/", sha256(edit.path).substr(0, 16))));
  }

  /// A lost or damaged one is empty: the hook can still be found and taken out.
  static Receipt parse(std::string_view text) {
    const std::string_view line = take_until(text, '\n');
    json::Document header;
    header.Parse<rapidjson::kParseIterativeFlag>(line.data(), line.size());
    if (!has_version(header, kFormat)) return {};
    return {json::member(header, "existed").IsTrue() ? std::optional<std::string>(text) : std::nullopt,
            std::string(json::text(header, "installed"))};
  }

  std::string text(std::string_view path) const {
    json::Writer out;
    out.begin_object().key("version").number(kFormat).field("path", path);
    out.key("existed").boolean(original.has_value()).field("installed", installed_hash).end_object();
    return out.take_line() + original.value_or("");
  }
};

/// The file without the hook: to the byte as it was, unless somebody has edited it since.
std::optional<std::string> without_hook(const Edit& edit, const std::optional<std::string>& text,
                                        const Receipt& receipt) {
  if (!text) return text;
  if (sha256(*text) == receipt.installed_hash) return receipt.original;
  const std::string rest = edit.remove(*text, receipt.original.value_or(""));
  const bool held_only_ours = rest != *text && !receipt.original && is_one_of(trim(rest), {"", "{}"});
  return held_only_ours ? std::nullopt : std::optional(rest);
}

}  // namespace

Setup Setup::of_this_process() {
  return {Places::of_this_process(machine::working_directory()), own_program()};
}

std::string run_init(std::string_view host) {
  return concat("Run `ambit init --host ", host, "`.");
}

bool is_present(const Host& host, const Setup& setup) {
  const std::vector<std::string_view> programs = split(host.installer.programs);
  return ::access(setup.places[{host.installer.folder}].c_str(), F_OK) == 0 ||
         std::any_of(programs.begin(), programs.end(),
                     [](std::string_view name) { return find_program(name).has_value(); });
}

Plan Plan::to_install(const Host& host, const Setup& setup) {
  if (contains(setup.program, '$')) {
    throw Error(
        concat("agents expand the $ in ", printable(setup.program), "; move Ambit to a path without one"));
  }
  Plan plan;
  plan.home_ = setup.places.home;
  for (const Edit& edit : host.installer.edits(setup)) {
    Step step{FileChange::of(edit.path), Receipt::file_for(edit, setup)};
    step.file.after = edit.add(step.file.text());
    if (!step.file.changes()) continue;
    const Receipt earlier = Receipt::parse(step.receipt.text());
    const Receipt receipt{without_hook(edit, step.file.before, earlier), sha256(step.file.text())};
    step.receipt.after = receipt.text(edit.path);
    plan.steps_.push_back(std::move(step));
  }
  return plan;
}

Plan Plan::to_uninstall(const Host& host, const Setup& setup) {
  Plan plan;
  plan.home_ = setup.places.home;
  for (const Edit& edit : host.installer.edits(setup)) {
    Step step{FileChange::of(edit.path), Receipt::file_for(edit, setup)};
    const Receipt receipt = Receipt::parse(step.receipt.text());
    step.file.after = without_hook(edit, step.file.before, receipt);
    settings::remove_if_hollow(step.file, plan.home_);
    step.receipt.after.reset();
    plan.steps_.push_back(std::move(step));
  }
  return plan;
}

std::string Plan::diff() const {
  std::string text;
  for (const Step& step : steps_) text += step.file.diff();
  return text;
}

void Plan::apply() const {
  for (const Step& step : steps_) {
    // Whenever a run is cut short, a file with the hook in it has its receipt.
    if (step.receipt.after) step.receipt.apply_to_state();
    step.file.apply(home_);
    if (!step.receipt.after) step.receipt.apply_to_state();
  }
}

}  // namespace ambit::hosts
