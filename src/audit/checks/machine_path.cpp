#include <algorithm>

#include "audit/checks/checks.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

struct MachinePath {
  std::string_view text;  ///< Up to and including the name that ties it down.
  bool is_home;
};

/// One slash between names, however a shell, a regex or Windows wrote it. A URL keeps its two.
std::string with_plain_slashes(std::string_view text) {
  std::string plain;
  for (size_t i = 0; i < text.size(); ++i) {
    const char c = text[i] == '\\' ? '/' : text[i];
    const bool is_url = text[i] == '/' && plain.size() > 3 && plain.ends_with(":/") &&
                        is_letter(plain[plain.size() - 3]) && is_letter(plain[plain.size() - 4]);
    if (c != '/' || !plain.ends_with('/') || is_url) plain += c;
  }
  return replace_all(plain, "file://", " /");
}

bool continues_name(char c) {
  return is_name_char(c) || contains(".-@+", c) || (c & 0x80) != 0;
}

/// Whether a path can begin after this text.
bool ends_word(std::string_view before) {
  const size_t size = before.size();
  const bool is_short_option = size >= 3 && before.substr(size - 3, 2) == " -" && is_upper(before.back());
  return size == 0 || is_short_option ||
         !(continues_name(before.back()) || contains("/*~})]%", before.back()));
}

/// Removes and returns `/name`. Empty if a placeholder, a variable or a wildcard stands there.
std::string take_name(std::string_view& path) {
  if (!path.starts_with('/')) return {};
  const size_t end = std::find_if_not(path.begin() + 1, path.end(), continues_name) - path.begin();
  std::string name = to_lower(path.substr(1, end - 1));
  path.remove_prefix(end);
  return name.starts_with('.') ? "" : name;
}

bool is_somebody(std::string_view name) {
  return !name.empty() && !name.starts_with("your") &&
         !is_one_of(name, {"username", "user_name", "user-name", "you", "name", "xxx", "shared", "public",
                           "default", "linuxbrew"});
}

std::optional<MachinePath> path_at(std::string_view start) {
  std::string_view rest = start;
  const auto found = [&](bool is_home) {
    return MachinePath{start.substr(0, start.size() - rest.size()), is_home};
  };
  const auto unless_placeholder = [&](bool is_home) {
    return is_somebody(take_name(rest)) ? std::optional(found(is_home)) : std::nullopt;
  };
  bool is_drive = start.size() > 2 && is_letter(start[0]) && start.substr(1, 2) == ":/";
  if (is_drive) rest.remove_prefix(2);
  std::string name = take_name(rest);
  const bool is_mount = !is_drive && is_one_of(name, {"mnt", "cygdrive"});
  if (is_mount) name = take_name(rest);
  // `/c` alone is an option of a Windows program, and `/a/b/` more often belongs to sed.
  if (!is_drive && name.size() == 1 && name[0] >= 'c' && name[0] <= 'h' && rest.starts_with('/')) {
    is_drive = true;
    name = take_name(rest);
    if (name.size() < 2 && !is_mount) return std::nullopt;
  }
  if (name.empty()) return std::nullopt;
  if (is_drive) {
    if (name == "users") return unless_placeholder(true);
    if (name == "program" && rest.starts_with(" Files"))
      rest.remove_prefix(std::min(rest.find('/'), rest.size()));
    return is_one_of(name, {"windows", "programdata", "temp", "tmp"}) ? std::nullopt
                                                                      : std::optional(found(false));
  }
  if (is_mount) return is_one_of(name, {"user-data", "skills"}) ? std::nullopt : std::optional(found(false));
  if (is_one_of(name, {"private", "var", "export"})) {
    std::string inner = take_name(rest);
    if (inner == "var") inner = take_name(rest);
    return is_one_of(inner, {"home", "folders"}) ? unless_placeholder(inner == "home") : std::nullopt;
  }
  if (start.starts_with("/Users/") || start.starts_with("/home/")) return unless_placeholder(true);
  if (name == "root" && rest.starts_with('/')) return found(true);
  // A mounted disk is `/media/USER/DISK/…`, and `/media/uploads` belongs to a web application.
  const bool is_disk = name == "media" && split(rest.substr(0, rest.find(' ')), "/*").size() > 2;
  if (is_disk || start.starts_with("/Volumes/") || name == "wsl.localhost") return unless_placeholder(false);
  return std::nullopt;
}

/// `~ann/`, and the name that Claude Code gives a project's folders: `-Users-ann-src`.
std::optional<MachinePath> encoded_home_at(std::string_view start, bool begins_word) {
  const bool is_tilde = begins_word && start.starts_with('~') && start.size() > 1 && is_letter(start[1]);
  const size_t lead = is_tilde ? 1 : start.starts_with("/-Users-") ? 8 : start.starts_with("/-home-") ? 7 : 0;
  if (lead == 0) return std::nullopt;
  const size_t end =
      std::find_if_not(start.begin() + lead, start.end(), is_tilde ? continues_name : is_name_char) -
      start.begin();
  const bool is_whole = end > lead && end < start.size() && start[end] == (is_tilde ? '/' : '-');
  return is_whole ? std::optional(MachinePath{start.substr(0, end), true}) : std::nullopt;
}

/// A home folder if there is one, else the first other path.
std::optional<MachinePath> find_machine_path(std::string_view text) {
  std::optional<MachinePath> first;
  for (size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    // The shell has eaten the backslashes of `C:\Users\ann`.
    if (rest.starts_with("C:Users") && ends_word(text.substr(0, at)))
      return MachinePath{rest.substr(0, rest.find(' ')), true};
    const bool is_drive = rest.substr(1).starts_with(":/");
    if (!is_drive && !contains("/~", rest[0])) continue;
    const bool begins_word = ends_word(text.substr(0, at));
    std::optional<MachinePath> found = encoded_home_at(rest, begins_word);
    if (!found && begins_word) found = path_at(rest);
    if (found && found->is_home) return found;
    if (!first) first = found;
  }
  return first;
}

bool is_run_elsewhere(std::string_view command) {
  return is_one_of(take_until(command, ' '), {"docker", "podman", "kubectl", "ssh", "adb"});
}

}  // namespace

void check_machine_path(const Review& review, const NativeRule& rule) {
  if (rule.topic == Topic::fetch || rule.generated) return;
  const std::string text = with_plain_slashes(subject_of(review.document, rule));
  const std::optional<MachinePath> found = find_machine_path(text);
  if (!found || (is_run_elsewhere(text) && (found->text == "/root" || found->text.starts_with("/mnt/")) &&
                 !contains(text, " -v ")))
    return;
  const bool is_path_rule = rule.topic == Topic::read || rule.topic == Topic::edit;
  review.add(
      Check::machine_path, Severity::error, rule,
      concat(quoted(found->text),
             found->is_home ? " is one person's home folder" : " is a path on one machine", ", so this rule ",
             rule.op == Op::allow ? "matches" : "protects", " nothing anywhere else"),
      is_path_rule ? "Start the path at the project or, with `~/`, at the home folder."
                   : "Use a path from the project's top, or put the program on PATH and name it bare.");
}

}  // namespace ambit::audit
