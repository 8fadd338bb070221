#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

namespace ambit::replay {

/// A set of hashes other than 0, at a third of the memory of `std::unordered_set`. It grows one shard at a
/// time.
class SeenSet {
 public:
  /// Returns false if the hash was there already.
  bool insert(uint64_t hash) {
    Shard& shard = shards_[hash % shards_.size()];
    if (shard.count * 4 >= shard.slots.size() * 3) {
      const size_t size = std::max<size_t>(16, shard.slots.size() * 2);
      for (const uint64_t old : std::exchange(shard.slots, std::vector<uint64_t>(size))) {
        if (old != 0) shard.slot_for(old) = old;
      }
    }
    const bool is_new = std::exchange(shard.slot_for(hash), hash) == 0;
    shard.count += is_new;
    return is_new;
  }

 private:
  struct Shard {
    std::vector<uint64_t> slots;  ///< A power of two of them.
    size_t count = 0;

    uint64_t& slot_for(uint64_t hash) {
      const size_t mask = slots.size() - 1;
      size_t at = (hash >> 32) & mask;
      while (slots[at] != 0 && slots[at] != hash) at = (at + 1) & mask;
      return slots[at];
    }
  };

  std::array<Shard, 64> shards_;
};

}  // namespace ambit::replay
