#include "replay/reader.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "base/clock.hpp"
#include "base/line_reader.hpp"
#include "base/path.hpp"
#include "base/state.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "hosts/transcript/conversation.hpp"
#include "hosts/transcript/format.hpp"
#include "hosts/transcript/row_parser.hpp"
#include "log/read.hpp"
#include "log/record.hpp"
#include "replay/byte_stream.hpp"

namespace ambit::replay {
namespace {

using hosts::Outcome;
using hosts::PastCall;

constexpr size_t kLongestLine = 16 * kMebibyte;
constexpr size_t kLargestDocument = 64 * kMebibyte;
/// A file that was only found, and has shown no format by this line, is something else.
constexpr size_t kMostStrangeLines = 100;

PastCall logged_call(const json::Value& record) {
  if (!has_version(record, log::kFormat)) throw Error("not a record of Ambit's log");
  if (json::member(record, "truncated").IsTrue()) throw Error("the log holds only a part of the call");
  PastCall past{.host = hosts::find_host(json::text(record, "host")), .calls = {log::call_of(record)}};
  if (!past.calls[0].cwd.starts_with('/')) throw Error("the record holds no call");
  past.time = parse_utc(json::text(record, "time"));
  const uint64_t moment = hosts::fingerprint(json::text(record, "session"), past.time);
  past.identity = hosts::fingerprint(past.calls[0], moment);
  const std::string_view answer = json::text(record, "answer");
  if (is_one_of(answer, {"allow", "approved"})) past.outcome = Outcome::ran;
  if (answer == "deny") past.outcome = Outcome::held;
  return past;
}

PastCall listed_command(const json::Value& row, const std::string& usual_folder) {
  const auto field = [&](std::string_view key) {
    const json::Value& value = json::member(row, key);
    if (!value.IsString() && (key == "command" || !value.IsNull()))
      throw Error(concat("\"", key, "\" must be text"));
    return json::text(value);
  };
  const std::string_view folder = field("cwd");
  PastCall past{.calls = std::vector<effects::Call>(1), .outcome = Outcome::ran};
  past.calls[0] = {.tool = "Bash",
                   .text = std::string(field("command")),
                   .cwd = folder.empty() ? usual_folder : path::normalise(path::join(usual_folder, folder))};
  if (!field("host").empty()) past.host = &hosts::host_named(field("host"));
  past.time = parse_utc(replace_all(json::text(row, "time"), " ", "T"));
  if (json::member(row, "refused").IsTrue()) past.outcome = Outcome::refused;
  return past;
}

class FileReader final : public hosts::History {
 public:
  FileReader(const Input& input, const std::string& usual_folder, Destination& destination)
      : input_(input), usual_folder_(usual_folder), destination_(destination) {
    if (input.host != nullptr) start(*input.host);
  }

  bool read() {
    // Calls that wait for a result count even if the rest cannot be read.
    try {
      read_content();
    } catch (const Error&) {
      if (conversation_) conversation_->finish();
      throw;
    }
    if (conversation_) conversation_->finish();
    if (kind_ == Kind::undecided && input_.is_named && !strange_lines_.empty()) {
      if (opens_array_)
        throw Error(concat(input_.path, " is one JSON array; put each object on a line of its own"));
      throw Error(concat(input_.path, " is no transcript, log or list of commands; line ",
                         std::to_string(strange_lines_[0].first), " is ", strange_lines_[0].second));
    }
    return kind_ != Kind::undecided && kind_ != Kind::put_off;
  }

  void add(PastCall past) override { destination_.add(std::move(past)); }
  void skip(std::string_view cause) override { skip(line_, cause); }
  void add_session(std::string_view session) override { destination_.add_session(session); }

 private:
  enum class Kind : uint8_t { undecided, transcript, log, commands, put_off };

  void skip(size_t line, std::string_view cause) {
    destination_.skip(line == 0 ? input_.path : concat(input_.path, ":", std::to_string(line)), cause);
  }

  void start(const hosts::Host& host) {
    kind_ = Kind::transcript;
    format_ = host.transcripts;
    conversation_.emplace(&host, input_.path, usual_folder_, *this);
  }

