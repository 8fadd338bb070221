#pragma once

#include <functional>

#include "hosts/transcript/history.hpp"
#include "replay/inputs.hpp"

namespace ambit::replay {

/// What a reader needs of the replay around it.
class Destination {
 public:
  virtual ~Destination() = default;

  virtual void add(hosts::PastCall past) = 0;
  /// `place` is a file and, if it has lines, the line.
  virtual void skip(const std::string& place, std::string_view cause) = 0;
  virtual void count_bytes(size_t count) = 0;

  /// Hooks log the calls that transcripts hold too, with no id to match them by. So the log is read last,
  /// and only for sessions that have no transcript.
  virtual void add_session(std::string_view session) = 0;
  virtual bool has_session(std::string_view session) = 0;
  /// Returns false if the time for logs has come.
  virtual bool put_off_log(const Input& input) = 0;
};

/// Streams the calls in a transcript, a log or a list of commands. Returns false if it is none of those, or
/// is put off. Throws if it cannot be read, or if it was named and makes no sense.
bool read_input(const Input& input, const std::string& usual_folder, Destination& destination);

}  // namespace ambit::replay
