#include <algorithm>
#include <utility>

#include "effects/shell/expander.hpp"
#include "effects/shell/interpreter.hpp"
#include "effects/shell/variables.hpp"

namespace ambit::effects {
namespace {

constexpr int kMostRounds = 5;

}  // namespace

void Interpreter::run_iteration(const shell::Command& body, Paths& paths, Paths& left,
                                const Streams& streams) {
  loops_.emplace_back();
  run(body, paths, streams);
  Loop loop = std::move(loops_.back());
  loops_.pop_back();
  append(paths, std::move(loop.continued));
  append(left, std::move(loop.broken));
}

/// For a loop that runs any number of times. `iterate(paths, left)` runs it once.
template <class Iterate>
void Interpreter::run_until_stable(Paths& paths, Iterate iterate) {
  const Raised conditional(session_.conditions);
  Paths head = std::exchange(paths, {});
  const Value printed_before = head[0].output;
  Traits printed = 0;
  bool prints = false;
  for (int round = 0;; ++round) {
    Paths next = head;
    iterate(next, paths);
    State widened = head[0].state;
    bool stable = true;
    for (const Path& path : head) widened.merge(path.state);
    for (const Path& path : next) {
      stable &=
          std::any_of(head.begin(), head.end(), [&](const Path& seen) { return seen.state == path.state; });
      widened.merge(path.state);
      prints |= path.output != printed_before;
      printed |= path.output.traits & kOrigins;
    }
    if (stable || (round > 0 && widened == head[0].state) || !session_.spend(1)) break;
    if (round == kMostRounds) {
      session_.report.bound_reached("has a loop that does not settle");
      break;
    }
    head.assign(1, {std::move(widened), Status::succeeded, printed_before});
  }
  for (Path& path : paths) {
    path.status = Status::either;
    if (prints) path.output = Value::unknown(printed | (path.output.traits & kOrigins));
  }
  settle(paths);
}

void Interpreter::visit(const shell::While& node, Paths& paths, const Streams& streams) {
  run_until_stable(paths, [&](Paths& current, Paths& left) {
    {
      const Raised testing(tests_);
      run_iteration(*node.condition, current, left, streams);
    }
    Paths entering = take(current, node.until ? Status::failed : Status::succeeded);
    if (entering.empty()) run_branch(node.body, entering, current, streams);
    append(left, std::exchange(current, std::move(entering)));
    run_iteration(*node.body, current, left, streams);
  });
}

void Interpreter::visit(const shell::ArithmeticFor& node, Paths& paths, const Streams& streams) {
  run_until_stable(paths, [&](Paths& current, Paths& left) {
    for (Path& path : current) Expander(*this, path.state, streams.input).calculate(node.header);
    append(left, current);
    run_iteration(*node.body, current, left, streams);
  });
}

void Interpreter::visit(const shell::For& node, Paths& paths, const Streams& streams) {
  for (Path& entry : std::exchange(paths, {})) {
    std::vector<Value> items;
    Expander expander(*this, entry.state, streams.input);
    for (const shell::Word& word : node.words) expander.add_fields(word, items);
    if (!node.has_words)
      items = entry.state->arguments ? *entry.state->arguments : std::vector{Value::unknown()};

    Paths current = {std::move(entry)};
    const auto run_with = [&](const Value& item, Paths& some, Paths& left) {
      for (Path& path : some) assign_variable(session_, path.state, node.variable, item);
      run_iteration(*node.body, some, left, streams);
    };
    if (items.empty() && session_.report.lens() != Report::Lens::script) {
      Paths never = current;
      Paths left;
      run_with(Value::unknown(), never, left);
    }
    for (Value& item : items) {
      item.traits &= ~kSomeLines;
      const bool affordable = session_.spend(1);
      if (!affordable) item = Value::unknown();
      if (item.is_exact() && !node.select) {
        run_with(item, current, paths);
      } else if (!current.empty()) {
        // One word with holes may stand for any number of words.
        run_until_stable(current, [&](Paths& some, Paths& left) {
          run_with(item, some, left);
          append(left, some);
        });
      }
      if (!affordable) break;
    }
    append(paths, std::move(current));
  }
}

void Interpreter::jump(Invoked& call) {
  const bool breaks = call.words[0].text == "break";
  if (loops_.empty()) return call.results.push_back(std::move(call.path));
  // With a count, any enclosing loop may be meant.
  for (Loop& loop : std::span(loops_).last(call.words.size() > 1 ? loops_.size() : 1)) {
    append(breaks ? loop.broken : loop.continued, {call.path});
  }
}

}  // namespace ambit::effects
