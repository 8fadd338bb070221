#pragma once

#include <string>
#include <string_view>

#include "settings/json_tree.hpp"

namespace ambit::hosts::codex {

/// What Codex's TOML files say about hooks. Edits touch only the lines concerned.
class Config {
 public:
  /// Throws, pointing at the fault, if the text is no TOML.
  Config(std::string path, std::string_view text);

  const std::string& text() const { return text_; }
  const settings::Node& root() const { return root_; }

  /// Codex runs a hook only while the `trusted_hash` in this table matches it, and `enabled` is not false.
  const settings::Node& state_of(const std::string& place) const { return root_["hooks"]["state"][place]; }
  void trust(const std::string& place, std::string_view hash);
  void forget(const std::string& place);
  /// Keeps a hook trusted as it moves to a place that is free.
  void move(const std::string& from, const std::string& to);

 private:
  void replace(size_t begin, size_t end, std::string_view replacement);

  std::string path_;
  std::string text_;
  settings::Node root_;
};

}  // namespace ambit::hosts::codex
