#pragma once

#include <random>
#include <string>
#include <string_view>

namespace ambit::shell {

/// Makes scripts from a grammar. They are for parsing only, and name no real program.
class ScriptGenerator {
 public:
  explicit ScriptGenerator(unsigned seed) : random_(seed) {}

  std::string script() { return expand("%L", 0); }
  /// The script with a character lost or a token added, which mostly breaks it.
  std::string mutate(std::string script);

 private:
  std::string expand(std::string_view form, size_t depth);
  size_t below(size_t limit) { return random_() % limit; }

  std::mt19937 random_;
};

}  // namespace ambit::shell
