#include "script_generator.hpp"

#include <map>
#include <vector>

namespace ambit::shell {
namespace {

using Forms = std::vector<std::string_view>;

/// `%X` in a form stands for one of X's forms. The first form is the shortest way out.
const Forms& forms_of(char symbol) {
  static const std::map<char, Forms> grammar{
      // Lists, and what ends them
      {'L',
       {"%C", "%C", "%C", "%C%;%L", "%C & %L", "%C && %L", "%C ||\n%L", "%C | %C", "%C |& %C", "! %C",
        "time -p %C"}},
      {';', {"; ", "\n", " # note )\n", " ;\n\n"}},
      // Bash 5.2 forgets that `time` is a keyword just after `$(`. Later versions do not, and nor do we.
      {'S', {"a", "%C", "%C%;%L", "%C | %C"}},
      // Commands
      {'C', {"a",
             "a %W",
             "a %W %W",
             "%W",
             "%A",
             "%A a",
             "a %R",
             "%R a %W",
             "declare %A",
             "%K",
             "%K",
             "%K",
             "%K %R",
             "f() %K",
             "function f %K",
             "function f ()\n%K",
             "coproc %K",
             "coproc n %K",
             "coproc a %W",
             "{ %H}"}},
      {'K',
       {"(a)", "( %L )", "{ %L%;}", "if %L%;then %L%;fi", "if a%;then b%;elif c%;then d%;else %L%;fi",
        "while %L%;do a%;done", "until a%;do %L%;done", "for v in %W%;do %L%;done", "for v%;do a%;done",
        "select v in a b%;{ %L%;}", "for ((i=0; %M; i++))%;do a%;done", "case %W in %I esac", "((%M))",
        "[[ %T ]]", "[[ %T ]]", "((a); b)"}},
      {'I', {"", "%W) %L;; %I", "(a|%W) ;& %I", "\n*) %L\n;;&\n%I", "a) %L\n"}},
      {'T',
       {"a", "%W", "-f %W", "%W == %W", "%W -lt 1", "a < %W", "! %T", "( %T )", "%T && %T", "a = b ||\n%T",
        "%W =~ ^(a b|c)+$", "a =~ %W"}},
      {'A', {"v=", "v=%W", "v+=%W", "v[%M]=%W", "v=(%W %W)", "v=([k]=%W # note\n)"}},
      {'R', {">o", "> %W", "2>&1", ">>%W", "<%W", "&>o", "<>o", ">|o", "{v}>&-", "<<<%W", "3<&0"}},
      {'H',
       {"a <<E\nE\n", "a <<E\n%Q\nE\n", "a <<'E' | b\n)'\"`\nE\n", "a <<-E\n\t%Q\n\tE\n",
        "a <<E <<\"F\"\n(\nE\n'\nF\n"}},
      // Words, the inside of double quotes, and arithmetic
      {'W',
       {"b", "b", "%W%W", "'c \"d'", "\"%Q\"", "\"%Q\"", "\\;", "e\\\nf", "$'g\\'h'", "$\"i\"", "%X", "%X",
        "<(%S)", ">(a)", "@(j|k l)", "*.[mn]", "{o,p}", "~/q"}},
      {'Q', {"r s", "%Q%Q", "%X", "%X", "'", "\\\"", "(", "#"}},
      {'X',
       {"$v", "$?", "${v}", "${#v[@]}", "${v:-%W}", "${v##%W}", "${v/%W/%W}", "${v:1:2}", "${v[%M]}", "$(%S)",
        "$(\n%L\n)", "$(%H)", "`a b`", "`a \\`b\\``", "$((%M))", "$[1+2]", "$((a) | b)"}},
      {'M', {"1", "v + %M", "(%M) * 2", "v << 1", "$v", "${v}", "$(a b)"}},
  };
  return grammar.at(symbol);
}

}  // namespace

std::string ScriptGenerator::expand(std::string_view form, size_t depth) {
  constexpr size_t kDeepest = 7;
  std::string text;
  for (size_t i = 0; i < form.size(); ++i) {
    if (form[i] != '%') {
      text += form[i];
      continue;
    }
    const Forms& forms = forms_of(form[++i]);
    text += expand(forms[depth < kDeepest ? below(forms.size()) : 0], depth + 1);
  }
  return text;
}

std::string ScriptGenerator::mutate(std::string script) {
  static const Forms tokens{" ",  "\n", "\\\n", "\\",   ";",    ";;",   "&",      "|",    "(",      ")",
                            "{ ", " }", "[",    "]",    "<",    ">",    "'",      "\"",   "`",      "$",
                            "#",  "=",  "! ",   " do ", " in ", " fi ", " esac ", " ]] ", " time ", "2"};
  const size_t at = below(script.size());
  return below(3) == 0 ? script.erase(at, 1) : script.insert(at, tokens[below(tokens.size())]);
}

}  // namespace ambit::shell
