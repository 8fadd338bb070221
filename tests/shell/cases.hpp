#pragma once

#include <string_view>

// One table, used twice: it pins the trees, and bash confirms which texts parse.

namespace ambit::shell {

struct TreeCase {
  std::string_view source;
  std::string_view tree;
};

inline constexpr TreeCase kValid[] = {
    // Lists and pipelines
    {" # only a comment\n\n", "-"},
    {"a b#c #d", "[a b#c]"},
    {"a; b & c\nd", "(list [a] (background [b]) [c] [d])"},
    {"a &&\n b || c | d |& e", "([a] && [b] || (pipe [c] [d] [e]))"},
    {"! time -p a | time b", "(not [a] [time b])"},
    {"time", "(pipe)"},
    {"i\\\nf a &\\\n& b\\\nc; then d; fi", "(if ([a] && [bc]):[d])"},
    {"a # b \\\nc", "(list [a] [c])"},
    // Quoting
    {R"(a 'b c' "d $e" \f "" g\)", R"([a 'b c' 'd <e>' 'f' '' g'\'])"},
    {R"(a "\$\a\"" $'\x41\'\u00e9\0z' $"b" "$" $)", R"([a '$\a"' 'A'é' 'b' '$' $])"},
    {"a @(b|c d) !(e) {f,g}", "[a @(b|c d) !(e) {f,g}]"},
    // Parameters
    {"a $1x $$ ${10} ${#} ${#b} ${!c} ${!d*} ${#:-0}", "[a <1>x <$> <10> <#> <#b> <!c> <!d * > <# :- 0>]"},
    {"a ${b[$i+1]:-c d} ${e//f/g} ${h///} ${i:1:2}", "[a <b[<i>+1] :- c d> <e // f g> <h // /> <i : '1:2'>]"},
    {R"-(a "${b:-*}" "${b#*'$(c)'}")-", "[a '<b :- '*'>' '<b # *'$(c)'>']"},
    {"a ${(f)$(b)}", "[a <BAD '(f)<run [b]>'>]"},
    // Every place where a command can hide
    {"a $(b; c) <(d) x>(e) `f \\`g\\``", "[a <run (list [b] [c])> <from [d]> x<to [e]> <run [f <run [g]>]>]"},
    {"a ${x#$(b)} ${x:-<(c)}", "[a <x # <run [b]>> <x :- <from [c]>>]"},
    {R"-(a "${x:-'$(b)'}")-", "[a '<x :- ''<run [b]>''>']"},
    {"a $(('$(b)')) $[`c`]", "[a <math ''<run [b]>''> <math '<run [c]>'>]"},
    {"x['$(a)']=1", "[{x[''<run [a]>'']=1}]"},
    {"a $((b); c) $((1+(2)))", "[a <run (list (subshell [b]) [c])> <math '1+(2)'>]"},
    {"a $(case b in c) d;; esac) $(# )\n)", "[a <run (case b {c:[d]})> <run ->]"},
    {"a `b\nfi`", "[a <unparsed [b]>]"},
    {"((${a:-)); b; ((}))", "(math <unparsed ->'<a :- ')); b; (('>')"},
    {"a <((b) | c)", "[a <from (pipe (subshell [b]) [c])>]"},
    // Assignments
    {"a=1 b+=$c d[e f]= g h=2", "[{a=1} {b+=<c>} {d[e f]=} g h=2]"},
    {"a=(b #c\n [d e]=f)", "[{a=<array b [d e]=f>}]"},
    {"declare -a a=(b c) d", "[declare -a a=<array b c> d]"},
    {"a=1 >b c[ ; d ]", "(list [{a=1} c[] >b [d ]])"},
    // Redirections
    {">a b 2>&1 <c 3<>d &>>e {f}>|g <<<h >&-i", "[b i] >a 2>&1 <c 3<>d &>>e f>g <<<h >&-"},
    {"a 2 >b c2>d 99999999999>e", "[a 2 c2 99999999999] >b >d >e"},
    {"a <<E; b <<'F'\n$c `d`\n  $(e) \\\" \nE\n$f\nF\ng",
     "(list [a] <<'<c> <run [d]>\n  <run [e]> \\\" \n' [b] <<'$f\n' [g])"},
    {"a <<-E\n\tb\\\n\tc\n\tE\\\n\nd", "(list [a] <<'b\tc\n' [d])"},
    {"a <<\\E\nb\\\nE\nc", "(list [a] <<'b\\\n' [c])"},
    {"a \"$(b <<'E'\n)'\nE\n)\"", "[a '<run [b] <<')'\n'>']"},
    {"a $(b <<E\nc\nE)", "[a <run [b] <<'c\n'>]"},
    {"a <<E $(b\n)\nc\nE", "[a <run [b]>] <<'c\n'"},
    {"a <<E\n$(b) $(\nE", "[a] <<'<run [b]> <unparsed ->'"},
    {"a <<E", "[a] <<''"},
    // Compound commands
    {"{ (a) } >b", "(group (subshell [a])) >b"},
    {"((a) ); ((b > 1))", "(list (subshell (subshell [a])) (math 'b > 1'))"},
    {"if a; then b; elif c; then d; else e; fi", "(if [a]:[b] [c]:[d] -:[e])"},
    {"until a; do b; done <c", "(until [a] [b]) <c"},
    {"for a in b do; do c; done; for d do e; done", "(list (for a in b do [c]) (for d [e]))"},
    {"select a in; { b; }", "(select a in [b])"},
    {"for ((a=0; a<1; a++)) do b; done", "(for 'a=0; a<1; a++' [b])"},
    {"case a in (b|esac) c;& d) ;;& *) e\nesac", "(case a {b esac:[c]&} {d:-&} {*:[e]})"},
    {"[[ ! -f a && ( b < c || $d =~ ^(e f)|g$ ) ]]", "(test ! -f a b c <d> =~ ^(e f)|g$)"},
    {"a-b () { c; } >d; function e (f)", "(list (function a-b (group [c]) >d) (function e (subshell [f])))"},
    {"coproc a b; coproc c { d; }", "(list (background [a b]) (background (group [d])))"},
};

/// The tree is of the lines that bash runs before it meets the error.
inline constexpr TreeCase kInvalid[] = {
    {"a; fi", "-"},
    {"a\nb; 'c", "[a]"},
    {"a <<E\nb\nE\nif c; then\nd", "[a] <<'b\n'"},
    {"a &&", "-"},
    {"a | ! b", "-"},
    {"a ;; b", "-"},
    {"a & ; b", "-"},
    {"{ a }", "-"},
    {"{ { a; } >b }", "-"},
    {"()", "-"},
    {"a $(fi)", "-"},
    {"a ${b", "-"},
    {"a b=(c)", "-"},
    {"a > 2>b", "-"},
    {"a() b", "-"},
    {"ls *(.) **/*.c(om[1]) x(N)", "-"},
    {"for a (b c) d", "-"},
    {"for ((a; b)); do c; done", "-"},
    {"[[ a b ]]", "-"},
    {"[[ -f ]]", "-"},
};

}  // namespace ambit::shell
