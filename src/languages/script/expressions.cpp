// Operators, and the literals that hold other expressions.

#include "base/holes.hpp"
#include "base/text.hpp"
#include "languages/script/interpreter.hpp"

namespace ambit::languages::script {
namespace {

using Kind = Atom::Kind;

Value only(const Value& value, Kind kind) {
  Value result = value;
  std::erase_if(result, [kind](const Atom& atom) { return !atom.is(kind); });
  return result;
}

bool may_be(const Value& value, Kind kind) {
  return std::any_of(value.begin(), value.end(), [kind](const Atom& atom) { return atom.is(kind); });
}

bool is_all(const Value& value, Kind kind) {
  return std::all_of(value.begin(), value.end(), [kind](const Atom& atom) { return atom.is(kind); });
}

}  // namespace

Value Arguments::all() const {
  Value value = more;
  merge(value, options);
  for (const Value& argument : positional) merge(value, argument);
  for (const auto& [name, argument] : keywords) merge(value, argument);
  return value;
}

Texts Interpreter::texts(const Value& value) {
  Value result;
  for (const Atom& atom : heap_.spend_on(value)) {
    // A built-in turns up beside the real value of a variable with a name such as `dir`.
    if (atom.is_null() || (atom.type == kGlobals && value.size() > 1)) continue;
    const bool is_text = atom.is(Kind::text) || (atom.method == nullptr && !atom.text.empty());
    if (!is_text) show({atom});
    merge(result, text_value(is_text ? atom.text : any_text()));
  }
  if (result.empty() && stops_waiting()) return {any_text()};
  Texts texts;
  for (const Atom& atom : result) texts.push_back(atom.text);
  return texts;
}

Value Interpreter::obscure(const Value& value) {
  escape(value);
  if (value.empty()) return {};
  return is_all(value, Kind::scalar) ? number_value() : data_value();
}

Value Interpreter::evaluate_each_child(const Node& node) {
  Value value;
  for (const Node& child : node.children) merge(value, evaluate(child));
  return value;
}

Value Interpreter::evaluate_concat(const Node& node) {
  Value result = text_value("");
  for (const Node& child : node.children) {
    result = text_value(cross(texts(result), texts(evaluate(child)), end_to_end));
  }
  return result;
}

Value Interpreter::evaluate_operator(const Node& node) {
  Value left = evaluate(node.children[0]);
  for (size_t i = 1; i < node.children.size(); ++i) {
    const Value right = evaluate(node.children[i]);
    if (node.op == Op::item) return item(left, right, &node);
    if (left.empty() || right.empty()) {
      left.clear();
      continue;
    }
    if (node.op == Op::divide) return divide(left, right);
    if (node.op == Op::percent) return percent(left, right);
    if (node.op == Op::extend) {
      for (const Atom& list : only(left, Kind::collection))
        heap_.grow(heap_.at(list).others, elements(right));
      if (is_all(left, Kind::collection)) return left;
    }
    left = add(left, right, node.children[i]);
  }
  return left;
}

Value Interpreter::add(const Value& left, const Value& right, const Node& site) {
  const auto both_may_be = [&](Kind kind) { return may_be(left, kind) && may_be(right, kind); };
  Value sum;
  if (both_may_be(Kind::scalar)) sum = number_value();
  if (is_all(left, Kind::scalar) && is_all(right, Kind::scalar)) return sum;
  if (!language_.has_object_members && (may_be(left, Kind::collection) || may_be(right, Kind::collection))) {
    Arguments items;
    spread(left, items);
    spread(right, items);
    constexpr int kSlotOfSum = 9;
    merge(sum, heap_.list(&site, kSlotOfSum, items.positional, items.more));
    if (is_all(left, Kind::collection) || is_all(right, Kind::collection)) return sum;
  }
  if (!is_all(left, Kind::text) && !is_all(right, Kind::text) &&
      (may_be(left, Kind::data) || may_be(right, Kind::data))) {
    merge(sum, data_value());
  }
  merge(sum, text_value(cross(texts(left), texts(right), end_to_end)));
  return sum;
}

Value Interpreter::divide(const Value& left, const Value& right) {
  if (is_all(left, Kind::scalar) || is_all(right, Kind::scalar)) {
    return is_all(left, Kind::scalar) && is_all(right, Kind::scalar) ? number_value() : data_value();
  }
  Value result = text_value(cross(texts(left), texts(right), join_paths), kPath);
  if (may_be(left, Kind::data) && may_be(right, Kind::data)) return data_value();
  return result;
}

Value Interpreter::percent(const Value& left, const Value& right) {
  if (is_all(left, Kind::scalar)) return number_value();
  Arguments arguments;
  if (is_all(right, Kind::text) || is_all(right, Kind::scalar) || is_all(right, Kind::thing)) {
    arguments.positional.push_back(right);
  } else if (is_all(right, Kind::collection)) {
    spread(right, arguments);
    arguments.options = right;
  } else {
    arguments = Arguments::anything();
  }
  show(right);
  return format(left, percent_pieces, arguments);
}

Value Interpreter::format(const Value& formats, std::vector<FormatPiece> (*cut)(std::string_view),
                          const Arguments& arguments) {
  const Row row;
  const Atom self;
  Value result;
  for (const std::string& format : texts(formats)) {
    Value text = text_value("");
    size_t next = 0;
    for (const FormatPiece& piece : cut(format)) {
      Texts so_far = cross(texts(text), {piece.text}, end_to_end);
      if (piece.has_field) {
        const Value field = operand({row, self, {}, arguments, nullptr},
                                    piece.field.empty() ? std::to_string(next++) : piece.field);
        const bool is_plain = piece.is_plain && !contains(format, kAnyText);
        so_far = cross(so_far, texts(is_plain ? field : obscure(field)), end_to_end);
      }
      text = text_value(so_far);
    }
    merge(result, text);
  }
  return result;
}

void Interpreter::spread(const Value& value, Arguments& arguments) {
  if (value.size() == 1 && value.begin()->is(Kind::collection) && arguments.more.empty()) {
    const Collection& list = heap_.at(*value.begin());
    if (list.is_list && list.is_ordered) {
      for (const Cell& cell : list.items) arguments.positional.push_back(heap_.spend_on(cell.value));
      arguments.more = heap_.spend_on(list.others.value);
      return;
    }
  }
  merge(arguments.more, elements(value));
}

/// Adds one argument or list item, and says whether the places of those after it can be told yet.
bool Interpreter::gather(const Node& node, Arguments& arguments) {
  const bool is_wrapped = node.op == Op::spread || node.op == Op::keyword;
  Value value = evaluate(is_wrapped ? node.children[0] : node);
  if (node.op == Op::spread) {
    spread(value, arguments);
    return !value.empty();
  }
  if (node.op == Op::keyword) {
    merge(node.text.empty() ? arguments.options : arguments.keywords[node.text], value);
  } else if (arguments.more.empty()) {
    arguments.positional.push_back(std::move(value));
  } else {
    merge(arguments.more, value);
  }
  return true;
}

Value Interpreter::evaluate_list(const Node& node) {
  Arguments items;
  bool is_ready = true;
  for (const Node& child : node.children) is_ready &= gather(child, items);
  return is_ready ? heap_.list(&node, 0, items.positional, items.more) : Value();
}

Value Interpreter::evaluate_record(const Node& node) {
  const Atom record = heap_.collection(&node, 0, false);
  for (const Node& child : node.children) {
    const Value first = evaluate(child.children[0]);
    if (child.op == Op::pair) {
      store({record}, first, evaluate(child.children[1]));
    } else {
      copy_fields(first, heap_.at(record));
    }
  }
  return {record};
}

void Interpreter::copy_fields(const Value& sources, Collection& record) {
  for (const Atom& source : sources) {
    if (source.is_thing(kEnvironment)) {
      heap_.store(record, source, {source});
    } else if (source.is(Kind::collection) && !heap_.at(source).is_list) {
      const Collection& copied = heap_.at(source);
      for (const auto& [key, cell] : copied.fields) heap_.grow(record.fields[key], cell.value);
      heap_.grow(record.others, copied.others.value);
      heap_.grow(record.other_keys, copied.other_keys.value);
    } else if (!source.is(Kind::scalar)) {
      escape({source});
      heap_.store(record, Atom{}, data_value());
    }
  }
}

Value Interpreter::evaluate_call(const Node& node) {
  const Node& head = node.children[0];
  Value callee =
      head.op == Op::member ? member(evaluate(head.children[0]), head.text, &head, true) : evaluate(head);
  if (callee.empty() && stops_waiting()) callee = data_value();

  Arguments arguments;
  bool is_ready = true;
  for (size_t i = 1; i < node.children.size(); ++i) is_ready &= gather(node.children[i], arguments);
  return is_ready ? call(callee, arguments, &node) : Value();
}

}  // namespace ambit::languages::script
