#include "catalog/invocation.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"

namespace ambit::catalog {
namespace {

using Takes = Option::Takes;

/// `--force=false` and `--dry-run=none` are as good as absent.
bool is_switched_off(const Argument& argument) {
  return argument.option->takes != Takes::value && argument.has_value && argument.role == Role::text &&
         is_one_of(argument.value, {"false", "0", "no", "none"});
}

/// What the command and its conditions settle between them.
struct Outcome {
  const Operands* operands = nullptr;
  std::string_view default_operand;
  Deeds deeds;
  std::string_view handler;
  Prints prints = Prints::anything;
};

class Reader {
 public:
  Reader(const Command& program, std::span<const std::string_view> words) : words_(words) {
    result_.command = &program;
    if (!program.raw) result_.operands.reserve(words.size());
  }

  Invocation read() && {
    if (!command().raw && asks_for_help()) {
      result_.only_help = true;
      return std::move(result_);
    }
    for (at_ = 1; at_ < words_.size() && !result_.only_help && !command().raw; ++at_) read_word();
    finish();
    return std::move(result_);
  }

 private:
  const Command& command() const { return *result_.command; }

  void complain(std::string_view kind, std::string_view word) {
    if (result_.problem.empty()) result_.problem = concat(kind, show_holes(word.substr(0, 60)));
  }

  /// Whether all that is left is a request for help or the version, which the entry gives no other meaning.
  bool asks_for_help() const {
    return at_ + 2 == words_.size() && result_.operands.empty() &&
           is_one_of(words_.back(), {"--help", "--version"}) && !find_exact(words_.back());
  }

  /// Whether the line is only names and then `--help`, in a program whose subcommands are its own.
  bool asks_subcommand_for_help() const {
    const auto is_name = [](std::string_view word) {
      return is_identifier(replace_all(word, "-", "_")) && word[0] != '-';
    };
    return words_.back() == "--help" && !has_rest_ && (command().has_subcommands() || command().outer()) &&
           std::all_of(words_.begin() + 1, words_.end() - 1, is_name);
  }

  void read_word() {
    const std::string_view word = words_[at_];
    const bool after_unknown_option = std::exchange(after_unknown_option_, false);
    if (!options_ended_) {
      if (word == "--") {
        options_ended_ = true;
        result_.double_dash = at_;
        return;
      }
      if (word.size() > 1 && word[0] == '-') return read_option(word);
      if (read_dashless_option(word)) return;
      const bool could_be_anything = command().arguments_matter || !command().other_options_harmless;
      if (word.starts_with(kAnyText) && could_be_anything && !is_rest_next()) {
        complain("an argument that cannot be worked out", "");
      }
    }
    if (command().has_subcommands() && result_.operands.empty() &&
        enter_subcommand(word, after_unknown_option))
      return;
    add_operand(word);
  }

  // Subcommands

  const Named* find_subcommand(std::string_view word) const {
    const std::string lowered = command().any_case ? to_lower(word) : "";
    if (command().any_case) word = lowered;
    if (const Named* exact = find_named(command().subcommands, word)) return exact;
    for (const Named& pattern : command().patterns) {
      if (matches_stars(pattern.name, word)) return &pattern;
    }
    return nullptr;
  }

  /// In `--stage dev deploy`, `dev` may be the option's value although it names a subcommand too.
  bool hides_harmful_subcommand(const Command& chosen) const {
    const auto next = std::find_if(words_.begin() + at_ + 1, words_.end(), [](std::string_view word) {
      return word == "--" || !word.starts_with('-');
    });
    if (next == words_.end() || find_named(chosen.subcommands, *next)) return false;
    const Named* other = find_named(command().subcommands, *next);
    if (other == nullptr) return false;
    const Deeds& deeds = other->command[0].deeds;
    return deeds.hazards != 0 || deeds.change || !kDefaultMode.covers(deeds.fixed);
  }

