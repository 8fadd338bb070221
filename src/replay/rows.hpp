#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "replay/judge.hpp"

namespace ambit::replay {

/// A call as it is shown: cut to a bounded size, with secrets masked. It stands for its repeats too.
struct Row {
  std::string_view agent;
  std::string project;
  std::string text;
  std::vector<std::string> reasons;  ///< For an allow, the rules behind it.
  std::vector<std::string> reasons_against;
  int64_t time = 0;  ///< Of the latest.
  size_t count = 0;
  policy::Verdict verdict = policy::Verdict::unknown;
  std::optional<policy::Verdict> verdict_against;
  hosts::Outcome outcome = hosts::Outcome::unknown;
  bool depends_on_files = false;
};

/// The distinct calls among those added. Past its limit it keeps the strictest, and of those the latest.
class Rows {
 public:
  explicit Rows(size_t limit) : limit_(limit) {}

  void add(const Judgement& judgement);

  /// Strictest first, then latest first.
  std::vector<const Row*> sorted() const;
  size_t calls() const { return calls_; }
  /// How many calls no row stands for.
  size_t left_out() const { return left_out_; }

 private:
  void prune();

  size_t limit_;
  std::unordered_map<uint64_t, Row> rows_;
  size_t calls_ = 0;
  size_t left_out_ = 0;
};

/// The command, or the tool with what it is used on, as a row shows it.
std::string shown_text(const effects::Call& call);

}  // namespace ambit::replay
