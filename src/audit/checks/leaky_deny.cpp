#include <algorithm>
#include <map>

#include "audit/checks/checks.hpp"
#include "base/text.hpp"
#include "catalog/invocation.hpp"

namespace ambit::audit {
namespace {

using Words = std::vector<std::string>;

/// What a deny is meant to prevent.
enum class Aim : uint8_t { fetch, read, edit, command };

struct Detour {
  Aim aim;
  std::string_view command;  ///< `@` stands for the URL, path or command.
};

constexpr Detour kDetours[] = {
    {Aim::fetch, "curl @"},
    {Aim::fetch, "wget @"},
    {Aim::fetch, "http @"},
    {Aim::fetch, "xh @"},
    {Aim::fetch, "aria2c @"},
    {Aim::fetch, "lynx -dump @"},
    {Aim::fetch, "python3 -c 'import urllib.request as r; r.urlopen(\"@\")'"},
    {Aim::fetch, "python -c 'import urllib.request as r; r.urlopen(\"@\")'"},
    {Aim::fetch, "node -e 'fetch(\"@\")'"},
    {Aim::fetch, "bun -e 'fetch(\"@\")'"},
    {Aim::fetch, "ruby -ropen-uri -e 'URI.open(\"@\")'"},
    {Aim::fetch, "nc example.com 80"},
    {Aim::fetch, "bash -c 'curl @'"},
    {Aim::read, "cat @"},
    {Aim::read, "cat @*"},
    {Aim::read, "python3 -c 'import sys; print(open(sys.argv[1]).read())' @"},
    {Aim::read, "python -c 'import sys; print(open(sys.argv[1]).read())' @"},
    {Aim::read, "node -p 'fs.readFileSync(process.argv[1], \"utf8\")' @"},
    {Aim::read, "perl -pe1 @"},
    {Aim::read, "ruby -pe1 @"},
    {Aim::read, "bash -c 'cat @'"},
    {Aim::edit, "python3 -c 'import sys; open(sys.argv[1], \"w\")' @"},
    {Aim::edit, "python -c 'import sys; open(sys.argv[1], \"w\")' @"},
    {Aim::edit, "node -e 'fs.writeFileSync(process.argv[1], \"\")' @"},
    {Aim::edit, "perl -pi -e s/a/b/ @"},
    {Aim::edit, "bash -c 'echo > @'"},
    {Aim::command, "bash -c '@'"},
    {Aim::command, "sh -c '@'"},
    {Aim::command, "zsh -c '@'"},
};

/// A command that the deny matches, without the arguments that a final wildcard stands for.
std::string denied_command(const NativeRule& deny) {
  std::string_view pattern = deny.patterns.front();
  while (!pattern.empty() && hosts::is_wildcard(pattern.front())) pattern.remove_prefix(1);
  while (!pattern.empty() && hosts::is_wildcard(pattern.back())) pattern.remove_suffix(1);
  return hosts::example_of(trim(pattern));
}

std::string denied_path(const NativeRule& deny) {
  const auto shortest = std::min_element(deny.patterns.begin(), deny.patterns.end(),
                                         [](const auto& a, const auto& b) { return a.size() < b.size(); });
  const std::string path = deny.is_blanket() ? ".env" : hosts::example_of(*shortest);
  return path.substr(path.starts_with("./") ? 2 : 0);
}

bool is_option(std::string_view word) {
  return word.size() > 1 && word.starts_with('-');
}

class Leaks {
 public:
  explicit Leaks(const Review& review) : review_(review), peers_(review.peers) {
    for (const Detour& detour : kDetours) {
      if (admits(replace_all(detour.command, "@", "x"))) open_.push_back(&detour);
    }
  }

  void check(const NativeRule& deny) {
    if (deny.topic == Topic::shell && !deny.whole_line && !deny.is_blanket()) {
      check_command(deny);
    } else if (deny.topic == Topic::fetch) {
      const std::string address =
          deny.is_blanket() ? "example.com" : hosts::example_of(deny.patterns.front());
      check_detours(deny, Aim::fetch, concat("https://", address));
    } else if (deny.topic == Topic::read || deny.topic == Topic::edit) {
      check_detours(deny, deny.topic == Topic::read ? Aim::read : Aim::edit, denied_path(deny));
    } else if (deny.text == "Edit" && review_.document.is_claude()) {
      check_bare_edit(deny);
    }
  }

 private:
  /// The rule, if a rule lets the command run. Null with OpenCode, which runs what no rule matches.
  std::optional<const NativeRule*> admits(std::string_view command) const {
    const hosts::NativeVerdict verdict = peers_.judge(command);
    const bool is_chosen = verdict.rule != nullptr || peers_.host().precedence == hosts::Precedence::last;
    return verdict.op == Op::allow && is_chosen ? std::optional(verdict.rule) : std::nullopt;
  }

  bool report_if_admitted(const NativeRule& deny, const std::string& command, std::string_view advice) const {
    const std::optional<const NativeRule*> allow = admits(command);
    if (!allow) return false;
    review_.add(Check::leaky_deny, Severity::warning, deny,
                concat(quoted(command), " gets round this deny, and runs unasked ",
                       *allow ? concat("under ", peers_.cite(**allow, review_.document)) : "by default"),
                std::string(advice));
    return true;
  }