  /// Returns whether the word is used up.
  bool enter_subcommand(std::string_view word, bool after_unknown_option) {
    if (has_hole(word)) complain("the subcommand ", word);
    const Named* found = find_subcommand(word);
    const bool catch_all = found && found->name.view() == "*";
    if (found == nullptr) {
      if (command().verbs || after_unknown_option) {
        skipped_ = word;
        return true;
      }
      if (command().operands.empty() || !command().has_deeds) complain("the subcommand ", word);
      return false;
    }
    // The word after an unknown option may be that option's value: prefer a subcommand that follows it.
    if (catch_all && after_unknown_option && at_ + 1 < words_.size() &&
        find_named(command().subcommands, words_[at_ + 1])) {
      return true;
    }
    if (after_unknown_option && !catch_all && hides_harmful_subcommand(found->command[0]))
      complain("the option ", words_[at_ - 1]);
    result_.command = found->command.begin();
    skipped_ = {};
    if (catch_all) return false;
    if (result_.first_subcommand == 0) result_.first_subcommand = at_;
    result_.last_subcommand = at_;
    result_.only_help = asks_for_help();
    return true;
  }

  // Options

  const Option* find_exact(std::string_view name) const {
    for (const Command* level = &command(); level; level = level->outer()) {
      const Option* found = find_named(level->options, name);
      if (found && (!found->leading || level == &command())) return found;
    }
    return nullptr;
  }

  /// The one option that `name` abbreviates, or null.
  const Option* find_abbreviated(std::string_view name) const {
    const Option* found = nullptr;
    for (const Command* level = &command(); level; level = level->outer()) {
      for (const Option& option : level->options) {
        if (!option.name.view().starts_with(name) || (option.leading && level != &command())) continue;
        if (found && found->spellings.view() != option.spellings.view()) return nullptr;
        found = &option;
      }
    }
    return found;
  }

  void add_option(const Option& option, std::optional<std::string_view> attached) {
    Argument argument{&option, option.role, attached.has_value(), attached.value_or(""), at_};
    if (!attached && option.takes == Takes::value && at_ + 1 < words_.size()) {
      argument = {&option, option.role, true, words_[at_ + 1], at_ + 1};
      ++at_;
    }
    result_.options.push_back(argument);
    if (takes_rest(option.role) && argument.has_value) at_ = static_cast<uint32_t>(words_.size());
  }

  void add_unknown_option(std::string_view name, bool has_value) {
    if (!command().other_options_harmless || (contains(name, kAnyText) && command().arguments_matter)) {
      complain("the option ", name);
    }
    after_unknown_option_ = !has_value;
  }

  bool read_dashless_option(std::string_view word) {
    const size_t end = word.find(word.starts_with('/') ? ':' : '=');
    if (const Option* option = end == word.npos ? nullptr : find_exact(word.substr(0, end + 1))) {
      add_option(*option, word.substr(end + 1));
      return true;
    }
    if (!word.starts_with('+') && !word.starts_with('/')) return false;
    const Option* option = find_exact(word);
    if (option) add_option(*option, std::nullopt);
    if (!option && word[0] == '+' && (option = find_exact("+WORD"))) add_option(*option, word.substr(1));
    return option != nullptr;
  }

  void read_option(std::string_view word) {
    const size_t equals = word.find('=');
    const std::string_view name = word.substr(0, equals);
    std::optional<std::string_view> attached;
    if (equals != word.npos) attached = word.substr(equals + 1);

    const bool is_long = word[1] == '-';
    const Option* option = find_exact(name);
    if (!option && command().single_dash) option = find_exact(is_long ? name.substr(1) : concat("-", name));
    if (option) return add_option(*option, attached);

    if ((is_digit(word[1]) || word[1] == kAnyName) && (option = find_exact("-NUMBER"))) {
      return add_option(*option, word.substr(1));
    }
    if (!is_long && !command().single_dash) return read_cluster(word);
    if (!is_long) {
      option = find_exact(word.substr(0, 2));
      if (option && option->takes != Takes::nothing) return add_option(*option, word.substr(2));
    } else if (name.size() > 3 && (option = find_abbreviated(name))) {
      const bool could_be_flag = command().other_options_harmless && !attached &&
                                 option->takes == Takes::value && !takes_rest(option->role);
      if (!could_be_flag) return add_option(*option, attached);
      // It may be an unlisted flag instead, so the next word counts both as its value and by itself.
      if (option->role != Role::text && at_ + 1 < words_.size() && !words_[at_ + 1].starts_with('-'))
        result_.options.push_back({option, option->role, true, words_[at_ + 1], at_ + 1});
    }
    add_unknown_option(name, attached.has_value());
  }

