#include <gtest/gtest.h>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/examples.hpp"

namespace ambit::languages {
namespace {

TEST(Sed, FindsTheFilesAndCommandsOfAScript) {
  expect_actions(analyse_sed, {
                                  {"1,20p;$=;0~3d;/a/I,+2!{n;p};5q 1", ""},
                                  {R"(s/w x/e \/ y/2g; s|[|/]|w|; y/ew/we/; \,w,d)", ""},
                                  {"s/[[:alpha:]/]/x/;s/[]/]/y/;s/\\[/z/", ""},
                                  {":a;N;$!ba;s/\\n/ /g # w x", ""},
                                  {"/x/a w file; e rm\n2i\\\nw one\\\nw two", ""},
                                  {"§,§p;s/…/…/;/…/d;$a …", ""},
                                  {"/x/w out; p\n1r in", "write out; p, read in"},
                                  {"s/a/b/gw out", "write out"},
                                  {"1{a text\nW out\n}", "write out"},
                                  {"b end w out", "write out"},
                                  {"1e rm x", "shell rm x"},
                                  {"e", "unknown"},
                                  {"s/a/b/e", "unknown"},
                                  {"s/a/b/§", "unknown"},
                                  {"…p", "unknown"},
                                  {"s/a/b", "unknown"},
                                  {"k", "unknown"},
                              });
}

TEST(Awk, TellsRedirectionsFromComparisonsAndText) {
  expect_actions(analyse_awk,
                 {
                     {"$1 > 5 || /a|b>c/ { n++ } END { print n / 2, (n > 1), a[n > 1] / 3 }", ""},
                     {"{ print \"system(x) > y\" # | z\n x = a > b }", ""},
                     {"/[/\"]/ { if (x) /\"/; while ((getline line) > 0) print line }", ""},
                     {"NR == § && $0 ~ \"…\" && FILENAME == ARGV[1]", ""},
                     {"{ print $1,\n $2 > \"out\" }", "write out"},
                     {"{ printf(\"%d\", 1) >> (\"part\" NR \".txt\") }", "write part§.txt"},
                     {"{ print > \"out/\" tolower($1) }", "write out/…"},
                     {"{ print > (x ? \"a\" : \"b\") }", "write …"},
                     {"BEGIN { while ((getline a[n++] < \".env\") > 0); }", "read .env"},
                     {"{ print | \"sort -n\" }", "shell sort -n"},
                     {"BEGIN { \"date\" | getline now }", "shell date"},
                     {"BEGIN { x \"date\" | getline }", "unknown"},
                     {"{ x = a / 2; system(\"rm \\\"b\\\"\"); y = c / 2 }", "shell rm \"b\""},
                     {"{ system(\"rm \" $1) }", "shell rm …, unknown"},
                     {"BEGIN { print ENVIRON[\"HOME\"] }", "variable HOME"},
                     {"BEGIN { for (k in ENVIRON) print k }", "environment"},
                     {"BEGIN { ENVIRON[\"PATH\"] = \".\" }", "unknown"},
                     {"BEGIN { ARGV[1] = \".env\" } 1", "unknown"},
                     {"BEGIN { sub(/a/, \".env\", ARGV[1]) } 1", "unknown"},
                     {"BEGIN { print > \"/inet/tcp/0/example.com/80\" }", "unknown"},
                     {"@load \"filefuncs\"", "unknown"},
                     {"{ print … }", "unknown"},
                     {"{ print \"a }", "unknown"},
                 });
}

TEST(Awk, FindsTheFileAfterAnyVariableOfGetline) {
  expect_actions(analyse_awk, {{R"({ getline a[1][2] < "b"; getline $$1 < "c"; getline $(NF - 1) < "d" })",
                                "read b, read c, read d"}});
}

TEST(Jq, SeesOnlyRealUsesOfTheEnvironment) {
  expect_actions(
      analyse_jq,
      {
          {".env | {env, import: .a.include, b: $env} | \"env \\(.x + \"$ENV\") env\" # env", ""},
          {".[§] | select(.name == \"…\")", ""},
          {"env.HOME, $ENV[\"USER\"], strenv(TERM)", "variable HOME, variable USER, variable TERM"},
          {"\"\\(env)\"", "environment"},
          {"{a: env}", "environment"},
          {"$ENV | keys", "environment"},
          {"load(\"a.yml\")", "read a.yml"},
          {"include \"lib\"; f", "unknown"},
          {".a | …", "unknown"},
          {"\"a", "unknown"},
      });
}

TEST(Perl, FollowsTextFiltersAndNothingDynamic) {
  expect_actions(
      analyse_perl,
      {
          {R"(s/system\("x"\)/unlink $1 `y` \@{z} ${1}[a]/g; tr/a-z/A-Z/)", ""},
          {"s{a{2}} {b}gs if /x/ .. m#y#; print unless $seen{$_}++", ""},
          {"$n += $F[1] / 2; $h{s}{y} = $#F; END { printf \"%d $h{a} $F[-1]\\n\", $n % 3 for sort keys %h }",
           ""},
          {"use strict; local $/; $_ = <>; s/(\\d+)$/sprintf('%d', $1 + 1)/me; print \"$ARGV: $.\"", ""},
          {"s/…/…/ if $. == §", ""},
          {"s/a/$ENV{NEW}=/", "variable NEW"},
          {"print for %ENV", "environment"},
          {"system('rm x'); print `ls`", "shell rm x, shell ls"},
          {"s/a/unlink 'b'/e", "remove b"},
          {"unlink", "remove …"},
          {"rmtree('a')", "remove_tree a, unknown"},
          {"print \"$a[`ls`]\"", "shell ls"},
          {"system('rm', $_)", "unknown"},
          {"s/a/@{[ f() ]}/", "unknown"},
          {"s/a/${\\ f() }/", "unknown"},
          {"/(?{ f() })/", "unknown"},
          {"s/a/$1/ee", "unknown"},
          {"s/a/…/e", "unknown"},
          {"open F, '>x'", "unknown"},
          {"eval $_", "unknown"},
          {"-s $a; unlink $b; $c", "unknown"},
          {"&$f", "unknown"},
          {"$f->()", "unknown"},
          {"@ARGV = ('x|')", "unknown"},
          {"$^I = ''", "unknown"},
          {"use File::Path", "unknown"},
          {"s/a/b", "unknown"},
      });
}

TEST(Sql, TellsQueriesFromChangesAndLosses) {
  expect_actions(
      analyse_sql,
      {
          {"SELECT count(*), 'it''s; DROP TABLE a' FROM \"drop\" -- ; DELETE FROM b\n/* TRUNCATE c */",
           "query"},
          {"with recursive t(n) as (values (1)) select replace(a, 'b', ''), t.update from t for update",
           "query"},
          {"EXPLAIN QUERY PLAN DELETE FROM a; SHOW CREATE TABLE b; DESCRIBE c", "query"},
          {"BEGIN; SELECT a #> '{b}' FROM c WHERE d LIKE '…' ESCAPE '\\' LIMIT §; COMMIT", "query"},
          {"PRAGMA main.table_info(a); PRAGMA user_version; PRAGMA foreign_keys = ON", "query"},
          {"PRAGMA user_version = 2", "change"},
          {"PRAGMA user_version(2)", "change"},
          {"INSERT INTO a(b) VALUES (1) ON CONFLICT (b) DO UPDATE SET b = 2", "change"},
          {"CREATE TABLE a(b REFERENCES c(d) ON DELETE CASCADE); ALTER TABLE a ALTER b DROP NOT NULL",
           "change"},
          {"DELETE FROM a WHERE b = 1; UPDATE a SET b = (SELECT 1) WHERE 1 = 1 AND c", "change"},
          {"DELETE FROM a WHERE b = 'b'", "change"},
          {"SELECT * INTO a FROM b", "query, change"},
          {"drop table if exists public.users", "destroy drop table if exists public.users"},
          {"TRUNCATE a; DELETE FROM b WHERE 1=1", "destroy TRUNCATE a, destroy DELETE FROM b"},
          {"UPDATE a SET b = (SELECT c FROM d WHERE e)", "destroy UPDATE a"},
          {"ALTER TABLE a DROP COLUMN b", "change, destroy ALTER TABLE a DROP COLUMN b"},
          {"WITH x AS (DELETE FROM a) SELECT 1 WHERE b", "query, destroy DELETE FROM a"},
          {"EXPLAIN ANALYZE DELETE FROM a", "query, destroy DELETE FROM a"},
          {"DROP TABLE …", "unknown, destroy DROP TABLE …"},
          {"SELECT drop_everything()", "query, unknown"},
          {"DO $$ BEGIN PERFORM 1 END $$", "unknown"},
          {"SELECT 'a", "query, unknown"},
          {"BEGIN IMMEDIATE; START TRANSACTION READ ONLY; SET search_path = a; ROLLBACK TO b", ""},
          {"BEGIN clean_up(); END", "unknown"},
          {"START GROUP_REPLICATION", "unknown"},
          {"ROLLBACK PREPARED 'a'", "change"},
          {"RESET PERSIST", "change"},
          {"SET DEFAULT ROLE a TO b", "change"},
          {"INSERT INTO a(b) SELECT lower(c) FROM d ON CONFLICT (b) DO NOTHING", "change"},
          {"CREATE TABLE a AS SELECT getenv('B')", "change, unknown"},
          {"CREATE PERSISTENT SECRET (TYPE s3)", "change, unknown"},
      });
}

TEST(Sql, AStatementCannotHideBehindOneThatNeedsNoSemicolon) {
  expect_actions(analyse_sql, {
                                  {"USE a\nSET NOCOUNT ON\nSELECT\n  go,\n  b\nGO\n", "query"},
                                  {"use a\nsystem rm b", "unknown"},
                                  {"SELECT a\n.mode; DROP TABLE b", "unknown, query"},
                                  {"SET NOCOUNT ON\nSHUTDOWN", "unknown"},
                                  {"SELECT 1\n  go 2\nsp_rename a, b", "query, unknown"},
                                  {"SELECT 1 KILL 52", "query, unknown"},
                                  {"SELECT 1\nRESTORE DATABASE a FROM b", "query, unknown"},
                                  {"SELECT 1\n!!rm a", "shell rm a, query"},
                              });
}

TEST(Sql, AStatementCannotHideInAnotherDialectsString) {
  expect_actions(analyse_sql, {
                                  {R"(SELECT 'a\'; DROP TABLE b; -- ')", "query, destroy DROP TABLE b"},
                                  {R"(SELECT 'a\''; DROP TABLE b; -- ')", "query, destroy DROP TABLE b"},
                                  {"SELECT $$'$$; DROP TABLE b; -- '", "query, destroy DROP TABLE b"},
                                  {"SELECT 1 # '\n; DROP TABLE b; -- '", "query, destroy DROP TABLE b"},
                                  {"SELECT a #> b; CALL c()", "query, unknown"},
                                  {R"(SELECT 'it\'s; fine')", "query"},
                                  {"--note\nSELECT $$; DROP TABLE b$$ --it's fine", "query"},
                                  {"/*!50000 DROP TABLE b */", "destroy DROP TABLE b"},
                              });
}

TEST(Sql, FindsFilesAndPrograms) {
  expect_actions(analyse_sql,
                 {
                     {".headers on\n.mode csv\n.tables\n.schema a", "query"},
                     {"\\dt+ a.*\n\\x \\l\nSELECT 1\\G", "query"},
                     {".once out.csv\nSELECT 1\n.backup 'b c.db'", "write out.csv, query, write b c.db"},
                     {".import --csv --skip 1 in.csv a", "change, read in.csv"},
                     {".shell rm x\n.output |sh", "shell rm x, shell sh"},
                     {".read a.sql", "read a.sql, unknown"},
                     {".load ./a", "unknown"},
                     {"\\! rm x\n\\o out", "shell rm x, write out"},
                     {"\\echo `rm x`", "unknown"},
                     {"SELECT 'DROP TABLE a' \\gexec", "query, unknown"},
                     {"\\copy a TO 'out.csv' csv\nCOPY a FROM PROGRAM 'rm x'",
                      "query, write out.csv, change, shell rm x"},
                     {"SELECT writefile('a', readfile('b' || c))", "query, write a, read …"},
                     {"SELECT 1 INTO OUTFILE 'a'; VACUUM INTO 'b'", "query, write a, change, write b"},
                     {"FROM 'a/*.csv' JOIN read_json('https://example.com/b')",
                      "query, read a/§.csv, fetch https://example.com/b"},
                     {"SUMMARIZE 'a.csv'; SELECT 1, 'b.c' FROM d, 'e.csv'", "query, read a.csv, read e.csv"},
                     {"SET log_query_path = 'a'", "write a"},
                     {"ATTACH 'b.db' AS b; DELETE FROM b.c",
                      "query b.db, destroy DELETE FROM b.c, destroy b.db DELETE FROM b.c"},
                 });
}

TEST(Graphql, TellsQueriesFromMutations) {
  expect_actions(
      analyse_graphql,
      {
          {"{ mutation(a: \"} mutation {…\", b: §) { c } } # mutation", "query"},
          {"query Q($a: T = {b: 1}) { ...F } fragment F on T { a(b: \"\"\" \\\"\"\" } \"\"\") }", "query"},
          {"# query\nmutation { a }", "change"},
          {"query A { a } mutation B { b }", "query, change"},
          {"query { … }", "query, unknown"},
          {"…", "unknown"},
          {"", "unknown"},
      });
}

TEST(OneLiners, AreUnderstoodOnlyIfEveryWordIs) {
  expect_actions(analyse_ruby,
                 {{"require 'yaml'; p YAML.load_file('a.yml').keys; puts 'system'", "read a.yml"},
                  {"FileUtils.rm_rf 'a'; system(\"b c\")", "remove_tree a, shell b c"},
                  {"File.delete('a' + x)", "remove …"},
                  {"require 'aws-sdk'", "import aws-sdk"},
                  {"puts \"#{x}\"", "unknown"},
                  {"x.send('system', 'a')", "unknown"},
                  {"puts %x(a)", "unknown"}});
  expect_actions(analyse_php, {{"$text = file_get_contents('a'); echo strlen($text), PHP_EOL;", "read a"},
                               {"$f = 'system'; $f('a');", "unknown"},
                               {"'system'('a');", "unknown"},
                               {"print_r($_ENV);", "environment"},
                               {"echo \"$a $_SERVER[B]\";", "environment"},
                               {"readfile('http/a'); readfile('https://b');", "read http/a, fetch https://b"},
                               {"readfile('phar://a');", "read …"}});
  expect_actions(analyse_r, {{"x <- read.csv('a.csv', header = TRUE); summary(x)", "read a.csv"},
                             {"devtools::test(); testthat::test_dir('tests')", "run ., run tests"},
                             {"unlink('a/*.csv')", "remove_tree a/§.csv"},
                             {"f <- system; f('a')", "unknown"},
                             {"install.packages('a')", "unknown"}});
}

TEST(Mongo, JudgesEachCallByItsName) {
  expect_actions(
      analyse_mongo,
      {
          {"db.a.find({b: /drop()/, c: 'db.a.drop()'}).limit(§).forEach(d => printjson(d)) // db.a.drop()",
           "query"},
          {"show dbs; db.adminCommand('ping'); db.runCommand({ dbStats: 1 })", "query"},
          {"db.a.insertOne({}); db.a.deleteMany({ b: 1 })", "change"},
          {"db.getSiblingDB('a').dropDatabase()", "destroy dropDatabase()"},
          {"db.a.deleteMany({ })", "destroy deleteMany()"},
          {"db.a.aggregate([{ $out: 'b' }])", "query, destroy $out"},
          {"db.a['dr' + 'op']()", "unknown"},
          {"[1].forEach(db.a.drop)", "unknown"},
          {"db.runCommand({ shutdown: 1 })", "unknown"},
          {"print(process.env)", "unknown"},
          {"db.a.find(…)", "query, unknown"},
      });
}

}  // namespace
}  // namespace ambit::languages
