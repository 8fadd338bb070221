#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <memory_resource>
#include <span>
#include <string_view>
#include <type_traits>

namespace ambit::shell {

/// Memory for one tree, freed all at once. A typical command fits in the first block.
class Arena {
 public:
  Arena() : memory_(first_block_.data(), first_block_.size()) {}

  template <class T>
  T* allocate(size_t count) {
    static_assert(std::is_trivially_destructible_v<T>);
    return static_cast<T*>(memory_.allocate(count * sizeof(T), alignof(T)));
  }

  template <class T>
  T* keep(const T& value) {
    return std::construct_at(allocate<T>(1), value);
  }

  std::string_view keep_text(std::string_view text) {
    char* copy = allocate<char>(text.size() + 1);
    return {copy, text.copy(copy, text.size())};
  }

 private:
  std::array<std::byte, 4096> first_block_;
  std::pmr::monotonic_buffer_resource memory_;
};

/// A growing array whose elements outlive it, in the arena.
template <class T>
class List {
 public:
  explicit List(Arena& arena) : arena_(&arena) {}

  void add(const T& value) {
    if (size_ == capacity_) {
      capacity_ = std::max<size_t>(1, capacity_ * 2);
      T* larger = arena_->allocate<T>(capacity_);
      std::uninitialized_copy_n(elements_, size_, larger);
      elements_ = larger;
    }
    std::construct_at(elements_ + size_++, value);
  }

  void truncate(size_t size) { size_ = size; }
  size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T& back() const { return elements_[size_ - 1]; }
  std::span<T> items() const { return {elements_, size_}; }

 private:
  Arena* arena_;
  T* elements_ = nullptr;
  size_t size_ = 0;
  size_t capacity_ = 0;
};

}  // namespace ambit::shell
