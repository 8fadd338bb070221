#include "sync/demand.hpp"

#include <algorithm>

#include "base/home.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "hosts/opencode/rules.hpp"
#include "policy/address.hpp"
#include "policy/command_pattern.hpp"
#include "policy/patterns.hpp"
#include "sync/suspects.hpp"

// What each kind of rule means, as patterns that hosts' rules can be compared with.

namespace ambit::sync {
namespace {

using policy::Subject;

/// With one space between words, as the policy reads it. To a host, a line end would start another command.
std::string evenly_spaced(std::string_view pattern) {
  std::string result;
  char quote = 0;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const char c = pattern[i];
    if (quote == 0 && is_space(c)) {
      if (!is_space(pattern[i - (i > 0)]) || !result.ends_with(' ')) result += ' ';
      continue;
    }
    result += c;
    if (c == '\\' && quote != '\'' && i + 1 < pattern.size()) {
      result += pattern[++i];
    } else if (c == quote || (quote == 0 && (c == '"' || c == '\''))) {
      quote = quote == 0 ? c : '\0';
    }
  }
  return result;
}

bool has_expansion(std::string_view pattern) {
  const std::string text = replace_all(replace_all(pattern, "${HOME}", "~"), "$HOME", "~");
  if (text.find_first_of("$`()") == text.npos) return false;
  const hosts::ShellLine line = hosts::cut_line(text);
  return !line.is_one_command() || line.has_variable;
}

class Reader {
 public:
  Reader(const policy::Rule& rule, const policy::Kind& kind, std::string_view home)
      : source_(rule), kind_(kind), home_(home), restricts_(rule.op != Op::allow) {}

  std::vector<Demand> read() && {
    switch (source_.subject) {
      case Subject::command: read_command(); break;
      case Subject::read: read_path(Topic::read); break;
      case Subject::edit: read_path(Topic::edit); break;
      case Subject::external_directory: read_outside(); break;
      case Subject::fetch: read_address(); break;
      case Subject::mcp: read_mcp(); break;
      case Subject::agent: add(Topic::agent, {stars()}); break;
      case Subject::tool: read_tool(); break;
      case Subject::native: read_native(); break;
      case Subject::hazard: add(Topic::tool, {}).unfit = "no host knows Ambit's hazards"; break;
    }
    return std::move(demands_);
  }

 private:
  std::string stars() const { return hosts::from_stars(source_.pattern); }

  Demand& add(Topic topic, Patterns patterns, Demand::Basis later = Demand::Basis::sequel) {
    Demand demand{.basis = demands_.empty() ? Demand::Basis::rule : later,
                  .rule = {.op = source_.op,
                           .topic = topic,
                           .patterns = hosts::without_covered(std::move(patterns)),
                           .glob = source_.pattern,
                           .reason = source_.reason,
                           .fallback = source_.is_fallback()},
                  .source = &source_};
    if (!demand.rule.patterns.empty()) demand.example = example_with(demand.rule.patterns[0]);
    (restricts_ ? demand.reach : demand.without_hook) = demand.rule.patterns;
    return demands_.emplace_back(std::move(demand));
  }

  void read_command() {
    Patterns patterns;
    for (const std::string& pattern : policy::star_patterns(source_)) {
      patterns.push_back(hosts::from_stars(evenly_spaced(pattern)));
    }
    Demand& demand = add(Topic::shell, source_.is_fallback() ? Patterns{any_text()} : std::move(patterns));
    if (!restricts_ && (policy::has_shell_syntax(source_.pattern) || has_expansion(source_.pattern))) {
      demand.unfit = "an allow holds for the words of one command, so the policy never applies this one";
    }
  }

  /// The pattern with an anchor: `./`, `~/` or `/`.
  std::string anchored_glob() const {
    const std::string pattern = policy::Anchors{.home = home_}.expand_home(source_.pattern);
    if (pattern.starts_with('/')) {
      const std::string absolute = path::normalise(pattern);
      if (absolute == home_ || absolute == "/") return absolute == "/" ? "/**" : "~/**";
      return with_tilde(absolute, home_);
    }
    const bool is_lone_name = split(pattern, "/").size() == 1 && !pattern.starts_with("./");
    const std::string within = path::normalise(concat("/", pattern));
    if (within == "/" || source_.is_fallback()) return "./**";
    return concat(is_lone_name && within != "/**" ? "./**" : ".", within);
  }

  /// Hosts name one file in several ways, and their stars cross folders.
  Patterns reach_of(const Patterns& patterns, bool floats, bool spares_project) const {
    Patterns reach;
    for (std::string pattern : patterns) {
      if (pattern.ends_with(kAnyName)) pattern.back() = kAnyText;
      const std::string rest = pattern.substr(pattern.find('/') + 1);
      if (floats) reach.push_back(rest.starts_with(kAnyText) ? rest : concat(any_text(), "/", rest));
      if (pattern.starts_with('.')) {
        for (const char* anchor : {"/", "~/"}) reach.push_back(concat(anchor, any_text(), "/", rest));
      }
      if (pattern.starts_with('~')) reach.push_back(concat(home_, "/", rest));
      if (hosts::covers(pattern, concat(home_, "/", any_text())) || pattern == concat("~/", any_text())) {
        reach.push_back(concat("~/", any_text()));
        if (!spares_project) reach.push_back(concat("./", any_text()));
      }
      reach.push_back(std::move(pattern));
    }
    return hosts::without_covered(std::move(reach));
  }

  Demand& add_path(Topic topic, const std::string& glob, Demand::Basis later) {
    Demand& demand = add(topic, patterns_of_glob(glob), later);
    demand.rule.glob = glob;
    if (restricts_)
      demand.reach = reach_of(demand.rule.patterns, glob.starts_with("./**/"), later == Demand::Basis::bound);
    return demand;
  }

