#include <algorithm>

#include "base/text.hpp"
#include "hosts/rules/regex.hpp"

// Turns the regexes that people write for commands into patterns, by listing their alternatives.

namespace ambit::hosts {
namespace {

// Assertions, until an alternative is complete. UTF-8 never uses these bytes.
constexpr char kStart = '\xf8';
constexpr char kEnd = '\xf9';
constexpr char kBoundary = '\xfa';

constexpr size_t kMostAlternatives = 256;
constexpr int kDeepestGroup = 20;

struct Idiom {
  std::string_view regex;
  std::string_view pattern;
};

// Longer spellings come before those that they start with.
constexpr Idiom kIdioms[] = {
    {".*?", "\xff"},     {".*", "\xff"},      {"[\\s\\S]*", "\xff"}, {"[^\\x00]*", "\xff"}, {"[^/]*", "\xfe"},
    {"[^/?#]*", "\xfe"}, {"\\s+.+", " \xff"}, {"\\s+.*", " \xff"},   {"\\s.+", " \xff"},    {" .+", " \xff"},
    {".+", "\xfc\xff"},  {"\\s+", " "},       {"[ \\t]+", " "},      {" +", " "},           {"^", "\xf8"},
    {"\\A", "\xf8"},     {"$", "\xf9"},       {"\\z", "\xf9"},       {"\\b", "\xfa"},       {"(?s)", ""},
};

class Reader {
 public:
  Reader(std::string_view regex, Lean lean) : rest_(regex), lean_(lean) {}

  RegexMeaning read() {
    Patterns alternatives = choice(0);
    if (!rest_.empty() || lost_) alternatives = unknown();
    RegexMeaning meaning;
    for (const std::string& alternative : alternatives) resolve(alternative, meaning.patterns);
    meaning.exact = exact_;
    return meaning;
  }

 private:
  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  /// Stands for a part that patterns cannot express.
  Patterns unknown() {
    exact_ = false;
    return lean_ == Lean::wide ? Patterns{any_text()} : Patterns{};
  }

  Patterns choice(int depth) {
    Patterns all = sequence(depth);
    while (take("|")) {
      for (std::string& one : sequence(depth)) all.push_back(std::move(one));
    }
    return all;
  }

  Patterns sequence(int depth) {
    Patterns all{""};
    while (!rest_.empty() && rest_[0] != '|' && rest_[0] != ')') {
      Patterns next = repeated(depth);
      if (next.size() > 1 && all.size() * next.size() > kMostAlternatives) next = unknown();
      if (next.size() == 1) {
        for (std::string& start : all) start += next[0];
        continue;
      }
      Patterns longer;
      for (const std::string& start : all) {
        for (const std::string& end : next) longer.push_back(start + end);
      }
      all = std::move(longer);
    }
    return all;
  }

  Patterns repeated(int depth) {
    for (const Idiom& idiom : kIdioms) {
      if (rest_[0] == idiom.regex[0] && take(idiom.regex)) return {std::string(idiom.pattern)};
    }
    if (take("\\s*") || take(" *")) return {"", " "};
    Patterns once = atom(depth);
    if (rest_.empty() || !contains("?*+{", rest_[0])) return once;
    const char quantifier = rest_[0];
    take_until(rest_, quantifier == '{' ? '}' : quantifier);
    take("?");
    if (quantifier != '?') {
      exact_ = false;
      if (lean_ == Lean::wide || quantifier == '{') return unknown();
    }
    if (quantifier != '+') once.emplace_back();
    return once;
  }

  Patterns atom(int depth) {
    const char c = rest_[0];
    rest_.remove_prefix(1);
    if (c == '(') return group(depth + 1);
    if (c == '[') return bracket();
    if (c == '\\') return escape();
    if (c == '.') return {{kAnyCharacter}};
    lost_ |= contains("?*+", c);
    std::string character{c};
    while (!rest_.empty() && (rest_[0] & 0xc0) == 0x80) {
      character += rest_[0];
      rest_.remove_prefix(1);
    }
    return {character};
  }

  Patterns group(int depth) {
    const bool looks_around = take("?=") || take("?!") || take("?<=") || take("?<!");
    // Flags and named groups start with a question mark too, and lose us.
    if (!looks_around) take("?:");
    if (depth > kDeepestGroup) {
      lost_ = true;
      rest_ = {};
    }
    Patterns inside = choice(depth);
    lost_ |= !take(")");
    if (!looks_around) return inside;
    return unknown().empty() ? Patterns{} : Patterns{""};
  }

