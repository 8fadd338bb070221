#include "tree_text.hpp"

#include <array>

#include "base/text.hpp"

namespace ambit::shell {
namespace {

std::string show(const Word& word);
std::string show(const Command& command);
std::string show(const Assignment& assignment);
std::string show(const Redirection& redirection);
std::string show(const If::Branch& branch);
std::string show(const Case::Item& item);

/// Each item, after a space.
template <class T>
std::string each(std::span<const T> items) {
  std::string text;
  for (const T& item : items) text += " " + show(item);
  return text;
}

std::string around(std::string_view before, const Word* word, std::string_view after = "") {
  return word ? concat(before, show(*word), after) : "";
}

std::string show(const Parameter& p) {
  return concat(p.prefix ? std::string{p.prefix} : "", p.name.empty() ? "BAD" : p.name,
                around("[", p.subscript, "]"), p.operation.empty() ? "" : " ", p.operation,
                around(" ", p.operand), around(" ", p.replacement));
}

std::string show(const Part& part) {
  switch (part.kind) {
    case Part::Kind::literal: return std::string(part.text);
    case Part::Kind::parameter: return concat("<", show(*part.parameter), ">");
    case Part::Kind::command: return concat("<run ", tree_text(part.body), ">");
    case Part::Kind::input_process: return concat("<from ", tree_text(part.body), ">");
    case Part::Kind::output_process: return concat("<to ", tree_text(part.body), ">");
    case Part::Kind::arithmetic: return concat("<math", each(part.words), ">");
    case Part::Kind::array: return concat("<array", each(part.words), ">");
    case Part::Kind::unparsed: return concat("<unparsed ", tree_text(part.body), ">");
  }
  return {};
}

std::string show(const Word& word) {
  std::string text;
  bool quoted = false;
  for (const Part& part : word.parts) {
    if (part.quoted != quoted) text += '\'';
    quoted = part.quoted;
    text += show(part);
  }
  return quoted ? text + '\'' : text;
}

std::string show(const Assignment& a) {
  return concat("{", a.name, around("[", a.subscript, "]"), a.append ? "+=" : "=", show(a.value), "}");
}

std::string show(const Redirection& r) {
  constexpr std::array kSpellings{"<", ">", ">>", "<>", "&>", "&>>", "<&", ">&", "<<", "<<<"};
  return concat(r.descriptor < 0 ? "" : std::to_string(r.descriptor), r.variable,
                kSpellings.at(static_cast<size_t>(r.kind)), show(r.target));
}

std::string show(const If::Branch& branch) {
  return concat(tree_text(branch.condition), ":", tree_text(branch.body));
}

std::string show(const Case::Item& item) {
  return concat("{", trim(each(item.patterns)), ":", tree_text(item.body), item.falls_through ? "&}" : "}");
}

struct Show {
  std::string operator()(const Simple& n) const {
    return concat("[", trim(each(n.assignments) + each(n.words)), "]");
  }
  std::string operator()(const Sequence& n) const { return concat("(list", each(n.commands), ")"); }
  std::string operator()(const AndOr& n) const {
    std::string text = "(" + show(n.commands[0]);
    for (size_t i = 1; i < n.commands.size(); ++i)
      text += (n.needs_success[i - 1] ? " && " : " || ") + show(n.commands[i]);
    return text + ")";
  }
  std::string operator()(const Pipeline& n) const {
    return concat(n.negated ? "(not" : "(pipe", each(n.commands), ")");
  }
  std::string operator()(const Background& n) const { return concat("(background ", show(*n.body), ")"); }
  std::string operator()(const Subshell& n) const { return concat("(subshell ", show(*n.body), ")"); }
  std::string operator()(const Group& n) const { return concat("(group ", show(*n.body), ")"); }
  std::string operator()(const If& n) const { return concat("(if", each(n.branches), ")"); }
  std::string operator()(const While& n) const {
    return concat(n.until ? "(until " : "(while ", show(*n.condition), " ", show(*n.body), ")");
  }
  std::string operator()(const For& n) const {
    return concat(n.select ? "(select " : "(for ", n.variable, n.has_words ? " in" : "", each(n.words), " ",
                  show(*n.body), ")");
  }
  std::string operator()(const ArithmeticFor& n) const {
    return concat("(for ", show(n.header), " ", show(*n.body), ")");
  }
  std::string operator()(const Case& n) const {
    return concat("(case ", show(n.subject), each(n.items), ")");
  }
  std::string operator()(const Arithmetic& n) const { return concat("(math ", show(n.expression), ")"); }
  std::string operator()(const Conditional& n) const { return concat("(test", each(n.words), ")"); }
  std::string operator()(const Function& n) const {
    return concat("(function ", n.name, " ", show(*n.body), ")");
  }
};

std::string show(const Command& command) {
  return std::visit(Show(), command.node) + each(command.redirections);
}

}  // namespace

std::string tree_text(const Command* command) {
  return command ? show(*command) : "-";
}

}  // namespace ambit::shell
