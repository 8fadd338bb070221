#include "hosts/rules/pattern.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace ambit::hosts {
namespace {

constexpr bool repeats(char c) {
  return c == kAnyText || c == kAnyName;
}

/// Whether one element of a pattern stands for all that another does.
constexpr bool takes(char outer, char inner) {
  if (outer == kAnyText) return true;
  if (outer == kAnyName) return inner != '/' && inner != kAnyText && inner != kAnyCharacter;
  return outer == kAnyCharacter ? !repeats(inner) : outer == inner;
}

/// Moves the literal text with which both begin and end into `start` and `end`.
void strip_shared_ends(std::string_view& a, std::string_view& b, std::string_view& start,
                       std::string_view& end) {
  size_t size = 0;
  while (size < a.size() && size < b.size() && a[size] == b[size] && !is_wildcard(a[size])) ++size;
  start = a.substr(0, size);
  a.remove_prefix(size);
  b.remove_prefix(size);
  for (size = 0; size < a.size() && size < b.size(); ++size) {
    const char last = a[a.size() - size - 1];
    if (last != b[b.size() - size - 1] || is_wildcard(last)) break;
  }
  end = a.substr(a.size() - size);
  a.remove_suffix(size);
  b.remove_suffix(size);
}

/// For a pattern that begins and ends with kAnyText, and has no other kind of wildcard.
bool has_pieces_in_order(std::string_view outer, std::string_view inner) {
  while (!outer.empty()) {
    const std::string_view piece = take_until(outer, kAnyText);
    const size_t at = inner.find(piece);
    if (at == inner.npos) return false;
    inner.remove_prefix(at + piece.size());
  }
  return true;
}

/// Follows every place in `outer` at once.
bool covers_stepwise(std::string_view outer, std::string_view inner) {
  std::vector<uint8_t> reached(outer.size() + 1, false);
  const auto skip_repeats = [&] {
    for (size_t i = 0; i < outer.size(); ++i) reached[i + 1] |= reached[i] && repeats(outer[i]);
  };
  reached[0] = true;
  skip_repeats();
  for (const char c : inner) {
    reached.back() = false;
    for (size_t i = outer.size(); i-- > 0;) {
      const bool taken = reached[i] && takes(outer[i], c);
      reached[i] = taken && repeats(outer[i]);
      reached[i + 1] |= taken && !repeats(outer[i]);
    }
    skip_repeats();
  }
  return reached.back();
}

bool ends_conflict(std::string_view a, std::string_view b) {
  if (a.empty() || b.empty()) return false;
  return (!is_wildcard(a.front()) && !is_wildcard(b.front())) ||
         (!is_wildcard(a.back()) && !is_wildcard(b.back()));
}

/// Walks two patterns side by side, from a table of the pairs of places from which both can reach their end.
class Meeting {
 public:
  Meeting(std::string_view a, std::string_view b) : a_(a), b_(b), live_((a.size() + 1) * (b.size() + 1)) {
    live_.back() = true;
    for (size_t i = a.size() + 1; i-- > 0;) {
      for (size_t j = b.size() + 1; j-- > 0;) {
        if (next(i, j)) live_[index(i, j)] = true;
      }
    }
  }

  std::optional<std::string> common() const {
    if (!live_[0]) return std::nullopt;
    std::string result;
    size_t i = 0;
    size_t j = 0;
    while (const std::optional<Move> move = next(i, j)) {
      if (move->shared && !(repeats(*move->shared) && result.ends_with(*move->shared))) {
        result += *move->shared;
      }
      i = move->i;
      j = move->j;
    }
    return result;
  }

 private:
  struct Move {
    size_t i;
    size_t j;
    std::optional<char> shared;
  };

  size_t index(size_t i, size_t j) const { return i * (b_.size() + 1) + j; }

  std::optional<Move> next(size_t i, size_t j) const {
    const bool a_repeats = i < a_.size() && repeats(a_[i]);
    const bool b_repeats = j < b_.size() && repeats(b_[j]);
    std::optional<char> shared;
    if (i < a_.size() && j < b_.size()) {
      if (is_wildcard(a_[i]) && is_wildcard(b_[j])) shared = 'x';
      if (takes(b_[j], a_[i])) shared = a_[i];
      if (takes(a_[i], b_[j])) shared = b_[j];
    }
    const std::optional<char> both = a_repeats && b_repeats ? shared : std::nullopt;
    if (a_repeats && live_[index(i + 1, j)]) return Move{i + 1, j, both};
    if (b_repeats && live_[index(i, j + 1)]) return Move{i, j + 1, both};
    if (!shared || both) return std::nullopt;
    const Move step{i + !a_repeats, j + !b_repeats, shared};
    return live_[index(step.i, step.j)] ? std::optional(step) : std::nullopt;
  }

  std::string_view a_;
  std::string_view b_;
  std::vector<bool> live_;
};

std::string name_pattern(std::string_view glob) {
  std::string name;
  for (size_t i = 0; i < glob.size(); ++i) {
    if (glob[i] != '*') {
      name += glob[i];
    } else if (!name.ends_with(kAnyName)) {
      name += kAnyName;
    }
  }
  return name;
}

}  // namespace

