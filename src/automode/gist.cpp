#include "automode/gist.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::automode {
namespace {

constexpr std::string_view kSweepingWords = "* all always any anything every everything whatever";
constexpr std::string_view kFillers =
    "a an and are as at be by can do does don for from in into is it its may must of on or s shall should t "
    "that the their them these this to with you your "
    "allow allowed approved ask avoid block blocked cannot denied deny ever fine forbid forbidden never no "
    "not ok okay permit permitted please prohibited safe "
    "action actions agent bash call calls claude command commands operation operations run running runs "
    "shell tool tools use using";

std::string stem_of(std::string_view word) {
  constexpr size_t kShortest = 3;
  for (const std::string_view ending : {"s", "ment", "ing", "ion", "ed", "e"}) {
    if (word.ends_with(ending) && word.size() >= kShortest + ending.size()) word.remove_suffix(ending.size());
  }
  // "dropping" and "drop"
  if (word.size() > kShortest && is_letter(word.back()) && word.back() == word[word.size() - 2])
    word.remove_suffix(1);
  return std::string(word);
}

}  // namespace

Gist::Gist(std::string_view sentence) {
  const std::string lower = to_lower(replace_all(sentence, "**", " "));
  for (const std::string_view word : split(lower, " \t\r\n.,:;!?()[]{}<>\"'`/-_")) {
    if (is_among(word, kSweepingWords)) {
      is_sweeping_ = true;
    } else if (!is_among(word, kFillers)) {
      stems_.push_back(stem_of(word));
    }
  }
  std::sort(stems_.begin(), stems_.end());
  stems_.erase(std::unique(stems_.begin(), stems_.end()), stems_.end());
}

bool Gist::includes(const Gist& other) const {
  return !other.stems_.empty() &&
         std::includes(stems_.begin(), stems_.end(), other.stems_.begin(), other.stems_.end());
}

}  // namespace ambit::automode
