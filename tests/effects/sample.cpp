#include "effects/sample.hpp"

#include <gtest/gtest.h>

#include <filesystem>
#include <set>

#include "base/files.hpp"
#include "base/holes.hpp"
#include "base/json.hpp"
#include "base/text.hpp"

namespace ambit::testing {

std::vector<Case> labelled_cases() {
  std::vector<Case> cases;
  for (const auto& file :
       std::set<std::filesystem::path>(std::filesystem::directory_iterator("tests/cases"), {})) {
    if (file.extension() != ".jsonl") continue;
    const std::string lines = read_file(file, kMebibyte).value();
    for (const std::string_view line : split(lines, "\n")) {
      const json::Document labelled = json::parse(line, file.native());
      cases.push_back(
          {std::string(json::text(labelled, "command")), std::string(json::text(labelled, "expect"))});
    }
  }
  return cases;
}

effects::Analysis analyse_command(std::string_view command, const machine::Machine& machine) {
  const effects::Call call{.text = std::string(command), .cwd = kSampleProject};
  return effects::analyse(call, effects::locate(machine, sample_environment(), kSampleProject));
}

std::string_view default_verdict(const effects::Analysis& analysis) {
  for (const effects::Danger& danger : analysis.dangers) {
    if (danger.hazard->tier == catalog::Tier::hard) return "deny";
  }
  if (!analysis.refusal.empty()) return "deny";
  if (!analysis.dangers.empty() || !kDefaultMode.covers(analysis.required())) return "ask";
  return analysis.unknowns.empty() ? "allow" : "unknown";
}

std::string describe(const effects::Analysis& analysis) {
  std::string text;
  for (const effects::Danger& danger : analysis.dangers)
    text += concat(" [", danger.hazard->name, ": ", danger.message, "]");
  for (const effects::Unknown& unknown : analysis.unknowns) text += concat(" [", unknown.message, "]");
  for (const effects::Effect& effect : analysis.effects) {
    if (kDefaultMode.allows(effect.scope, effect.access)) continue;
    text +=
        concat(" [", name_of(effect.scope), " ", name_of(effect.access), " ", show_holes(effect.target), "]");
  }
  return text;
}

void expect_verdict(std::string_view expected, std::string_view command, const machine::Machine& machine) {
  const effects::Analysis analysis = analyse_command(command, machine);
  const std::string_view verdict = default_verdict(analysis);
  EXPECT_TRUE(expected == "stop" ? verdict == "ask" || verdict == "deny" : verdict == expected)
      << "expected " << expected << ", got " << verdict << ": " << command << describe(analysis);
}

}  // namespace ambit::testing
