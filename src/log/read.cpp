#include "log/read.hpp"

#include <algorithm>
#include <ctime>
#include <optional>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/path.hpp"
#include "base/state.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "log/append.hpp"

namespace ambit::log {
namespace {

using effects::Call;

std::vector<std::string> texts_in(const json::Value& list) {
  std::vector<std::string> texts;
  if (!list.IsArray()) return texts;
  for (const json::Value& item : list.GetArray()) texts.emplace_back(json::text(item));
  return texts;
}

std::optional<int64_t> seconds_in(std::string_view duration) {
  constexpr std::string_view kUnits = "smhdw";
  constexpr int64_t kSeconds[] = {1, 60, 3600, 86'400, 604'800};
  const size_t unit = duration.empty() ? kUnits.npos : kUnits.find(duration.back());
  const std::string count(duration.substr(0, duration.size() - 1));
  if (unit == kUnits.npos || !is_number(count) || count.size() > 9) return std::nullopt;
  return std::stoll(count) * kSeconds[unit];
}

/// In seconds since 1970. A fraction of a second is dropped.
std::optional<int64_t> moment_in(std::string_view text) {
  const bool utc = text.ends_with('Z');
  const std::string plain = replace_all(text.substr(0, text.find_first_of(".Z")), "T", " ");
  for (const char* format : {"%Y-%m-%d %H:%M:%S", "%Y-%m-%d %H:%M", "%Y-%m-%d"}) {
    std::tm parts = {};
    parts.tm_isdst = -1;
    const char* end = ::strptime(plain.c_str(), format, &parts);
    if (end != nullptr && *end == '\0') return utc ? ::timegm(&parts) : std::mktime(&parts);
  }
  return std::nullopt;
}

}  // namespace

bool Filter::passes(const json::Value& record) const {
  const auto among = [&](const std::vector<std::string>& wanted, std::string_view key) {
    return wanted.empty() || std::find(wanted.begin(), wanted.end(), json::text(record, key)) != wanted.end();
  };
  const auto holds_call = [&](const std::string& folder) {
    return path::is_within(json::text(record, "project"), folder) ||
           path::is_within(json::text(record, "cwd"), folder);
  };
  const std::string_view time = json::text(record, "time");
  return among(verdicts, "verdict") && among(hosts, "host") && time >= since &&
         (until.empty() || time < until) &&
         (folders.empty() || std::any_of(folders.begin(), folders.end(), holds_call));
}

size_t read(std::string_view home, const std::function<void(const json::Value&, std::string_view)>& visit) {
  size_t unreadable = 0;
  for (int age = kFiles - 1; age >= 0; --age) {
    const std::string text = read_file(file_path(home, age), 8 * kFileSize).value_or("");
    for (std::string_view rest = text; !rest.empty();) {
      std::string_view line = take_until(rest, '\n');
      // A full disk leaves half a line, and the next record follows it directly.
      if (const size_t start = line.rfind(kLineStart); start != 0 && start != line.npos) {
        line.remove_prefix(start);
        ++unreadable;
      }
      json::Document record;
      record.Parse<rapidjson::kParseIterativeFlag>(line.data(), line.size());
      if (has_version(record, kFormat)) {
        visit(record, line);
      } else {
        ++unreadable;
      }
    }
  }
  return unreadable;
}

Call call_of(const json::Value& record) {
  const auto field = [&](std::string_view name) { return std::string(json::text(record, name)); };
  auto kind = Call::Kind::shell;
  while (kind != Call::Kind::other && name_of(kind) != json::text(record, "kind")) {
    kind = static_cast<Call::Kind>(static_cast<int>(kind) + 1);
  }
  return {.kind = kind,
          .tool = field("tool"),
          .text = field(kind == Call::Kind::shell ? "command" : "text"),
          .paths = texts_in(json::member(record, "paths")),
          .removed_paths = texts_in(json::member(record, "removed")),
          .file_glob = field("glob"),
          .cwd = field("cwd"),
          .project = field("project"),
          .agent_name = field("agent")};
}

std::string parse_time(const std::string& text, int64_t now) {
  if (const auto seconds = seconds_in(text)) return utc_text(std::max<int64_t>(0, now - *seconds * 1000));
  if (const auto moment = moment_in(text)) return utc_text(std::max<int64_t>(0, *moment * 1000));
  throw Error(
      concat("\"", printable(text), "\" is no time; write 30m, 2h, 7d, 2027-01-31 or \"2027-01-31 14:00\""),
      Fault::usage);
}

std::string local_time(const json::Value& record) {
  const std::time_t moment = moment_in(json::text(record, "time")).value_or(0);
  std::tm parts = {};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S", ::localtime_r(&moment, &parts))};
}

}  // namespace ambit::log
