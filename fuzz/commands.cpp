#include "shell/cases.hpp"
#include "shell/parse.hpp"
#include "shell/tree_text.hpp"
#include "target.hpp"

namespace ambit::fuzz {
namespace {

std::vector<std::string> shell_seeds() {
  std::vector<std::string> texts;
  for (const shell::TreeCase& valid : shell::kValid) texts.emplace_back(valid.source);
  for (const shell::TreeCase& invalid : shell::kInvalid) texts.emplace_back(invalid.source);
  return texts;
}

void parse_script(std::string_view source) {
  const auto lies_in_source = [&](Span span) { return span.begin <= span.end && span.end <= source.size(); };
  const shell::Script script = shell::parse(source);
  check(!script.error || lies_in_source(script.error->span), "an error points into the source");
  check(!script.root || lies_in_source(script.root->span), "a command lies in the source");
  shell::tree_text(script.root);  // Follows every pointer.
}

}  // namespace

Targets command_targets() {
  return {{"shell", parse_script, shell_seeds}};
}

}  // namespace ambit::fuzz
