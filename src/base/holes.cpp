#include "base/holes.hpp"

#include "base/text.hpp"

namespace ambit {

std::string glob_to_holes(std::string_view glob) {
  std::string result;
  const auto add_name = [&] {
    if (!result.ends_with(kAnyName)) result += kAnyName;
  };
  for (size_t i = 0; i < glob.size(); ++i) {
    const char c = glob[i];
    if (glob.substr(i, 2) == "**" && (i == 0 || glob[i - 1] == '/')) {
      result += kAnyFolders;
      if (glob.substr(++i + 1, 1) != "/") result += {'/', kAnyName};
    } else if (c == '*' || c == '?') {
      add_name();
    } else if (c == '[' || c == '{') {
      // Everything up to the component's last closing bracket is covered by one hole.
      const size_t close = glob.substr(0, glob.find('/', i)).rfind(c == '[' ? ']' : '}');
      if (close != glob.npos && close > i) i = close;
      add_name();
    } else {
      result += c == '\\' && i + 1 < glob.size() ? glob[++i] : c;
    }
  }
  return result;
}

bool could_be(std::string_view partly_known, std::string_view text) {
  std::string pattern = to_lower(partly_known);
  for (char& c : pattern) {
    if (is_hole(c)) c = '*';
  }
  return matches_stars(pattern, to_lower(text));
}

std::string show_holes(std::string_view text) {
  if (!has_hole(text)) return std::string(text);
  std::string result;
  for (const char c : text) {
    switch (c) {
      case kAnyText: result += "…"; break;
      case kAnyName: result += '*'; break;
      case kAnyFolders: result += "**"; break;
      default: result += c;
    }
  }
  return result;
}

}  // namespace ambit
