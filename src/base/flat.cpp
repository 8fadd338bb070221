#include "base/flat.hpp"

#include <cstdlib>
#include <new>

#include "base/error.hpp"

namespace ambit::flat {

// Pages of a large calloc cost nothing until they are used.
Builder::Builder(size_t capacity)
    : block_(static_cast<char*>(std::calloc(capacity, 1))), capacity_(capacity) {
  if (block_ == nullptr) throw std::bad_alloc();
}

Builder::~Builder() {
  std::free(block_);
}

void* Builder::allocate(size_t size, size_t alignment) {
  const size_t start = (size_ + alignment - 1) / alignment * alignment;
  if (start + size > capacity_) throw Error("the compiled table is too large");
  size_ = start + size;
  return block_ + start;
}

}  // namespace ambit::flat
