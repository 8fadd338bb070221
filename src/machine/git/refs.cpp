#include "machine/git/refs.hpp"

#include <climits>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::machine::git {
namespace {

constexpr std::string_view kSymbolic = "ref: ";
constexpr int kMostSymbolicSteps = 5;
constexpr size_t kLargestPackedRefs = 64 * kMebibyte;

}  // namespace

bool Refs::are_readable() const {
  return !folders_.own.empty() && machine_->type(folders_.common + "/reftable") == FileType::missing;
}

std::string Refs::loose(const std::string& name) const {
  if (folders_.own.empty() || contains(name, "..")) return "";
  const std::string& folder = name.starts_with("refs/") ? folders_.common : folders_.own;
  return std::string(trim(machine_->read(concat(folder, "/", name), PATH_MAX).value_or("")));
}

const std::string& Refs::packed() const {
  if (!packed_ && !folders_.own.empty())
    packed_ = machine_->read(folders_.common + "/packed-refs", kLargestPackedRefs);
  if (!packed_) packed_.emplace();
  return *packed_;
}

std::string Refs::target(const std::string& name) const {
  const std::string content = loose(name);
  return content.starts_with(kSymbolic) && are_readable() ? content.substr(kSymbolic.size()) : "";
}

std::string Refs::resolve(std::string name) const {
  for (int step = 0; step < kMostSymbolicSteps; ++step) {
    std::string content = loose(name);
    if (content.starts_with(kSymbolic)) {
      name = content.substr(kSymbolic.size());
      continue;
    }
    if (!content.empty()) return content;
    const size_t end = packed().find(concat(" ", name, "\n"));
    if (end == std::string::npos) break;
    const size_t begin = packed().rfind('\n', end) + 1;
    return packed().substr(begin, end - begin);
  }
  return "";
}

bool Refs::knows(std::string_view short_name) const {
  if (short_name.starts_with("refs/")) return !resolve(std::string(short_name)).empty();
  for (const std::string_view prefix : {"refs/heads/", "refs/tags/", "refs/remotes/"}) {
    if (!resolve(concat(prefix, short_name)).empty()) return true;
  }
  return false;
}

std::string Refs::default_branch(std::string_view remote) const {
  const std::string prefix = concat("refs/remotes/", remote, "/");
  const std::string head = target(prefix + "HEAD");
  return head.starts_with(prefix) ? head.substr(prefix.size()) : "";
}

void Refs::add_loose(const std::string& folder, std::map<std::string, std::string>& refs) const {
  for (const Entry& entry : machine_->list(path::join(folders_.common, folder))) {
    const std::string name = path::join(folder, entry.name);
    if (entry.type == FileType::directory) {
      add_loose(name, refs);
    } else if (std::string content = loose(name); !content.starts_with(kSymbolic)) {
      refs[name] = std::move(content);
    }
  }
}

std::map<std::string, std::string> Refs::all() const {
  std::map<std::string, std::string> refs;
  if (!are_readable()) return refs;
  for (const char* folder : {"refs/heads", "refs/remotes", "refs/tags"}) {
    for (std::string_view line : split(packed(), "\n")) {
      const std::string_view id = take_until(line, ' ');
      if (path::is_within(line, folder)) refs.emplace(line, id);
    }
    add_loose(folder, refs);
  }
  return refs;
}

}  // namespace ambit::machine::git
