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

auto script(Actions (*analyse)(std::string_view, const Surroundings&)) {
  return [analyse](std::string_view code) {
    const std::vector<std::string> arguments{"a.txt", "\xff"};
    check_actions(analyse(code, {arguments, "/home/dev", "/home/dev/project"}));
  };
}

std::vector<std::string> python_seeds() {
  return {
      "import json, sys\nd = json.load(open(sys.argv[1], 'r'))\nprint([f'{k!r:>{4}}' for k, v in d.items() "
      "if v], d[1:-1])",
      "from pathlib import Path as P\nfor p in (P.home() / "
      "'a').glob('*.md'):\n\tp.with_suffix('.b').write_text(r'\\n' * 2)",
      "import os, shutil\ndef f(a, *b, c='d', **e):\n  try: shutil.move(os.path.join(a, '%s' % c), "
      "'{}'.format(c))\n"
      "  except OSError as x: return f(a + a)\nf(os.environ.get('A'))",
      "import subprocess, urllib.request as r\nclass A:\n  def b(self): subprocess.run(['ls', *'a "
      "b'.split()], cwd='c')\n"
      "with open(\"\"\"a\"\"\", mode='w') as f, r.urlopen('http://b') as g:\n  while (n := lambda x: x): a, "
      "b = {1: 2}, {3}",
      "import sqlite3\nc = sqlite3.connect('a.db')\nif c: c.execute('DROP TABLE ' + 'b'.replace('b', "
      "'\\x63'))\nelse: del c",
  };
}

std::vector<std::string> javascript_seeds() {
  return {
      "const fs = require('fs'), {join: j} = require('node:path'); fs.rmSync(j(__dirname, `a${1 / 2}`), "
      "{recursive: true})",
      "import * as cp from 'child_process'; for (const [a, b = 1] of [['c']]) cp.spawnSync(a, "
      "[...process.argv.slice(1)])",
      "async function f(a: string, ...b): Promise<void> { try { await fetch(a, {method: 'POST'}).then(r => "
      "r?.json()) }\n"
      "catch (e) { return f(a + a) } } f(process.env.A ?? '\\u0061'.replace(/[/]/g, 'b')) // c",
      "class A extends B { c = 1; d() { switch (this.c) { case 1: do Bun.write('e', new Date()); while (0) } "
      "} }",
  };
}

}  // namespace

Targets language_targets() {
  return {
      {"python", script(analyse_python), python_seeds},
      {"javascript", script(analyse_javascript), javascript_seeds},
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
      {"ruby", program(analyse_ruby), seeds({"require 'json'; puts File.read('a'); system(\"b\")"})},
      {"php", program(analyse_php), seeds({"$a = file('b'); echo \"c\", unlink('d');"})},
      {"r", program(analyse_r), seeds({"x <- read.csv('a', header = TRUE); devtools::test()"})},
      {"graphql", program(analyse_graphql),
       seeds({R"(query A($b: C = {d: "e"}) { f(g: """h""") } mutation { i } # j)"})},
      {"mongo", program(analyse_mongo),
       seeds({"db.a.find({$out: /b/}).forEach(c => print(`d`)); db['e'].remove({}); db.runCommand('ping') // "
              "f"})},
  };
}

}  // namespace ambit::fuzz
