#include "effects/shell/state.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::effects {
namespace {

/// Keeps each copy and comparison of a state small.
constexpr size_t kMostVariables = 256;

Variable either(const Variable* a, const Variable* b) {
  if (a == nullptr) std::swap(a, b);
  Variable both = *a;
  if (b && a->items.size() == b->items.size()) {
    for (size_t i = 0; i < both.items.size(); ++i) both.items[i] = either(a->items[i], b->items[i]);
    both.exported &= b->exported;
    both.keyed |= b->keyed;
    both.untracked |= b->untracked;
    return both;
  }
  Value any = Value::unknown();
  for (const Variable* variable : {a, b}) {
    for (const Value& item : variable ? variable->items : std::span<const Value>())
      any.traits |= item.traits & kOrigins;
  }
  both.items = {any};
  both.keyed = true;
  return both;
}

}  // namespace

State::State(std::string cwd) : data_(std::make_shared<Data>()) {
  data_->cwd = std::move(cwd);
}

State::Data& State::edit() {
  if (data_.use_count() > 1) data_ = std::make_shared<Data>(*data_);
  return *data_;
}

const Variable* State::find(std::string_view name) const {
  for (const auto& [other, variable] : data_->variables) {
    if (other == name) return variable.get();
  }
  return nullptr;
}

void State::set(std::string_view name, Variable variable) {
  Data& data = edit();
  auto shared = std::make_shared<const Variable>(std::move(variable));
  for (auto& [other, old] : data.variables) {
    if (other == name) return old.swap(shared);
  }
  if (data.variables.size() == kMostVariables) {
    data.variables.erase(data.variables.begin());
    data.variables_lost = true;
  }
  data.variables.emplace_back(name, std::move(shared));
}

void State::assign(std::string_view name, Value value) {
  const Variable* old = find(name);
  Variable variable = old ? *old : Variable{.exported = is_one_of(name, {"HOME", "PATH", "TMPDIR"})};
  variable.exported |= data_->exports_all;
  if (variable.untracked) value = Value::unknown(value.traits & kOrigins);
  variable.items.resize(std::max<size_t>(1, variable.items.size()));
  variable.items[0] = std::move(value);
  set(name, std::move(variable));
}

void State::restore(std::string_view name, const State& earlier) {
  if (const Variable* old = earlier.find(name)) return set(name, *old);
  std::erase_if(edit().variables, [&](const auto& variable) { return variable.first == name; });
}

void State::set_arguments(std::span<const Value> arguments) {
  edit().arguments = std::make_shared<const std::vector<Value>>(arguments.begin(), arguments.end());
}

const FunctionDefinition* State::find_function(std::string_view name) const {
  const auto& functions = data_->functions;
  const auto found =
      std::find_if(functions.begin(), functions.end(), [&](const auto& other) { return other.name == name; });
  return found == functions.end() ? nullptr : &*found;
}

State State::inherited(std::string cwd) const {
  State child(std::move(cwd));
  Data& data = child.edit();
  std::copy_if(data_->variables.begin(), data_->variables.end(), std::back_inserter(data.variables),
               [](const auto& variable) { return variable.second->exported; });
  data.variables_lost = data_->variables_lost;
  return child;
}

void State::merge(const State& other) {
  if (*this == other) return;
  const State before = *this;
  for (const State* state : {&before, &other}) {
    for (const auto& [name, variable] : (*state)->variables) {
      const Variable* ours = before.find(name);
      const Variable* theirs = other.find(name);
      if (ours != theirs) set(name, either(ours, theirs));
    }
  }
  Data& data = edit();
  if (data.cwd != other->cwd) data.cwd = any_text();
  if (data.previous_cwd != other->previous_cwd) data.previous_cwd = any_text();
  if (data.pushed_folders != other->pushed_folders) data.pushed_folders.assign(1, any_text());
  if (data.missing_file != other->missing_file) data.missing_file.clear();
  if (data.arguments != other->arguments) data.arguments = nullptr;
  // A name with two definitions keeps both, and a call runs each.
  for (const FunctionDefinition& function : other->functions) {
    const bool known =
        std::find(data.functions.begin(), data.functions.end(), function) != data.functions.end();
    if (!known && data.functions.size() < kMostFunctions) data.functions.push_back(function);
  }
  data.variables_lost |= other->variables_lost;
  data.exits_on_error &= other->exits_on_error;
  data.exports_all &= other->exports_all;
  data.globs_hidden |= other->globs_hidden;
  data.drops_unmatched |= other->drops_unmatched;
}

bool State::operator==(const State& other) const {
  if (data_ == other.data_) return true;
  const auto fields = [](const Data& data) {
    return std::tie(data.cwd, data.previous_cwd, data.pushed_folders, data.functions, data.arguments,
                    data.variables_lost, data.exits_on_error, data.exports_all, data.globs_hidden,
                    data.drops_unmatched, data.missing_file);
  };
  const auto same = [](const auto& a, const auto& b) {
    return a.first == b.first && (a.second == b.second || *a.second == *b.second);
  };
  return fields(*data_) == fields(*other.data_) &&
         std::equal(data_->variables.begin(), data_->variables.end(), other->variables.begin(),
                    other->variables.end(), same);
}

}  // namespace ambit::effects
