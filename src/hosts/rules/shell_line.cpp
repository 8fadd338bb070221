#include "hosts/rules/shell_line.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "shell/parse.hpp"

namespace ambit::hosts {
namespace {

using shell::Part;

class Cutter {
 public:
  explicit Cutter(ShellLine& line) : line_(line) {}

  void cut() {
    const shell::Script script = shell::parse(line_.typed);
    line_.parses = !script.error;
    root_ = script.root;
    visit(root_);
  }

 private:
  std::string typed(Span span) const { return line_.typed.substr(span.begin, span.end - span.begin); }

  void visit(const shell::Command* command) {
    if (!command) return;
    std::visit([&](const auto& node) { add(node, *command); }, command->node);
    for (const shell::Redirection& redirection : command->redirections) add_redirection(redirection);
  }

  void visit_all(std::span<const shell::Command> commands) {
    for (const shell::Command& command : commands) visit(&command);
  }

  void visit_control(std::initializer_list<const shell::Command*> bodies,
                     std::span<const shell::Word> words = {}) {
    line_.has_control_flow = true;
    for (const shell::Word& word : words) read(word);
    for (const shell::Command* body : bodies) visit(body);
  }

  void add(const shell::Simple& simple, const shell::Command& whole) {
    LineCommand command{.typed_with_redirections = typed(whole.span), .is_whole_line = &whole == root_};
    Span span{whole.span.end, whole.span.begin};
    const auto include = [&](Span part) {
      span = {std::min(span.begin, part.begin), std::max(span.end, part.end)};
    };
    for (const shell::Assignment& assignment : simple.assignments) {
      LineWord& word = command.assignments.emplace_back(read(assignment.value));
      word.typed = typed(assignment.span);
      word.text = concat(assignment.name, "=", word.text);
      line_.has_assignment = true;
      include(assignment.span);
    }
    for (const shell::Word& word : simple.words) {
      command.words.push_back(read(word));
      include(word.span);
    }
    if (span.begin < span.end) command.typed = typed(span);
    if (!command.typed.empty()) line_.commands.push_back(std::move(command));
  }

  void add(const shell::Sequence& node, const shell::Command&) { visit_all(node.commands); }
  void add(const shell::AndOr& node, const shell::Command&) { visit_all(node.commands); }
  void add(const shell::Pipeline& node, const shell::Command& whole) {
    line_.pipelines.push_back(typed(whole.span));
    visit_all(node.commands);
  }
  void add(const shell::Background& node, const shell::Command&) {
    line_.has_background = true;
    visit(node.body);
  }
  void add(const shell::Subshell& node, const shell::Command&) {
    line_.has_subshell = true;
    visit(node.body);
  }
  void add(const shell::Group& node, const shell::Command&) { visit_control({node.body}); }
  void add(const shell::If& node, const shell::Command&) {
    for (const shell::If::Branch& branch : node.branches) visit_control({branch.condition, branch.body});
  }
  void add(const shell::While& node, const shell::Command&) { visit_control({node.condition, node.body}); }
  void add(const shell::For& node, const shell::Command&) { visit_control({node.body}, node.words); }
  void add(const shell::ArithmeticFor& node, const shell::Command&) {
    visit_control({node.body}, {&node.header, 1});
  }
  void add(const shell::Case& node, const shell::Command&) {
    visit_control({}, {&node.subject, 1});
    for (const shell::Case::Item& item : node.items) visit_control({item.body}, item.patterns);
  }
  void add(const shell::Arithmetic& node, const shell::Command&) { visit_control({}, {&node.expression, 1}); }
  void add(const shell::Conditional& node, const shell::Command&) { visit_control({}, node.words); }
  void add(const shell::Function& node, const shell::Command&) { visit_control({node.body}); }

  void add_redirection(const shell::Redirection& redirection) {
    using enum shell::Redirection::Kind;
    const shell::Redirection::Kind kind = redirection.kind;
    std::string target = read(redirection.target).text;
    const bool duplicates =
        (kind == duplicate_input || kind == duplicate_output) && (is_number(target) || target == "-");
    const bool no_file = duplicates || kind == here_document || kind == here_string || target == "/dev/null";
    const bool reads = kind == input || kind == duplicate_input;
    line_.redirections.push_back({no_file ? LineRedirection::Kind::no_file
                                  : reads ? LineRedirection::Kind::reads_file
                                          : LineRedirection::Kind::writes_file,
                                  typed(redirection.span), std::move(target)});
  }

  LineWord read(const shell::Word& source) {
    LineWord word{.typed = typed(source.span)};
    for (const Part& part : source.parts) {
      if (part.kind == Part::Kind::literal) {
        word.text += part.text;
        word.has_quoted_text |= part.quoted && !part.text.empty();
        word.has_glob |= !part.quoted && part.text.find_first_of("*?[") != part.text.npos;
        continue;
      }
      word.text += typed(part.span);
      (part.kind == Part::Kind::parameter ? word.has_variable : word.has_substitution) = true;
      visit_inside(part);
    }
    line_.has_variable |= word.has_variable;
    line_.has_substitution |= word.has_substitution;
    line_.has_glob |= word.has_glob;
    return word;
  }

  void visit_inside(const Part& part) {
    line_.parses &= part.kind != Part::Kind::unparsed;
    visit(part.body);
    for (const shell::Word& word : part.words) read(word);
    if (!part.parameter) return;
    for (const shell::Word* word :
         {part.parameter->subscript, part.parameter->operand, part.parameter->replacement}) {
      if (word) read(*word);
    }
  }

  ShellLine& line_;
  const shell::Command* root_ = nullptr;
};

std::string join_words(std::span<const LineWord> words, std::string LineWord::*form) {
  std::string joined;
  for (const LineWord& word : words) joined.append(&word == words.data() ? "" : " ").append(word.*form);
  return joined;
}

}  // namespace

ShellLine cut_line(std::string_view text) {
  ShellLine line{.typed = std::string(trim(text))};
  Cutter(line).cut();
  return line;
}

std::vector<LineWord> words_of(std::string_view text) {
  ShellLine line = cut_line(text);
  if (!line.is_one_command() || !line.commands[0].assignments.empty()) return {};
  return std::move(line.commands[0].words);
}

std::string join_typed(std::span<const LineWord> words) {
  return join_words(words, &LineWord::typed);
}

std::string join_text(std::span<const LineWord> words) {
  return join_words(words, &LineWord::text);
}

}  // namespace ambit::hosts
