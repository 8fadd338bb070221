#include "languages/script/value.hpp"

#include <utility>

#include "base/holes.hpp"
#include "base/text.hpp"

namespace ambit::languages::script {
namespace {

using Kind = Atom::Kind;

constexpr size_t kMaxWork = 2'000'000;
/// A cell that has grown in this many passes is being built up in a loop.
constexpr int kMaxGrowths = 3;

Atom widened(Atom atom) {
  if (atom.kind == Kind::scalar) {
    atom.text = any_name();
  } else if (!atom.text.empty()) {
    atom.text = any_text();
  }
  return atom;
}

void insert(Value& value, const Atom& atom, bool widen) {
  if (!widen && value.size() < kMaxAlternatives) {
    value.insert(atom);
  } else if (!value.contains(atom)) {
    value.insert(widened(atom));
  }
}

bool is_known_key(const Atom& key) {
  return (key.is(Kind::text) || key.is(Kind::scalar)) && !has_hole(key.text);
}

bool is_false(const Atom& atom) {
  return atom.is(Kind::scalar) && is_one_of(atom.text, {"false", "null", "0"});
}

}  // namespace

Value data_value() {
  return {Atom{}};
}

Value null_value() {
  return scalar_value("null");
}

Value number_value() {
  return scalar_value(any_name());
}

Value scalar_value(std::string text) {
  return {Atom{Kind::scalar, std::move(text)}};
}

Value text_value(std::string text, std::string_view type) {
  if (text.size() > kMaxTextSize) text = any_text();
  return {Atom{type.empty() ? Kind::text : Kind::thing, std::move(text), type}};
}

Value text_value(const Texts& texts, std::string_view type) {
  Value value;
  for (const std::string& text : texts) merge(value, text_value(text, type));
  return value;
}

void merge(Value& into, const Value& more) {
  if (into.empty()) {
    into = more;
    return;
  }
  for (const Atom& atom : more) insert(into, atom, false);
}

bool may_be_true(const Value& value) {
  return !std::all_of(value.begin(), value.end(), is_false);
}

bool may_be_false(const Value& value) {
  return std::any_of(value.begin(), value.end(), [](const Atom& atom) { return atom.text != "true"; });
}

std::string spell(const Atom& owner, std::string_view member) {
  std::string_view type = owner.type == kGlobals ? "" : owner.type;
  if (type.starts_with('<')) type = type.substr(1, type.size() - 2);
  if (member.empty() || member.starts_with('<')) return std::string(type);
  return concat(type, type.empty() ? "" : ".", member);
}

size_t index_of(const Atom& atom) {
  return atom.is(Kind::scalar) && is_number(atom.text) && atom.text.size() < 9 ? std::stoul(atom.text)
                                                                               : SIZE_MAX;
}

bool Heap::start_pass() {
  ++pass_;
  return std::exchange(has_changed_, false);
}

void Heap::spend(size_t work) {
  work_ += work;
  if (work_ > kMaxWork) throw Error("it is too intricate");
}

const Value& Heap::spend_on(const Value& value) {
  size_t work = 1;
  for (const Atom& atom : value) work += 1 + atom.text.size() / 64;
  spend(work);
  return value;
}

void Heap::grow(Cell& cell, const Value& more) {
  const size_t before = cell.value.size();
  for (const Atom& atom : spend_on(more)) insert(cell.value, atom, cell.growths > kMaxGrowths);
  if (cell.value.size() == before) return;
  has_changed_ = true;
  if (std::exchange(cell.last_growth, pass_) != pass_) ++cell.growths;
}

void Heap::set(bool& flag, bool state) {
  if (std::exchange(flag, state) != state) has_changed_ = true;
}

Atom Heap::collection(const Node* site, int slot, bool is_list) {
  const auto [entry, is_new] = sites_.try_emplace({site, slot * 2 + is_list}, collections_.size());
  if (is_new) {
    spend(8);
    collections_.push_back({is_list});
  }
  return {Kind::collection, {}, {}, entry->second};
}

Value Heap::list(const Node* site, int slot, const std::vector<Value>& items, const Value& others) {
  const Atom atom = collection(site, slot, true);
  Collection& list = at(atom);
  if (list.is_filled && list.items.size() != items.size()) set(list.is_ordered, false);
  list.is_filled = true;
  list.items.resize(std::max(list.items.size(), items.size()));
  for (size_t i = 0; i < items.size(); ++i) grow(list.items[i], items[i]);
  grow(list.others, others);
  return {atom};
}

Value Heap::keys(const Collection& collection) {
  if (collection.is_list) return number_value();
  Value keys = spend_on(collection.other_keys.value);
  for (const auto& [key, cell] : collection.fields) merge(keys, spend_on(text_value(key)));
  return keys;
}

Value Heap::values(const Collection& collection) {
  Value values = spend_on(collection.others.value);
  for (const Cell& cell : collection.items) merge(values, spend_on(cell.value));
  for (const auto& [key, cell] : collection.fields) merge(values, spend_on(cell.value));
  return values;
}

Value Heap::lookup(const Collection& collection, const Atom& key) {
  if (collection.is_ordered && index_of(key) < collection.items.size()) {
    return spend_on(collection.items[index_of(key)].value);
  }
  if (!is_known_key(key) || (collection.is_list && key.is(Kind::scalar))) return values(collection);
  Value found = spend_on(collection.others.value);
  const auto field = collection.fields.find(key.text);
  if (field != collection.fields.end()) merge(found, spend_on(field->second.value));
  return found;
}

void Heap::store(Collection& collection, const Atom& key, const Value& value) {
  if (collection.is_list) set(collection.is_ordered, false);
  if (is_known_key(key)) return grow(collection.fields[key.text], value);
  grow(collection.others, value);
  grow(collection.other_keys, {key});
}

}  // namespace ambit::languages::script
