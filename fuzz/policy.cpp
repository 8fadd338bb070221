#include <filesystem>

#include "base/files.hpp"
#include "base/state.hpp"
#include "base/text.hpp"
#include "policy/cache.hpp"
#include "policy/decide.hpp"
#include "policy/edit.hpp"
#include "policy/show.hpp"
#include "policy/verify.hpp"
#include "support/sample_machine.hpp"
#include "target.hpp"

// Ambit's own policy files: loading, caching, editing and matching.

namespace ambit::fuzz {
namespace {

using namespace policy;
using Kind = effects::Call::Kind;

constexpr const char* kRules = R"(mode: "0447"
unknown: ask
workspace: [~/other]
data: {private: false}
rules:
  - &push {pattern: git push *, op: allow, match: [git push a], notMatch: [ls]}
  - {<<: *push, pattern: "rm -r ~/*", op: deny, reason: No}  # note
  - {kind: read, pattern: "**/*.pem", op: ask}
ruleSets:
  work:
    conditions: {private: false}
    rules: [{kind: fetch, pattern: "https://*.a.com/b", op: deny}]
)";

constexpr const char* kSettings = R"(roles:
  a: {description: B, tools: [Read, Bash], write: [c/**], mode: "0404", mcp: [d__e]}
agents: {f: a}
autoMode: {hard_deny: [$defaults, publish], environment: ["Trusted repo: github.com/a"]}
judge: {command: [a, b], timeout: 20, env: [C]}
programs:
  acme: {flags: -v, commands: {show: read}, pass: [acme show]}
)";

const effects::World& sample_world() {
  static const effects::World world =
      effects::locate(testing::sample_machine(), testing::sample_environment(), testing::kSampleProject);
  return world;
}

/// Judges the text as each kind of call that rules can name.
void judge(const Policy& policy, const std::string& text) {
  for (const Kind kind : {Kind::shell, Kind::read, Kind::write, Kind::fetch, Kind::mcp}) {
    const effects::Call call{.kind = kind, .text = text, .paths = {text}, .cwd = testing::kSampleProject};
    decide(call, effects::analyse(call, sample_world()), policy, sample_world());
  }
}

/// A user's policy file, with its place in the cache.
struct Loaded {
  explicit Loaded(std::string_view text) : sources{{Layer::user, "policy.yaml", std::string(text)}} {}

  Facts facts{.home = scratch().path()};
  std::vector<Source> sources;
  std::vector<Parsed> files = parse_sources(sources);
  Merged merged = merge(files, facts, false);
  Cache cache{{}, sources, facts, ""};

  void write_cache() const { cache.write(files, false, merged.policy); }
};

void load_policy(std::string_view text) {
  const Loaded loaded(text);
  judge(loaded.merged.policy, "git push a");
  if (!loaded.merged.policy.errors.empty()) return;
  verify(loaded.merged, sample_world(), testing::kSampleProject);
  loaded.write_cache();
  const std::optional<Policy> cached = loaded.cache.read();
  check(cached && show(*cached) == show(loaded.merged.policy), "the cache holds the same policy");
}

const Loaded& cached_policy() {
  static const Loaded loaded(concat(kRules, kSettings));
  return loaded;
}

const std::string& cache_file() {
  static const std::string file = [] {
    cached_policy().write_cache();
    return std::filesystem::directory_iterator(state_path(scratch().path(), "cache"))->path().string();
  }();
  return file;
}

const std::string& intact_cache() {
  static const std::string bytes = read_file(cache_file(), kMebibyte).value_or("");
  return bytes;
}

/// The checksum at the start is kept. Damage does not forge one, but the fuzzer, which sees comparisons,
/// would.
void read_damaged_cache(std::string_view bytes) {
  constexpr size_t kChecksumSize = 8;
  overwrite(cache_file(), concat(intact_cache().substr(0, kChecksumSize),
                                 bytes.substr(std::min(kChecksumSize, bytes.size()))));
  const std::optional<Policy> cached = cached_policy().cache.read();
  check(!cached || show(*cached) == show(cached_policy().merged.policy), "a damaged cache is not used");
}

/// The first line is the pattern of a rule to add to the policy that follows it.
void edit_policy(std::string_view input) {
  const Rule rule{.pattern = std::string(take_until(input, '\n'))};
  std::string edited;
  if (!unless_refused([&] { edited = with_rule("policy.yaml", std::string(input), rule); })) return;
  check(unless_refused([&] { yaml::parse("policy.yaml", edited); }), "an edited policy parses");
}

/// The lines are the patterns of an ask and of an allow, and the text of a call.
void match_rules(std::string_view input) {
  const std::string ask = yaml_text(take_until(input, '\n'));
  const std::string allow = yaml_text(take_until(input, '\n'));
  for (const std::string_view kind : {"bash", "read", "edit", "fetch", "mcp"}) {
    unless_refused([&] {
      judge(parse_policy(concat("rules: [{kind: ", kind, ", op: ask, pattern: ", ask, "}, {kind: ", kind,
                                ", op: allow, pattern: ", allow, "}]")),
            std::string(input));
    });
  }
}

}  // namespace

Targets policy_targets() {
  return {
      {"policy", load_policy, seeds({kRules, kSettings, "agentPermissions:\n  rules: []\n"})},
      {"policy-cache", read_damaged_cache, [] { return std::vector{intact_cache()}; }},
      {"policy-editor", edit_policy,
       seeds({concat("a b\n", kRules), "*: #\n{mode: '0447', rules: []}",
              "a\nagentPermissions:\r\n  rules: ~\r\n  # b\r\n"})},
      {"policy-patterns", match_rules,
       seeds({"git * 'a b'\n./x.sh * | sh\ngit -C $a push", "~/a/**/*.b\n$HOME/../c\ndocs/a.b",
              "*.a.com:80\nhttps://u@[::1]/b?c\nhttps://b.a.com/../b"})},
  };
}

}  // namespace ambit::fuzz
