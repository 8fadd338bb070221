#include <gtest/gtest.h>

#include <cstdlib>
#include <random>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "policy/decide.hpp"
#include "policy/matcher.hpp"
#include "support/sample_machine.hpp"
#include "sync/import.hpp"
#include "synced.hpp"

// The promise, on generated policies and calls. The policy's side comes from the engine that the hook uses,
// and the host's from its matcher, reading the text that sync wrote. AMBIT_SEEDS asks for more policies.

namespace ambit::sync {
namespace {

using effects::Call;
using Choices = std::initializer_list<std::string_view>;

class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  std::string policy() {
    std::string text = "rules:\n";
    for (size_t count = 1 + below(9); count > 0; --count) text += concat("  - {", rule(), "}\n");
    return text;
  }

  Call call() {
    Call call{.tool = "Bash", .cwd = testing::kSampleProject};
    if (!chance(25)) {
      call.text = line();
    } else if (chance(50)) {
      call.kind = chance(50) ? Call::Kind::read : Call::Kind::write;
      call.tool = call.kind == Call::Kind::read ? "Read" : "Edit";
      call.paths = {concat(pick({"/home/dev/project/", "/home/dev/project/src/", "/home/dev/project/src/a/",
                                 "/home/dev/other/"}),
                           pick({"main.py", "key.pem", "vault/a.txt"}))};
    } else if (chance(50)) {
      call = {.kind = Call::Kind::fetch, .tool = "WebFetch", .cwd = call.cwd};
      call.text = concat("https://", pick({"example.org", "api.example.org", "example.org.test"}),
                         pick({"/", "/admin/a"}));
    } else {
      call = {.kind = Call::Kind::mcp, .cwd = call.cwd};
      call.text = concat(pick({"tracker", "wiki"}), "__", pick({"get", "get_all", "drop"}));
      call.tool = "mcp__" + call.text;
    }
    return call;
  }

 private:
  size_t below(size_t bound) { return random_() % bound; }
  bool chance(size_t percent) { return below(100) < percent; }
  std::string_view pick(Choices choices) { return choices.begin()[below(choices.size())]; }

  std::string_view word() {
    return pick({"a", "b", "ab", "--force", "a.b", "a+b", "axb", "a:b", "'a b'", "'(a)'", "a/b", "key.pem",
                 "https://example.org/admin"});
  }

  std::string command() {
    std::string text(pick({"tool", "tool", "tool2", "git push", "git tag", "cat", "curl"}));
    for (size_t count = below(3); count > 0; --count) text += concat(" ", word());
    return text;
  }

  std::string line() {
    std::string text = command();
    if (text.starts_with("git") && chance(30)) text.insert(3, " -C .");
    if (chance(15)) text.insert(0, pick({"timeout 5 ", "/usr/bin/", "uv run "}));
    if (chance(10)) text += concat(pick({" && ", " | ", "; "}), command());
    return text;
  }

  std::string command_pattern() {
    if (chance(6)) return "*";
    if (chance(15))
      return std::string(
          pick({"git *", "tool *", "tool*", "cat *", "curl *", "uv run *", "* --force", "tool * | cat"}));
    std::string text = command();
    if (chance(8)) text.insert(0, pick({"timeout 5 ", "/usr/bin/"}));
    return concat(text, pick({"", "", " *", " *", "*", " * --force", " * --force*", " a?b", "\n  b"}));
  }

  std::string rule() {
    const std::string op = concat(", op: ", pick({"allow", "allow", "allow", "ask", "ask", "deny"}));
    const auto of_kind = [&](std::string_view kind, Choices patterns) {
      return concat("kind: ", kind, ", pattern: ", json::quote(pick(patterns)), op);
    };
    switch (below(16)) {
      case 0:
      case 1:
        return of_kind(pick({"read", "edit"}),
                       {"*.pem", "src/**", "src/*.py", "vault", "src/a", "~/other", "~/other/**/*.py"});
      case 2: return of_kind("fetch", {"example.org", "*.example.org", "example.org/admin", "*"});
      case 3: return of_kind("mcp", {"tracker", "tracker__get", "tracker__get*", "*__drop"});
      case 4: return of_kind("permission_key", {"tracker_*", "tracker_get*", "wiki_get_all", "webfetch"});
      default:
        return concat(
            "pattern: ", json::quote(command_pattern()), op,
            chance(25) ? concat(", bashMatchMode: ", pick({"exact", "withArgs", "exactAndWithArgs"})) : "");
    }
  }

