#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/search.hpp"
#include "effects/handlers/handlers.hpp"
#include "effects/programs/roles.hpp"

namespace ambit::effects::handlers {
namespace {

/// What grep and its kin have in common. Each entry gives its options the long names used here.
void search(Process& process, Search how, bool recursive) {
  const catalog::Invocation& invocation = process.invocation;
  std::vector<Value> paths = process.operand_values();
  for (Value& pattern : process.option_values("--regexp")) how.patterns.push_back(std::move(pattern.text));
  if (!invocation.has("--regexp --file --files") && !paths.empty()) {
    how.patterns.push_back(std::move(paths[0].text));
    paths.erase(paths.begin());
  }
  if (invocation.has("--file --invert-match --passthru")) how.patterns.clear();
  if (invocation.has("--fixed-strings")) how.syntax = Search::Syntax::fixed;
  how.ignores_case |= invocation.has("--ignore-case --smart-case");
  if (paths.empty() && recursive) paths.push_back({"."});

  for (Value& path : paths) {
    // A file that is named is searched even if it is hidden or ignored, and a folder brings all its files
    // along.
    if (!path.is_exact() && !path.has(kGenerated)) how.sees_hidden = how.sees_ignored = true;
    if (recursive) path.traits &= ~kFiltered;
  }

  const bool prints_names = invocation.has("--files-with-matches --files-without-match --files");
  const bool prints_lines = !prints_names && !invocation.has("--count --quiet");
  Value output = Value::unknown();
  if (prints_names) output = {"", static_cast<Traits>(kSomeLines | (how.sees_hidden ? 0 : kNotHidden))};
  for (const Value& path : paths) {
    const bool is_folder = recursive && type_at(process, path) != FileType::file && path.is_exact();
    if (!prints_lines) {
      const std::optional<Place> place = is_folder ? resolve(process, path) : std::nullopt;
      place ? record(process, *place, Access::read, Effect::Reach::tree) : read_file(process, path);
    } else if (recursive || !path.is_exact()) {
      search_path(process, path, how);
    } else {
      print_file(process, path);
    }
    if (!prints_names) continue;
    std::string line = is_folder ? files_beneath(path.text) : path.text + "\n";
    if (is_folder && how.included.size() == 1 && !contains(how.included[0], '/')) {
      line.replace(line.size() - 2, 1, glob_to_holes(how.included[0]));
    }
    output.append({line, static_cast<Traits>(path.traits & kNotHidden)});
  }
  if (invocation.has("--files-with-matches") && !invocation.has("--search-zip --pre --multiline")) {
    output.traits |= kFiltered;
    filter_by_content(process.session, std::move(how));
  }

  const bool filters =
      paths.empty() && prints_lines && !invocation.has("--only-matching --line-number --replace");
  if (filters) output = {process.input.text, static_cast<Traits>(process.input.traits | kSomeLines)};
  const bool numbers_lines =
      invocation.has("--line-number") && prints_lines && !invocation.has("-A -B -C -H");
  const bool has_one_file =
      paths.empty() || (paths.size() == 1 && paths[0].is_exact() && !paths[0].has(kUnmatchedGlob) &&
                        type_at(process, paths[0]) != FileType::directory);
  if (numbers_lines && has_one_file) output = {concat(any_name(), ":", any_text(), "\n"), kSomeLines};
  if (invocation.has("--count") && paths.size() < 2 && !recursive) output = {any_name() + "\n", kGenerated};
  process.outcome.output = std::move(output);
}

}  // namespace

void grep(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const bool extended = invocation.has("-E -P") || process.words[0].text.ends_with("egrep");
  Search how{.syntax = extended ? Search::Syntax::extended : Search::Syntax::basic};
  if (process.words[0].text.ends_with("fgrep")) how.syntax = Search::Syntax::fixed;
  for (Value& glob : process.option_values("--include")) how.included.push_back(std::move(glob.text));
  search(process, std::move(how),
         invocation.has("--recursive") || invocation.value("--directories") == "recurse");
}

void ripgrep(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  Search how{.sees_hidden = invocation.has("--hidden") || process.option_values("-u").size() > 1,
             .sees_ignored = invocation.has("-u --no-ignore")};
  for (Value& glob : process.option_values("--glob")) {
    if (!glob.text.starts_with('!')) how.included.push_back(std::move(glob.text));
    if (glob.text.starts_with('!') && !contains(glob.text, '/'))
      process.excluded.push_back(glob.text.substr(1));
  }
  // With no path it searches its input if that is a pipe, and otherwise the working directory.
  const bool has_path = invocation.operands.size() > (invocation.has("--regexp --file") ? 0U : 1U);
  search(process, std::move(how), has_path || invocation.has("--files") || process.input == Value::unknown());
}

}  // namespace ambit::effects::handlers
