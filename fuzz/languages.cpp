#include "languages/actions.hpp"
#include "target.hpp"

namespace ambit::fuzz {
namespace {

using namespace languages;

/// The interpreter relies on these.
void check_actions(const Actions& actions) {
  using enum Action::Kind;
  for (const Action& action : actions) {
    const bool needs_words = action.kind == copy || action.kind == move || action.kind == destroy_data;
    check(!needs_words || !action.words.empty(), "a copy, move or loss has its second operand");
    check(action.kind != unknown || !action.target.empty(), "what is unknown has a cause");
  }
}

auto program(Actions (*analyse)(std::string_view)) {
  return [analyse](std::string_view code) { check_actions(analyse(code)); };
}

}  // namespace

Targets language_targets() {
  return {
      {"sed", program(analyse_sed),
       seeds({"1,\xfe{/[[:alpha:]/]/I!s|a|b|gw out\n};y/a/b/;:x;$bx;2i\\\nc\n1e ls\nr in"})},
      {"awk", program(analyse_awk),
       seeds({R"(BEGIN { while ((getline a[1] < "in") > 0) print $1 / 2, ARGV[1] > ("out" NR) })",
              R"(/a[/]/ { "date" | getline; system("ls " ENVIRON["HOME"]); printf "\n" | "sort" } # note)"})},
      {"jq", program(analyse_jq), seeds({R"-({env, a: $ENV["A"]} | "\(env.B) \"" | load("c") # note)-"})},
      {"perl", program(analyse_perl),
       seeds({R"(use strict; s{(a)$}{uc $1}ge; tr/a/b/; print "$h{a}->[$#b] ${c} $ENV{D}" if /e/ .. <>)",
              R"(system('ls'); unlink "a"; END { print `b`, @{$c}, %d, qw(e) })"})},
      {"sql", program(analyse_sql),
       seeds(
           {"WITH a(b) AS (DELETE FROM c WHERE 1=1) SELECT readfile('d'), E'\\'', $e$ $e$ FROM 'f.csv'; -- g",
            ".once |a\n.import --skip 1 b c\n.open d\nPRAGMA e.f(g); ATTACH 'h' AS i; /*!1 ALTER TABLE j "
            "DROP k */",
            "\\copy a TO 'b'\n\\dt+ c \\o d\n\\! e\nSELECT 1 INTO OUTFILE 'f'\\G"})},
      {"graphql", program(analyse_graphql),
       seeds({R"(query A($b: C = {d: "e"}) { f(g: """h""") } mutation { i } # j)"})},
      {"mongo", program(analyse_mongo),
       seeds({"db.a.find({$out: /b/}).forEach(c => print(`d`)); db['e'].remove({}); db.runCommand('ping') // "
              "f"})},
  };
}

}  // namespace ambit::fuzz
