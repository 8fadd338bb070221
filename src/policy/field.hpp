#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/yaml.hpp"
#include "catalog/mode.hpp"
#include "policy/rule.hpp"

namespace ambit::policy {

/// A value in a policy file. Asking for it as what it is not throws an error that points at it.
class Field {
 public:
  /// The document's root. The document must outlive the field.
  Field(const yaml::Document& document, Layer layer)
      : document_(&document), node_(&document.root), layer_(layer) {}

  const yaml::Document& document() const { return *document_; }
  const yaml::Node& node() const { return *node_; }
  Layer layer() const { return layer_; }
  /// Its key; for an item, its list's key.
  std::string_view name() const { return key_ ? std::string_view(key_->text) : "a policy"; }
  Origin origin() const;
  template <class T>
  Setting<T> setting(T value) const {
    return {std::move(value), origin()};
  }

  /// Text that is not empty.
  const std::string& text() const;
  bool boolean() const;
  Mode mode() const;
  /// The enumerator at the text's position among `names`.
  template <class Enum>
  Enum choice(std::span<const std::string_view> names) const {
    return static_cast<Enum>(position_among(names));
  }

  /// A key without a value is an empty list or map.
  std::vector<Field> items() const;
  std::vector<Field> members() const;
  /// A list's items, or else this one value.
  std::vector<Field> one_or_more() const;
  /// Nothing if the key is missing or has no value.
  std::optional<Field> find(std::string_view key) const;
  Field required(std::string_view key) const;
  void expect_keys(std::span<const std::string_view> keys) const;

  [[noreturn]] void fail(std::string_view message) const;
  [[noreturn]] void fail_at_key(std::string_view message) const;
  /// Says that this field's key is none of `keys`.
  [[noreturn]] void reject_key(std::span<const std::string_view> keys) const;

 private:
  Field child(const yaml::Node* key, const yaml::Node& value, bool is_item) const;
  void expect(yaml::Node::Kind kind, std::string_view description) const;
  size_t position_among(std::span<const std::string_view> names) const;

  const yaml::Document* document_;
  const yaml::Node* node_;
  const yaml::Node* key_ = nullptr;
  bool is_item_ = false;
  Layer layer_;
};

/// What YAML's spellings of true and false mean; nothing for any other text.
std::optional<bool> parse_boolean(std::string_view text);

/// `unknown WHAT "word"`, and the nearest of the choices, or all of them if none is near.
std::string unknown_word(std::string_view what, std::string_view word,
                         std::span<const std::string_view> choices);

}  // namespace ambit::policy
