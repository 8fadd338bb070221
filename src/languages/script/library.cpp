#include "languages/script/library.hpp"

#include "base/text.hpp"
#include "languages/code_reader.hpp"

namespace ambit::languages::script {
namespace {

bool lists(std::string_view members, std::string_view member) {
  if (!contains(members, '*')) return is_listed(member, members);
  while (!members.empty()) {
    if (matches_stars(take_until(members, ' '), member)) return true;
  }
  return false;
}

}  // namespace

const Row* Language::find(std::string_view owner, std::string_view member) const {
  for (const Row& row : rows) {
    if (is_listed(owner, row.owners) && lists(row.members, member)) return &row;
  }
  return nullptr;
}

}  // namespace ambit::languages::script
