#include "base/line_reader.hpp"

#include "base/files.hpp"
#include "base/text.hpp"

namespace ambit {

LineReader::LineReader(int fd, size_t longest_line, std::function<void()> before_waiting)
    : LineReader(
          [fd, before_waiting = std::move(before_waiting)](std::span<char> space) {
            if (before_waiting) before_waiting();
            return read_some(fd, space, "the input");
          },
          longest_line) {}

bool LineReader::read_more() {
  constexpr size_t kChunk = 65536;
  if (ended_) return false;
  char chunk[kChunk];
  const size_t got = source_(chunk);
  buffer_.append(chunk, got);
  ended_ = got == 0;
  return !ended_;
}

bool LineReader::next() {
  too_long_ = false;
  size_t end = buffer_.find('\n', begin_);
  while (end == buffer_.npos) {
    too_long_ |= buffer_.size() - begin_ > longest_line_;
    buffer_.erase(0, too_long_ ? buffer_.size() : begin_);
    begin_ = 0;
    const size_t searched = buffer_.size();
    if (read_more()) {
      end = buffer_.find('\n', searched);
    } else if (buffer_.empty() && !too_long_) {
      return false;
    } else {
      end = buffer_.size();
    }
  }
  line_ = std::string_view(buffer_).substr(begin_, end - begin_);
  if (++number_ == 1) line_ = without_bom(line_);
  begin_ = std::min(end + 1, buffer_.size());
  return true;
}

std::string_view LineReader::line() const {
  if (too_long_ || line_.size() > longest_line_) {
    throw Error(concat("the line is longer than the limit of ", count_of(longest_line_, "byte")));
  }
  return line_;
}

}  // namespace ambit
