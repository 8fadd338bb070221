#include "policy/field.hpp"

#include <algorithm>

#include "base/shorten.hpp"
#include "base/text.hpp"

namespace ambit::policy {

using Kind = yaml::Node::Kind;

Origin Field::origin() const {
  return {layer_, document_->file, (key_ && !is_item_ ? key_ : node_)->line};
}

const std::string& Field::text() const {
  if (node_->is_map() && !node_->plain) fail("expected text here; put text that starts with { in quotes");
  expect(Kind::scalar, "text");
  if (node_->is_null() || node_->text.empty()) fail(concat("`", name(), "` needs a value"));
  if (contains(node_->text, '\0')) fail("the text has a null character in it");
  return node_->text;
}

bool Field::boolean() const {
  const std::optional<bool> value = parse_boolean(text());
  if (!value) fail(concat("`", name(), "` must be true or false"));
  return *value;
}

Mode Field::mode() const {
  const std::optional<Mode> mode = Mode::parse(text());
  if (!mode) fail("a mode is four octal digits, as in 0447: system, external, network, workspace");
  return *mode;
}

size_t Field::position_among(std::span<const std::string_view> names) const {
  const auto found = std::find(names.begin(), names.end(), text());
  if (found == names.end()) fail(unknown_word(name() == "op" ? "op" : "value", text(), names));
  return found - names.begin();
}

std::vector<Field> Field::items() const {
  expect(Kind::list, "a list");
  std::vector<Field> items;
  items.reserve(node_->items.size());
  for (const yaml::Node& item : node_->items) items.push_back(child(key_, item, true));
  return items;
}

std::vector<Field> Field::members() const {
  expect(Kind::map, "a map of keys and values");
  std::vector<Field> members;
  members.reserve(node_->entries.size());
  for (const yaml::Entry& entry : node_->entries) members.push_back(child(&entry.key, entry.value, false));
  return members;
}

std::vector<Field> Field::one_or_more() const {
  return node_->is_scalar() ? std::vector{*this} : items();
}

std::optional<Field> Field::find(std::string_view key) const {
  for (const yaml::Entry& entry : node_->entries) {
    if (entry.key.text == key && !entry.value.is_null()) return child(&entry.key, entry.value, false);
  }
  return std::nullopt;
}

Field Field::required(std::string_view key) const {
  const std::optional<Field> found = find(key);
  if (!found) fail(concat("`", key, "` is missing"));
  return *found;
}

void Field::expect_keys(std::span<const std::string_view> keys) const {
  for (const Field& member : members()) {
    if (std::find(keys.begin(), keys.end(), member.name()) == keys.end()) member.reject_key(keys);
  }
}

void Field::fail(std::string_view message) const {
  document_->fail(*node_, message);
}

void Field::fail_at_key(std::string_view message) const {
  document_->fail(key_ ? *key_ : *node_, message);
}

void Field::reject_key(std::span<const std::string_view> keys) const {
  fail_at_key(unknown_word("key", name(), keys));
}

Field Field::child(const yaml::Node* key, const yaml::Node& value, bool is_item) const {
  Field field = *this;
  field.key_ = key;
  field.node_ = &value;
  field.is_item_ = is_item;
  return field;
}

void Field::expect(Kind kind, std::string_view description) const {
  if (node_->kind == kind || node_->is_null()) return;
  const std::string subject =
      key_ ? concat(is_item_ ? "an item of `" : "`", name(), "`") : std::string(name());
  fail(concat(subject, " must be ", description));
}

std::optional<bool> parse_boolean(std::string_view text) {
  const std::string word = to_lower(text);
  if (is_one_of(word, {"true", "yes", "on"})) return true;
  if (is_one_of(word, {"false", "no", "off"})) return false;
  return std::nullopt;
}

std::string unknown_word(std::string_view what, std::string_view word,
                         std::span<const std::string_view> choices) {
  constexpr size_t kLongestShown = 80;
  std::string hint = did_you_mean(word, choices);
  if (hint.empty())
    hint = concat("; use one of ", join(std::vector<std::string>(choices.begin(), choices.end()), ", "));
  return concat("unknown ", what, " \"", shortened(word, kLongestShown), "\"", hint);
}

}  // namespace ambit::policy
