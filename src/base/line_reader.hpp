#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace ambit {

/// Reads a stream line by line, in memory that is bounded by the longest line allowed.
class LineReader {
 public:
  /// Fills some of the space and returns how much, which is 0 only at the end.
  using Source = std::function<size_t(std::span<char> space)>;

  LineReader(Source source, size_t longest_line) : source_(std::move(source)), longest_line_(longest_line) {}
  /// `before_waiting` is called before each read, which is the moment to flush answers.
  LineReader(int fd, size_t longest_line, std::function<void()> before_waiting = {});

  /// Moves to the next line. Returns false at the end, and throws if the stream cannot be read.
  bool next();
  /// Without its newline. Throws if the line is too long; the lines after it can still be read.
  std::string_view line() const;
  /// Counted from 1.
  size_t number() const { return number_; }

 private:
  bool read_more();

  Source source_;
  size_t longest_line_;
  std::string buffer_;
  size_t begin_ = 0;  ///< Of what follows the present line.
  std::string_view line_;
  size_t number_ = 0;
  bool too_long_ = false;
  bool ended_ = false;
};

}  // namespace ambit
