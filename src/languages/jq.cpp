#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/code_reader.hpp"

// jq, and the functions that yq adds. A filter reaches only the environment and the files that it loads.

namespace ambit::languages {
namespace {

using enum Action::Kind;

constexpr std::string_view kLoaders = "load load_str load_xml load_props load_base64 strload";
constexpr std::string_view kDynamic = "import include eval system";

class Jq {
 public:
  explicit Jq(std::string_view code) : in_(code) {}

  Actions analyse() && {
    for (in_.skip_space(); !in_.at_end(); in_.skip_space()) token();
    if (in_.left_open()) found_.unknown("a string in the jq filter is not closed");
    return found_.take();
  }

 private:
  void token() {
    if (const std::string_view name = in_.take_name(); !name.empty()) {
      if (!is_object_key()) function(name);
      previous_ = name.back();
      return;
    }
    const char c = in_.take();
    if (c == '#') {
      in_.take_before("\n");
      return;
    }
    if (c == '.' || c == '@') {
      if (!in_.accept('.')) in_.take_name();
    } else if (c == '$') {
      in_.skip_space();
      if (in_.take_name() == "ENV") environment();
    } else if (c == '"') {
      string();
    } else if (contains("([{", c)) {
      open_ += c;
    } else if (contains(")]}", c) && !open_.empty()) {
      const bool resumes_string = open_.back() == '"';
      open_.pop_back();
      if (resumes_string) string();
    } else if (is_hole(c)) {
      found_.unknown("a part of the jq filter is not known");
    }
    previous_ = c;
  }

  /// Reads to the end of a string, or to the start of an interpolation.
  void string() {
    for (in_.take_before("\"\\"); in_.accept('\\'); in_.take_before("\"\\")) {
      if (in_.take() == '(') {
        open_ += '"';
        return;
      }
    }
    in_.take_raw("\"");
  }

  bool is_object_key() {
    in_.skip_space();
    return open_.ends_with('{') && contains("{,", previous_) && contains(":,}", in_.peek());
  }

  void function(std::string_view name) {
    if (is_among(name, "env strenv envsubst")) {
      environment();
    } else if (is_among(name, kLoaders)) {
      found_.add(read, literal_between("(\"", "\")"));
    } else if (is_among(name, kDynamic)) {
      found_.unknown(concat("`", name, "` in the filter brings in code that is not shown"));
    }
  }

  /// `.NAME`, `["NAME"]` or `(NAME)` picks one variable; anything else may see them all.
  void environment() {
    std::string name = literal_between("[\"", "\"]");
    if (CodeReader ahead = in_; ahead.accept('.') || ahead.accept('(')) name = ahead.take_name();
    if (is_identifier(name)) {
      found_.add(read_variable, name);
    } else {
      found_.add(read_environment);
    }
  }

  std::string literal_between(std::string_view open, std::string_view close) const {
    CodeReader ahead = in_;
    if (!ahead.accept(open)) return any_text();
    const std::string_view text = ahead.take_before("\"\\");
    return ahead.accept(close) ? std::string(text) : any_text();
  }

  CodeReader in_;
  Findings found_;
  std::string open_;  ///< The open brackets, with a quote for each interpolation.
  char previous_ = 0;
};

}  // namespace

Actions analyse_jq(std::string_view code) {
  return Jq(code).analyse();
}

}  // namespace ambit::languages
