#include "languages/script/texts.hpp"

#include "base/holes.hpp"
#include "base/path.hpp"
#include "base/text.hpp"

namespace ambit::languages::script {
namespace {

bool may_hide_slashes(std::string_view text) {
  return contains(text, kAnyText) || contains(text, kAnyFolders);
}

/// Moves the text before the next lone `mark` into a new piece, and says whether there was such a mark.
bool start_piece(std::string_view& format, char mark, std::vector<FormatPiece>& pieces) {
  FormatPiece& piece = pieces.emplace_back();
  while (!format.empty() && !piece.has_field) {
    const char c = format.front();
    const bool is_doubled = (c == mark || (mark == '{' && c == '}')) && format.size() > 1 && format[1] == c;
    format.remove_prefix(is_doubled ? 2 : 1);
    piece.has_field = c == mark && !is_doubled;
    if (!piece.has_field) piece.text += c;
  }
  return piece.has_field;
}

}  // namespace

Texts transform(Texts texts, TextFunction function) {
  for (std::string& text : texts) text = function(text);
  return texts;
}

Texts cross(const Texts& lefts, const Texts& rights, TextOperator function) {
  if (lefts.size() * rights.size() > 2 * kMaxAlternatives) return {any_text()};
  Texts results;
  for (const std::string& left : lefts) {
    for (const std::string& right : rights) results.push_back(function(left, right));
  }
  return results;
}

std::string end_to_end(std::string_view left, std::string_view right) {
  if (left.size() + right.size() > kMaxTextSize) return any_text();
  if (!left.empty() && is_hole(left.back()) && right.starts_with(left.back())) right.remove_prefix(1);
  return concat(left, right);
}

std::string altered(std::string_view text) {
  return may_hide_slashes(text) || contains(text, '/') || contains(text, "..") ? any_text() : any_name();
}

std::string join_paths(std::string_view folder, std::string_view name) {
  return name.starts_with(kAnyText) || name.starts_with('/') ? std::string(name) : append_paths(folder, name);
}

std::string append_paths(std::string_view folder, std::string_view name) {
  // A function that descends through a tree would add names for ever, so a third one stands for any depth.
  const std::string_view above = path::name(path::parent(folder));
  if (name == any_name() && path::name(folder) == name &&
      (above == name || above == std::string{kAnyFolders})) {
    return concat(folder.substr(0, folder.rfind(above[0], folder.rfind(kAnyName) - 1)), glob_to_holes("**"));
  }
  if (folder.empty() || (folder == "." && !name.empty() && !name.starts_with('/'))) return std::string(name);
  return end_to_end(concat(folder, folder.ends_with('/') || name.starts_with('/') ? "" : "/"), name);
}

std::string parent_of(std::string_view path) {
  const std::string_view name = path::name(path);
  // The languages disagree about the parent of `a/`.
  if (may_hide_slashes(name) || path.ends_with('/')) return any_text();
  return std::string(path::parent(path));
}

std::string base_name_of(std::string_view path) {
  const std::string_view name = path::name(path);
  return may_hide_slashes(name) ? any_name() : std::string(name);
}

std::string without_suffix(std::string_view path) {
  const size_t dot = path.rfind('.');
  const size_t name_start = path.rfind('/') + 1;
  return std::string(dot != path.npos && dot > name_start ? path.substr(0, dot) : path);
}

std::string anything_beneath(std::string_view folder) {
  return append_paths(folder, glob_to_holes("**"));
}

std::string_view scheme_of(std::string_view text) {
  const size_t end = text.find("://");
  return end != text.npos && is_identifier(text.substr(0, end)) ? text.substr(0, end) : std::string_view();
}

std::string join_urls(std::string_view base, std::string_view reference) {
  if (!scheme_of(reference).empty()) return std::string(reference);
  const size_t host = scheme_of(base).size() + 3;
  const bool is_path = reference.size() > 1 && reference[0] == '/' && is_name_char(reference[1]);
  return is_path && host > 3 ? concat(base.substr(0, base.find('/', host)), reference) : any_text();
}

std::vector<FormatPiece> percent_pieces(std::string_view format) {
  std::vector<FormatPiece> pieces;
  while (start_piece(format, '%', pieces)) {
    if (format.starts_with('(')) pieces.back().field = take_until(format, ')').substr(1);
    pieces.back().is_plain = format.starts_with('s') || format.starts_with('d');
    const size_t letter = std::min(format.find_first_not_of("#0123456789-+ ."), format.size());
    format.remove_prefix(std::min(letter + 1, format.size()));
  }
  return pieces;
}

std::vector<FormatPiece> brace_pieces(std::string_view format) {
  std::vector<FormatPiece> pieces;
  while (start_piece(format, '{', pieces)) {
    const std::string_view field = take_until(format, '}');
    pieces.back().field = field.substr(0, field.find_first_of(":!.["));
    pieces.back().is_plain = pieces.back().field == field;
  }
  return pieces;
}

}  // namespace ambit::languages::script
