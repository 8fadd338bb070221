#pragma once

#include <deque>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <unordered_set>

#include "base/json.hpp"
#include "hosts/transcript/history.hpp"

namespace ambit::hosts {

/// What a reader knows part of the way through a transcript. It joins each call to its result, and then
/// hands it to the history.
class Conversation {
 public:
  /// `usual_folder` stands in while the transcript has named none.
  Conversation(const Host* host, std::string file, std::string usual_folder, History& history);

  const std::string& file() const { return file_; }
  History& history() const { return history_; }
  const std::string& folder() const { return folder_.empty() ? usual_folder_ : folder_; }
  bool has_folder() const { return !folder_.empty(); }

  // Each of these ignores an empty value. The first time and the first folder are the conversation's own.
  void set_time(int64_t time);
  void set_folder(std::string_view folder);
  void set_session(std::string_view session);
  void set_agent_name(std::string_view name);

  /// Records a call, in place of any that waits with the same id. The result is valid until the next change.
  PastCall& begin(std::string_view id, std::vector<effects::Call> calls);
  /// The same for one of the host's tools. If its arguments make no sense, it is skipped and null returned.
  PastCall* begin(std::string_view id, std::string_view tool, const json::Value& arguments);
  /// The call that still waits for its result, or null.
  PastCall* waiting(std::string_view id);
  bool has_begun(std::string_view id) const;
  void settle(std::string_view id, Outcome outcome);

  /// Hands over the calls that got no result, and makes ready for another conversation.
  void finish();

 private:
  struct Waiting {
    std::string id;
    PastCall call;
  };

  const Host* host_;
  std::string file_;
  std::string usual_folder_;
  History& history_;

  std::string folder_;
  std::string first_folder_;
  std::string session_;
  std::string agent_name_;
  int64_t time_ = 0;
  int64_t first_time_ = 0;
  std::deque<Waiting> waiting_;
  std::unordered_set<size_t> recent_ids_;
};

/// What became of a call that failed with this message. `refusals` are the host's phrases for one.
Outcome outcome_of_failure(std::string_view message, std::initializer_list<std::string_view> refusals);

/// A small JSON file that says more about a transcript; null if it cannot be read.
json::Document read_neighbour(const std::string& file);
/// The items of an array; none for any other value.
std::span<const json::Value> items(const json::Value& value);
/// The text of a message's content: a string, or a list of blocks of which the first counts.
std::string_view first_text(const json::Value& content);

/// A hash of what the call does and where, mixed into `seed`.
uint64_t fingerprint(const effects::Call& call, uint64_t seed);
uint64_t fingerprint(std::string_view text, uint64_t seed);

}  // namespace ambit::hosts
