#include "effects/programs/conditions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "effects/actions/files.hpp"

namespace ambit::effects {

Status test_condition(Actor& actor, std::span<const Value> words) {
  for (size_t i = 0; i + 1 < words.size(); ++i) {
    const std::string& test = words[i].text;
    const bool tests_file = test.size() == 2 && test[0] == '-' && contains("bcdefghkprsuwxGLNOS", test[1]);
    // Whether an unknown path exists is all that is learnt of it, so that is no reason to doubt the call.
    if (tests_file && resolve(actor, words[i + 1])) list_path(actor, words[i + 1]);
  }

  const auto is_plain = [](const Value& word) {
    return word.is_exact() && !word.has(kSomeLines) && word.text.find_first_of("*?[(") == std::string::npos;
  };
  // Only the project's own scripts are trusted to take the branch that they seem to.
  if (actor.report().lens() != Report::Lens::script || !std::all_of(words.begin(), words.end(), is_plain))
    return Status::either;
  const auto status = [](bool holds) { return holds ? Status::succeeded : Status::failed; };
  if (words.size() == 2 && is_one_of(words[0].text, {"-z", "-n"}))
    return status(words[1].text.empty() == (words[0].text == "-z"));
  if (words.size() == 3 && is_one_of(words[1].text, {"=", "==", "!="}))
    return status((words[0].text == words[2].text) != (words[1].text == "!="));
  return Status::either;
}

}  // namespace ambit::effects
