#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

// Tables that are used where they lie, in the program's image or in a mapped file, with nothing to parse or
// relocate. Each reference is an offset from itself, so a table may move as a whole but its parts may not.

namespace ambit::flat {

template <class T>
class Array {
 public:
  Array() = default;
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;

  const T* begin() const { return reinterpret_cast<const T*>(reinterpret_cast<const char*>(this) + offset_); }
  const T* end() const { return begin() + size_; }
  const T& operator[](size_t index) const { return begin()[index]; }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  friend class Builder;
  int32_t offset_ = 0;
  uint32_t size_ = 0;
};

class Text : public Array<char> {
 public:
  std::string_view view() const { return {begin(), size()}; }
  operator std::string_view() const { return view(); }
};

/// Lays a table out in a fixed block of zeroed memory, so that references into it stay valid while it grows.
class Builder {
 public:
  explicit Builder(size_t capacity);
  Builder(const Builder&) = delete;
  Builder& operator=(const Builder&) = delete;
  ~Builder();

  /// The first object made is the table's root.
  template <class T>
  T& make() {
    return *static_cast<T*>(allocate(sizeof(T), alignof(T)));
  }

  /// Gives `array`, which lies in this table, `size` zeroed elements to fill.
  template <class T>
  std::span<T> fill(Array<T>& array, size_t size) {
    T* elements = static_cast<T*>(allocate(size * sizeof(T), alignof(T)));
    point(array, std::span<const T>(elements, size));
    return {elements, size};
  }

  void set(Text& field, std::string_view text) {
    if (!text.empty()) std::memcpy(fill<char>(field, text.size()).data(), text.data(), text.size());
  }

  /// Makes `array` share elements that are already in this table.
  template <class T>
  static void point(Array<T>& array, std::span<const T> elements) {
    array.offset_ = static_cast<int32_t>(reinterpret_cast<const char*>(elements.data()) -
                                         reinterpret_cast<const char*>(&array));
    array.size_ = static_cast<uint32_t>(elements.size());
  }

  std::string bytes() const { return {block_, size_}; }

 private:
  /// Throws when the block is full.
  void* allocate(size_t size, size_t alignment);

  char* block_;
  size_t capacity_;
  size_t size_ = 0;
};

}  // namespace ambit::flat
