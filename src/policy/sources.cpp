#include "policy/sources.hpp"

#include <sys/utsname.h>

#include <cerrno>
#include <cstdlib>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "machine/disk.hpp"

namespace ambit::policy {
namespace {

constexpr size_t kLargestFile = 8 * kMebibyte;
constexpr size_t kLargestLayer = 16 * kMebibyte;

bool is_policy_file(std::string_view name) {
  // Hidden files are editors' locks and backups, and macOS's `._` companions.
  const std::string lower = to_lower(name);
  return !name.starts_with('.') && (lower.ends_with(".yaml") || lower.ends_with(".yml"));
}

Error dangling(const std::string& link) {
  return Error(concat("cannot read ", link, ": it is a link to nothing"), Fault::no_input);
}

/// Unlike a missing folder, one that cannot be read is an error: it may hold denies.
std::vector<std::string> files_in(const std::string& folder) {
  const bool is_missing = machine::disk::type(folder) == machine::FileType::missing;
  if (is_missing && (errno == ENOENT || errno == ENOTDIR)) return {};
  const std::optional<std::vector<machine::Entry>> entries = machine::disk::list(folder);
  if (!entries) {
    if (errno == ENOENT) throw dangling(folder);
    if (errno != ENOTDIR) throw system_error("read", folder);
    return is_policy_file(path::name(folder)) ? std::vector{folder} : std::vector<std::string>();
  }
  std::vector<std::string> files;
  for (const auto& [name, type] : *entries) {
    if (is_policy_file(name) && type != machine::FileType::directory)
      files.push_back(path::join(folder, name));
  }
  return files;
}

/// An error quotes the faulty line, so a repository could otherwise have any of the user's files shown.
void require_within(const std::string& file, const std::string& project) {
  const std::string real = real_path(file);
  if (real == file || (path::is_within(real, real_path(project)) && is_policy_file(path::name(real)))) return;
  throw Error(concat(file, " is a link to something other than a YAML file in the project"));
}

Source read_source(Layer layer, const std::string& file) {
  try {
    if (layer == Layer::project) require_within(file, std::string(path::parent(path::parent(file))));
    std::optional<std::string> text = read_file(file, kLargestFile);
    if (!text) throw dangling(file);
    return {layer, file, *std::move(text)};
  } catch (const Error& error) {
    return {.layer = layer, .file = file, .error = error.what()};
  }
}

void read_layer(Layer layer, const std::string& folder, std::vector<Source>& sources) {
  if (folder.empty()) return;
  try {
    size_t size = 0;
    for (const std::string& file : files_in(folder)) {
      Source source = read_source(layer, file);
      size += source.text.size();
      if (size > kLargestLayer)
        throw Error(concat("the files in ", folder, " are larger than 16 MiB together"));
      sources.push_back(std::move(source));
    }
  } catch (const Error& error) {
    sources.push_back({.layer = layer, .file = folder, .error = error.what()});
  }
}

}  // namespace

Folders Folders::of(const machine::Environment& environment, const std::string& project) {
  return {.managed = "/etc/ambit",
          .user = path::join(environment.config_home, "ambit"),
          .project = project.empty() ? "" : path::join(project, ".ambit")};
}

std::vector<Source> read_sources(const Folders& folders) {
  std::vector<Source> sources;
  read_layer(Layer::managed, folders.managed, sources);
  read_layer(Layer::user, folders.user, sources);
  if (folders.project != folders.user) read_layer(Layer::project, folders.project, sources);
  return sources;
}

Facts Facts::of_this_process(std::string home) {
  utsname system = {};
  ::uname(&system);
  const std::string_view node = system.nodename;
  const char* ci = std::getenv("CI");
  return {.home = std::move(home),
          .os = to_lower(system.sysname),
          .hostname = std::string(node.substr(0, node.find('.'))),
          .ci = ci != nullptr && !is_one_of(to_lower(ci), {"", "0", "false"})};
}

}  // namespace ambit::policy