std::string_view literal_start(std::string_view pattern) {
  return {pattern.begin(), std::find_if(pattern.begin(), pattern.end(), is_wildcard)};
}

bool has_wildcard(std::string_view pattern) {
  return literal_start(pattern).size() != pattern.size();
}

std::string from_stars(std::string_view text) {
  std::string pattern = name_pattern(text);
  std::replace(pattern.begin(), pattern.end(), kAnyName, kAnyText);
  return pattern;
}

std::string to_stars(std::string_view pattern) {
  std::string text(pattern);
  std::replace(text.begin(), text.end(), kAnyCharacter, '?');
  std::replace_if(text.begin(), text.end(), is_wildcard, '*');
  return text;
}

Patterns with_any_arguments(std::string_view command) {
  return {std::string(command), concat(command, kAnyArguments)};
}

std::string_view stem_of(std::string_view pattern) {
  if (pattern.ends_with(kAnyArguments)) pattern.remove_suffix(kAnyArguments.size());
  return pattern;
}

bool covers(std::string_view outer, std::string_view inner) {
  std::string_view start;
  std::string_view end;
  strip_shared_ends(outer, inner, start, end);
  if (outer.empty()) return inner.empty();
  if (!is_wildcard(outer.front()) || !is_wildcard(outer.back())) return false;
  const bool only_any_text = !contains(outer, kAnyName) && !contains(outer, kAnyCharacter);
  return only_any_text ? has_pieces_in_order(outer, inner) : covers_stepwise(outer, inner);
}

bool covers(std::span<const std::string> outer, std::string_view inner) {
  return std::any_of(outer.begin(), outer.end(), [&](std::string_view one) { return covers(one, inner); });
}

bool covers(std::span<const std::string> outer, std::span<const std::string> inner) {
  return std::all_of(inner.begin(), inner.end(), [&](std::string_view one) { return covers(outer, one); });
}

std::optional<std::string> common_part(std::string_view a, std::string_view b) {
  std::string_view start;
  std::string_view end;
  strip_shared_ends(a, b, start, end);
  if (ends_conflict(a, b)) return std::nullopt;
  if (covers(a, b)) return concat(start, b, end);
  if (covers(b, a)) return concat(start, a, end);
  if (!has_wildcard(a) || !has_wildcard(b)) return std::nullopt;
  // Past this size the table is too costly, and presuming that the two meet is the safe answer.
  constexpr size_t kLargestTable = size_t{1} << 22;
  if (a.size() * b.size() > kLargestTable) return concat(start, a, b, end);
  const std::optional<std::string> middle = Meeting(a, b).common();
  return middle ? std::optional(concat(start, *middle, end)) : std::nullopt;
}

std::optional<std::string> common_part(std::span<const std::string> a, std::span<const std::string> b) {
  for (const std::string_view from_a : a) {
    for (const std::string_view from_b : b) {
      if (std::optional<std::string> common = common_part(from_a, from_b)) return common;
    }
  }
  return std::nullopt;
}

std::string example_of(std::string_view pattern) {
  std::string text(pattern);
  std::replace_if(text.begin(), text.end(), is_wildcard, 'x');
  return text;
}

Patterns path_patterns(std::string_view folder, std::string_view glob) {
  // Each `**` doubles the patterns, as it may stand for no folder. Later ones stand for at least one.
  constexpr size_t kMostPatterns = 16;
  const std::string beneath = concat("/", any_text());
  const std::vector<std::string_view> names = split(glob, "/");
  Patterns patterns{std::string(folder)};
  bool crosses = false;
  for (const std::string_view& name : names) {
    const bool is_last = &name == &names.back();
    if (name == "**" && !is_last) crosses = true;
    if ((name == "**" && !is_last) || name == ".") continue;
    std::string step = name_pattern(name);
    if (step[0] == kAnyName && (std::exchange(crosses, false) || (is_last && step.size() == 1)))
      step[0] = kAnyText;
    for (size_t i = 0, count = patterns.size(); i < count; ++i) {
      if (crosses && count < kMostPatterns) patterns.push_back(concat(patterns[i], "/", step));
      patterns[i] += concat(crosses ? beneath : "", "/", step);
    }
    crosses = false;
  }
  for (size_t i = 0, count = patterns.size(); i < count; ++i) {
    if (!patterns[i].ends_with(kAnyText)) patterns.push_back(patterns[i] + beneath);
  }
  return patterns;
}

Patterns without_covered(Patterns patterns) {
  for (size_t i = patterns.size(); i-- > 0;) {
    const std::span<const std::string> all = patterns;
    if (covers(all.first(i), all[i]) || covers(all.subspan(i + 1), all[i])) {
      patterns.erase(patterns.begin() + static_cast<ptrdiff_t>(i));
    }
  }
  return patterns;
}

}  // namespace ambit::hosts
