#include "catalog/tables.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace ambit::catalog {

void Deeds::add(const Deeds& other) {
  hazards |= other.hazards;
  fixed = fixed | other.fixed;
  here |= other.here;
  query |= other.query;
  change |= other.change;
  unknown |= other.unknown;
}

bool List::matches(std::string_view text) const {
  return std::binary_search(words.begin(), words.end(), text, std::less<std::string_view>()) ||
         std::any_of(patterns.begin(), patterns.end(),
                     [&](const flat::Text& pattern) { return matches_stars(pattern, text); });
}

const Command* Catalog::find(std::string_view program) const {
  const Named* found = find_named(programs, program);
  return found ? found->command.begin() : nullptr;
}

const List& Catalog::list(std::string_view name) const {
  const List* found = find_named(lists, name);
  if (found == nullptr) throw Error(concat("the catalogue has no list named ", name), Fault::internal);
  return *found;
}

}  // namespace ambit::catalog
