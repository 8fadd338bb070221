#include "audit/audit.hpp"
#include "audit/front_matter.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "catalog/compile.hpp"
#include "catalog/invocation.hpp"
#include "hosts/codex/config.hpp"
#include "hosts/rules/language.hpp"
#include "settings/json_editor.hpp"
#include "settings/toml_tree.hpp"
#include "target.hpp"

// The files that users write.

namespace ambit::fuzz {
namespace {

void edit_json(std::string_view source) {
  std::optional<settings::JsonEditor> parsed;
  if (!unless_refused([&] { parsed.emplace("settings.json", std::string(source)); }) || !parsed) return;
  settings::JsonEditor& editor = *parsed;
  const settings::Node other = editor.at({"b"});
  const auto fits = [](const settings::Node& node, settings::Node::Kind kind) {
    return !node || node.kind == kind;
  };
  if (!fits(editor.at({}), settings::Node::Kind::object) ||
      !fits(editor.at({"a"}), settings::Node::Kind::array))
    return;

  const size_t size = editor.at({"a"}).children.size();
  const std::vector<std::string> items{R"("new")", R"({"c": [1]})"};
  editor.insert_items({"a"}, items, size / 2);
  check(editor.at({"a"}).children.size() == size + 2, "inserting adds just the new items");
  check(editor.at({"a", size / 2}).text == "new", "an item goes where it is put");
  editor.set({"a", size_t{0}}, "null");
  editor.remove_if({"a"}, [odd = false](const settings::Node&) mutable { return odd = !odd; });
  check(editor.at({"a"}).children.size() == (size + 2) / 2, "removing takes just the chosen items");
  editor.remove({"a"});
  check(settings::same_value(editor.at({"b"}), other), "edits leave other members alone");
}

void edit_toml(std::string_view source) {
  settings::Node before;
  if (!unless_refused([&] { before = settings::parse_toml("config.toml", source); })) return;
  unless_refused([&] {
    hosts::codex::Config config("config.toml", source);
    config.trust("a", "new");
    check(config.state_of("a")["trusted_hash"].text == "new", "a hook is trusted afterwards");
    config.forget("b");
    config.move("a", "b");
    const settings::Node after = settings::parse_toml("config.toml", config.text());
    for (const settings::Node& member : before.children) {
      check(member.key == "hooks" || settings::same_value(member, after[member.key]),
            "edits leave other tables alone");
    }
    check(settings::same_value(before["hooks"]["state"]["c"], after["hooks"]["state"]["c"]),
          "edits leave other hooks alone");
  });
}

/// The first line is a command, which is read by the entries that follow it.
void compile_entries(std::string_view input) {
  const std::vector<std::string_view> words = split(take_until(input, '\n'));
  std::string table;
  const bool compiled = unless_refused([&] {
    const yaml::Document document = yaml::parse("programs.yaml", std::string(input));
    const catalog::Source source{&document, &document.root};
    table = catalog::compile({&source, 1});
  });
  if (!compiled || words.empty()) return;
  const auto* catalog = reinterpret_cast<const catalog::Catalog*>(table.data());
  if (const catalog::Command* program = catalog->find(words[0])) catalog::read_invocation(*program, words);
}

/// Every host reads the same text, and matches a command against what it found.
void read_native_rules(std::string_view text) {
  for (const hosts::RuleLanguage* language : hosts::all_rule_languages()) {
    unless_refused([&] {
      language->judge_command(language->in_force({language->read({"rules", std::string(text)})}),
                              "git push && ls");
    });
  }
}

void read_front_matter(std::string_view text) {
  for (const audit::Field& field : audit::read_front_matter(text).fields) {
    for (const audit::ListItem& item : audit::read_tool_list(text, field.value)) {
      check(lies_in(item.span, text), "an item lies in the text");
    }
  }
}

/// The first line chooses the file that the rest is written to.
void audit_file(std::string_view input) {
  constexpr const char* kFiles[] = {".claude/settings.json", ".claude/skills/a/SKILL.md",
                                    ".claude/agents/a.md", "opencode.json", "run.sh"};
  const size_t choice = take_until(input, '\n').size() % std::size(kFiles);
  const testing::TempFolder project;
  project.write(kFiles[choice], input);
  audit::Target target{.places = {.home = scratch().path(), .root = scratch().path()}, .with_user = false};
  target.add_path(project.path());
  unless_refused([&] { audit::run_audit(target); });
}

constexpr const char* kEntries = R"(tool -vo out --level=2 show -- a b
.shared: &shared {other-options: harmless}
tool other:
  <<: *shared
  flags: -v --verbose
  values: --level
  options: {-o --output: write}
  commands:
    show list-*: {operands: read..., does: external-read}
    "*": system-write persistence
  when:
    - {if: --level, also: system-write}
  pass: [tool show]
  stop: [tool reset]
)";

}  // namespace

Targets file_targets() {
  return {
      {"json-editor", edit_json,
       seeds({R"({"a":[1,"\u00e9",{"c":null}],"b":true})",
              "\xef\xbb\xbf// top\r\n{\r\n\t\"b\": {}, /* note */\r\n\t\"a\": [\r\n\t\t-1.5e3, // "
              "one\r\n\t\t[],\r\n\t],\r\n}"})},
      {"toml-editor", edit_toml,
       seeds({"a = '''\n[b]'''\n\n[hooks.state.\"a\"]\ntrusted_hash = \"old\" # c\n[hooks.state.b]\r\nd = "
              "[\n1]\n[hooks.state.c]\ne = {f.g = 1}\n[[h]]\n"})},
      {"audit", audit_file,
       seeds(
           {"\n"
            R"j({"permissions": {"allow": ["Bash(git * a:*)", "Edit(//a/${B}/**)"], "deny": ["Bash(rm -rf *)", "mcp__a"]}})j",
            "1\n---\nallowed-tools: Bash(${CLAUDE_SKILL_DIR}/a *)\n---\n!`b`\n",
            "12\n---\nname: a\ntools: Read, Bash\ndisallowedTools: Write\n---\nRead-only.",
            "123\n"
            R"j({"permission": {"bash": {"a *": "deny", "*": "allow"}}, "agent": {"b": {"permission": "ask"}}})j",
            "1234\nclaude -p --allowedTools 'Bash(a)' --dangerously-skip-permissions"})},
      {"native-rules", read_native_rules,
       seeds(
           {R"j({"permissions": {"allow": ["Bash(git:*)", "Shell(ls)", "Read(~/a/**)"]}, "permission": {"bash": {"git *": "ask"}}})j",
            R"j({"chat.tools.terminal.autoApprove": {"/^git (a|b)\\b/i": true}})j",
            R"j(prefix_rule(pattern = ["git", ["push", 'pull']], decision = "prompt"))j",
            "[[rule]]\ntoolName = 'run_shell_command'\ncommandRegex = 'git .*'\ndecision = 'allow'\npriority "
            "= 1\n"})},
      {"front-matter", read_front_matter,
       seeds({"---\nallowed-tools: Bash(a, b), \"Read\"\ntools:\n  - Grep\n  - 'Bash(c)'\nx: [A, "
              "B]\n---\nbody"})},
      {"catalog", compile_entries, seeds({kEntries})},
  };
}

}  // namespace ambit::fuzz
