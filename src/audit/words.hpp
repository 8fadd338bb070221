#pragma once

#include <string>
#include <string_view>
#include <vector>

// A rule's command is often no valid shell: a quote may end in a star, and a backslash may be Windows'.

namespace ambit::audit {

/// The text cut at spaces outside quotes, without the quotes. No word is empty.
std::vector<std::string> loose_words(std::string_view text);

/// The same without the assignments before the program.
std::vector<std::string> command_words(std::string_view text);

/// `python` for `C:\tools\Python3.12.exe`.
std::string program_name(std::string_view word);

bool is_assignment(std::string_view word);

}  // namespace ambit::audit
