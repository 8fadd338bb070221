#pragma once

#include <map>
#include <string>

#include "machine/machine.hpp"
#include "machine/memory_repository.hpp"

namespace ambit::machine {

/// A machine that exists only in memory. It starts as an empty root; adding a path makes the folders above
/// it.
class MemoryMachine final : public Machine {
 public:
  MemoryMachine();

  void add_folder(const std::string& path);
  /// A birth time of 0 makes the file older than any conversation.
  void add_file(const std::string& path, std::string content = "", int64_t birth_time = 0);
  void add_link(const std::string& path, std::string target);
  /// Makes `top` a checkout, unless it is one already, and returns its state for the caller to declare.
  MemoryRepository& add_checkout(const std::string& top);
  /// The same for a worktree linked to the checkout at `main_top`.
  MemoryRepository& add_worktree(const std::string& main_top, const std::string& top);

  FileType type(const std::string& path) const override;
  std::string link_target(const std::string& path) const override;
  const std::vector<Entry>& list(const std::string& folder) const override;
  std::optional<std::string> read(const std::string& path, size_t limit) const override;
  std::optional<int64_t> birth_time(const std::string& path) const override;
  const Repository* repository(const std::string& top) const override;

 private:
  struct Node {
    FileType type = FileType::missing;
    std::string content;  ///< Of a file, or a link's target.
    std::vector<Entry> entries;
    int64_t birth_time = 0;
  };
  enum class LastLink { keep, follow };

  Node& add(const std::string& path, FileType type);
  const Node& find(const std::string& path, LastLink last_link) const;

  std::map<std::string, Node> nodes_;
  Node missing_;
  std::map<std::string, MemoryRepository> repositories_;
};

}  // namespace ambit::machine
