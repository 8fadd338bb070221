#include "roles/installation.hpp"

#include <algorithm>
#include <tuple>

#include "base/path.hpp"
#include "base/text.hpp"
#include "policy/edit.hpp"
#include "policy/load.hpp"
#include "policy/merge.hpp"
#include "policy/trust.hpp"
#include "settings/json_editor.hpp"

namespace ambit::roles {
namespace {

using policy::Layer;
using policy::Source;
using settings::FileChange;

/// Whether the file holds an agent of this name that is not Ambit's. A profile has no place for the mark.
bool holds_another(const Target& target, const FileChange& change, const Agent& agent, bool is_bound) {
  if (!change.before) return false;
  if (!target.suffix.empty()) return !contains(*change.before, kMark);
  const settings::JsonEditor editor(change.path, *change.before);
  return !is_bound && editor.at({"agent", "profiles", agent.name}).kind == settings::Node::Kind::object;
}

std::string with_entry(std::string text, const std::string& entry) {
  const std::string_view newline = contains(text, "\r\n") ? "\r\n" : "\n";
  if (!text.empty() && !text.ends_with('\n')) text += newline;
  if (!contains(text, "agents:")) text += concat("agents:", newline);
  return concat(text, "  ", entry, newline);
}

}  // namespace

Installation::Installation(const Request& request, const hosts::Places& places,
                           const policy::Folders& folders)
    : home_(places.home) {
  const Agent& agent = request.agent;
  if (!policy::is_agent_name(agent.name)) {
    throw Error("an agent's name has up to 64 lower-case letters, digits, - and _", Fault::usage);
  }
  const bool was_bound = bind(request, folders);
  for (const Target* target : request.targets) {
    const hosts::Location& location = request.in_project ? target->project : target->user;
    if (location.folder.gnu_linux.empty()) {
      throw Error(concat(target->name, " takes no profile from a project; leave out --project"),
                  Fault::usage);
    }
    const std::string place = places[location];
    FileChange change = FileChange::of(
        target->suffix.empty() ? place : path::join(place, concat(agent.name, target->suffix)));
    if (!request.replaces_others && holds_another(*target, change, agent, was_bound)) {
      throw Error(
          concat(change.path, " has an agent ", agent.name,
                 " that Ambit did not write; choose another name with --as, or replace it with --force"));
    }
    change.after = target->write(agent, change.path, change.text());
    changes_.push_back(std::move(change));
  }
}

bool Installation::bind(const Request& request, const policy::Folders& folders) {
  const Agent& agent = request.agent;
  const Layer layer = request.in_project ? Layer::project : Layer::user;
  if (!request.in_project && agent.role.origin.layer == Layer::project) {
    throw Error(concat("the role ", agent.role.name, " exists only in this project; add --project"),
                Fault::usage);
  }
  std::vector<Source> sources = policy::read_sources(folders);
  if (!request.in_project)
    std::erase_if(sources, [](const Source& source) { return source.layer == Layer::project; });
  if (policy::has_project_files(sources) && !policy::is_trusted(home_, folders.project, sources)) {
    throw Error("this project's `agents` would be ignored; run `ambit trust` first");
  }
  const policy::Facts facts = policy::Facts::of_this_process(home_);
  const auto merged = [&] { return policy::merge(policy::parse_sources(sources), facts, true).policy; };
  const policy::Policy before = merged();
  if (const auto bound = before.agents.find(agent.name); bound != before.agents.end()) {
    if (bound->second.value != agent.role.name) {
      throw Error(concat(agent.name, " has the role ", bound->second.value, " at ",
                         bound->second.origin.where(), "; change that, or choose another name with --as"));
    }
    // A project's agent needs the project's entry, for the others who work in it.
    if (!request.in_project || bound->second.origin.layer != Layer::user) return true;
  }

  const std::string entry = concat(policy::yaml_text(agent.name), ": ", policy::yaml_text(agent.role.name));
  FileChange change =
      FileChange::of(path::join(request.in_project ? folders.project : folders.user, "agents.yaml"));
  change.after = with_entry(change.text(), entry);
  std::erase_if(sources, [&](const Source& source) { return source.file == change.path; });
  sources.push_back({layer, change.path, change.text()});
  std::sort(sources.begin(), sources.end(), [](const Source& left, const Source& right) {
    return std::tie(left.layer, left.file) < std::tie(right.layer, right.file);
  });
  const policy::Policy after = merged();
  const auto added = after.agents.find(agent.name);
  if (!after.errors.empty() || added == after.agents.end() || added->second.origin.file != change.path) {
    throw Error(
        concat("cannot add a line to ", change.path, "; add this under `agents`, and try again:\n  ", entry));
  }
  if (request.in_project) {
    pinned_folder_ = folders.project;
    pin_ = policy::pin_for(folders.project, sources);
  }
  changes_.push_back(std::move(change));
  return false;
}

void Installation::apply() const {
  for (const FileChange& change : changes_) {
    if (change.changes()) change.apply(home_);
    if (&change == changes_.data() && !pin_.empty()) policy::write_pin(home_, pinned_folder_, pin_);
  }
}

}  // namespace ambit::roles
