// The commands that only look. They matter for the secrets that they show and the paths that they print.

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/search.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"
#include "effects/programs/roles.hpp"

namespace ambit::effects::git {
namespace {

constexpr std::string_view kPatchOptions =
    "-p -u --patch -U -c --cc -L --binary --patch-with-stat --patch-with-raw --word-diff";
constexpr std::string_view kSummaryOptions =
    "-s --no-patch --quiet --stat --numstat --shortstat --compact-summary --summary --raw --name-only "
    "--name-status";

/// Shows what a pathspec names. One that is a pattern counts only if it spells a secret's name.
void show_pathspec(Process& process, const Value& given) {
  const Pathspec spec(given.text);
  if (spec.excludes) return;
  if (spec.is_plain()) return print_file(process, given);
  if (is_secret_name(path::name(glob_to_holes(spec.path)))) expose_secret(process, spec.path);
}

/// Shows the file in `REVISION:PATH`, or in the `START,END:PATH` of `git log -L`.
void show_object(Process& process, const Value& object) {
  const std::string name = object.text.substr(object.text.rfind(':') + 1);
  const bool from_here = name.starts_with("./") || name.starts_with("../");
  const std::string top = from_here || has_hole(name) ? "" : Checkout(process).top();
  show_pathspec(process, object.with(path::join(top, name.starts_with('/') ? "." : name)));
}

bool names_object(std::string_view word) {
  return contains(word, ':') && !word.starts_with(":(") && !word.starts_with(":!") &&
         !word.starts_with(":^") && !word.starts_with(":/");
}

void show_operands(Process& process, bool shows_content) {
  const Operands operands(process);
  const bool compares_files = process.invocation.has("--no-index");
  for (const Value& word : operands.before) {
    if (compares_files && shows_content) {
      archive_path(process, word);
    } else if (names_object(word.text)) {
      show_object(process, word);
      process.held |= kCommitted;
    } else if (shows_content && (is_secret_name(path::name(word.text)) || looks_like_path(process, word))) {
      show_pathspec(process, word);
    }
  }
  if (!shows_content) return;
  for (const Value& word : operands.after)
    compares_files ? archive_path(process, word) : show_pathspec(process, word);
  process.held |= kFileContent;
}

/// Lines that stand for the files which the pathspecs select, as seen from the working directory.
Value listed_files(const Process& process, std::span<const Value> pathspecs, Traits traits) {
  Value lines{"", static_cast<Traits>(traits | kSomeLines)};
  for (const Value& given : pathspecs) {
    const Pathspec spec(given.text);
    if (spec.excludes) continue;
    if (spec.is_plain()) {
      lines.text += type_at(process, given) == FileType::file ? given.text + "\n" : files_beneath(given.text);
    } else if (spec.path.starts_with('*') && !contains(spec.path, '/') && spec.path == given.text) {
      lines.text += concat(std::string{kAnyFolders, '/'}, glob_to_holes(spec.path), "\n");
    } else if (spec.from_top || contains(spec.path, "..") || contains(spec.path, kAnyText)) {
      return Value::unknown();
    } else {
      lines.text += files_beneath(".");
    }
  }
  if (lines.text.empty()) lines.text = files_beneath(".");
  return lines;
}

void print_changed_names(Process& process) {
  if (!process.invocation.has("--name-only") || process.invocation.has("--no-index")) return;
  // The names start at the top, wherever git was run, so only a pattern for the file's own name carries over.
  std::vector<Value> patterns = Operands(process).after;
  const auto is_name_pattern = [](const Value& given) { return given.text.starts_with('*'); };
  if (!std::all_of(patterns.begin(), patterns.end(), is_name_pattern)) patterns.clear();
  process.outcome.output = listed_files(process, patterns, kNotHidden);
}

Search read_search(const Process& process, std::vector<Value>& operands) {
  const catalog::Invocation& invocation = process.invocation;
  Search search;
  search.syntax = invocation.has("-F")   ? Search::Syntax::fixed
                  : invocation.has("-E") ? Search::Syntax::extended
                                         : Search::Syntax::basic;
  search.ignores_case = invocation.has("-i");
  search.sees_ignored = invocation.has("--no-exclude-standard") ||
                        (invocation.has("--no-index") && !invocation.has("--exclude-standard"));
  for (const Value& pattern : process.option_values("-e")) search.patterns.push_back(pattern.text);
  if (!invocation.has("-e -f") && !operands.empty()) {
    search.patterns.push_back(operands.front().text);
    operands.erase(operands.begin());
  }
  if (invocation.has("-v -f --not")) search.patterns.clear();
  return search;
}

/// Searches the secret files among the tracked ones. Returns false if it cannot be told which those are.
bool search_tracked(Process& process, std::span<const Value> pathspecs, const Search& search) {
  const Checkout checkout(process);
  const auto tracked = checkout.repository() ? checkout.repository()->tracked("") : std::nullopt;
  if (!tracked) return false;
  const Selection selection(process, checkout.top(), pathspecs);
  for (const std::string& file : *tracked) {
    if (is_secret_name(path::name(file)) && selection.selects(file))
      search_secret(process, path::join(checkout.top(), file), search);
  }
  return true;
}

}  // namespace

void diff(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  show_operands(process, invocation.has(kPatchOptions) || !invocation.has(kSummaryOptions));
  print_changed_names(process);
}

void archive(Process& process) {
  show_operands(process, true);
  process.held |= kCommitted;
}

void log(Process& process) {
  show_operands(process, process.invocation.has(kPatchOptions));
  for (const Value& range : process.option_values("-L")) show_object(process, range);
  print_changed_names(process);
}

void grep(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  auto [before, pathspecs] = Operands(process);
  const Search search = read_search(process, before.empty() ? pathspecs : before);
  for (const Value& word : before) {
    if (invocation.double_dash == 0 && looks_like_path(process, word)) pathspecs.push_back(word);
  }
  if (invocation.has("-l"))
    process.outcome.output = listed_files(process, pathspecs, search.sees_ignored ? 0 : kNotHidden);
  if (invocation.has("-l -c")) return;

  process.held |= kFileContent;
  for (const Value& word : before) {
    if (names_object(word.text)) show_object(process, word);
  }
  for (const Value& given : pathspecs) show_pathspec(process, given);
  Search among_tracked = search;
  among_tracked.sees_ignored = true;
  if (!invocation.has("--no-index --untracked") && search_tracked(process, pathspecs, among_tracked)) return;
  if (pathspecs.empty()) pathspecs = {{"."}};
  for (const Value& given : pathspecs)
    search_path(process, Pathspec(given.text).is_plain() ? given : Value{"."}, search);
}

void ls_files(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  if (invocation.has("--stage --format --full-name")) return;
  process.outcome.output =
      listed_files(process, process.operand_values(), invocation.has("--others") ? 0 : kNotHidden);
}

void rev_parse(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const std::vector<Value> operands = process.operand_values();
  Value& output = process.outcome.output;
  if (invocation.has("--show-prefix --show-cdup --git-path --resolve-git-dir --sq-quote --parseopt --prefix "
                     "--show-superproject-working-tree"))
    return;
  if (!invocation.has("--show-toplevel --absolute-git-dir --git-common-dir")) {
    const bool names_branch =
        invocation.has("--abbrev-ref") && operands.size() == 1 && operands[0].text == "HEAD";
    output = names_branch ? current_branch_line() : Value{concat(any_name(), "\n"), kGenerated};
    return;
  }
  const Checkout checkout(process);
  if (checkout.top().empty() || !operands.empty()) return;
  if (invocation.has("--show-toplevel")) {
    output = {checkout.top() + "\n"};
  } else {
    const machine::GitFolders& folders = checkout.refs().folders();
    output = {(invocation.has("--git-common-dir") ? folders.common : folders.own) + "\n"};
  }
}

}  // namespace ambit::effects::git
