#include "log/read.hpp"

#include <ctime>
#include <vector>

#include "base/clock.hpp"
#include "base/files.hpp"
#include "base/state.hpp"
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

}  // namespace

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

std::string local_time(const json::Value& record) {
  const std::time_t moment = parse_utc(json::text(record, "time")) / 1000;
  std::tm parts = {};
  char text[32];
  return {text, std::strftime(text, sizeof text, "%Y-%m-%d %H:%M:%S", ::localtime_r(&moment, &parts))};
}

}  // namespace ambit::log