  Patterns bracket() {
    Patterns members;
    bool plain = !take("^") && !rest_.starts_with(']');
    take("]");
    while (!rest_.empty() && rest_[0] != ']') {
      const char c = rest_[0];
      rest_.remove_prefix(1);
      const Patterns member = c == '\\' ? escape() : Patterns{{c}};
      const bool is_range = c == '-' && !members.empty() && !rest_.starts_with(']');
      plain &= !is_range && (c & 0x80) == 0 && member.size() == 1;
      lost_ |= c == '[';
      members.insert(members.end(), member.begin(), member.end());
    }
    lost_ |= !take("]");
    return plain ? members : unknown();
  }

  Patterns escape() {
    lost_ |= rest_.empty();
    const std::string_view name = rest_.substr(0, 1);
    rest_.remove_prefix(name.size());
    if (name.empty() || !is_name_char(name[0])) return {std::string(name)};
    if (name == "s") return {" "};
    if (name == "n" || name == "t") return {name == "n" ? "\n" : "\t"};
    if (name == "x" && rest_.size() >= 2 && contains("01", rest_[0])) {
      const size_t low = std::string_view("0123456789abcdef").find(to_lower(rest_[1]));
      const char control = static_cast<char>((rest_[0] - '0') * 16 + low);
      lost_ |= low == std::string_view::npos;
      rest_.remove_prefix(2);
      return {{control}};
    }
    lost_ |= !contains("SdDwWB", name);
    return unknown();
  }

  /// Applies the assertions in one alternative, and adds what remains of it.
  void resolve(std::string text, Patterns& patterns) {
    if (const size_t at = text.find(kBoundary); at != text.npos) return resolve_boundary(text, at, patterns);
    const auto may_be_empty = [](std::string_view part) {
      return part.find_first_not_of("\xf8\xf9\xfe\xff") == part.npos;
    };
    const size_t start = text.rfind(kStart);
    if (start != text.npos && !may_be_empty(text.substr(0, start))) return;
    text = start == text.npos ? kAnyText + text : text.substr(start + 1);
    const size_t end = text.find(kEnd);
    if (end != text.npos && !may_be_empty(text.substr(end))) return;
    text = end == text.npos ? text + kAnyText : text.substr(0, end);
    const auto both_open = [](char a, char b) { return a == kAnyText && b == kAnyText; };
    text.erase(std::unique(text.begin(), text.end(), both_open), text.end());
    // No command begins or ends with a space.
    if (text.starts_with(' ') || text.ends_with(' ')) return;
    if (std::find(patterns.begin(), patterns.end(), text) == patterns.end()) patterns.push_back(text);
  }

  void resolve_boundary(const std::string& text, size_t at, Patterns& patterns) {
    const char before = at == 0 ? kAnyText : text[at - 1];
    const char after = at + 1 == text.size() ? kAnyText : text[at + 1];
    const auto resolve_with = [&](std::string_view between) {
      resolve(concat(text.substr(0, at), between, text.substr(at + 1)), patterns);
    };
    if (!is_wildcard(before) && !is_wildcard(after)) {
      if (is_name_char(before) != is_name_char(after)) resolve_with("");
      return;
    }
    exact_ = false;
    if (lean_ == Lean::wide) return resolve_with("");
    if (++boundaries_ > kMostAlternatives) return;
    if (is_name_char(before) && after == kAnyText) {
      resolve_with({&kEnd, 1});
    } else if (before == kAnyText && is_name_char(after)) {
      resolve_with({&kStart, 1});
    } else {
      return;
    }
    resolve_with(" ");
  }

  std::string_view rest_;
  Lean lean_;
  bool exact_ = true;
  bool lost_ = false;  ///< The syntax is wrong, or is some that we do not follow.
  size_t boundaries_ = 0;
};

}  // namespace

RegexMeaning regex_meaning(std::string_view regex, Lean lean) {
  // Longer ones are not worth the recursion.
  constexpr size_t kLongestRegex = 8192;
  return Reader(regex.size() > kLongestRegex ? "*" : regex, lean).read();
}

}  // namespace ambit::hosts
