#include "machine/git/config.hpp"

#include <optional>

#include "base/files.hpp"
#include "base/home.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::machine::git {
namespace {

/// Reads the settings of one file in order, as git-config(1) describes under "Syntax".
class Parser {
 public:
  explicit Parser(std::string_view text) : text_(replace_all(without_bom(text), "\r\n", "\n")) {}

  std::optional<std::pair<std::string, std::string>> next() {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (is_letter(c)) return setting();
      if (c == '[') {
        section();
      } else if (is_space(c)) {
        ++at_;
      } else {
        skip_line();
      }
    }
    return std::nullopt;
  }

 private:
  char peek() const { return at_ < text_.size() ? text_[at_] : '\n'; }
  char take() {
    const char c = peek();
    ++at_;
    return c;
  }
  void skip_line() {
    while (take() != '\n') {
    }
  }
  void skip_blanks() {
    while (peek() == ' ' || peek() == '\t') ++at_;
  }

  std::string name() {
    std::string result;
    while (is_name_char(peek()) || peek() == '-' || peek() == '.') result += to_lower(take());
    skip_blanks();
    return result;
  }

  void section() {
    ++at_;
    section_ = name();
    if (take() != '"') return;
    section_ += '.';
    for (char c = take(); c != '"' && c != '\n'; c = take()) section_ += c == '\\' ? take() : c;
    ++at_;
  }

  std::pair<std::string, std::string> setting() {
    std::string key = concat(section_, ".", name());
    if (peek() != '=') return {key, "true"};
    ++at_;
    skip_blanks();
    return {key, value()};
  }

  std::string value() {
    std::string result;
    size_t kept = 0;  // Unquoted blanks at the end are dropped.
    bool quoted = false;
    for (char c = take(); c != '\n'; c = take()) {
      if (!quoted && (c == '#' || c == ';')) {
        skip_line();
        break;
      }
      if (c == '"') {
        quoted = !quoted;
      } else if (c != '\\') {
        result += c;
      } else if (const char escaped = take(); escaped != '\n') {
        result += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped;
      }
      if (quoted || !is_space(c)) kept = result.size();
    }
    return result.substr(0, kept);
  }

  std::string text_;
  size_t at_ = 0;
  std::string section_;
};

}  // namespace

std::string canonical_key(std::string_view key) {
  const size_t first = key.find('.');
  if (first == key.npos) return to_lower(key);
  const size_t last = key.rfind('.');
  return concat(to_lower(key.substr(0, first)), key.substr(first, last - first), to_lower(key.substr(last)));
}

bool is_true(std::string_view value) {
  return !is_one_of(to_lower(value), {"", "false", "no", "off", "0"});
}

Config::Config(const Machine& machine, const Environment& environment, const GitFolders& folders)
    : home_(environment.home) {
  load(machine, "/etc/gitconfig");
  load(machine, environment.config_home + "/git/config");
  load(machine, home_ + "/.gitconfig");
  if (folders.own.empty()) return;
  load(machine, folders.common + "/config");
  if (is_on("extensions.worktreeConfig")) load(machine, folders.own + "/config.worktree");
}

void Config::load(const Machine& machine, const std::string& file) {
  if (--files_left_ < 0) return;
  Parser parser(machine.read(file, kMebibyte).value_or(""));
  while (auto setting = parser.next()) {
    auto& [key, value] = *setting;
    if (key == "include.path" || matches_stars("includeif.*.path", key)) {
      load(machine, path::join(path::parent(file), with_home(value, home_)));
    } else {
      settings_.push_back({std::move(key), std::move(value)});
    }
  }
}

void Config::set(std::string_view key, std::string value) {
  settings_.push_back({canonical_key(key), std::move(value)});
}

std::vector<std::string> Config::all(std::string_view key) const {
  const std::string wanted = canonical_key(key);
  std::vector<std::string> values;
  for (const Setting& setting : settings_) {
    if (setting.key == wanted) values.push_back(setting.value);
  }
  return values;
}

std::string Config::get(std::string_view key) const {
  const std::vector<std::string> values = all(key);
  return values.empty() ? "" : values.back();
}

bool Config::is_on(std::string_view key) const {
  return is_true(get(key));
}

std::string Config::get_path(std::string_view key) const {
  return with_home(get(key), home_);
}

}  // namespace ambit::machine::git
