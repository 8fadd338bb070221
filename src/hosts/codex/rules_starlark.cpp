#include <algorithm>
#include <map>

#include "base/error.hpp"
#include "base/excerpt.hpp"
#include "base/json.hpp"
#include "base/text.hpp"
#include "hosts/codex/rules.hpp"
#include "hosts/rules/writing.hpp"

// Rule files are Starlark, but nearly all are plain calls with strings and lists. That much is read here.

namespace ambit::hosts::codex {
namespace {

constexpr int kDeepestList = 20;
constexpr size_t kMostCopied = size_t{16} << 20;

struct Value {
  bool is_list = false;
  std::string text;
  std::vector<Value> items;
};

size_t size_of(const Value& value) {
  size_t size = sizeof value + value.text.size();
  for (const Value& item : value.items) size += size_of(item);
  return size;
}

class Reader {
 public:
  explicit Reader(const RuleSource& source) : source_(source), text_(source.text) {}

  RuleFile read() {
    settings::refuse_utf16(source_.path, text_);
    if (const auto stray = std::ranges::find_if(text_, settings::is_stray_byte); stray != text_.end())
      fail(stray - text_.begin(), "this is not UTF-8, which Codex needs");
    at_ = text_.size() - without_bom(text_).size();
    for (skip_space(); at_ < text_.size(); skip_space()) {
      const uint32_t begin = at_;
      if (read_statement()) continue;
      at_ = begin;
      skip_statement();
      const std::string_view statement = text_.substr(begin, at_ - begin);
      file_.rules.push_back({.op = Op::ask,
                             .text = std::string(trim(statement.substr(0, statement.find('\n')))),
                             .span = {begin, at_},
                             .exact = false,
                             .conditional = true});
    }
    return std::move(file_);
  }

 private:
  [[noreturn]] void fail(uint32_t at, std::string_view message) const {
    throw Error(point_at(source_.path, text_, {at, at + 1}, message));
  }

  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  bool take(std::string_view token) {
    if (!text_.substr(at_).starts_with(token)) return false;
    at_ += token.size();
    return true;
  }

  bool accept(std::string_view token) {
    skip_space();
    return take(token);
  }

  void skip_comment() { at_ = std::min(text_.find('\n', at_), text_.size()); }

  void skip_space() {
    while (is_space(peek()) || peek() == '#') peek() == '#' ? skip_comment() : void(++at_);
  }

  bool at_statement_end() {
    while (peek() == ' ' || peek() == '\t') ++at_;
    return at_ == text_.size() || contains("\r\n#", peek());
  }

  /// To the next line that is not indented, outside brackets and strings.
  void skip_statement() {
    const uint32_t begin = at_;
    int depth = 0;
    while (at_ < text_.size()) {
      const char c = peek();
      if (c == '"' || c == '\'') {
        read_string(false);
      } else if (c == '#') {
        skip_comment();
      } else {
        ++at_;
        depth += contains("([{", c) - contains(")]}", c);
        if (depth < 0) fail(at_ - 1, "this closes nothing");
        if (c == '\n' && depth == 0 && !is_space(peek())) return;
      }
    }
    if (depth > 0) fail(begin, "a bracket in this statement is never closed");
  }

  std::string_view read_name() {
    skip_space();
    const uint32_t begin = at_;
    while (is_name_char(peek())) ++at_;
    return text_.substr(begin, at_ - begin);
  }

  std::string read_string(bool is_raw) {
    const uint32_t begin = at_;
    const std::string triple(3, peek());
    const std::string quote = take(triple) ? triple : std::string(1, text_[at_++]);
    std::string text;
    while (!take(quote)) {
      if (at_ >= text_.size() || (peek() == '\n' && quote != triple))
        fail(begin, "this string is never closed");
      const size_t size = peek() != '\\' ? 1 : text_.substr(at_).starts_with("\\u") ? 6 : 2;
      const std::string_view piece = text_.substr(at_, size);
      at_ += piece.size();
      if (piece.size() == 1 || is_raw || !contains("\\\"'bfnrtu", piece[1])) {
        text += piece;
      } else {
        text += piece[1] == '\'' ? "'" : json::text(json::parse(concat("\"", piece, "\""), source_.path));
      }
    }
    return text;
  }