  void read_path(Topic topic) {
    if (source_.is_fallback() && restricts_) {
      add(topic, {any_text()}).example = "./x";
      return;
    }
    const std::string glob = anchored_glob();
    const bool leaves_project = contains(concat("/", source_.pattern, "/"), "/../") && glob.starts_with('.');
    Demand& demand = add_path(topic, glob, Demand::Basis::sequel);
    if (leaves_project) demand.unfit = "no host reads a path from above the project";
    // A name alone is restricted outside the project too.
    if (restricts_ && glob.starts_with("./**/")) add_path(topic, glob.substr(1), Demand::Basis::sequel);
  }

  void read_outside() {
    const std::string glob = source_.is_fallback() ? "/**" : anchored_glob();
    Patterns patterns;
    // OpenCode asks about a file's folder, followed by `/*`.
    for (std::string& pattern : source_.is_fallback() ? Patterns{any_text()} : patterns_of_glob(glob)) {
      if (restricts_ && pattern.starts_with("./")) pattern.replace(0, 1, any_text());
      if (!pattern.ends_with(kAnyText)) continue;
      patterns.push_back(hosts::tool_text("external_directory", pattern));
    }
    add(Topic::tool, std::move(patterns));
    if (!restricts_ || source_.is_fallback()) return;
    for (const Topic topic : {Topic::read, Topic::edit}) {
      add_path(topic, glob.starts_with('.') ? glob.substr(1) : glob, Demand::Basis::bound);
    }
  }

  void read_address() {
    const policy::Address address = policy::Address::of(source_.pattern);
    const std::string host = replace_all(hosts::from_stars(address.host), any_text(), any_name());
    std::string folder = hosts::from_stars(address.path);
    if (folder.ends_with('/')) folder.pop_back();
    const auto patterns_at = [&](const std::string& authority) -> Patterns {
      if (authority == any_name() && folder.empty()) return {any_text()};
      const std::string beneath = concat(authority, folder, "/", any_text());
      return folder.empty() ? Patterns{beneath} : Patterns{concat(authority, folder), beneath};
    };
    const std::string port = replace_all(address.port, "*", any_name());
    Demand& demand = add(Topic::fetch, patterns_at(port.empty() ? host : concat(host, ":", port)));
    if (port.empty() || !restricts_) return;
    // Most hosts take no notice of a port.
    for (std::string& pattern : patterns_at(host)) demand.rule.patterns.push_back(std::move(pattern));
  }

  void read_mcp() {
    const bool names_tools = contains(source_.pattern, "__") || source_.pattern.ends_with('*');
    Patterns patterns{names_tools ? stars() : concat(stars(), "__", any_text())};
    if (!names_tools && source_.pattern.starts_with('*')) patterns.push_back(stars());
    add(Topic::mcp, std::move(patterns));
  }

  /// A tool as OpenCode names it: one of its own, or `server_tool`.
  void read_tool() {
    const std::string name = stars();
    for (const Topic topic : {Topic::shell, Topic::read, Topic::edit, Topic::fetch, Topic::agent}) {
      if (name != hosts::opencode::key_of(topic)) continue;
      const bool is_path = topic == Topic::read || topic == Topic::edit;
      Demand& demand = is_path ? add_path(topic, "./**", Demand::Basis::sequel) : add(topic, {any_text()});
      demand.rule.fallback = !restricts_;
      if (is_path && restricts_) add_path(topic, "/**", Demand::Basis::sequel);
      return;
    }
    if (source_.is_fallback() || is_one_of(name, {"external_directory", "doom_loop"}) ||
        (!contains(name, '_') && !hosts::has_wildcard(name))) {
      add(Topic::tool, {hosts::tool_text(name, any_text())});
      return;
    }
    // Any underscore may be the one that ends the server's name.
    Patterns patterns;
    for (size_t at = name.find('_'); at != name.npos; at = name.find('_', at + 1)) {
      if (restricts_ || patterns.empty())
        patterns.push_back(concat(name.substr(0, at), "_", name.substr(at)));
    }
    add(Topic::mcp, patterns.empty() ? Patterns{name} : std::move(patterns));
  }

  void read_native() {
    const policy::MatchMode mode = kind_.supports_match_mode ? source_.match_mode : policy::MatchMode::exact;
    Patterns patterns;
    if (mode != policy::MatchMode::with_args) patterns.push_back(stars());
    if (mode != policy::MatchMode::exact) {
      patterns.push_back(hosts::from_stars(source_.pattern + kind_.wildcard_suffix));
    }
    for (std::string& pattern : patterns) pattern = hosts::tool_text(kind_.destination_key, pattern);
    add(Topic::tool, std::move(patterns));
  }

  const policy::Rule& source_;
  const policy::Kind& kind_;
  std::string_view home_;
  bool restricts_;
  std::vector<Demand> demands_;
};

}  // namespace

bool Demand::spans_commands() const {
  return basis == Basis::rule && rule.topic == Topic::shell && policy::has_shell_syntax(source->pattern);
}

std::string describe(const Demand& restriction) {
  return restriction.source ? concat("`", policy::describe(*restriction.source), "`") : "a hazard";
}

Patterns patterns_of_glob(std::string_view glob) {
  const std::string_view anchor = take_until(glob, '/');
  return hosts::path_patterns(anchor, glob);
}

std::vector<Demand> demands_of(const policy::Rule& rule, const policy::Kind& kind, std::string_view home) {
  return Reader(rule, kind, home).read();
}

}  // namespace ambit::sync
