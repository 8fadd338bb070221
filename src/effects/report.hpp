#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "effects/analysis.hpp"

namespace ambit::effects {

/// Shell text that is being interpreted.
struct Source {
  std::string_view text;
  bool is_call = false;  ///< The call's own text, to which every reported span refers.
  std::string file;      ///< The script or task file that the text comes from, if any.
  size_t first_line = 1;
  std::vector<uint32_t> line_starts;  ///< Only if there is a file.
};

/// Collects an analysis, and knows which part of the call is being looked at.
class Report {
 public:
  /// How much of what is found counts.
  enum class Lens : uint8_t {
    everything,
    script,     ///< The project's own script: what is not understood is plain workspace execution.
    contained,  ///< In a container or on another host: only hazards count, and never the floor.
  };

  /// Puts the position and the lens back as they were when it goes.
  class Bookmark;

  void move_to(const Source& source, Span span);
  /// Adds a step inside the present one, and makes it the present one.
  void enter_step(Step step);
  bool in_step() const { return position_.step != kNoStep; }
  Step& step() { return analysis_.steps[position_.step]; }
  /// A lens never widens again within a bookmark.
  void narrow(Lens lens) { position_.lens = std::max(position_.lens, lens); }
  /// Says whether the call itself wrote the script that is entered, so that nobody has ever tried it.
  void set_untried(bool is_untried) { position_.is_untried = is_untried; }
  Lens lens() const { return position_.lens; }

  void effect(Scope scope, Access access, std::string_view target, Effect::Reach reach = Effect::Reach::none,
              std::string_view spelled = {});
  /// `hazard` is a name from the catalogue. An empty message stands for its summary.
  void danger(std::string_view hazard, std::string_view message = {}, std::string_view target = {},
              bool proven = false);
  void unknown(std::string_view message);
  /// An unknown that could be any file, so that no allow clears it while a rule protects some.
  void unknown_path(std::string_view message);
  /// An unknown behind which commands go unseen, so that no allow clears it.
  void unseen_commands(std::string_view message);
  /// The same, and no lens hides it.
  void bound_reached(std::string_view message);

  size_t effect_count() const { return analysis_.effects.size(); }
  Analysis& analysis() { return analysis_; }

 private:
  struct Position {
    Span span;
    int step = kNoStep;
    const Source* script = nullptr;
    Span in_script;
    Lens lens = Lens::everything;
    bool is_untried = false;
  };

  Site site() const;
  void add(std::string_view message, Unknown unknown);

  Analysis analysis_;
  Position position_;
};

class Report::Bookmark {
 public:
  explicit Bookmark(Report& report) : report_(report), position_(report.position_) {}
  Bookmark(const Bookmark&) = delete;
  Bookmark& operator=(const Bookmark&) = delete;
  ~Bookmark() { report_.position_ = position_; }

 private:
  Report& report_;
  Position position_;
};

}  // namespace ambit::effects