  std::optional<Value> read_value(int depth) {
    if (accept("[")) {
      Value list{.is_list = true};
      while (!accept("]")) {
        std::optional<Value> item = depth < kDeepestList ? read_value(depth + 1) : std::nullopt;
        if (!item || (!accept(",") && peek() != ']')) return std::nullopt;
        list.items.push_back(std::move(*item));
      }
      return list;
    }
    const std::string_view name = read_name();
    if ((name.empty() || name == "r") && contains("\"'", peek()))
      return Value{.text = read_string(name == "r")};
    const auto known = variables_.find(name);
    if (known == variables_.end()) return std::nullopt;
    copied_ += size_of(known->second);
    if (copied_ > kMostCopied) fail(at_ - name.size(), "this file's variables expand to more than 16 MiB");
    return known->second;
  }

  /// False if the statement is not of the plain kind.
  bool read_statement() {
    const uint32_t begin = at_;
    const std::string_view name = read_name();
    if (accept("=")) {
      variables_.erase(name);
      std::optional<Value> value = read_value(0);
      if (!value || !at_statement_end()) return false;
      // Only flat lists are remembered, so that names cannot nest.
      if (std::ranges::any_of(value->items, &Value::is_list)) return false;
      variables_[name] = std::move(*value);
      return true;
    }
    if (name != "prefix_rule" || !accept("(")) return false;
    std::map<std::string_view, Value> arguments;
    while (!accept(")")) {
      const uint32_t start = at_;
      std::string_view key = read_name();
      if (!accept("=")) {
        at_ = start;
        key = arguments.empty() ? "pattern" : "decision";
      }
      std::optional<Value> value = read_value(0);
      if (!value || (!accept(",") && peek() != ')')) return false;
      arguments[key] = std::move(*value);
    }
    const Span span{begin, at_};
    if (!at_statement_end()) return false;
    add_rule(arguments, span);
    return true;
  }

  void add_rule(std::map<std::string_view, Value>& arguments, Span span) {
    Prefix prefix;
    for (const Value& word : arguments["pattern"].items) {
      std::vector<std::string>& alternatives = prefix.emplace_back();
      if (!word.is_list) alternatives.push_back(word.text);
      for (const Value& item : word.items) alternatives.push_back(item.text);
    }
    const std::string_view decision =
        arguments.contains("decision") ? std::string_view(arguments["decision"].text) : "allow";
    const std::optional<Op> op = op_named(kDecisions, decision);
    NativeRule& rule = file_.rules.emplace_back(prefix_rule(prefix, op.value_or(Op::deny)));
    rule.span = span;
    rule.reason = arguments["justification"].text;
    if (!op) rule.fail(Flaw::malformed, "has a decision that is not allow, prompt or forbidden");
    for (const auto& [key, value] : arguments) {
      if (is_one_of(key, {"pattern", "decision", "justification", "match", "not_match"})) continue;
      rule.fail(Flaw::malformed, concat("has the unknown argument `", key, "`"));
    }
    if (rule.flaw == Flaw::malformed) {
      file_.problems.push_back(
          {span, concat("this rule ", rule.cause, ", so Codex stops or drops every rule")});
    }
  }

  const RuleSource& source_;
  std::string_view text_;
  uint32_t at_ = 0;
  std::map<std::string_view, Value> variables_;
  size_t copied_ = 0;
  RuleFile file_;
};

}  // namespace

RuleFile read_starlark(const RuleSource& source) {
  RuleFile file = Reader(source).read();
  find_generated(source, file);
  return file;
}

}  // namespace ambit::hosts::codex
