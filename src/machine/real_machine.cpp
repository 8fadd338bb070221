#include "machine/real_machine.hpp"

#include "machine/disk.hpp"
#include "machine/git/real_repository.hpp"

namespace ambit::machine {
namespace {

constexpr size_t kMostRememberedNames = 100'000;
constexpr size_t kMostRememberedTexts = 256;
constexpr size_t kLongestRememberedText = 16 << 10;
constexpr size_t kMostRememberedRepositories = 16;

}  // namespace

FileType RealMachine::type(const std::string& path) const {
  if (types_.size() >= kMostRememberedNames) types_.clear();
  const auto [known, is_new] = types_.try_emplace(path);
  if (is_new) known->second = disk::type(path);
  return known->second;
}

std::string RealMachine::link_target(const std::string& path) const {
  return type(path) == FileType::symlink ? disk::link_target(path) : "";
}

const std::vector<Entry>& RealMachine::list(const std::string& folder) const {
  const auto [known, is_new] = listings_.try_emplace(folder);
  if (is_new) {
    known->second = disk::list(folder).value_or(std::vector<Entry>{});
    listed_ += known->second.size() + 1;
  }
  return known->second;
}

std::optional<std::string> RealMachine::read(const std::string& path, size_t limit) const {
  if (const auto known = texts_.find(path); known != texts_.end()) return known->second.substr(0, limit);
  std::optional<std::string> text = disk::read(path, limit);
  if (text && text->size() < std::min(limit, kLongestRememberedText) &&
      texts_.size() < kMostRememberedTexts) {
    texts_.emplace(path, *text);
  }
  return text;
}

std::optional<int64_t> RealMachine::birth_time(const std::string& path) const {
  return disk::birth_time(path);
}

const Repository* RealMachine::repository(const std::string& top) const {
  const auto [known, is_new] = repositories_.try_emplace(top);
  if (is_new) known->second = git::open_repository(top);
  return known->second.get();
}

void RealMachine::forget() {
  *this = RealMachine();
}

void RealMachine::forget_if_large() {
  if (listed_ > kMostRememberedNames || repositories_.size() > kMostRememberedRepositories) forget();
}

}  // namespace ambit::machine
