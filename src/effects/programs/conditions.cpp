#include "effects/programs/conditions.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "effects/actions/files.hpp"

namespace ambit::effects {
namespace {

Status compare(const Actor& actor, std::span<const Value> words) {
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

}  // namespace

Outcome test_condition(Actor& actor, std::span<const Value> words) {
  const bool is_negated = !words.empty() && words[0].text == "!";
  if (is_negated) words = words.subspan(1);
  const Status status = compare(actor, words);
  Outcome outcome{{}, is_negated ? opposite(status) : status};
  for (size_t i = 0; i + 1 < words.size(); ++i) {
    const std::string& test = words[i].text;
    const bool tests_file = test.size() == 2 && test[0] == '-' && contains("bcdefghkprsuwxGLNOS", test[1]);
    // Whether an unknown path exists is all that is learnt of it, so that is no reason to doubt the call.
    const std::optional<Place> place = tests_file ? resolve(actor, words[i + 1]) : std::nullopt;
    if (!place) continue;
    list_path(actor, words[i + 1]);
    if (words.size() == 2 && contains("efs", test[1]) && !has_hole(place->path) &&
        actor.session.places.is_secret(place->path)) {
      outcome.tested_file = place->path;
      outcome.if_missing = is_negated ? Status::succeeded : Status::failed;
    }
  }
  return outcome;
}

}  // namespace ambit::effects
