#include "effects/shell/marked_text.hpp"

#include <optional>
#include <tuple>

#include "base/text.hpp"
#include "effects/shell/integer.hpp"

namespace ambit::effects {
namespace {

constexpr size_t kLongestBracedWord = 4096;
constexpr size_t kLongestNumberSequence = 16;

std::optional<int64_t> signed_number(std::string_view text) {
  return to_integer(text.substr(text.starts_with('+') ? 1 : 0));
}

/// The items of `1..5`, `a..e` or `01..10..3`; none if the text is no sequence. A long one is a single hole.
std::vector<std::string> sequence_items(std::string_view text) {
  const size_t dots = text.find("..");
  if (dots == text.npos) return {};
  const size_t more_dots = text.find("..", dots + 2);
  const std::string_view first = text.substr(0, dots);
  const std::string_view last = text.substr(dots + 2, more_dots - dots - 2);
  const std::optional<int64_t> step = more_dots == text.npos ? 1 : signed_number(text.substr(more_dots + 2));
  const bool letters = first.size() == 1 && last.size() == 1 && is_letter(first[0]) && is_letter(last[0]);
  const std::optional<int64_t> from = letters ? first[0] : signed_number(first);
  const std::optional<int64_t> to = letters ? last[0] : signed_number(last);
  if (!from || !to || !step) return {};

  const int64_t stride = std::max<int64_t>(1, std::abs(*step));
  const auto count = static_cast<size_t>(std::abs(*to - *from) / stride + 1);
  if (!letters && count > kLongestNumberSequence) return {any_name()};
  const auto is_padded = [](std::string_view number) {
    return (number.size() > 1 && number[0] == '0') || number.starts_with("-0");
  };
  const size_t width = is_padded(first) || is_padded(last) ? std::max(first.size(), last.size()) : 0;
  std::vector<std::string> items;
  for (int64_t value = *from; items.size() < count; value += *to < *from ? -stride : stride) {
    std::string item = letters ? std::string(1, static_cast<char>(value)) : std::to_string(value);
    item.insert(value < 0 ? 1 : 0, width - std::min(width, item.size()), '0');
    items.push_back(std::move(item));
  }
  return items;
}

/// The choices of the braces that open at `open`, and where they close. No choices if they are only text.
std::pair<std::vector<MarkedText>, size_t> brace_choices(const MarkedText& word, size_t open) {
  std::vector<MarkedText> choices;
  size_t start = open + 1;
  int depth = 0;
  for (size_t at = start; at < word.text.size(); ++at) {
    if (word.is_typed(at, '{')) ++depth;
    const bool closes = word.is_typed(at, '}') && depth-- == 0;
    if (closes && choices.empty()) {
      const bool all_typed = word.marks.find_first_not_of(MarkedText::typed, start) >= at;
      for (const std::string& item : sequence_items(all_typed ? word.text.substr(start, at - start) : "")) {
        choices.push_back({.traits = has_hole(item) ? kGenerated : Traits{0}});
        choices.back().append(item, MarkedText::quoted);
      }
      if (!choices.empty()) return {std::move(choices), at};
      depth = 0;
    } else if (closes || (depth == 0 && word.is_typed(at, ','))) {
      choices.emplace_back().append(word, start, at - start);
      start = at + 1;
      if (closes) return {std::move(choices), at};
    }
  }
  return {};
}

}  // namespace

Value MarkedText::plain() const {
  if (!contains(marks, empty)) return {text, traits};
  Value value{"", traits};
  for (size_t i = 0; i < text.size(); ++i) {
    if (marks[i] != empty) value.text += text[i];
  }
  return value;
}

std::string MarkedText::pattern() const {
  std::string result;
  for (size_t i = 0; i < text.size(); ++i) {
    if (marks[i] == quoted && contains("*?[]\\(){}|!+@", text[i])) result += '\\';
    if (marks[i] != empty) result += text[i];
  }
  return result;
}

bool expand_braces(const MarkedText& word, size_t limit, std::vector<MarkedText>& words) {
  // Each entry is a word, and how much of it is known to have no more braces.
  std::vector<std::pair<MarkedText, size_t>> pending = {{word, 0}};
  while (!pending.empty()) {
    auto [current, open] = std::move(pending.back());
    pending.pop_back();
    std::vector<MarkedText> choices;
    size_t close = 0;
    for (; choices.empty() && open < current.text.size(); ++open) {
      if (!current.is_typed(open, '{') || (open == 0 && current.is_typed(1, '}'))) continue;
      if (current.text.size() > kLongestBracedWord) return false;
      std::tie(choices, close) = brace_choices(current, open);
    }
    if (words.size() + pending.size() + choices.size() > limit) return false;
    for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice) {
      MarkedText next;
      next.append(current, 0, open - 1);
      next.append(*choice);
      next.append(current, close + 1);
      pending.emplace_back(std::move(next), open - 1);
    }
    if (choices.empty()) words.push_back(std::move(current));
  }
  return true;
}

void split_fields(const MarkedText& word, std::string_view separators, std::vector<MarkedText>& fields) {
  MarkedText field{.traits = word.traits};
  bool ended_by_space = false;
  const auto finish = [&] {
    fields.push_back(std::move(field));
    field = {.traits = word.traits};
  };
  for (size_t i = 0; i < word.text.size(); ++i) {
    const char c = word.text[i];
    const bool separates = word.marks[i] == MarkedText::expanded && contains(separators, c);
    if (word.marks[i] == MarkedText::gap || (separates && is_space(c))) {
      ended_by_space |= !field.text.empty();
      if (!field.text.empty()) finish();
    } else if (separates) {
      // Such a separator ends a field even if that is empty, unless spaces just did.
      if (!field.text.empty() || !ended_by_space) finish();
      ended_by_space = false;
    } else {
      field.text += c;
      field.marks += word.marks[i];
      ended_by_space = false;
    }
  }
  if (!field.text.empty()) finish();
}

}  // namespace ambit::effects
