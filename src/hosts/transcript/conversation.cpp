#include "hosts/transcript/conversation.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"

namespace ambit::hosts {
namespace {

/// Far more than an agent starts at once.
constexpr size_t kMostWaiting = 256;
constexpr size_t kMostRecentIds = 50'000;
/// An API's ids are long and random. A local model's may be `call_0` in every session.
constexpr size_t kShortestUniqueId = 24;
constexpr int64_t kLatestTime = INT64_MAX / 1'000'000;

uint64_t fingerprint_of_action(const effects::Call& call, uint64_t seed) {
  seed = fingerprint(call.file_glob, fingerprint(call.text, fingerprint(call.tool, seed)));
  for (const std::string& path : call.paths) seed = fingerprint(path, seed);
  for (const std::string& path : call.removed_paths) seed = fingerprint(path, ~seed);
  return seed;
}

}  // namespace

Conversation::Conversation(const Host* host, std::string file, std::string usual_folder, History& history)
    : host_(host), file_(std::move(file)), usual_folder_(std::move(usual_folder)), history_(history) {}

void Conversation::set_time(int64_t time) {
  if (time <= 0 || time > kLatestTime) return;
  time_ = time;
  if (first_time_ == 0) first_time_ = time;
}

void Conversation::set_folder(std::string_view folder) {
  if (folder.empty() || folder == folder_) return;
  folder_ = folder.starts_with('/') ? path::normalise(folder) : folder;
  if (first_folder_.empty()) first_folder_ = folder_;
}

void Conversation::set_session(std::string_view session) {
  if (session.empty() || session == session_) return;
  session_ = session;
  history_.add_session(session);
}

void Conversation::set_agent_name(std::string_view name) {
  if (!name.empty()) agent_name_ = name;
}

PastCall& Conversation::begin(std::string_view id, std::vector<effects::Call> calls) {
  if (!folder().starts_with('/')) throw Error("the call's folder is not a POSIX path");
  for (effects::Call& call : calls) {
    call.project = has_folder() ? first_folder_ : usual_folder_;
    call.agent_name = agent_name_;
    if (first_time_ != 0) call.conversation_start = [start = first_time_ * 1'000'000] { return start; };
  }
  // A resumed or forked session starts with a copy of the old one, perhaps in another folder.
  const uint64_t moment = id.size() < kShortestUniqueId ? time_ : 0;
  const uint64_t identity = id.empty() ? 0 : fingerprint_of_action(calls.at(0), fingerprint(id, moment));
  PastCall call{host_, std::move(calls), identity, time_};
  call.folder_is_guessed = !has_folder();

  if (PastCall* earlier = id.empty() ? nullptr : waiting(id)) {
    if (earlier->identity == identity || id.size() >= kShortestUniqueId) return *earlier = std::move(call);
    settle(id, Outcome::unknown);
  }
  if (waiting_.size() == kMostWaiting) {
    history_.add(std::move(waiting_.front().call));
    waiting_.pop_front();
  }
  if (recent_ids_.size() == kMostRecentIds) recent_ids_.clear();
  recent_ids_.insert(fingerprint(id, 0));
  return waiting_.emplace_back(Waiting{std::string(id), std::move(call)}).call;
}

PastCall* Conversation::begin(std::string_view id, std::string_view tool, const json::Value& arguments) {
  try {
    return &begin(id, calls_of(host_->tools, tool, arguments, folder()));
  } catch (const Error& error) {
    history_.skip(error.what());
    return nullptr;
  }
}

PastCall* Conversation::waiting(std::string_view id) {
  const auto found = std::ranges::find(waiting_, id, &Waiting::id);
  return found == waiting_.end() ? nullptr : &found->call;
}

bool Conversation::has_begun(std::string_view id) const {
  return recent_ids_.contains(fingerprint(id, 0));
}

void Conversation::settle(std::string_view id, Outcome outcome) {
  const auto found = std::ranges::find(waiting_, id, &Waiting::id);
  if (found == waiting_.end()) return;
  PastCall call = std::move(found->call);
  waiting_.erase(found);
  call.outcome = outcome;
  history_.add(std::move(call));
}

void Conversation::finish() {
  for (Waiting& entry : waiting_) history_.add(std::move(entry.call));
  waiting_.clear();
  folder_ = first_folder_ = agent_name_ = "";
  time_ = first_time_ = 0;
}

Outcome outcome_of_failure(std::string_view message, std::initializer_list<std::string_view> refusals) {
  const auto says = [&](std::string_view phrase) { return contains(message, phrase); };
  if (says("Ambit: ") || says("Ambit blocked")) return Outcome::held;
  return std::ranges::any_of(refusals, says) ? Outcome::refused : Outcome::unknown;
}

json::Document read_neighbour(const std::string& file) {
  try {
    return json::parse(read_file(file, 16 * kMebibyte).value_or("null"), file);
  } catch (const Error&) {
    return {};
  }
}

std::span<const json::Value> items(const json::Value& value) {
  return value.IsArray() ? std::span(value.Begin(), value.End()) : std::span<const json::Value>();
}

std::string_view first_text(const json::Value& content) {
  return items(content).empty() ? json::text(content) : json::text(content[0], "text");
}

uint64_t fingerprint(const effects::Call& call, uint64_t seed) {
  return fingerprint(call.project, fingerprint(call.cwd, fingerprint_of_action(call, seed)));
}

uint64_t fingerprint(std::string_view text, uint64_t seed) {
  constexpr uint64_t kGoldenRatio = 0x9e3779b97f4a7c15;
  return (seed ^ seed >> 32) * kGoldenRatio + std::hash<std::string_view>()(text);
}

}  // namespace ambit::hosts
