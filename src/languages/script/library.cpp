#include "languages/script/library.hpp"

#include <unordered_map>

#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::languages::script {
namespace {

bool lists(std::string_view members, std::string_view member) {
  if (!contains(members, '*')) return is_among(member, members);
  while (!members.empty()) {
    if (matches_stars(take_until(members, ' '), member)) return true;
  }
  return false;
}

}  // namespace

const Row* Language::find(std::string_view owner, std::string_view member) const {
  // Programs use the same few names, so a batch of them searches the rows once for each.
  constexpr size_t kMostRemembered = 4096;
  thread_local std::unordered_map<std::string, const Row*> remembered;
  if (remembered.size() == kMostRemembered) remembered.clear();
  const auto [entry, is_new] = remembered.try_emplace(concat(name, " ", owner, "\n", member));
  for (const Row& row : rows.first(is_new ? rows.size() : 0)) {
    if (is_among(owner, row.owners) && lists(row.members, member)) return entry->second = &row;
  }
  return entry->second;
}

}  // namespace ambit::languages::script
