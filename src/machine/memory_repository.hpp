#pragma once

#include <string>
#include <vector>

#include "machine/repository.hpp"

namespace ambit::machine {

/// A checkout whose state is declared rather than read. Paths are named from the top.
class MemoryRepository final : public Repository {
 public:
  std::string branch = "main";
  std::vector<UnsavedFile> unsaved_files;
  std::vector<std::string> ignored;  ///< Files and folders, with all that is beneath them.
  std::vector<std::string> tracked_files;
  std::vector<std::string> refs_kept_elsewhere;
  bool readable = true;

  Unsaved unsaved(std::string_view path, const Skip& skip) const override;
  bool is_ignored(std::string_view path, bool is_folder) const override;
  std::string current_branch() const override { return branch; }
  std::optional<std::vector<std::string>> tracked(std::string_view path) const override;
  bool is_kept_elsewhere(const std::string& ref) const override;
};

}  // namespace ambit::machine