  void read_cluster(std::string_view word) {
    for (size_t i = 1; i < word.size(); ++i) {
      const char letters[] = {'-', word[i]};
      const std::string_view name(letters, 2);
      const std::string_view rest = word.substr(i + 1);
      const Option* option = find_exact(name);
      if (option == nullptr) {
        add_unknown_option(name, !rest.empty());
      } else if (option->takes == Takes::nothing || rest.empty()) {
        add_option(*option, std::nullopt);
      } else {
        return add_option(*option, rest);
      }
    }
  }

  // Operands

  /// Whether the next operand takes the rest of the words.
  bool is_rest_next() const {
    constexpr size_t kMostRoles = 8;
    const size_t position = result_.operands.size();
    const bool first_after_dashes = result_.double_dash != 0 && result_.double_dash + 1 == at_;
    if (position >= kMostRoles && !first_after_dashes) return false;
    const Operands* operands = settle().operands;
    if (operands == nullptr || operands->roles.empty()) return false;
    const size_t last = operands->roles.size() - 1;
    if (!takes_rest(operands->roles[last]) && operands->roles[last] != Role::shell) return false;
    if (operands->repeated < 0) return position == last;
    return static_cast<size_t>(operands->repeated) < last ? first_after_dashes
                                                          : takes_rest(operands->roles[last]);
  }

  void add_operand(std::string_view word) {
    has_rest_ = is_rest_next();
    result_.operands.push_back({.value = word, .word = at_});
    if (has_rest_) at_ = static_cast<uint32_t>(words_.size());
    options_ended_ |= command().options_first;
  }

  void assign_roles(const Operands& operands, std::string_view default_operand) {
    std::vector<Argument>& given = result_.operands;
    size_t roles = operands.roles.size();
    size_t count = given.size();
    if (count < roles && !default_operand.empty()) {
      given.push_back({.role = operands.roles[--roles], .value = default_operand});
    } else if (has_rest_) {
      given[--count].role = operands.roles[--roles];
    } else if (roles > 1 && operands.repeated >= 0 && takes_rest(operands.roles[roles - 1])) {
      // Without `--` we cannot tell where the command starts.
      if (count > 0 && result_.double_dash == 0) complain("a command without -- before it", "");
      --roles;
    }

    const size_t repeated = operands.repeated < 0 ? roles : static_cast<size_t>(operands.repeated);
    const size_t extra = count > roles && repeated < roles ? count - roles : 0;
    for (size_t i = 0; i < count; ++i) {
      const size_t index = i <= repeated ? i : std::max(repeated, i - std::min(i, extra));
      if (index < roles) given[i].role = operands.roles[index];
      if (index >= roles) complain("the operand ", given[i].value);
    }
  }

  // Conditions

  bool matches(const Alternative& alternative, const Argument& given) const {
    using enum Alternative::Kind;
    if (alternative.kind == option) return given.is(alternative.option);
    if (alternative.kind == option_value) {
      return given.is(alternative.option) && matches_stars(alternative.pattern, to_lower(given.value));
    }
    if (given.option == nullptr) return matches_stars(alternative.pattern, given.value);
    // An option without a dash is tested as the word that it is, by a pattern that starts with its name.
    return alternative.pattern.view().starts_with(given.option->name.view()) &&
           matches_stars(alternative.pattern, words_[given.word]);
  }

