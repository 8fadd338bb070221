#include "effects/actions/search.hpp"

#include <re2/re2.h>

#include <algorithm>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/files.hpp"
#include "effects/search_memory.hpp"

namespace ambit::effects {
namespace {

/// Rewrites a grep pattern for RE2. Word boundaries and other doubtful parts may match more, never less.
std::string to_re2(std::string_view pattern, Search::Syntax syntax) {
  std::string result;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const bool escaped = pattern[i] == '\\' && i + 1 < pattern.size();
    const char c = pattern[i += escaped ? 1 : 0];
    if (escaped && (c == '<' || c == '>')) continue;
    const bool flipped = syntax == Search::Syntax::basic && contains("|(){}+?", c);
    if (escaped != flipped) result += '\\';
    result += c == '\n' ? '|' : c;
  }
  return result;
}

bool is_literal(std::string_view pattern, Search::Syntax syntax) {
  if (syntax == Search::Syntax::fixed) return !contains(pattern, '\n');
  return pattern.find_first_of(syntax == Search::Syntax::basic ? "\\.*[^$\n" : "\\.*[^$\n|(){}+?") ==
         pattern.npos;
}

bool could_match(const std::string& pattern, const Search& search, const std::string& content) {
  if (has_hole(pattern)) return true;
  if (is_literal(pattern, search.syntax)) {
    return search.ignores_case ? contains(to_lower(content), to_lower(pattern)) : contains(content, pattern);
  }
  if (search.syntax == Search::Syntax::fixed) return true;
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  options.set_case_sensitive(!search.ignores_case);
  const RE2 regex(concat("(?m)", to_re2(pattern, search.syntax)), options);
  return !regex.ok() || RE2::PartialMatch(content, regex);
}

bool would_print(Session& session, const std::string& file, const Search& search) {
  const auto names_it = [&](const std::string& glob) {
    return could_be(glob_to_holes(path::name(glob)), path::name(file));
  };
  const auto braces_name_it = [&](const std::string& glob) {
    // `*.{ts,js}` is too common to let its hole stand for anything.
    const size_t open = glob.find('{');
    if (open == glob.npos || !glob.ends_with('}') || glob.rfind('{') != open) return names_it(glob);
    const auto choices = split(std::string_view(glob).substr(open + 1), ",}");
    return std::any_of(choices.begin(), choices.end(),
                       [&](auto choice) { return names_it(concat(glob.substr(0, open), choice)); });
  };
  if (!search.included.empty() &&
      std::none_of(search.included.begin(), search.included.end(), braces_name_it))
    return false;

  // A glob that names a file overrides the ignore rules.
  if (!search.sees_ignored && search.included.empty() && is_ignored(session, file, false)) return false;
  const std::optional<Value> content = content_of(session, file, kMebibyte);
  if (!content) return false;
  if (search.patterns.empty() || content->text.size() >= kMebibyte || contains(content->text, kAnyText))
    return true;
  return std::any_of(search.patterns.begin(), search.patterns.end(),
                     [&](const std::string& pattern) { return could_match(pattern, search, content->text); });
}

SearchMemory::Walk walk_for_secrets(Actor& actor, const std::string& folder, const Search& search,
                                    bool sees_hidden) {
  Session& session = actor.session;
  SearchMemory::Walk walk;
  const auto visit = [&](const std::string& file, const machine::Entry& entry) {
    if (!sees_hidden && entry.name.starts_with('.')) return Disk::Next::skip;
    if (is_excluded(actor, entry.name)) return Disk::Next::skip;
    if (entry.type == FileType::directory) {
      const bool skipped = catalog::is_listed("unsearched-folders", entry.name) ||
                           (catalog::is_listed("remade-folders", entry.name) && !search.sees_ignored &&
                            is_ignored(session, file, true));
      return skipped ? Disk::Next::skip : Disk::Next::enter;
    }
    if (entry.type == FileType::file && session.places.is_secret(file)) walk.secret_files.push_back(file);
    return Disk::Next::skip;
  };
  walk.is_complete = session.disk.walk(folder, visit);
  walk.visits = session.disk.visits();
  return walk;
}

SearchMemory::Walk remembered_walk(Actor& actor, const std::string& folder, const Search& search,
                                   bool sees_hidden) {
  constexpr size_t kMostRemembered = 256;
  Disk& disk = actor.session.disk;
  SearchMemory* memory = actor.session.world.searches.get();
  if (memory == nullptr || !disk.changes().empty())
    return walk_for_secrets(actor, folder, search, sees_hidden);

  std::string key =
      concat(std::to_string(disk.visits()), sees_hidden ? "h" : "", search.sees_ignored ? "i" : "", folder);
  for (const std::string& glob : actor.excluded) key.append(1, '\0').append(glob);
  if (memory->walks.size() == kMostRemembered) memory->walks.clear();
  auto entry = memory->walks.find(key);
  if (entry == memory->walks.end()) {
    entry = memory->walks.emplace(key, walk_for_secrets(actor, folder, search, sees_hidden)).first;
  }
  disk.visits() = entry->second.visits;
  return entry->second;
}

}  // namespace

void filter_by_content(Session& session, Search search) {
  session.filters.emplace_back([&session, search = std::move(search)](const std::string& file) {
    return would_print(session, file, search);
  });
}

void search_secret(Actor& actor, const std::string& file, const Search& search) {
  if (would_print(actor.session, file, search)) expose_secret(actor, file);
}

void search_path(Actor& actor, const Value& path, const Search& search) {
  Session& session = actor.session;
  const std::optional<Place> place = resolve(actor, path);
  const bool is_pattern = place && has_hole(place->path) && !session.places.is_secret(place->path);
  if (!place || (!is_pattern && session.disk.type(place->path) != FileType::directory))
    return print_file(actor, path);

  record(actor, *place, Access::read, is_pattern ? Effect::Reach::content : Effect::Reach::tree);
  actor.held |= kFileContent;
  const std::string folder(fixed_part(place->path));
  // A search of the system asks anyway, and may be too large to walk.
  if (session.places.scope_of(folder, Access::read) == Scope::system) return;
  if (session.places.is_installed(folder) || session.places.is_in("package-stores", folder)) return;

  const bool sees_hidden = (search.sees_hidden || !search.included.empty()) && !path.has(kNotHidden);
  const std::string beneath = is_pattern ? concat(place->path, "/", std::string{kAnyFolders}) : "";
  const SearchMemory::Walk walk = remembered_walk(actor, folder, search, sees_hidden);
  for (const std::string& file : walk.secret_files) {
    if (!is_pattern || (could_be_path(beneath, file) && passes_filters(session, path, file)))
      search_secret(actor, file, search);
  }
  if (!walk.is_complete) session.report.bound_reached("searches too many files to check for secrets");
}

}  // namespace ambit::effects