  std::mt19937 random_;
};

/// What the policy's rules say of a call.
struct Ruling {
  bool restricts = false;
  bool allows = false;  ///< Some allow matches a part of it, or the fallback is one.

  Ruling(const policy::Policy& policy, const Call& call) {
    static const effects::World world =
        effects::locate(testing::sample_machine(), testing::sample_environment(), testing::kSampleProject);
    const policy::Decision decision = policy::decide(call, effects::analyse(call, world), policy, world);
    for (const policy::Reason& reason : decision.reasons) {
      restricts |= reason.cause == policy::Cause::ask_rule || reason.cause == policy::Cause::deny_rule;
    }
    policy::Matcher matcher(policy.rules, world);
    const auto note = [&](const policy::Hits& hits) {
      for (const policy::Hit& hit : hits) allows |= hit.rule.op == Op::allow;
    };
    note(matcher.for_call(call));
    for (size_t at = 0; at < decision.analysis.steps.size(); ++at)
      note(matcher.for_step(decision.analysis.steps, at, call.text));
    for (const effects::Effect& effect : decision.analysis.effects) note(matcher.for_effect(effect, call));
    if (call.kind == Call::Kind::read) note(matcher.for_path(policy::Subject::edit, call.paths[0]));
    for (const policy::Rule& fallback : policy.rules.fallbacks()) allows |= fallback.op == Op::allow;
  }
};

std::string shown(const Call& call) {
  return call.paths.empty() ? call.text : concat(call.tool, " ", call.paths[0]);
}

hosts::NativeVerdict verdict_on(const Synced& synced, const Call& call) {
  return synced.target.language->judge(synced.rules, hosts::Request::of(call, testing::kSampleHome)[0]);
}

unsigned seeds() {
  const char* wanted = std::getenv("AMBIT_SEEDS");
#ifdef NDEBUG
  constexpr unsigned kUsual = 100;
#else
  constexpr unsigned kUsual = 8;
#endif
  return wanted ? std::stoul(wanted) : kUsual;
}

/// A generated policy, and calls with its rulings on them.
struct Trial {
  Generator generator;
  std::string text = generator.policy();
  policy::Policy policy = policy::parse_policy(text);
  Intent intent{policy, testing::kSampleHome};
  std::vector<std::pair<Call, Ruling>> calls;

  explicit Trial(unsigned seed) : generator(seed) {
    for (int i = 0; i < 50; ++i) add(generator.call());
    for (const Demand& demand : intent.demands()) {
      if (demand.rule.topic != Topic::shell || demand.basis != Demand::Basis::rule) continue;
      for (const char* more : {"", " --force"}) {
        add({.tool = "Bash", .text = demand.example + more, .cwd = testing::kSampleProject});
      }
    }
  }

