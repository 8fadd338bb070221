#include "hosts/rules/request.hpp"

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::hosts {

std::string Whereabouts::resolve(std::string_view path) const {
  return path::normalise(path::join(cwd, with_home(path, home)));
}

std::vector<std::string> Whereabouts::spellings(const std::string& absolute) const {
  std::vector<std::string> all{absolute};
  const auto add = [&](std::string_view anchor, const std::string& folder) {
    if (!path::is_within(absolute, folder)) return;
    all.push_back(absolute == folder ? std::string(anchor)
                                     : path::join(anchor, path::relative_to(absolute, folder)));
  };
  add("~", home);
  add(".", project);
  return all;
}

Request Request::of(Topic topic, std::string_view text, Whereabouts where) {
  Request request{.topic = topic, .text = std::string(text), .where = std::move(where)};
  if (topic == Topic::shell) request.line = cut_line(text);
  if (topic == Topic::read || topic == Topic::edit) request.text = request.where.resolve(text);
  return request;
}

std::vector<Request> Request::of(const effects::Call& call, const std::string& home) {
  using Kind = effects::Call::Kind;
  const Whereabouts where{home, call.start(), call.cwd};
  std::vector<Request> requests;
  const auto add = [&](Topic topic, std::string_view text) {
    requests.emplace_back(of(topic, text, where)).tool = call.tool;
  };
  switch (call.kind) {
    case Kind::shell: add(Topic::shell, call.text); break;
    case Kind::read:
    case Kind::list:
    case Kind::search:
      for (const std::string& path : call.paths) add(Topic::read, path);
      if (call.paths.empty()) add(Topic::read, call.cwd);
      break;
    case Kind::write:
      for (const std::string& path : call.paths) add(Topic::edit, path);
      for (const std::string& path : call.removed_paths) add(Topic::edit, path);
      break;
    case Kind::fetch: add(Topic::fetch, without_scheme(call.text)); break;
    case Kind::mcp: add(Topic::mcp, call.text); break;
    case Kind::agent: add(Topic::agent, call.text); break;
    default: add(Topic::tool, tool_text(call.tool, call.text));
  }
  return requests;
}

const NativeRule* match_path(const RuleSet& rules, Topic topic, const std::string& absolute,
                             const Whereabouts& where, const RuleSet::Filter& filter) {
  const NativeRule* best = nullptr;
  for (const std::string& spelling : where.spellings(absolute)) {
    best = rules.winner(best, rules.match(topic, spelling, filter));
  }
  return best;
}

std::string without_scheme(std::string_view url) {
  if (const size_t scheme = url.find("://"); scheme < url.find('/')) url.remove_prefix(scheme + 3);
  std::string_view host = url.substr(0, url.find_first_of("/?#\\"));
  const std::string_view rest = url.substr(host.size());
  host.remove_prefix(host.rfind('@') + 1);
  return concat(to_lower(host), rest.starts_with('/') ? "" : "/", rest);
}

}  // namespace ambit::hosts
