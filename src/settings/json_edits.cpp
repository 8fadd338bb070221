#include "settings/json_edits.hpp"

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/text.hpp"

namespace ambit::settings {
namespace {

constexpr std::string_view kBlanks = " \t";

size_t after_blanks(std::string_view text, size_t at) {
  return std::min(text.find_first_not_of(kBlanks, at), text.size());
}

size_t before_blanks(std::string_view text, size_t at) {
  return text.substr(0, at).find_last_not_of(kBlanks) + 1;
}

bool starts_line(std::string_view text, size_t at) {
  return text.substr(0, before_blanks(text, at)).ends_with('\n');
}

/// The length of the line end at `at`, or 0.
size_t line_end_at(std::string_view text, size_t at) {
  return text.substr(at).starts_with("\r\n") ? 2 : text.substr(at).starts_with('\n') ? 1 : 0;
}

std::string_view indentation_at(std::string_view text, size_t at) {
  const size_t start = text.substr(0, at).rfind('\n') + 1;
  return text.substr(start, after_blanks(text, start) - start);
}

/// The end of the line if only comments follow `at`, which then stay with what they describe. Else `at`.
size_t after_remarks(std::string_view text, size_t at) {
  size_t next = after_blanks(text, at);
  while (text.substr(next).starts_with("/*")) next = after_blanks(text, text.find("*/", next + 2) + 2);
  if (text.substr(next).starts_with("//")) next = text.find_first_of("\r\n", next);
  return line_end_at(text, next) > 0 ? next : at;
}

/// Writes new values in the manner of a file.
class Layout {
 public:
  /// A file may mix line ends, so they are taken from the line of `at`, or from the last one.
  Layout(const JsonDocument& document, size_t at) {
    const std::string_view text = document.source;
    const size_t line_end = std::min(text.find('\n', at), text.rfind('\n'));
    if (line_end != text.npos && text.substr(0, line_end).ends_with('\r')) line_end_ = "\r\n";
    if (document.root.children.empty()) return;
    const size_t first = document.root.children.front().key_span.begin;
    if (starts_line(text, first)) step_ = indentation_at(text, first);
    one_line_ = !contains(
        text.substr(document.root.span.begin, document.root.span.end - document.root.span.begin), '\n');
  }

  /// What goes before an entry or a closing bracket. No indentation means: stay on this line.
  using Indentation = std::optional<std::string>;

  Indentation of_line(std::string_view text, size_t at) const {
    return one_line_ ? Indentation() : std::string(indentation_at(text, at));
  }
  Indentation deeper(const Indentation& outer) const { return outer ? concat(*outer, step_) : outer; }
  std::string new_line(const Indentation& indentation) const {
    return indentation ? concat(line_end_, *indentation) : "";
  }

  std::string value(const Node& node, const Indentation& indentation) const {
    if (node.is_string()) return json::quote(node.text);
    if (!node.is_array() && !node.is_object()) return node.text;
    const std::string inside =
        node.children.empty()
            ? ""
            : concat(entries(node, node.children, deeper(indentation)), new_line(indentation));
    return node.is_array() ? concat("[", inside, "]") : concat("{", inside, "}");
  }

  /// Each entry on a new line, with commas between them.
  std::string entries(const Node& container, std::span<const Node> children,
                      const Indentation& indentation) const {
    std::string text;
    for (const Node& child : children) {
      if (!text.empty()) text += indentation ? "," : ", ";
      text += new_line(indentation);
      if (container.is_object()) text += concat(json::quote(child.key), ": ");
      text += value(child, indentation);
    }
    return text;
  }

