#pragma once

#include <string>
#include <string_view>

#include "log/record.hpp"

namespace ambit::log {

/// The current file, then the older ones.
inline constexpr int kFiles = 4;
inline constexpr size_t kFileSize = size_t{8} << 20;

/// `age` is 0 for the current file.
std::string file_path(std::string_view home, int age);

/// Adds the record to this user's log. A log that cannot be written is skipped: it must change no verdict.
void append(const Record& record) noexcept;

}  // namespace ambit::log
