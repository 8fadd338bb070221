#pragma once

#include <stdexcept>
#include <string>

namespace ambit {

/// Exit statuses for errors, from sysexits.h. All are 64 or above, so that none reads as a verdict.
enum class Fault { usage = 64, bad_input = 65, no_input = 66, unavailable = 69, internal = 70, io = 74 };

/// A failure whose message is fit to show to the user.
class Error : public std::runtime_error {
 public:
  /// Control characters other than newlines are spelled out, since messages quote file names and input.
  explicit Error(const std::string& message, Fault fault = Fault::bad_input);

  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

}  // namespace ambit
