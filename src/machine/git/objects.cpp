#include "machine/git/objects.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "machine/disk.hpp"

namespace ambit::machine::git {
namespace {

// Only commits, trees and tags are ever read.
constexpr size_t kLargestObject = 32 * kMebibyte;
constexpr size_t kLongestDeltaChain = 5000;
constexpr size_t kMostStores = 8;

constexpr std::string_view kPackIndexHeader{"\377tOc\0\0\0\2", 8};
constexpr size_t kFanOutSize = 256 * 4;
constexpr uint64_t kIsLargeOffset = 0x80000000;
constexpr int kOffsetDelta = 6;
constexpr int kIdDelta = 7;

/// Inflates the stream that `compressed` starts with.
std::string inflated(std::string_view compressed) {
  z_stream stream{};
  require(inflateInit(&stream) == Z_OK);
  stream.next_in = reinterpret_cast<const Bytef*>(compressed.data());
  stream.avail_in = static_cast<uInt>(std::min(compressed.size(), kLargestObject));
  std::string result;
  int status = Z_OK;
  while (status == Z_OK && result.size() < kLargestObject) {
    result.resize(std::max<size_t>(1024, result.size() * 2));
    stream.next_out = reinterpret_cast<Bytef*>(result.data()) + stream.total_out;
    stream.avail_out = static_cast<uInt>(result.size() - stream.total_out);
    status = inflate(&stream, Z_NO_FLUSH);
  }
  result.resize(stream.total_out);
  inflateEnd(&stream);
  require(status == Z_STREAM_END);
  return result;
}

/// A little-endian number of which only the bytes that `present` has a bit for are stored.
uint64_t sparse_number(Cursor& cursor, unsigned present) {
  uint64_t value = 0;
  for (int shift = 0; present != 0; present >>= 1, shift += 8) {
    if ((present & 1) != 0) value |= uint64_t{cursor.byte()} << shift;
  }
  return value;
}

std::string apply_delta(std::string_view base, std::string_view delta) {
  Cursor cursor(delta);
  require(cursor.size_varint() == base.size());
  const uint64_t size = cursor.size_varint();
  std::string result;
  while (!cursor.at_end()) {
    const uint8_t instruction = cursor.byte();
    if ((instruction & 0x80) == 0) {
      result += cursor.take(instruction);
    } else {
      const uint64_t offset = sparse_number(cursor, instruction & 0xf);
      const uint64_t length = sparse_number(cursor, (instruction >> 4) & 0x7);
      result += Cursor(base, offset).take(length == 0 ? 0x10000 : length);
    }
    require(result.size() <= kLargestObject);
  }
  require(result.size() == size);
  return result;
}

Object read_loose(std::string_view compressed) {
  const std::string text = inflated(compressed);
  Cursor cursor(text);
  const std::string_view type = cursor.until(' ');
  cursor.until('\0');
  using enum Object::Type;
  return {type == "commit" ? commit
          : type == "tree" ? tree
          : type == "tag"  ? tag
                           : blob,
          std::string(cursor.rest())};
}

}  // namespace

Objects::Objects(const std::string& folder, size_t id_size) : id_size_(id_size) {
  add_store(folder);
}

void Objects::add_store(const std::string& folder) {
  if (folders_.size() == kMostStores) return;
  folders_.push_back(folder);
  for (const Entry& entry : disk::list(folder + "/pack").value_or(std::vector<Entry>{})) {
    const std::string_view name = entry.name;
    if (name.ends_with(".idx"))
      packs_.emplace_back(concat(folder, "/pack/", name.substr(0, name.rfind('.'))));
  }
  const std::string alternates = disk::read(folder + "/info/alternates", kMebibyte).value_or("");
  for (const std::string_view other : split(alternates, "\n")) add_store(path::join(folder, other));
}

Object Objects::read(std::string_view id, const Deadline& deadline) const {
  deadline.check();
  require(id.size() == id_size_);
  for (const Pack& pack : packs_) {
    if (const auto offset = find_offset(pack, id)) return unpack(pack, *offset, deadline);
  }
  const std::string name = to_hex(id).insert(2, "/");
  for (const std::string& folder : folders_) {
    if (const auto compressed = disk::read(path::join(folder, name), kLargestObject))
      return read_loose(*compressed);
  }
  throw Error(concat("the repository lacks the object ", to_hex(id)));
}

std::optional<uint64_t> Objects::find_offset(const Pack& pack, std::string_view id) const {
  Cursor cursor(pack.index.bytes());
  require(cursor.take(kPackIndexHeader.size()) == kPackIndexHeader);
  const uint64_t count = Cursor(cursor.take(kFanOutSize), kFanOutSize - 4).number(4);
  const std::string_view ids = cursor.take(count * id_size_);
  cursor.take(count * 4);  // The checksums.
  const std::string_view offsets = cursor.take(count * 4);

  for (uint64_t low = 0, high = count; low < high;) {
    const uint64_t middle = (low + high) / 2;
    const int order = id.compare(ids.substr(middle * id_size_, id_size_));
    if (order < 0) {
      high = middle;
    } else if (order > 0) {
      low = middle + 1;
    } else {
      const uint64_t offset = Cursor(offsets, middle * 4).number(4);
      return offset < kIsLargeOffset ? offset
                                     : Cursor(cursor.rest(), (offset - kIsLargeOffset) * 8).number(8);
    }
  }
  return std::nullopt;
}

Object Objects::unpack(const Pack& pack, uint64_t offset, const Deadline& deadline) const {
  std::vector<std::string_view> deltas;
  while (true) {
    Cursor cursor(pack.data.bytes(), offset);
    const uint8_t first = cursor.byte();
    if ((first & 0x80) != 0) cursor.size_varint();
    const int type = (first >> 4) & 0x7;
    if (type != kOffsetDelta && type != kIdDelta) {
      Object object{static_cast<Object::Type>(type), inflated(cursor.rest())};
      for (; !deltas.empty(); deltas.pop_back()) {
        deadline.check();
        object.content = apply_delta(object.content, inflated(deltas.back()));
      }
      return object;
    }
    // A pack on disk holds the bases of all its deltas.
    offset = type == kOffsetDelta ? offset - cursor.offset_varint()
                                  : find_offset(pack, cursor.take(id_size_)).value_or(UINT64_MAX);
    deltas.push_back(cursor.rest());
    require(deltas.size() < kLongestDeltaChain);
  }
}

}  // namespace ambit::machine::git