 private:
  std::string_view line_end_ = "\n";
  std::string_view step_ = "  ";
  bool one_line_ = false;
};

std::string spliced(std::string_view text, size_t begin, size_t end, std::string_view replacement) {
  return concat(text.substr(0, begin), replacement, text.substr(end));
}

std::string fill_empty(std::string_view text, const Layout& layout, const Node& container,
                       std::span<const Node> added) {
  const size_t closer = container.span.end - 1;
  const size_t content_end = text.find_last_not_of(" \t\r\n", closer - 1) + 1;
  const Layout::Indentation outer = layout.of_line(text, container.span.begin);
  return spliced(text, content_end, closer,
                 concat(layout.entries(container, added, layout.deeper(outer)), layout.new_line(outer)));
}

/// The parts to cut so that a child goes, with its comma, and its line if nothing else is on it.
void cut_child(std::string_view text, const Node& child, std::vector<Span>& cuts) {
  size_t begin = child.key_span.begin;
  size_t end = child.span.end;
  const size_t next = after_blanks(text, end);
  if (child.comma == next) {
    end = after_blanks(text, next + 1);
  } else if (child.comma) {
    cuts.push_back({*child.comma, *child.comma + 1});
  }
  const size_t line_end = after_blanks(text, end);
  if (starts_line(text, begin) && line_end_at(text, line_end) > 0) {
    begin = before_blanks(text, begin);
    end = line_end + line_end_at(text, line_end);
  }
  cuts.push_back({static_cast<uint32_t>(begin), static_cast<uint32_t>(end)});
}

}  // namespace

std::string with_value(const JsonDocument& document, const Node& old, const Node& value) {
  const std::string_view text = document.source;
  const Layout layout(document, old.span.end);
  if (old)
    return spliced(text, old.span.begin, old.span.end,
                   layout.value(value, layout.of_line(text, old.span.begin)));
  const std::string line_end = layout.new_line("");
  const bool in_comment = document.first_comment && !text.ends_with('\n');
  return concat(text, in_comment ? line_end : "", layout.value(value, ""), line_end);
}

std::string with_children(const JsonDocument& document, const Node& container, std::span<const Node> added,
                          size_t position) {
  const std::string_view text = document.source;
  if (container.children.empty())
    return fill_empty(text, Layout(document, container.span.end), container, added);

  position = std::min(position, container.children.size());
  const Node& neighbour = container.children[position == 0 ? 0 : position - 1];
  const size_t begin = neighbour.key_span.begin;
  const size_t end = neighbour.span.end;
  const Layout layout(document, end);
  if (!starts_line(text, begin)) {
    const std::string entries = layout.entries(container, added, std::nullopt);
    return position == 0 ? spliced(text, begin, begin, concat(entries, ", "))
                         : spliced(text, end, end, concat(", ", entries));
  }

  const std::string entries = layout.entries(container, added, layout.of_line(text, begin));
  if (position == 0 || neighbour.comma) {
    const size_t at =
        after_remarks(text, (position == 0 ? container.span.begin : neighbour.comma.value_or(0)) + 1);
    return spliced(text, at, at, concat(entries, ","));
  }
  const size_t at = after_remarks(text, end);
  return spliced(text, end, at, concat(",", text.substr(end, at - end), entries));
}

std::string without_children(const JsonDocument& document, const Node& container,
                             const std::vector<bool>& removed) {
  const std::string_view text = document.source;
  std::vector<Span> cuts;
  const Node* last_kept = nullptr;
  for (size_t i = 0; i < removed.size(); ++i) {
    if (removed[i]) {
      cut_child(text, container.children[i], cuts);
    } else {
      last_kept = &container.children[i];
    }
  }
  if (last_kept != nullptr && last_kept->comma && !container.children.back().comma) {
    const uint32_t comma = *last_kept->comma;
    const uint32_t next = (last_kept + 1)->key_span.begin;
    cuts.push_back({comma, after_blanks(text, comma + 1) == next ? next : comma + 1});
  }
  std::sort(cuts.begin(), cuts.end(), [](Span a, Span b) { return a.begin < b.begin; });

  const uint32_t closer = container.span.end - 1;
  cuts.push_back({closer, closer});
  std::string inside;
  uint32_t from = container.span.begin + 1;
  for (const Span cut : cuts) {
    if (cut.begin > from) inside += text.substr(from, cut.begin - from);
    from = std::max(from, cut.end);
  }
  return spliced(text, container.span.begin + 1, closer, trim(inside).empty() ? "" : inside);
}

}  // namespace ambit::settings
