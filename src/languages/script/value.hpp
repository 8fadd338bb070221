#pragma once

#include <compare>
#include <cstdint>
#include <deque>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "languages/script/library.hpp"
#include "languages/script/tree.hpp"

namespace ambit::languages::script {

/// One thing that a value may be.
struct Atom {
  enum class Kind : uint8_t {
    data,        ///< Anything that has passed out of sight, or came from there.
    scalar,      ///< A number, `true`, `false` or `null`, spelt in `text`.
    text,        ///< `text`, which may have holes.
    thing,       ///< The module or library type `type`. `text` is the path or URL that it stands for, if any.
    collection,  ///< The heap's collection `id`.
    function,    ///< The program's function `id`.
  };

  Kind kind = Kind::data;
  std::string text;
  std::string_view type;
  size_t id = 0;
  /// If set, the atom is this library function, named `member` and bound to what the fields above describe.
  const Row* method = nullptr;
  std::string_view member;

  bool is(Kind wanted) const { return kind == wanted && method == nullptr; }
  bool is_thing(std::string_view wanted) const { return is(Kind::thing) && type == wanted; }
  bool is_null() const { return is(Kind::scalar) && text == "null"; }
  bool is_callable() const { return method != nullptr || kind == Kind::function; }
  /// Whether nothing could come of losing sight of it.
  bool is_inert() const { return is(Kind::data) || is(Kind::scalar) || is(Kind::text); }

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the defaulted comparison.
  std::strong_ordering operator<=>(const Atom&) const = default;
};

/// Everything that an expression may be. It is empty while nothing has been seen to reach it.
using Value = std::set<Atom>;
using Texts = std::vector<std::string>;

/// Past this many alternatives, texts are no longer told apart.
inline constexpr size_t kMaxAlternatives = 64;
/// Longer text is taken as unknown.
inline constexpr size_t kMaxTextSize = 16384;

Value data_value();
Value null_value();
Value number_value();
Value scalar_value(std::string text);
/// Text or, given a type, a thing of that type.
Value text_value(std::string text, std::string_view type = {});
Value text_value(const Texts& texts, std::string_view type = {});

void merge(Value& into, const Value& more);
bool may_be_true(const Value& value);
bool may_be_false(const Value& value);

/// A value that is kept from one pass over the program to the next, and only grows.
struct Cell {
  Value value;
  int growths = 0;
  int last_growth = 0;
};

/// Every list, tuple, set, dictionary or object that is made at one place in the program.
struct Collection {
  bool is_list = false;
  bool is_filled = false;
  bool is_ordered = true;  ///< Whether it still starts with `items`.
  std::vector<Cell> items;
  std::map<std::string, Cell, std::less<>> fields;
  Cell others;      ///< Elements whose place or key is not known.
  Cell other_keys;  ///< The keys of those.
};

/// The state that outlives a pass, and the allowance of work for all passes.
class Heap {
 public:
  /// Starts a pass, and says whether the one before it learnt anything.
  bool start_pass();
  int pass() const { return pass_; }
  /// Throws Error when the allowance is used up.
  void spend(size_t work);
  const Value& spend_on(const Value& value);

  void grow(Cell& cell, const Value& more);
  void set(bool& flag, bool state);

  Collection& at(const Atom& atom) { return collections_[atom.id]; }
  /// A place in the program that makes several collections tells them apart by `slot`.
  Atom collection(const Node* site, int slot, bool is_list);
  Value list(const Node* site, int slot, const std::vector<Value>& items, const Value& others = {});
  Value list_of(const Node* site, int slot, const Value& elements) { return list(site, slot, {}, elements); }

  Value keys(const Collection& collection);
  Value values(const Collection& collection);
  Value lookup(const Collection& collection, const Atom& key);
  void store(Collection& collection, const Atom& key, const Value& value);

 private:
  std::deque<Collection> collections_;
  std::map<std::pair<const Node*, int>, size_t> sites_;
  size_t work_ = 0;
  int pass_ = 0;
  bool has_changed_ = true;
};

/// A member of a module or type as a message names it, such as `os.fork`.
std::string spell(const Atom& owner, std::string_view member);

/// The position that a known, non-negative number stands for, or else SIZE_MAX.
size_t index_of(const Atom& atom);

}  // namespace ambit::languages::script
