#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ambit::hosts::codex {

/// What Codex's TOML files say about hooks. Edits touch only the lines concerned.
class Config {
 public:
  /// Throws, with the line, if the text is no TOML.
  Config(std::string path, std::string_view text);
  ~Config();

  const std::string& text() const { return text_; }
  /// The boolean at this path of keys, if there is one.
  std::optional<bool> flag(const std::vector<std::string>& keys) const;

  /// Codex runs a hook only while the hash recorded for its place matches it. Empty if there is none.
  std::string trusted_hash(const std::string& place) const;
  void trust(const std::string& place, std::string_view hash);
  void forget(const std::string& place);
  /// Keeps a hook trusted as it moves to a place that is free.
  void move(const std::string& from, const std::string& to);

 private:
  struct Tree;
  void replace(size_t begin, size_t end, std::string_view replacement);

  std::string path_;
  std::string text_;
  std::unique_ptr<Tree> tree_;
};

}  // namespace ambit::hosts::codex
