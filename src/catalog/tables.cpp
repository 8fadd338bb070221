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

uint64_t letter_pairs(std::string_view text) {
  uint64_t bits = 0;
  for (size_t i = 1; i < text.size(); ++i) {
    if (text[i - 1] != '*' && text[i] != '*') bits |= uint64_t{1} << ((text[i - 1] * 11 + text[i]) & 63);
  }
  return bits;
}

bool List::matches(std::string_view text) const {
  const uint64_t pairs = letter_pairs(text);
  const uint64_t* const end = word_pairs.end();
  for (const uint64_t* at = std::lower_bound(word_pairs.begin(), end, pairs); at != end && *at == pairs;
       ++at) {
    if (words[at - word_pairs.begin()].view() == text) return true;
  }
  for (size_t i = 0; i < patterns.size(); ++i) {
    if ((pattern_pairs[i] & ~pairs) == 0 && matches_stars(patterns[i], text)) return true;
  }
  return false;
}

const Command* Catalog::find(std::string_view program) const {
  const Named* found = find_named(programs, program);
  return found ? found->command.begin() : nullptr;
}

const List& Catalog::list(ListName name) const {
  const List* found = std::ranges::lower_bound(lists, name.hash, {}, &List::name_hash);
  if (found == lists.end() || found->name_hash != name.hash) {
    throw Error(concat("the catalogue has no list named ", name.text), Fault::internal);
  }
  return *found;
}

}  // namespace ambit::catalog
