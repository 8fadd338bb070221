#pragma once

#include <map>
#include <memory>
#include <string>
#include <unordered_map>

#include "machine/machine.hpp"

namespace ambit::machine {

/// This computer. It remembers file types, listings, small files and checkouts, so a batch of calls asks the
/// system once.
class RealMachine final : public Machine {
 public:
  FileType type(const std::string& path) const override;
  std::string link_target(const std::string& path) const override;
  const std::vector<Entry>& list(const std::string& folder) const override;
  std::optional<std::string> read(const std::string& path, size_t limit) const override;
  std::optional<int64_t> birth_time(const std::string& path) const override;
  const Repository* repository(const std::string& top) const override;

  /// Drops all that was remembered. Listings and repositories handed out earlier become invalid.
  void forget();
  /// Call this between the decisions of a batch: it bounds memory by forgetting once much has been listed.
  void forget_if_large();

 private:
  mutable std::unordered_map<std::string, FileType> types_;
  mutable std::unordered_map<std::string, std::vector<Entry>> listings_;
  mutable std::unordered_map<std::string, std::string> texts_;
  mutable size_t listed_ = 0;
  mutable std::map<std::string, std::unique_ptr<Repository>> repositories_;
};

}  // namespace ambit::machine
