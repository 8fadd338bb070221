#pragma once

#include <optional>
#include <string>

#include "policy/matcher.hpp"

namespace ambit::policy {

/// The kind of path rule that can clear the hazard, if it concerns one known path.
std::optional<Subject> path_subject_of(const effects::Danger& danger);

/// A step's words for people to read, cut short if they are many.
std::string shown_words(const effects::Step& step);

/// Words the narrowest `ambit allow` command that clears a reason. Each answer is empty if there is none.
class Suggester {
 public:
  Suggester(const effects::Call& call, const effects::Analysis& analysis, const Anchors& anchors)
      : call_(call), analysis_(analysis), anchors_(anchors) {}

  std::string for_danger(const effects::Danger& danger);
  std::string for_effect(const effects::Effect& effect);
  std::string for_unknown(const effects::Site& site);
  std::string for_ask_rule(const Hit& hit, const effects::Site& site) const;

  /// A target for people to read: from the project or the home folder, where it lies in one.
  std::string shown_path(std::string_view target) const;

 private:
  const std::string& for_command(const effects::Site& site);
  const effects::Step* typed_step(const effects::Site& site) const;
  std::string command_pattern(const effects::Step* step) const;
  std::string path_pattern(std::string_view path) const;

  const effects::Call& call_;
  const effects::Analysis& analysis_;
  const Anchors& anchors_;
  // One command often gives several reasons in a row.
  const effects::Step* last_step_ = nullptr;
  std::string last_command_;
};

}  // namespace ambit::policy
