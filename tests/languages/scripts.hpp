#pragma once

#include "languages/examples.hpp"

namespace ambit::languages {

inline Surroundings sample_surroundings() {
  static const std::string arguments[] = {"in.txt"};
  return {arguments, "/home/dev", "/home/dev/app"};
}

inline Actions in_python(std::string_view code) {
  return analyse_python(code, sample_surroundings());
}

inline Actions in_javascript(std::string_view code) {
  return analyse_javascript(code, sample_surroundings());
}

/// Each program must be `unknown`, or be seen to do something to a target that is not known.
inline void expect_suspicion(Actions (*analyse)(std::string_view),
                             std::initializer_list<std::string_view> programs) {
  for (const std::string_view code : programs) {
    const std::string found = summary(analyse(with_holes(code)));
    EXPECT_TRUE(contains(found, "unknown") || contains(found, kAnyText))
        << code << "\ngives: " << show_holes(found);
  }
}

/// Each program must be seen to remove `/x`, whatever else it does.
inline void expect_removal(Actions (*analyse)(std::string_view), std::string_view prelude,
                           std::initializer_list<std::string_view> programs) {
  for (const std::string_view code : programs) {
    const std::string found = summary(analyse(concat(prelude, code)));
    EXPECT_TRUE(contains(found, "remove /x")) << code << "\ngives: " << show_holes(found);
  }
}

}  // namespace ambit::languages
