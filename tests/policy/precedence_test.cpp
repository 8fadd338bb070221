// The order of precedence, against a model that shares no code with the engine: it matches with fnmatch(3),
// and takes "narrower" to mean that fewer commands of a small universe match.

#include <fnmatch.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <bitset>
#include <random>

#include "base/text.hpp"
#include "policy/layers.hpp"

namespace ambit::policy {
namespace {

enum Author { kManaged, kUser, kProject };
enum Level { kAllow, kUnknown, kAsk, kDeny };

struct ModelRule {
  std::string pattern;
  Level op;
  std::string match_mode;
  Author author;

  bool matches(const std::string& command) const {
    const bool starred = pattern.ends_with(" *");
    const std::string bare = starred ? pattern.substr(0, pattern.size() - 2) : pattern;
    const std::string mode = !match_mode.empty() ? match_mode : op == kAllow ? "exact" : "exactAndWithArgs";
    return (mode != "withArgs" && ::fnmatch(bare.c_str(), command.c_str(), 0) == 0) ||
           ((starred || mode != "exact") && ::fnmatch((bare + " *").c_str(), command.c_str(), 0) == 0);
  }

  /// Which commands of up to five words it matches. No pattern has a `z`.
  std::bitset<128> extent() const {
    std::vector<std::string> universe = {"tool"};
    for (size_t i = 0; universe.size() < 121; ++i) {
      for (const char* word : {" a", " b", " z"}) universe.push_back(universe[i] + word);
    }
    std::bitset<128> matched;
    for (size_t i = 0; i < universe.size(); ++i) matched[i] = matches(universe[i]);
    return matched;
  }

  bool is_exception_to(const ModelRule& ask) const {
    return (ask.author != kManaged || author == kManaged) && extent() != ask.extent() &&
           (extent() & ~ask.extent()).none();
  }
};

struct ModelCommand {
  std::string text;
  bool hard, soft, beyond, unknown;
};

struct Model {
  std::vector<ModelRule> rules;
  bool trusted, managed_mode, beyond_denies, unattended;
  Level on_unknown;

  Level verdict(const ModelCommand& command) const {
    std::vector<ModelRule> matching;
    std::copy_if(rules.begin(), rules.end(), std::back_inserter(matching), [&](const ModelRule& rule) {
      return rule.matches(command.text) && (rule.op != kAllow || rule.author != kProject || trusted);
    });
    const auto any = [&](Level op, auto test) {
      return std::any_of(matching.begin(), matching.end(),
                         [&](const ModelRule& rule) { return rule.op == op && test(rule); });
    };
    const auto always = [](const ModelRule&) { return true; };
    const auto stands = [&](const ModelRule& ask) {
      return !any(kAllow, [&](const ModelRule& allow) { return allow.is_exception_to(ask); });
    };
    const auto is_exact = [&](const ModelRule& rule) { return rule.pattern == command.text; };
    const auto lifts_mode = [&](const ModelRule& rule) { return !managed_mode || rule.author == kManaged; };

    if (command.hard || any(kDeny, always)) return kDeny;
    Level level = any(kAsk, stands) || (command.soft && !any(kAllow, is_exact)) ? kAsk : kAllow;
    if (command.beyond && !any(kAllow, lifts_mode)) level = beyond_denies ? kDeny : kAsk;
    if (command.unknown && !any(kAllow, always)) level = std::max(level, on_unknown);
    return unattended && level != kAllow ? kDeny : level;
  }

  Layers as_files() const {
    constexpr const char* kWords[] = {"allow", "defer", "ask", "deny"};
    std::string texts[] = {
        managed_mode ? "mode: 0447\nrules:\n" : "rules:\n",
        concat("beyond: ", beyond_denies ? "deny" : "ask", "\nunknown: ", kWords[on_unknown],
               "\nunattended: ", unattended ? "true" : "false", "\nrules:\n"),
        "rules:\n"};
    for (const ModelRule& rule : rules) {
      texts[rule.author] += concat("- {pattern: ", rule.pattern, ", op: ", kWords[rule.op],
                                   ", bashMatchMode: ", rule.match_mode, " }\n");
    }
    return {
        .user = {texts[kUser]}, .managed = texts[kManaged], .project = texts[kProject], .trusted = trusted};
  }
};

class Generator {
 public:
  Model model() {
    Model model{{}, one_in(2), one_in(4), one_in(4), one_in(8), pick({kUnknown, kUnknown, kAsk, kDeny})};
    for (int count = pick({1, 3, 5, 8}); count > 0; --count) {
      model.rules.push_back({concat("tool", pick({"", " a", " b", " *"}), pick({"", "", " a", " b", " *"})),
                             pick({kAllow, kAllow, kAllow, kAllow, kAsk, kAsk, kDeny}),
                             pick({"", "", "", "exact", "withArgs", "exactAndWithArgs"}),
                             pick({kManaged, kUser, kUser, kProject})});
    }
    return model;
  }

  ModelCommand command() {
    return {concat("tool", pick({"", " a", " b"}), pick({"", " a", " b"}), pick({"", "", " a"})), one_in(16),
            one_in(5), one_in(3), one_in(3)};
  }

  bool one_in(unsigned chances) { return random_() % chances == 0; }

 private:
  template <class T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[random_() % choices.size()];
  }

  std::mt19937 random_{4};
};

void add_step(const ModelCommand& command, effects::Analysis& analysis) {
  const auto index = static_cast<uint32_t>(analysis.steps.size());
  const effects::Site site{{index, index + 1}, static_cast<int>(index)};
  const std::vector<std::string_view> words = split(command.text);
  analysis.steps.push_back({.words = {words.begin(), words.end()}, .span = site.span});
  if (command.hard) analysis.dangers.push_back({catalog::find_hazard("erase-disk"), "", "", site});
  if (command.soft) analysis.dangers.push_back({catalog::find_hazard("deploy"), "", "", site});
  if (command.beyond) analysis.effects.push_back({Scope::network, Access::write, "", site});
  if (command.unknown) analysis.unknowns.push_back({"", site});
}

TEST(Precedence, AgreesWithAnIndependentModel) {
  Generator generate;
  const effects::World world = sample_world();
  int seen[4] = {};
  for (int round = 0; round < 500; ++round) {
    const Model model = generate.model();
    const Layers files = model.as_files();
    const Policy policy = files.policy();
    ASSERT_EQ(policy.errors, std::vector<std::string>());
    for (int calls = 0; calls < 8; ++calls) {
      effects::Analysis analysis;
      Level expected = kAllow;
      std::string line;
      do {
        const ModelCommand command = generate.command();
        add_step(command, analysis);
        expected = std::max(expected, model.verdict(command));
        line += command.text + "; ";
      } while (generate.one_in(4));
      ++seen[expected];
      ASSERT_EQ(static_cast<int>(decide({}, analysis, policy, world).verdict), expected)
          << line << "\n"
          << files.managed << files.user[0] << files.project;
    }
  }
  for (const int count : seen) EXPECT_GT(count, 50);
}

}  // namespace
}  // namespace ambit::policy
