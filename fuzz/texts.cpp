#include "base/excerpt.hpp"
#include "base/secrets.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "hosts/rules/pattern.hpp"
#include "hosts/rules/regex.hpp"
#include "settings/diff.hpp"
#include "target.hpp"

// Readers of text that many layers share.

namespace ambit::fuzz {
namespace {

void check_spans(const yaml::Node& node, std::string_view source) {
  check(lies_in(node.span, source), "a node lies in the source");
  for (const yaml::Node& item : node.items) check_spans(item, source);
  for (const yaml::Entry& entry : node.entries) check_spans(entry.value, source);
}

void parse_yaml(std::string_view text) {
  unless_refused([&] {
    const yaml::Document document = yaml::parse("a.yaml", std::string(text));
    if (!yaml::is_utf16(text)) check_spans(document.root, document.source);
  });
}

void show_text(std::string_view text) {
  uint32_t end = 0;
  for (const Secret& secret : find_secrets(text)) {
    check(end <= secret.span.begin && lies_in(secret.span, text), "secrets lie in the text, in order");
    end = secret.span.end;
    excerpt(text, secret.span);
  }
  const std::string masked = Masker(text)(text);
  check(settings::diff_lines(text, masked).empty() == (text == masked), "a diff shows any change");
  check(!contains(printable(text), '\x1b'), "printable text cannot drive a terminal");
}

/// The lines are two patterns with stars, which are also read as globs.
void compare_patterns(std::string_view input) {
  if (contains(input, kAnyFolders)) return;  // No pattern has this hole, and no UTF-8 this byte.
  const std::string_view first = take_until(input, '\n');
  const std::string left = hosts::from_stars(first);
  const std::string right = hosts::from_stars(input);
  if (const std::optional<std::string> common = hosts::common_part(left, right)) {
    const std::string example = hosts::example_of(*common);
    check(hosts::covers(left, example) && hosts::covers(right, example),
          "both match what they have in common");
  }
  hosts::common_part(hosts::without_covered(hosts::path_patterns(".", first)),
                     hosts::path_patterns("~", input));
}

void read_regex(std::string_view regex) {
  hosts::regex_meaning(regex, hosts::Lean::narrow);
  hosts::regex_meaning(regex, hosts::Lean::wide);
}

}  // namespace

Targets text_targets() {
  return {
      {"yaml", parse_yaml, seeds({"\xef\xbb\xbf---\na: &b {c: [1, 'é']}\r\nd:\n  <<: *b\n  e: |\n    f\n"})},
      {"secrets", show_text,
       seeds(
           {"API_KEY='abcdefgh' curl -u a:bcdefghi -H 'Authorization: Bearer abcdefgh' https://a:bcdefgh@c\n"
            "mysql -pabcdefgh --token=abcdefgh {\"password\": \"abcdefgh\"} \x1b\xe2\x80\xae"})},
      {"native-patterns", compare_patterns, seeds({"git * --a*\n*push *b", "a/**/[b-c]?.d\n**/{e,f}/"})},
      {"native-regex", read_regex,
       seeds({R"(^(?:git|gh)\s+(a|b[cd])?\b.*[^;]{1,3}\.$)", R"((?i)\Aa(?!b)\S+\z)"})},
  };
}

}  // namespace ambit::fuzz
