#include "policy/trust.hpp"

#include <algorithm>

#include "base/hash.hpp"
#include "base/state.hpp"
#include "settings/file_change.hpp"

namespace ambit::policy {
namespace {

std::string pin_file(const std::string& home, const std::string& folder) {
  return state_path(home, concat("trust/", sha256(folder)));
}

}  // namespace

std::string read_pin(const std::string& home, const std::string& folder) {
  try {
    return read_file(pin_file(home, folder), kMebibyte).value_or("");
  } catch (const Error&) {
    return "";  // Without its pin, a project can only tighten.
  }
}

std::string pin_for(const std::string& folder, std::span<const Source> sources) {
  std::string digests;
  for (const Source& source : sources) {
    if (source.layer == Layer::project) digests += sha256(source.file) + sha256(source.text) + source.error;
  }
  return concat("ambit-trust 1\n", sha256(digests), "\n", folder, "\n");
}

void write_pin(const std::string& home, const std::string& folder, const std::string& pin) {
  settings::FileChange change = settings::FileChange::of(pin_file(home, folder));
  change.after = pin.empty() ? std::nullopt : std::optional(pin);
  change.apply_to_state();
}

bool is_trusted(const std::string& home, const std::string& folder, std::span<const Source> sources) {
  return has_project_files(sources) && read_pin(home, folder) == pin_for(folder, sources);
}

bool has_project_files(std::span<const Source> sources) {
  return std::any_of(sources.begin(), sources.end(),
                     [](const Source& source) { return source.layer == Layer::project; });
}

}  // namespace ambit::policy