  bool holds(const Alternative& alternative, const Test& exceptions) const {
    using enum Alternative::Kind;
    if (alternative.kind == one_operand) return !result_.operands.empty();
    if (alternative.kind == two_operands) return result_.operands.size() > 1;
    if (alternative.kind == option && !result_.has(alternative.option)) return false;
    const auto counts = [&](const Argument& given) {
      return matches(alternative, given) &&
             std::none_of(exceptions.alternatives.begin(), exceptions.alternatives.end(),
                          [&](const Alternative& exception) { return matches(exception, given); });
    };
    return std::any_of(result_.options.begin(), result_.options.end(), counts) ||
           std::any_of(result_.operands.begin(), result_.operands.end(), counts);
  }

  bool holds(const Condition& condition) const {
    return std::all_of(condition.tests.begin(), condition.tests.end(), [&](const Test& test) {
      return test.negated != std::any_of(test.alternatives.begin(), test.alternatives.end(),
                                         [&](const Alternative& alternative) {
                                           return holds(alternative, condition.exceptions);
                                         });
    });
  }

  void apply_conditions(const Command& level, Outcome& outcome) const {
    if (level.outer()) apply_conditions(*level.outer(), outcome);
    for (const Condition& condition : level.conditions) {
      if (!holds(condition)) continue;
      if (condition.replaces) {
        outcome.deeds = {};
        outcome.handler = {};
      }
      outcome.deeds.add(condition.deeds);
      if (!condition.operands.empty()) outcome.operands = condition.operands.begin();
      if (condition.sets_default) outcome.default_operand = condition.default_operand;
      if (condition.sets_prints) outcome.prints = condition.prints;
    }
  }

  Outcome settle() const {
    Outcome outcome{command().operands.empty() ? nullptr : command().operands.begin(),
                    command().default_operand, command().deeds, command().handler, command().prints};
    apply_conditions(command(), outcome);
    return outcome;
  }

  /// A condition cannot be settled on a value that we do not know.
  void check_tested_values(const Command& level) {
    if (level.outer()) check_tested_values(*level.outer());
    for (const Condition& condition : level.conditions) {
      for (const Test& test : condition.tests) {
        for (const Alternative& alternative : test.alternatives) {
          if (alternative.kind != Alternative::Kind::option_value) continue;
          const std::string_view value = result_.value(alternative.option);
          if (!value.empty() && is_hole(value[0])) complain("an unknown value for ", alternative.option);
        }
      }
    }
  }

  void finish() {
    if (result_.only_help) return;
    if (!skipped_.empty()) complain("the subcommand ", skipped_);
    if (command().arguments_matter) check_tested_values(command());
    const Outcome outcome = settle();
    if ((outcome.deeds.unknown || !result_.problem.empty()) && asks_subcommand_for_help()) {
      result_.only_help = true;
      return;
    }
    result_.deeds = outcome.deeds;
    result_.handler = outcome.handler;
    result_.prints = outcome.prints;
    if (outcome.operands == nullptr) return;
    if (!outcome.operands->roles.empty()) result_.first_role = outcome.operands->roles[0];
    assign_roles(*outcome.operands, outcome.default_operand);
  }

  std::span<const std::string_view> words_;
  Invocation result_;
  uint32_t at_ = 0;
  std::string_view skipped_;  ///< A word passed over in search of a subcommand.
  bool options_ended_ = false;
  bool after_unknown_option_ = false;
  bool has_rest_ = false;
};

}  // namespace

bool Argument::is(std::string_view names) const {
  if (option == nullptr) return false;
  for (std::string_view spellings = option->spellings; !spellings.empty();) {
    if (is_among(take_until(spellings, ' '), names)) return true;
  }
  return false;
}

const Argument* Invocation::find(std::string_view names) const {
  const auto found =
      std::find_if(options.rbegin(), options.rend(), [&](const Argument& given) { return given.is(names); });
  return found == options.rend() || is_switched_off(*found) ? nullptr : &*found;
}

Invocation read_invocation(const Command& program, std::span<const std::string_view> words) {
  return Reader(program, words).read();
}

}  // namespace ambit::catalog
