#include "hosts/codex/config.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "settings/toml_tree.hpp"

namespace ambit::hosts::codex {
namespace {

std::string_view line_end_of(std::string_view text) {
  return contains(text, "\r\n") ? "\r\n" : "\n";
}

}  // namespace

Config::Config(std::string path, std::string_view text)
    : path_(std::move(path)), text_(text), root_(settings::parse_toml(path_, text_)) {}

void Config::replace(size_t begin, size_t end, std::string_view replacement) {
  text_.replace(begin, end - begin, replacement);
  try {
    root_ = settings::parse_toml(path_, text_);
  } catch (const Error&) {
    throw Error(concat(path_, " lays out its hooks in a way that Ambit cannot edit; use /hooks in Codex"));
  }
}

void Config::trust(const std::string& place, std::string_view hash) {
  if (state_of(place)["trusted_hash"].text == hash && !state_of(place)["enabled"].is_false()) return;
  forget(place);
  const std::string_view end = line_end_of(text_);
  replace(text_.size(), text_.size(),
          concat(text_.empty() || text_.ends_with('\n') ? "" : end, text_.empty() ? "" : end, "[hooks.state.",
                 json::portable_quote(place), "]", end, "trusted_hash = ", json::portable_quote(hash), end));
}

void Config::forget(const std::string& place) {
  const settings::Node& state = state_of(place);
  if (!state.is_object()) return;
  // Only under a heading of its own, and without tables beneath it, are its lines sure to hold nothing else.
  if (text_[state.span.begin] != '[' || std::ranges::any_of(state.children, &settings::Node::is_object))
    throw Error(concat(path_, " has no heading of its own for the hook ", place, "; use /hooks in Codex"));
  const size_t last = (state.children.empty() ? state : state.children.back()).span.end;
  const size_t end = std::min(text_.find('\n', last), text_.size() - 1) + 1;
  const std::string_view line_end = line_end_of(text_);
  const bool follows_gap = text_.substr(0, state.span.begin).ends_with(concat(line_end, line_end));
  replace(state.span.begin - (follows_gap ? line_end.size() : 0), end, "");
}

void Config::move(const std::string& from, const std::string& to) {
  const settings::Node& state = state_of(from);
  if (state) replace(state.key_span.begin, state.key_span.end, json::portable_quote(to));
}

}  // namespace ambit::hosts::codex
