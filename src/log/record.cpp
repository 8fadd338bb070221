#include "log/record.hpp"

#include <algorithm>

#include "base/clock.hpp"
#include "base/json_writer.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"

namespace ambit::log {
namespace {

using effects::Call;

constexpr size_t kLongestCommand = 16'384;
constexpr size_t kLongestField = 1024;
constexpr size_t kMostItems = 16;

class LineWriter {
 public:
  std::string write(const Record& record, int64_t time) {
    out_.begin_object().key("version").number(kFormat).field("time", utc_text(time));
    out_.field("host", record.host);
    out_.field("verdict", record.decision ? policy::name_of(record.decision->verdict) : "deny");
    out_.field("answer", record.answer);
    if (record.call != nullptr) call(*record.call);
    field("project", record.project);
    field("session", record.session);
    field("mode", record.mode);
    field("hook", record.hook);
    field("code", record.code);
    field("error", cleaned(record.failure));
    if (record.decision != nullptr) decision(*record.decision);
    return out_.end_object().take_line();
  }

 private:
  void call(const Call& call) {
    const std::string_view text = std::string_view(call.text).substr(0, kLongestCommand + kMaskingMargin);
    mask_ = Masker(text);
    field("tool", call.tool);
    out_.field("kind", name_of(call.kind));
    const std::string masked = mask_secrets(text);
    if (!text.empty()) {
      out_.field(call.kind == Call::Kind::shell ? "command" : "text",
                 std::string_view(masked).substr(0, kLongestCommand));
    }
    // A mask may be longer than its secret.
    if (std::max(call.text.size(), masked.size()) > kLongestCommand ||
        std::max(call.paths.size(), call.removed_paths.size()) > kMostItems) {
      out_.key("truncated").boolean(true);
    }
    list("paths", call.paths);
    list("removed", call.removed_paths);
    field("glob", call.file_glob);
    field("cwd", call.cwd);
    field("agent", call.agent_name);
  }

  void decision(const policy::Decision& decision) {
    out_.field("required", decision.analysis.required().digits());
    list("notes", decision.notes);
    if (decision.reasons.empty()) return;
    out_.key("reasons").begin_array();
    for (size_t i = 0; i < std::min(decision.reasons.size(), kMostItems); ++i) {
      const policy::Reason& reason = decision.reasons[i];
      out_.begin_object().field("cause", policy::name_of(reason.cause));
      field("rule", cleaned(reason.rule));
      field("message", cleaned(reason.message));
      out_.end_object();
    }
    out_.end_array();
  }

  std::string cleaned(std::string_view text) const {
    std::string masked = mask_(text.substr(0, kLongestField + kMaskingMargin));
    masked.resize(std::min(masked.size(), kLongestField));
    return masked;
  }

  void field(std::string_view name, std::string_view text) {
    if (!text.empty()) out_.field(name, text.substr(0, kLongestField));
  }

  void list(std::string_view name, const std::vector<std::string>& items) {
    if (items.empty()) return;
    out_.key(name).begin_array();
    for (size_t i = 0; i < std::min(items.size(), kMostItems); ++i) out_.string(cleaned(items[i]));
    out_.end_array();
  }

  json::Writer out_;
  Masker mask_;  ///< Of the call's text.
};

}  // namespace

std::string line_of(const Record& record, int64_t time) {
  return LineWriter().write(record, time);
}

std::string summary_of(const Call& call) {
  if (call.kind == Call::Kind::shell) return call.text;
  std::vector<std::string> words{call.tool};
  if (!call.text.empty() && call.kind != Call::Kind::mcp) words.push_back(call.text);
  words.insert(words.end(), call.paths.begin(), call.paths.end());
  for (const std::string& path : call.removed_paths) words.push_back(concat("(deleting ", path, ")"));
  return join(words, " ");
}

std::string_view name_of(Call::Kind kind) {
  static constexpr std::string_view kNames[] = {"shell",      "read", "list",  "search",    "write", "fetch",
                                                "web_search", "mcp",  "agent", "no_effect", "other"};
  static_assert(std::size(kNames) == static_cast<size_t>(Call::Kind::other) + 1);
  return kNames[static_cast<size_t>(kind)];
}

}  // namespace ambit::log