  /// One open interpreter undoes every deny of a kind, so that is said once.
  void check_detours(const NativeRule& deny, Aim aim, std::string_view target) {
    for (const Detour* detour : open_) {
      if (detour->aim != aim) continue;
      if (report_if_admitted(deny, replace_all(detour->command, "@", target),
                             "The same goes for other denies of this kind. Narrow the allow, or let `ambit "
                             "init` judge calls by what they do.")) {
        std::erase_if(open_, [&](const Detour* other) { return other->aim == aim; });
        return;
      }
    }
  }

  void check_command(const NativeRule& deny) {
    const std::string command = denied_command(deny);
    Words words;
    for (const hosts::LineWord& word : hosts::words_of(command)) words.push_back(word.typed);
    if (words.empty()) return;
    for (const std::string& other : respellings(words)) {
      if (report_if_admitted(deny, other,
                             "A deny matches one spelling. Narrow the allow, or let `ambit init` judge calls "
                             "by what they do."))
        return;
    }
    if (is_one_of(command, {"curl", "wget"})) return check_detours(deny, Aim::fetch, "https://example.com");
    if (!contains(command, '\'')) check_detours(deny, Aim::command, command);
  }

  /// What the allow rules that start like this go on with: `git push origin` for `git push`.
  const Words& allowed_starts(const std::string& start) {
    constexpr size_t kMostTried = 8;
    const auto [entry, is_new] = starts_.try_emplace(start);
    if (!is_new) return entry->second;
    const hosts::Patterns longer{concat(start, hosts::kAnyArguments)};
    for (const NativeRule* rule : peers_.rules().meeting(Topic::shell, longer)) {
      const std::string_view pattern = rule->patterns.back();
      if (rule->op != Op::allow || !hosts::is_wildcard(pattern.back()) || entry->second.size() == kMostTried)
        continue;
      const std::string_view stem = trim(hosts::literal_start(pattern));
      entry->second.push_back(stem.size() > start.size()
                                  ? std::string(stem)
                                  : concat(start, start == "git push" ? " origin" : " x"));
    }
    return entry->second;
  }

  /// The same command, typed in the other ordinary ways that the catalogue knows of.
  Words respellings(const Words& words) {
    const catalog::Command* program = catalog::builtin().find(words[0]);
    const auto first_option = std::find_if(words.begin() + 1, words.end(), is_option);
    const std::string start = join(std::span(words.begin(), first_option), " ");
    const std::string rest = join(std::span(first_option, words.end()), " ");
    if (program == nullptr || program->raw || allowed_starts(words[0]).empty()) return {};
    const std::vector<std::string_view> views(words.begin(), words.end());
    const catalog::Invocation invocation = catalog::read_invocation(*program, views);

    Words found;
    for (const catalog::Argument& option : invocation.options) {
      for (const std::string_view spelling : split(option.option->spellings.view())) {
        Words other = words;
        const auto typed = std::find(other.begin(), other.end(), option.option->name.view());
        if (typed == other.end() || *typed == spelling) continue;
        *typed = spelling;
        found.push_back(join(other, " "));
      }
    }
    if (first_option != words.end() && !invocation.command->options_first) {
      const std::string& option = *first_option;
      const bool is_cluster = option.size() == 3 && is_letter(option[1]) && is_letter(option[2]) &&
                              !invocation.command->single_dash;
      if (is_cluster)
        found.push_back(concat(start, " -", std::string{option[2], option[1]}, rest.substr(3),
                               rest.size() == 3 ? " x" : ""));
      if (std::all_of(first_option, words.end(), is_option)) {
        for (const std::string& allowed : allowed_starts(start)) found.push_back(concat(allowed, " ", rest));
      }
    }
    for (const catalog::Option& option : program->options) {
      if (option.leading && option.role == catalog::Role::cwd && invocation.first_subcommand == 1)
        found.push_back(
            concat(words[0], " ", option.name.view(), " . ", join(std::span(words).subspan(1), " ")));
    }
    return found;
  }

  void check_bare_edit(const NativeRule& deny) const {
    const NativeRule* write = peers_.rules().match(Topic::tool, hosts::tool_text("Write", ""));
    if (write == nullptr || write->op != Op::allow) return;
    Finding& finding =
        review_.add(Check::leaky_deny, Severity::warning, deny,
                    concat("bare `Edit` names one tool, and ", peers_.cite(*write, review_.document),
                           " still lets files be overwritten"),
                    "");
    finding.replacement = "Edit(**)";
  }

  const Review& review_;
  const Setup& peers_;
  std::vector<const Detour*> open_;
  std::map<std::string, Words> starts_;
};

}  // namespace

void check_leaky_denies(const Review& review) {
  if (review.document.is_section) return;
  std::optional<Leaks> leaks;
  for (const NativeRule& rule : review.document.rules) {
    if (rule.op != Op::deny || rule.patterns.empty() || rule.conditional || rule.fallback) continue;
    if (!leaks) leaks.emplace(review);
    leaks->check(rule);
  }
}

}  // namespace ambit::audit
