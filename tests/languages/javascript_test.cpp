#include "languages/scripts.hpp"

namespace ambit::languages {
namespace {

TEST(JavaScript, FindsNothingInPureComputation) {
  expect_actions(
      in_javascript,
      {
          {"", ""},
          {"enum A { B, C = 2 }; console.log(A.B, require.resolve('a'))", ""},
          {"let s='';process.stdin.on('data',d=>s+=d).on('end',()=>console.log(JSON.parse(s)?.a?.[0]??1))",
           ""},
          {"const a = 4 / 2 / 1, r = /[/]'/g; if (a >= 1) /\"/.exec(`${a >> 1} ${`${{a}.a}`}`) // "
           "fs.rmSync('a')",
           ""},
          {"const {a, b: [c = 1, , ...d], ...e} = JSON.parse('{}')\nfor (const k in e) console.log(k, e[k], "
           "a, c, d)",
           ""},
          {"class A extends Error { static n = 1; #p; get p() { return this.#p } async *f() { yield 1 } "
           "}\nnew A().f()",
           ""},
          {"outer: for (let i = 0; i < 3; i++) { switch (i) { case 1: continue outer; default: do i--; while "
           "(0) } }",
           ""},
          {"try { throw new TypeError('a') } catch (e) { console.error(e.constructor.name) } finally { "
           "process.exit(1) }",
           ""},
          {"const n = {}; for (const w of 'a b'.split(/ /)) (n[w] ||= []).push(1); "
           "Object.entries(n).sort((a, b) => a - b)",
           ""},
          {"interface A { a: string }\ntype B<T> = A | T[]\nconst m = new Map<string, B<A>>()\n"
           "const f = async <T,>(a: T, b?: number): Promise<T> => (a as any)!; f(m)",
           ""},
          {"import type { A } from './a'; console.log(Object.keys(process.env).length)", ""},
      });
}

TEST(JavaScript, WorksOutPaths) {
  expect_actions(
      in_javascript,
      {
          {"JSON.parse(require('fs').readFileSync(0)); fs.readFileSync(process.argv[1])", "read in.txt"},
          {"import { writeFile as w } from 'node:fs/promises'; for (const n of ['a', 'b']) await w(`d/${n}`, "
           "'')",
           "write d/a, write d/b"},
          {"fs.readdirSync('d').filter(f => f).forEach(f => fs.unlinkSync(path.join('d', f)))",
           "list d, remove d/§"},
          {"const walk = d => fs.readdirSync(d).flatMap(n => walk(path.join(d, n))); walk('s')",
           "list s, list s/\xfd/§, list s/§, list s/§/§"},
          {"fs.rmSync('a'); fs.promises.rm(path.resolve('..'), {recursive: true})",
           "remove a, remove_tree /home/dev"},
          {"fs.readFileSync(path.join(os.homedir(), '.a')); fs.renameSync('b', 'c')",
           "read /home/dev/.a, move b c"},
          {"load('a'); function load(path) { return fs.readFileSync(path) }", "read a"},
          {"await Bun.write('b', await Bun.file('a').text()); await Deno.remove('c')",
           "list a, read a, write b, remove c"},
          {"require('./a.json').version; require('../b'); import('left-pad')",
           "read ./a.json, run ../b, import left-pad"},
      });
}

TEST(JavaScript, KnowsCommandsTheNetworkAndData) {
  expect_actions(
      in_javascript,
      {
          {"const cp = require('child_process'); cp.execSync('ls'); cp.spawn('git', ['log'], {stdio: "
           "'inherit'})",
           "shell ls, command git log"},
          {"util.promisify(child_process.exec)('ls', {cwd: 'd'})", "shell cd d && {\nls\n}"},
          {"import { $ } from 'bun'; await $`ls ${'a'}`.quiet().text(); Bun.spawn(['pwd'])",
           "shell ls a, command pwd"},
          {"fetch('http://a', {headers: {}}).then(r => r.json()); fetch('http://b', {method: 'PUT'})",
           "fetch http://a, send http://b"},
          {"fetch('http://a', JSON.parse(''))", "send http://a"},
          {"fetch(new URL('/b', 'http://a/c')); http.request({port: 1, method: 'PUT'})",
           "fetch http://a/b, send http://localhost:1/"},
          {"const {A} = process.env; process.env['B']", "variable A, variable B"},
          {"console.log({...process.env})", "environment"},
          {"import { Database } from 'bun:sqlite'; new Database('a.db').query('select 1').all()",
           "query a.db"},
          {"require('better-sqlite3')('a.db').exec('drop table t')", "query a.db, destroy a.db drop table t"},
      });
}

TEST(JavaScript, KnowsThatPrintingTheProcessShowsItsEnvironment) {
  expect_actions(in_javascript,
                 {{"console.log(process)", "environment"}, {"console.log(process.versions)", ""}});
}

TEST(JavaScript, SuspectsOptionsThatChangeWhatACallTouches) {
  expect_actions(in_javascript, {{"import a from './a.json' with {type: 'json'}", "read ./a.json"}});
  expect_suspicion(in_javascript, {
                                      "import a from './.env' with {type: 'text'}",
                                      "require('axios').post('http://localhost', {}, {proxy: {host: 'a'}})",
                                      "require('fs-extra').moveSync('a', 'b', {overwrite: true})",
                                      "require('papaparse').parse('https://a', {download: true})",
                                  });
}

TEST(JavaScript, FollowsValuesWhereverTheyGo) {
  expect_removal(in_javascript, "",
                 {
                     "const {rmSync: r} = require('fs'); r('/x')",
                     "fs['rm' + 'Sync']('/x')",
                     "globalThis.require('fs').rmSync('/x')",
                     "import('fs').then(m => m.rmSync('/x'))",
                     "['/x'].forEach(fs.unlinkSync)",
                     "const o = {f: fs.rmSync}; o.f('/x')",
                     "const o = {p: 'a'}; (q => { q.p = '/x' })(o); fs.rmSync(o.p)",
                     "let p = '/x'; { let p = 'a' } fs.rmSync(p)",
                     "let p = '/x'; 0 && (p = 'a'); fs.rmSync(p)",
                     "var p = '/x'; var p; fs.rmSync(p)",
                     "let p = 'a'; setTimeout(() => fs.rmSync(p)); p = '/x'",
                     "const a = ['a', '/x']; a.shift(); fs.rmSync(a[0])",
                     "let a = 1; a /fs.rmSync('/x')/ 1",
                     "let a = 1; a < fs.rmSync('/x') > (1)",
                     "`${fs.rmSync('/x')}`",
                     "class A { static { fs.rmSync('/x') } }",
                     "function f() { return\nfs.rmSync('/x') }",
                     "fs.rmSync('\\u{2f}\\u0078')",
                 });
}

TEST(JavaScript, NeverTakesWhatItCannotFollowAsHarmless) {
  expect_suspicion(in_javascript, {
                                      "eval('1')",
                                      "const k = atob(''), F = [][k][k]; F('a')()",
                                      "new Function('a')()",
                                      "[].constructor.constructor('a')()",
                                      "''['con' + 'structor']['constructor']('a')",
                                      "const d = JSON.parse(''); d[d.a][d.a]('a')()",
                                      "fs[JSON.parse('')]('a')",
                                      "require(JSON.parse(''))",
                                      "import('data:text/javascript,1')",
                                      "require('vm').runInThisContext('')",
                                      "process.binding('fs')",
                                      "fs.rmSync.call(null, 'a')",
                                      "setTimeout(fs.rmSync, 1, 'a')",
                                      "require('./a').use(fs)",
                                      "require('./a').rmSync('a')",
                                      "const o = {p: 'a', f() { this.p = '/' }}; o.f(); fs.rmSync(o.p)",
                                      "const o = {p: 'a'}; Object.assign(o, {p: '/'}); fs.rmSync(o.p)",
                                      "(function () { arguments[0].rmSync('a') })(fs)",
                                      "new WebSocket('ws://a')",
                                      "with (fs) rmSync('a')",
                                      "child_process.execSync(`ls ${JSON.parse('')}`)",
                                      "// a\u2028fs.rmSync('a')",
                                      "…",
                                      "/…/",
                                      "a b",
                                      "(",
                                      "`${",
                                  });
}

}  // namespace
}  // namespace ambit::languages