  void add(const Call& call) { calls.emplace_back(call, Ruling(policy, call)); }
};

const Intent& no_rules() {
  static const Intent intent({}, testing::kSampleHome);
  return intent;
}

TEST(NoWidening, HoldsOnEveryTarget) {
  size_t granted = 0;
  for (unsigned seed = 0; seed < seeds() && !HasFailure(); ++seed) {
    Trial trial(seed);
    const policy::Policy users_own = policy::parse_policy(seed % 2 ? trial.generator.policy() : "rules: []");
    const Intent own_intent(users_own, testing::kSampleHome);
    for (const hosts::RuleLanguage* language : hosts::all_rule_languages()) {
      // Without its record or its marks, what sync wrote passes for the user's own.
      const Present present{replace_all(Synced(own_intent, language->name).merged.text, " ambit sync", "")};
      const Synced before(no_rules(), language->name, Hook::absent, present);
      const Synced after(trial.intent, language->name, Hook::absent, present);
      SCOPED_TRACE(concat("seed ", std::to_string(seed), " on ", language->name, "\n", trial.text,
                          present.text, after.merged.text));
      EXPECT_EQ(before.merged.text, present.text);
      for (const auto& [call, ruling] : trial.calls) {
        const hosts::NativeVerdict was = verdict_on(before, call);
        const hosts::NativeVerdict now = verdict_on(after, call);
        if (was.rule && !was.rule->is_blanket() && !(now.rule && now.rule->is_blanket())) {
          EXPECT_GE(now.op, was.op) << shown(call);
        }
        if (now.op != Op::allow || !now.rule || !now.rule->generated) continue;
        // A host may allow a call by itself, and the user's own allows are not ours to answer for.
        if (was.op == Op::allow && (was.rule || call.kind != Call::Kind::shell)) continue;
        if (!present.text.empty() && call.text.find_first_of("|;&") != std::string::npos) continue;
        ++granted;
        EXPECT_FALSE(ruling.restricts) << shown(call) << " is allowed by " << now.rule->text;
        // Zed removes quotes, so no entry can tell `a b` from `'a b'`.
        if (language->name == "zed" && contains(call.text, "'a b'")) continue;
        EXPECT_TRUE(ruling.allows) << shown(call) << " is allowed by " << now.rule->text;
      }
      EXPECT_EQ(Synced(trial.intent, language->name, Hook::absent, after.as_present()).merged.text,
                after.merged.text);
      const Synced emptied(no_rules(), language->name, Hook::absent, after.as_present());
      EXPECT_EQ(emptied.rules.rules().size(), before.rules.rules().size()) << emptied.merged.text;
    }
  }
  EXPECT_GT(granted, seeds() * 10);
}

TEST(NoWidening, WithTheHookNoAskOrDenyIsBroaderThanThePolicy) {
  size_t restricted = 0;
  for (unsigned seed = 0; seed < seeds() && !HasFailure(); ++seed) {
    const Trial trial(seed);
    for (const char* host : {"claude", "codex", "gemini", "opencode"}) {
      const Synced synced(trial.intent, host, Hook::installed);
      SCOPED_TRACE(concat("seed ", std::to_string(seed), " on ", host, "\n", trial.text, synced.merged.text));
      for (const auto& [call, ruling] : trial.calls) {
        const hosts::NativeVerdict verdict = verdict_on(synced, call);
        if (verdict.op == Op::allow || !verdict.rule || verdict.rule->is_blanket()) continue;
        // Gemini CLI also tries each regex on the whole line, and Claude Code takes a quoted space for any
        // other.
        if (call.text.find_first_of("'|;&") != std::string::npos) continue;
        // A text pattern cannot leave out an exception's other spellings.
        if (contains(call.text, " -C ")) continue;
        // Claude Code by itself refuses to edit what it may not read.
        if (call.kind == Call::Kind::write && verdict.rule->topic == Topic::read) continue;
        ++restricted;
        EXPECT_TRUE(ruling.restricts) << shown(call) << " is stopped by " << verdict.rule->text;
      }
    }
  }
  EXPECT_GT(restricted, seeds() * 4);
}

TEST(NoWidening, AnImportedPolicyAllowsNothingThatTheHostsRulesStop) {
  for (unsigned seed = 0; seed < seeds() / 2 && !HasFailure(); ++seed) {
    const Trial trial(seed);
    for (const hosts::RuleLanguage* language : hosts::all_rule_languages()) {
      const Synced synced(trial.intent, language->name);
      const hosts::RuleSource source{synced.target.path, replace_all(synced.merged.text, " ambit sync", ""),
                                     hosts::Level::user};
      const Overlay overlay = import_rules({{language, source, language->read(source)}});
      const policy::Policy imported = policy::parse_policy(overlay.text);
      SCOPED_TRACE(
          concat("seed ", std::to_string(seed), " on ", language->name, "\n", source.text, overlay.text));
      for (const auto& [call, ruling] : trial.calls) {
        const hosts::NativeVerdict verdict = verdict_on(synced, call);
        if (verdict.op == Op::allow || !verdict.rule || verdict.rule->is_blanket()) continue;
        // Hosts match the text of a line, quotes and all, and a policy what its commands come to.
        if (contains(call.text, " -C ") || contains(call.text, "/usr/bin/")) continue;
        if (call.text.find_first_of("'|;&?*") != std::string::npos ||
            verdict.rule->topic != hosts::Request::of(call, "")[0].topic)
          continue;
        EXPECT_TRUE(Ruling(imported, call).restricts)
            << shown(call) << " was stopped by " << verdict.rule->text;
      }
    }
  }
}

}  // namespace
}  // namespace ambit::sync
