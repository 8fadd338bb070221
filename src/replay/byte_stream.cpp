#include "replay/byte_stream.hpp"

#include <fcntl.h>
#include <unistd.h>
#include <zstd.h>

#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "replay/inputs.hpp"

namespace ambit::replay {
namespace {

constexpr size_t kBufferSize = 16'384;
constexpr std::string_view kZstdMagic = "\x28\xb5\x2f\xfd";

}  // namespace

struct ByteStream::Unpacker {
  std::unique_ptr<ZSTD_DCtx, size_t (*)(ZSTD_DCtx*)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
  bool is_within_frame = true;
};

ByteStream::ByteStream(const std::string& path, std::function<void(size_t)> on_read)
    : path_(path),
      file_(path == kStandardInput ? ::dup(STDIN_FILENO) : ::open(path.c_str(), O_RDONLY | O_CLOEXEC)),
      on_read_(std::move(on_read)),
      buffer_(kBufferSize, '\0') {
  if (!file_) throw system_error("read", path);
  refill();
  if (unread_.starts_with(kZstdMagic)) unpacker_ = std::make_unique<Unpacker>();
}

ByteStream::~ByteStream() = default;

size_t ByteStream::read_file(std::span<char> space) {
  const size_t count = read_some(file_.get(), space, path_);
  on_read_(count);
  return count;
}

bool ByteStream::refill() {
  unread_ = {buffer_.data(), read_file(buffer_)};
  return !unread_.empty();
}

size_t ByteStream::read(std::span<char> space) {
  if (!unpacker_) {
    if (unread_.empty()) return read_file(space);
    const size_t count = unread_.copy(space.data(), space.size());
    unread_.remove_prefix(count);
    return count;
  }
  ZSTD_outBuffer out{space.data(), space.size(), 0};
  while (out.pos == 0) {
    const bool has_ended = unread_.empty() && !refill();
    if (has_ended && !unpacker_->is_within_frame) break;
    ZSTD_inBuffer in{unread_.data(), unread_.size(), 0};
    const size_t status = ZSTD_decompressStream(unpacker_->context.get(), &out, &in);
    if (ZSTD_isError(status) != 0)
      throw Error(concat("cannot unpack ", path_, ": ", ZSTD_getErrorName(status)));
    if (has_ended && out.pos == 0) throw Error(concat("cannot unpack all of ", path_, ": it is cut short"));
    unpacker_->is_within_frame = status != 0;
    unread_.remove_prefix(in.pos);
  }
  return out.pos;
}

}  // namespace ambit::replay
