#include "policy/matcher.hpp"

#include <algorithm>
#include <deque>

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/world/disk.hpp"
#include "policy/address.hpp"
#include "policy/command_pattern.hpp"

namespace ambit::policy {
namespace {

using effects::Call;
using effects::Effect;
using Reach = Effect::Reach;

constexpr size_t kMostFilesSearched = 20'000;

/// OpenCode's names for the tool, which `permission_key` rules use.
std::string_view permission_key(Call::Kind kind) {
  switch (kind) {
    case Call::Kind::shell: return "bash";
    case Call::Kind::read: return "read";
    case Call::Kind::list: return "glob";
    case Call::Kind::search: return "grep";
    case Call::Kind::write: return "edit";
    case Call::Kind::fetch: return "webfetch";
    case Call::Kind::web_search: return "websearch";
    case Call::Kind::agent: return "task";
    default: return "";
  }
}

void append(Hits& hits, Hits more) {
  hits.insert(hits.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
}

/// Whether a search tool's own file filter lets the file through.
bool passes_filter(const Call& call, const std::string& file) {
  if (call.kind != Call::Kind::search || call.file_glob.empty() || call.file_glob.starts_with('!'))
    return true;
  return call.file_glob.find_first_of(" ,") != call.file_glob.npos ||
         could_be(glob_to_holes(path::name(call.file_glob)), path::name(file));
}

}  // namespace

/// An ask or deny rule whose files are looked for.
struct Matcher::Sought {
  const PathPattern& pattern;
  std::string key;
  Hit hit;
};

Matcher::Matcher(const RuleTable& rules, const effects::World& world)
    : rules_(rules), anchors_{world.environment.home, world.project, world.machine} {}

Hits Matcher::settle(Hits hits) const {
  std::vector<Hit*> allows;
  for (Hit& hit : hits) {
    if (hit.rule.op == Op::allow) allows.push_back(&hit);
  }
  for (Hit& ask : hits) {
    const auto excepts = [&](const Hit* allow) { return is_exception_to(allow->rule, ask.rule, anchors_); };
    const auto exception =
        ask.rule.op == Op::ask ? std::find_if(allows.begin(), allows.end(), excepts) : allows.end();
    if (exception == allows.end()) continue;
    (*exception)->is_exception = true;
    ask.match = Match::no;
  }
  std::erase_if(hits, [](const Hit& hit) { return hit.match == Match::no; });
  return hits;
}

const PathPattern& Matcher::pattern_of(const Rule& rule) const {
  return patterns_.try_emplace({rule.op, rule.pattern}, rule, anchors_).first->second;
}

Hits Matcher::for_step(std::span<const effects::Step> steps, size_t index, std::string_view call_text) const {
  const effects::Step& step = steps[index];
  if (step.words.empty() || !rules_.has(Subject::command)) return {};
  const Spellings spellings(steps, index, call_text);
  std::vector<Rule> candidates;
  rules_.find_by_prefix(spellings.by_name.empty() ? spellings.as_run : spellings.by_name, candidates);
  if (!spellings.plain.empty() && spellings.plain != spellings.by_name)
    rules_.find_by_prefix(spellings.plain, candidates);
  if (path::name(step.program_file) != path::name(step.words[0]) && !step.program_file.empty()) {
    const std::string_view by_file = spellings.by_file;
    rules_.find_by_prefix(by_file.substr(by_file.rfind('/', by_file.find(' ')) + 1), candidates);
  }
  Hits hits;
  for (const Rule& rule : candidates) {
    const CommandPattern pattern(rule, anchors_);
    const Match match = pattern.match(spellings);
    if (match != Match::no)
      hits.push_back({.rule = rule, .match = match, .is_exact = pattern.names_exactly(spellings)});
  }
  return settle(std::move(hits));
}

Hits Matcher::for_name(Subject subject, std::string_view name) const {
  if (name.empty() || !rules_.has(subject)) return {};
  Hits hits;
  for (Rule& rule : rules_.find_by_part(subject, to_lower(name))) {
    if (matches_name(rule, name)) hits.push_back({std::move(rule)});
  }
  return settle(std::move(hits));
}

Hits Matcher::for_call(const Call& call) const {
  Hits hits;
  if (call.kind == Call::Kind::mcp) {
    hits = for_name(Subject::mcp, call.text);
    append(hits, for_name(Subject::tool, replace_all(call.text, "__", "_")));
    return hits;
  }
  if (call.kind == Call::Kind::agent) hits = for_name(Subject::agent, call.text);
  const std::string_view key = permission_key(call.kind);
  append(hits, for_name(Subject::tool, key));
  if (to_lower(call.tool) != key) append(hits, for_name(Subject::tool, call.tool));
  return hits;
}

Hits Matcher::for_address(std::string_view address) const {
  Hits hits;
  for (Rule& rule : rules_.find_by_part(Subject::fetch, Address::of(address).host)) {
    const Match match = match_address(rule, address);
    if (match != Match::no) hits.push_back({std::move(rule), match});
  }
  return settle(std::move(hits));
}

Hits Matcher::for_path(Subject subject, std::string_view path, std::string_view spelled) const {
  Hits hits;
  for (Rule& rule : rules_.find_by_part(subject, to_lower(concat(path, " ", spelled)))) {
    const PathPattern& pattern = pattern_of(rule);
    if (rule.op == Op::allow) {
      // An unknown part could lead out of the folder.
      if (!contains(path, kAnyText) && pattern.covers(path)) {
        hits.push_back({.rule = std::move(rule), .path = std::string(path), .is_exact = pattern.names(path)});
      }
    } else if (pattern.covers(path) || (!spelled.empty() && pattern.covers(spelled))) {
      hits.push_back({.rule = std::move(rule), .path = std::string(path)});
    } else if (contains(path, kAnyText) && pattern.could_cover(path)) {
      hits.push_back({std::move(rule), Match::conceivable, std::string(path)});
    }
  }
  return settle(std::move(hits));
}

bool Matcher::holds_for(const Sought& sought, const std::string& file) const {
  const Rule& rule = sought.hit.rule;
  if (!sought.pattern.covers(file)) return false;
  if (rule.op == Op::deny) return true;
  const Hits hits = for_path(rule.subject, file);
  return std::any_of(hits.begin(), hits.end(), [](const Hit& hit) { return hit.rule.op == Op::ask; });
}

bool Matcher::search(std::span<Sought> rules, const std::string& reach, const Call& call) {
  struct Folder {
    std::string path;
    std::vector<Sought*> rules;  ///< Those that could cover something in it.
  };
  const auto depth = [](std::string_view path) { return std::ranges::count(path, '/'); };
  std::deque<Folder> folders = {{std::string(effects::fixed_part(reach))}};
  for (Sought& sought : rules) folders[0].rules.push_back(&sought);

  for (; !folders.empty(); folders.pop_front()) {
    Folder& folder = folders.front();
    for (const machine::Entry& entry : anchors_.machine->list(folder.path)) {
      std::erase_if(folder.rules, [](const Sought* sought) { return sought->hit.match == Match::yes; });
      if (folder.rules.empty()) break;
      if (++files_searched_ > kMostFilesSearched) return false;
      const std::string file = path::join(folder.path, entry.name);
      if (entry.type != machine::FileType::directory) {
        const std::string lower = to_lower(file);
        for (Sought* sought : folder.rules) {
          if (contains(lower, sought->key) && effects::could_be_path(reach, file) &&
              passes_filter(call, file) && holds_for(*sought, file)) {
            sought->hit = {std::move(sought->hit.rule), Match::yes, file};
          }
        }
      } else if (contains(reach, kAnyFolders) || depth(file) < depth(reach)) {
        const bool is_bulk = is_one_of(entry.name, {".git", "node_modules"});
        Folder inner{file};
        std::ranges::copy_if(folder.rules, std::back_inserter(inner.rules), [&](const Sought* sought) {
          return (!is_bulk || contains(sought->hit.rule.pattern, entry.name)) &&
                 sought->pattern.could_cover_beneath(file);
        });
        if (!inner.rules.empty()) folders.push_back(std::move(inner));
      }
    }
  }
  return true;
}

void Matcher::add_path_hits(Subject subject, const Effect& effect, const Call& call, Hits& hits) {
  if (!rules_.has(subject)) return;
  const auto is_folder = [&] {
    return anchors_.machine->type(effect.target) == machine::FileType::directory;
  };
  // A read rule hides a folder's names, but not that a file exists.
  const bool binds = subject != Subject::read || effect.reach != Reach::name ||
                     effect.access == Access::execute || is_folder();
  bool is_denied = false;
  for (Hit& hit : for_path(subject, effect.target, effect.spelled)) {
    is_denied |= hit.rule.op == Op::deny;
    if (binds || hit.rule.op == Op::allow) hits.push_back(std::move(hit));
  }
  if (is_denied || !binds || effect.reach == Reach::name || contains(effect.target, kAnyText)) return;

  const bool is_tree = effect.reach == Reach::tree && (has_hole(effect.target) || is_folder());
  if (!is_tree && !has_hole(effect.target)) return;
  const std::string reach = is_tree ? path::join(effect.target, {&kAnyFolders, 1}) : effect.target;
  std::vector<Sought> rules;
  for (const Rule& rule : rules_.find_by_part(subject, reach)) {
    if (rule.op == Op::allow) continue;
    const PathPattern& pattern = pattern_of(rule);
    if (pattern.could_cover(reach))
      rules.push_back({pattern, index_key(rule), {rule, Match::conceivable, reach}});
  }
  if (rules.empty()) return;
  // A write may make a file that is not there yet.
  const bool is_certain = search(rules, reach, call) && (is_tree || effect.access != Access::write);
  for (Sought& sought : rules) {
    if (sought.hit.match == Match::yes || !is_certain) hits.push_back(std::move(sought.hit));
  }
}

Hits Matcher::for_effect(const Effect& effect, const Call& call) {
  if (effect.reach == Reach::none && !effect.target.starts_with('/')) {
    const bool is_address = effect.scope == Scope::network || contains(effect.target, "://");
    if (!is_address || effect.target.empty() || !rules_.has(Subject::fetch)) return {};
    Hits hits = for_address(effect.target);
    if (effect.access != Access::read)
      std::erase_if(hits, [](const Hit& hit) { return hit.rule.op == Op::allow; });
    return hits;
  }
  Hits hits;
  if (effect.access == Access::write) {
    add_path_hits(Subject::edit, effect, call, hits);
  } else {
    // Running a file reads it, but an allow to read is none to run.
    add_path_hits(Subject::read, effect, call, hits);
    if (effect.access == Access::execute) {
      std::erase_if(hits, [](const Hit& hit) { return hit.rule.op == Op::allow; });
    } else if (rules_.has(Subject::edit)) {
      for (Hit& hit : for_path(Subject::edit, effect.target)) {
        if (hit.rule.op == Op::allow) hits.push_back({std::move(hit.rule)});
      }
    }
  }
  if (effect.scope != Scope::workspace) add_path_hits(Subject::external_directory, effect, call, hits);
  return hits;
}

}  // namespace ambit::policy
