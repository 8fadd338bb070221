#include "audit/front_matter.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::audit {
namespace {

class ListReader {
 public:
  ListReader(std::string_view text, Span part) : text_(text.substr(0, part.end)), at_(part.begin) {}

  std::vector<ListItem> read() {
    std::vector<ListItem> items;
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == '#' && quote_ == '\0') {
        at_ = std::min(text_.find('\n', at_), text_.size());
      } else if (c == quote_ || (quote_ == '\0' && contains("\"'", c))) {
        quote_ = c == quote_ ? '\0' : c;
        ++at_;
      } else if (is_space(c) || contains(",[]", c)) {
        ++at_;
      } else if (ListItem item = read_item();
                 !is_one_of(item.text, {"-", "|", "|-", "|+", ">", ">-", ">+", "~", "null", "\\"})) {
        items.push_back(std::move(item));
      }
    }
    return items;
  }

 private:
  char peek(size_t ahead) const { return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\0'; }

  bool is_escape() const {
    return (quote_ == '"' && peek(0) == '\\' && contains("\"\\", peek(1))) ||
           (quote_ == '\'' && peek(0) == '\'' && peek(1) == '\'');
  }

  /// Passes a line end inside parentheses, unless the next line starts another item.
  bool fold_line() {
    const size_t next = text_.find_first_not_of(" \t\r\n", at_);
    if (next == text_.npos || text_.substr(next).starts_with("- ")) return false;
    at_ = next;
    return true;
  }

  ListItem read_item() {
    ListItem item{.span = {static_cast<uint32_t>(at_)}};
    for (int depth = 0; at_ < text_.size();) {
      const char c = text_[at_];
      if (is_escape()) {
        item.text += peek(1);
        at_ += 2;
      } else if ((c == quote_ && c != '\0') || (depth == 0 && (is_space(c) || contains(",]", c)))) {
        break;
      } else if (c == '\r' || c == '\n') {
        if (!fold_line()) break;
        item.text += ' ';
      } else {
        if (!item.text.ends_with('\\')) depth += c == '(' ? 1 : c == ')' && depth > 0 ? -1 : 0;
        item.text += text_[at_++];
      }
    }
    item.span.end = static_cast<uint32_t>(at_);
    return item;
  }

  std::string_view text_;
  size_t at_;
  char quote_ = '\0';
};

}  // namespace

const Field* FrontMatter::find(std::string_view key) const {
  const auto found =
      std::find_if(fields.rbegin(), fields.rend(), [&](const Field& one) { return one.key == key; });
  return found == fields.rend() ? nullptr : &*found;
}

FrontMatter read_front_matter(std::string_view text) {
  const auto offset = [&](const char* at) { return static_cast<uint32_t>(at - text.data()); };
  std::string_view rest = without_bom(text);
  if (trim(take_until(rest, '\n')) != "---") return {};
  FrontMatter front;
  while (!rest.empty()) {
    const std::string_view line = take_until(rest, '\n');
    if (line.starts_with("---") && trim(line) == "---") {
      front.body = offset(rest.data());
      return front;
    }
    const size_t colon = line.find(':');
    if (colon != line.npos && (is_name_char(line[0]) || line[0] == '"')) {
      const uint32_t begin = offset(line.data());
      const uint32_t end = offset(line.data() + colon);
      front.fields.push_back({replace_all(trim(line.substr(0, colon)), "\"", ""), {begin, end}, {end + 1}});
    }
    if (!front.fields.empty()) front.fields.back().value.end = offset(line.data() + line.size());
  }
  return {};
}

std::vector<ListItem> read_tool_list(std::string_view text, Span part) {
  return ListReader(text, part).read();
}

}  // namespace ambit::audit
