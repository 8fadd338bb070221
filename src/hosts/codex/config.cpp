#include "hosts/codex/config.hpp"

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "base/toml.hpp"

namespace ambit::hosts::codex {
namespace {

/// Where a line begins. Lines are counted from 1.
size_t start_of_line(std::string_view text, size_t line) {
  std::string_view rest = text.substr(text.starts_with("\xef\xbb\xbf") ? 3 : 0);
  for (; line > 1 && !rest.empty(); --line) take_until(rest, '\n');
  return text.size() - rest.size();
}

std::string_view line_end_of(std::string_view text) {
  return contains(text, "\r\n") ? "\r\n" : "\n";
}

}  // namespace

struct Config::Tree {
  toml::table root;

  const toml::table* state(const std::string& place) const {
    return root["hooks"]["state"][place].as_table();
  }
};

Config::Config(std::string path, std::string_view text) : path_(std::move(path)) {
  replace(0, 0, text);
}

Config::~Config() = default;

void Config::replace(size_t begin, size_t end, std::string_view replacement) {
  text_.replace(begin, end - begin, replacement);
  try {
    tree_ = std::make_unique<Tree>(Tree{toml::parse(text_)});
  } catch (const toml::parse_error& error) {
    if (tree_)
      throw Error(concat(path_, " lays out its hooks in a way that Ambit cannot edit; use /hooks in Codex"));
    throw Error(
        concat(path_, ":", std::to_string(error.source().begin.line), ": ", printable(error.description())));
  }
}

std::optional<bool> Config::flag(const std::vector<std::string>& keys) const {
  toml::node_view<const toml::node> node(&tree_->root);
  for (const std::string& key : keys) node = node[key];
  return node.value_exact<bool>();
}

std::string Config::trusted_hash(const std::string& place) const {
  const toml::table* state = tree_->state(place);
  return state == nullptr ? "" : (*state)["trusted_hash"].value_or(std::string());
}

void Config::trust(const std::string& place, std::string_view hash) {
  if (trusted_hash(place) == hash && flag({"hooks", "state", place, "enabled"}) != false) return;
  forget(place);
  const std::string_view end = line_end_of(text_);
  replace(text_.size(), text_.size(),
          concat(text_.empty() || text_.ends_with('\n') ? "" : end, text_.empty() ? "" : end, "[hooks.state.",
                 json::quote(place), "]", end, "trusted_hash = ", json::quote(hash), end));
}

void Config::forget(const std::string& place) {
  const toml::table* state = tree_->state(place);
  if (state == nullptr) return;
  size_t last_line = state->source().begin.line;
  for (const auto& [key, value] : *state) last_line = std::max<size_t>(last_line, value.source().end.line);
  size_t begin = start_of_line(text_, state->source().begin.line);
  const size_t end = start_of_line(text_, last_line + 1);
  // Only under a heading of its own are these lines sure to hold nothing else.
  if (!trim(std::string_view(text_).substr(begin)).starts_with('[')) {
    throw Error(
        concat(path_, " has no heading of its own for the hook ", printable(place), "; use /hooks in Codex"));
  }
  const std::string_view line_end = line_end_of(text_);
  if (std::string_view(text_).substr(0, begin).ends_with(concat(line_end, line_end)))
    begin -= line_end.size();
  replace(begin, end, "");
}

void Config::move(const std::string& from, const std::string& to) {
  const toml::table* state = tree_->state(from);
  if (state == nullptr) return;
  const size_t at = text_.find(json::quote(from), start_of_line(text_, state->source().begin.line));
  if (at != text_.npos) replace(at, at + json::quote(from).size(), json::quote(to));
}

}  // namespace ambit::hosts::codex
