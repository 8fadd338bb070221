#include "hosts/hook/tools.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::hosts {
namespace {

using effects::Call;

constexpr size_t kMostUrls = 100;

struct Meaning {
  Call::Kind kind;
  std::string_view tool;  ///< Claude Code's name, which rules and roles use.
  bool needs_text = false;
  bool needs_path = false;
};

/// In the order of `Use`.
constexpr Meaning kMeanings[] = {
    {Call::Kind::shell, "Bash", true},
    {Call::Kind::read, "Read", false, true},
    {Call::Kind::list, "Glob"},
    {Call::Kind::search, "Grep"},
    {Call::Kind::write, "Edit", false, true},
    {Call::Kind::write, "Edit", false, true},
    {Call::Kind::write, "Edit", true},
    {Call::Kind::fetch, "WebFetch", true},
    {Call::Kind::fetch, "WebFetch", true},
    {Call::Kind::web_search, "WebSearch"},
    {Call::Kind::agent, "Agent"},
    {Call::Kind::no_effect, ""},
};
static_assert(std::size(kMeanings) == static_cast<size_t>(Use::no_effect) + 1);

const Tool* find_tool(std::span<const Tool> tools, std::string_view name) {
  for (const Tool& tool : tools) {
    for (std::string_view names = tool.names; !names.empty();) {
      if (take_until(names, ' ') == name) return &tool;
    }
  }
  return nullptr;
}

const json::Value& argument(const json::Value& arguments, std::string_view keys) {
  const json::Value& value = json::member(arguments, take_until(keys, ' '));
  return value.IsNull() && !keys.empty() ? argument(arguments, keys) : value;
}

std::vector<std::string> paths_in(const json::Value& value) {
  std::vector<std::string> paths;
  const auto add = [&](const json::Value& item) {
    if (!json::text(item).empty()) paths.emplace_back(json::text(item));
  };
  add(value);
  if (value.IsArray()) std::for_each(value.Begin(), value.End(), add);
  return paths;
}

/// A hunk's own lines start with a mark, but the tools trim lines, so an indented header may count too.
void read_patch(Call& call) {
  for (std::string_view rest = call.text; !rest.empty();) {
    std::string_view line = trim(take_until(rest, '\n'));
    if (!line.starts_with("*** ")) continue;
    const std::string_view action = take_until(line, ':').substr(4);
    if (action == "Delete File") call.removed_paths.emplace_back(trim(line));
    if (is_one_of(action, {"Add File", "Update File", "Move to"})) call.paths.emplace_back(trim(line));
  }
  call.text.clear();
  if (call.paths.empty() && call.removed_paths.empty()) throw Error("the patch names no file");
}

std::vector<Call> one_for_each_url(Call call) {
  const std::string prose = std::move(call.text);
  std::vector<Call> calls;
  for (const std::string_view word : split(prose)) {
    const size_t scheme_end = word.find("://");
    if (scheme_end == word.npos) continue;
    if (calls.size() == kMostUrls) throw Error("the call names more than 100 URLs");
    size_t begin = scheme_end;
    while (begin > 0 && is_letter(word[begin - 1])) --begin;
    call.text = word.substr(begin, word.find_last_not_of(".,;:)>\"'") + 1 - begin);
    calls.push_back(call);
  }
  if (calls.empty()) return {{.kind = Call::Kind::other, .tool = call.tool, .cwd = call.cwd}};
  return calls;
}

}  // namespace

std::vector<Call> calls_of(std::span<const Tool> tools, std::string_view name, const json::Value& arguments,
                           std::string_view cwd) {
  if (name.empty()) throw Error("the payload names no tool");
  std::vector<Call> calls(1);
  Call& call = calls[0];
  call.tool = name;
  call.cwd = cwd;
  const Tool* tool = find_tool(tools, name);
  if (tool == nullptr) {
    constexpr std::string_view kMcp = "mcp__";
    call.kind = name.starts_with(kMcp) ? Call::Kind::mcp : Call::Kind::other;
    if (name.starts_with(kMcp)) call.text = name.substr(kMcp.size());
    return calls;
  }

  const Meaning& meaning = kMeanings[static_cast<size_t>(tool->use)];
  const json::Value& text = argument(arguments, tool->text);
  call.kind = meaning.kind;
  if (!meaning.tool.empty()) call.tool = tool->known_as.empty() ? meaning.tool : tool->known_as;
  if (!tool->text.empty()) call.text = json::text(text);
  if (!tool->path.empty()) call.paths = paths_in(argument(arguments, tool->path));
  if (!tool->glob.empty()) call.file_glob = json::text(argument(arguments, tool->glob));

  const bool lacks_text = meaning.needs_text && !text.IsString();
  if (lacks_text || (meaning.needs_path && call.paths.empty())) {
    throw Error(concat("the ", name, " call has no ", split(lacks_text ? tool->text : tool->path)[0]));
  }
  if (tool->use == Use::shell && !call.paths.empty()) {
    call.project = cwd;
    call.cwd = path::normalise(path::join(cwd, call.paths[0]));
    call.paths.clear();
  }
  if (tool->use == Use::remove) std::swap(call.paths, call.removed_paths);
  if (tool->use == Use::patch) read_patch(call);
  if (tool->use == Use::fetch_each) return one_for_each_url(std::move(call));
  return calls;
}

Call mcp_call(std::string_view server, std::string_view tool, std::string_view cwd) {
  return calls_of({}, concat("mcp__", server, "__", tool), json::Value(), cwd)[0];
}

}  // namespace ambit::hosts
