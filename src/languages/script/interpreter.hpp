#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "languages/actions.hpp"
#include "languages/script/library.hpp"
#include "languages/script/texts.hpp"
#include "languages/script/value.hpp"
#include "languages/script/variables.hpp"

// An abstract interpreter for the tree of tree.hpp. It goes over the whole program, every branch and every
// function, again and again until no value grows; the actions of the last pass are the answer.
//
// One rule keeps it sound. A value that goes where it cannot be followed *escapes*: a function is taken to be
// called with anything, a collection to hold anything, and a module that has effects is not understood. What
// comes back from such places is plain data, so data needs no more suspicion than its method names earn.

namespace ambit::languages::script {

/// Parses and interprets a program. Text that cannot be followed gives an `unknown` action.
Actions analyse(std::string_view code, Node (*parse)(std::string_view), const Language& language,
                const Surroundings& surroundings);

struct Arguments {
  std::vector<Value> positional;
  Value more;  ///< Those that follow, in unknown number.
  std::map<std::string_view, Value> keywords;
  Value options;  ///< Dictionaries of further keywords.

  static Arguments anything() { return {{}, data_value(), {}, data_value()}; }
  Value all() const;
};

/// One use of a row of the library.
struct Call {
  const Row& row;
  const Atom& self;
  std::string_view member;
  const Arguments& arguments;
  const Node* site;
  std::vector<Value> operands = {};
  Value returned = {};  ///< By the function that the row called.
};

struct Function {
  const Node* node = nullptr;
  Scope* scope = nullptr;
  std::vector<Cell> parameters;
  Cell surplus;  ///< Arguments for `*args`.
  Cell result;
};

class Interpreter {
 public:
  Interpreter(const Language& language, const Surroundings& surroundings)
      : language_(language), surroundings_(surroundings) {}

  void run(const Node& program);
  Actions take_actions();
  void not_understood(std::string_view why) { report(Action::Kind::unknown, std::string(why)); }

 private:
  using Words = std::vector<std::string>;

  // interpreter.cpp: passes, statements and variables.
  /// Asked where a value is still empty: whether to give it up as unknown.
  bool stops_waiting();
  void run_pass(const Node& program);
  void run_function(Function& function);
  void report(Action::Kind kind, std::string target, Words words = {});
  Value evaluate(const Node& node);
  Value dispatch(const Node& node);
  Value evaluate_block(const Node& node);
  Value evaluate_scope(const Node& node);
  Value evaluate_binding(const Node& node, bool certain);
  Value define_function(const Node& node);
  Scope& scope_of(const Node& node);
  Value read_name(const Node& name);
  Value read_global(const Node& name);
  Variable& variable_to_bind(const Node& name, Op binding);
  void bind(const Node& pattern, const Value& value, Op binding, bool certain);
  void bind_parts(const Node& pattern, const Value& value, Op binding, bool certain);

  // expressions.cpp: operators and literals.
  Value evaluate_each_child(const Node& node);
  Value evaluate_concat(const Node& node);
  Value evaluate_operator(const Node& node);
  Value evaluate_list(const Node& node);
  Value evaluate_record(const Node& node);
  void copy_fields(const Value& sources, Collection& record);
  Value evaluate_call(const Node& node);
  bool gather(const Node& node, Arguments& arguments);
  void spread(const Value& value, Arguments& arguments);
  Value add(const Value& left, const Value& right, const Node& site);
  Value divide(const Value& left, const Value& right);
  Value percent(const Value& left, const Value& right);
  Value format(const Value& formats, std::vector<FormatPiece> (*cut)(std::string_view),
               const Arguments& arguments);
  Value obscure(const Value& value);
  Texts texts(const Value& value);

  // members.cpp: members, items, calls and escapes.
  const Row* find_row(std::string_view owner, std::string_view member);
  Value member(const Value& owner, std::string_view name, const Node* site, bool is_called = false);
  Value member_of(const Atom& owner, std::string_view name, const Node* site, bool is_called);
  Value member_of_collection(const Atom& owner, std::string_view name, const Node* site, bool is_called);
  Value member_of_data(const Atom& owner, std::string_view name, const Node* site, bool is_called);
  Value member_named(const Value& owner, const Value& names, const Node* site);
  Value select(const Row& row, const Atom& owner, std::string_view name, const Node* site);
  Value use(const Atom& thing, std::string_view how, const Arguments& arguments, const Node* site);
  Value item(const Value& owner, const Value& key, const Node* site);
  Value elements(const Value& owner);
  Value flatten(const Value& value);
  void store(const Value& owner, const Value& key, const Value& value);
  Value call(const Value& callee, const Arguments& arguments, const Node* site);
  void pass_arguments(Function& function, const Arguments& arguments);
  Value import(const std::string& name, const Node* site);
  void escape(const Value& value);
  void show(const Value& value);
  void release(const Atom& atom, bool escapes);

  // calls.cpp: applying a row, and its effect.
  Value apply(const Row& row, const Atom& self, std::string_view member, const Arguments& arguments,
              const Node* site);
  Value operand(const Call& call, std::string_view places);
  bool find_keyword(const Arguments& arguments, std::string_view name, Value& found);
  void perform(Call& call);
  void change_collection(const Call& call);
  void call_back(Call& call);
  Texts targets(const Value& value);
  void touch(Action::Kind kind, const Texts& paths);
  void open_file(const Call& call);
  void transfer(const Call& call);
  Value url_of_options(const Call& call);
  void request(const Call& call, bool sends);
  void run_sql(const Call& call);

  // processes.cpp: commands.
  void run_process(const Call& call);
  std::vector<Words> word_lists(const Value& value, bool only_lists);
  std::string shell_prelude(const Call& call);

  // results.cpp: what a row gives.
  Value result_of(const Call& call);
  Value collection_result(const Call& call);
  Value view_of(const Value& collection, Gives view);
  Value slice(const Call& call);
  Value program_arguments();
  Value split_text(const Call& call);
  Texts text_result(const Call& call);
  Texts replace_text(const Call& call);
  Texts glue_text(const Call& call);
  Texts join_arguments(const Call& call, Texts start, TextOperator join);
  Texts glob_matches(const Call& call);
  Texts temporary_paths(const Call& call);
  Texts working_directories() const;
  std::string home() const;

  const Language& language_;
  const Surroundings& surroundings_;
  Heap heap_;
  Flow flow_{heap_};
  Scope root_;
  std::map<const Node*, Scope> scopes_;
  std::deque<Function> functions_;
  std::map<const Node*, size_t> function_ids_;
  std::map<std::pair<std::string_view, std::string_view>, const Row*> found_rows_;
  std::set<std::string, std::less<>> names_;  ///< Storage for the computed names that atoms refer to.
  Cell star_imports_;
  std::map<std::string, Cell> exported_;  ///< Environment variables that the program sets.
  bool changes_directory_ = false;
  bool is_waiting_ = false;  ///< This pass met a value that is still empty.
  bool is_settled_ = false;  ///< Values have stopped growing once, so what is still empty is unknown.

  // The state of one pass.
  Scope* scope_ = &root_;
  Function* function_ = nullptr;
  bool in_class_body_ = false;
  int call_depth_ = 0;
  std::deque<Function*> pending_functions_;
  std::set<std::pair<Atom, bool>> released_;
  std::vector<std::pair<Atom, bool>> pending_releases_;
  Actions actions_;
  std::set<std::tuple<Action::Kind, std::string, Words>> reported_;
};

}  // namespace ambit::languages::script