  void read_content() {
    ByteStream bytes(input_.path, [&](size_t count) { destination_.count_bytes(count); });
    const std::string_view first = bytes.first_bytes();
    if (first.starts_with("\xff\xfe") || first.starts_with("\xfe\xff")) {
      throw Error(concat(input_.path, " is in UTF-16; save it as UTF-8"));
    }
    if (first.starts_with("SQLite format 3")) {
      start(hosts::opencode::kHost);
      format_->read_database(*conversation_);
      return destination_.count_bytes(input_.size - std::min(first.size(), input_.size));
    }
    if (format_ != nullptr && format_->read_row == nullptr && !first.empty()) {
      throw Error(concat(input_.path, " is not a database"));
    }
    std::string_view rest = without_bom(first);
    const std::string_view first_line = trim(take_until(rest, '\n'));
    if (input_.path.ends_with(".json") && first_line == "{") return read_document();
    opens_array_ = first_line == "[" || first_line.starts_with("[{");

    LineReader lines([&](std::span<char> space) { return bytes.read(space); }, kLongestLine);
    while (wants_more() && lines.next()) {
      line_ = lines.number();
      attempt([&] {
        if (const std::string_view text = trim(lines.line()); !text.empty()) read_row(parser_.parse(text));
      });
    }
  }

  void read_document() {
    const std::string text = read_file(input_.path, kLargestDocument).value_or("");
    line_ = 1;
    attempt([&] { read_row(parser_.parse(without_bom(text))); });
  }

  bool wants_more() const {
    return kind_ != Kind::put_off &&
           (kind_ != Kind::undecided || input_.is_named || line_ < kMostStrangeLines);
  }

  template <class Step>
  void attempt(Step step) {
    try {
      step();
    } catch (const Error& error) {
      kind_ == Kind::undecided ? note_strange(error.what(), true) : skip(error.what());
    }
  }

  /// Such lines count as skipped only once the file turns out to be one of ours.
  void note_strange(std::string_view cause, bool is_damaged) {
    if (strange_lines_.size() < kMostStrangeLines) strange_lines_.emplace_back(line_, cause);
    ++(is_damaged ? damaged_ : foreign_);
  }

  void recognise(const json::Value& row) {
    for (const hosts::Host* host : hosts::kHosts) {
      const hosts::TranscriptFormat* format = host->transcripts;
      if (format != nullptr && format->recognises != nullptr && format->recognises(row)) return start(*host);
    }
    if (json::member(row, "version").IsInt() && json::member(row, "answer").IsString()) {
      kind_ = destination_.put_off_log(input_) ? Kind::put_off : Kind::log;
    } else if (json::member(row, "command").IsString()) {
      kind_ = Kind::commands;
    }
  }

  void read_row(const json::Value& row) {
    if (kind_ == Kind::undecided) {
      recognise(row);
      if (kind_ == Kind::undecided) return note_strange(kForeign, false);
      if (kind_ != Kind::put_off) count_strange_lines();
    }
    if (kind_ == Kind::transcript) format_->read_row(row, *conversation_);
    if (kind_ == Kind::commands) add(listed_command(row, usual_folder_));
    if (kind_ == Kind::log) read_record(row);
  }

  void read_record(const json::Value& record) {
    const std::string_view session = json::text(record, "session");
    // Cursor and Copilot run Claude Code's hook beside their own, and both log the call.
    const std::string_view hook = json::text(record, "hook");
    if (hook != hooks_.try_emplace(concat(json::text(record, "host"), session), hook).first->second) return;
    if (!destination_.has_session(session)) add(logged_call(record));
  }

  /// Transcripts have rows of many kinds, and the other formats only one.
  void count_strange_lines() {
    if (kind_ == Kind::transcript)
      std::erase_if(strange_lines_, [](const auto& line) { return line.second == kForeign; });
    const size_t count = damaged_ + (kind_ == Kind::transcript ? 0 : foreign_);
    for (size_t i = 0; i < count && !strange_lines_.empty(); ++i) {
      const auto& [line, cause] = strange_lines_[std::min(i, strange_lines_.size() - 1)];
      skip(line, cause);
    }
  }

  static constexpr std::string_view kForeign = "an object with no \"command\"";

  const Input& input_;
  const std::string& usual_folder_;
  Destination& destination_;
  hosts::RowParser parser_;
  Kind kind_ = Kind::undecided;
  const hosts::TranscriptFormat* format_ = nullptr;
  std::optional<hosts::Conversation> conversation_;
  std::map<std::string, std::string> hooks_;  ///< The first that logged each session.
  size_t line_ = 0;
  bool opens_array_ = false;
  std::vector<std::pair<size_t, std::string>> strange_lines_;
  size_t damaged_ = 0;
  size_t foreign_ = 0;
};

}  // namespace

bool read_input(const Input& input, const std::string& usual_folder, Destination& destination) {
  return FileReader(input, usual_folder, destination).read();
}

}  // namespace ambit::replay
