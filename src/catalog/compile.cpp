#include "catalog/compile.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "base/text.hpp"
#include "catalog/hazards.hpp"
#include "catalog/tables.hpp"

namespace ambit::catalog {
namespace {

using yaml::Node;
using Takes = Option::Takes;

constexpr size_t kCapacity = size_t{64} << 20;
constexpr std::string_view kCommandKeys[] = {
    "does",  "flags", "values", "options", "leading", "other-options", "operands", "default", "commands",
    "verbs", "when",  "syntax", "prints",  "handler", "pass",          "stop",     "deny",    "unknown"};
constexpr std::string_view kConditionKeys[] = {"if",      "unless",   "except",  "also",
                                               "instead", "operands", "default", "prints"};
constexpr std::string_view kExpectations[] = {"pass", "stop", "deny", "unknown"};
constexpr std::string_view kSyntaxes[] = {"gnu", "single-dash", "options-first", "any-case", "raw"};
constexpr std::string_view kOtherOptions[] = {"unknown", "harmless"};

struct OptionDraft {
  std::string_view spellings;
  Role role = Role::text;
  Takes takes = Takes::nothing;
  bool leading = false;
};
using OptionDrafts = std::map<std::string_view, OptionDraft>;
using NameDrafts = std::vector<std::pair<std::string_view, const Command*>>;

bool is_option_name(std::string_view word) {
  return word.starts_with('-') || word == "+WORD";
}

/// Whether an option of this role could do harm that the command does not do anyway.
bool could_harm(Role role) {
  using enum Role;
  return role != text && role != list && role != read && role != cwd && role != url && role != host &&
         role != database && role != jq;
}

bool inherits(const Command& command, std::string_view option) {
  for (const Command* outer = command.outer(); outer; outer = outer->outer()) {
    const Option* found = find_named(outer->options, option);
    if (found && !found->leading) return true;
  }
  return false;
}

std::span<const Node> one_or_many(const Node& node) {
  return node.is_list() ? node.items : std::span(&node, 1);
}

class Compiler {
 public:
  std::string run(std::span<const Source> sources, std::span<const yaml::Document> lists) {
    auto& catalog = table_.make<Catalog>();
    add_lists(catalog, lists);

    std::map<std::string_view, std::pair<Source, const yaml::Entry*>> programs;
    for (const Source& source : sources) {
      document_ = source.document;
      for (const yaml::Entry& entry : entries(*source.programs)) {
        if (entry.key.text.starts_with('.')) continue;
        for (const std::string_view name : words(entry.key)) {
          const auto [first, fresh] = programs.try_emplace(name, source, &entry);
          if (!fresh)
            fail(entry.key, concat(name, " is already described in ", first->second.first.document->file));
        }
      }
    }

    // The index lies in one piece, so that a look-up touches few pages.
    const std::span<Named> index = table_.fill(catalog.programs, programs.size());
    size_t next = 0;
    for (const auto& program : programs) table_.set(index[next++].name, program.first);
    std::unordered_map<const yaml::Entry*, const Command*> compiled;
    next = 0;
    for (const auto& [name, origin] : programs) {
      document_ = origin.first.document;
      const Command*& command = compiled[origin.second];
      if (command == nullptr) command = &add_command(origin.second->value, nullptr);
      flat::Builder::point(index[next++].command, std::span(command, 1));
    }
    return table_.bytes();
  }

 private:
  [[noreturn]] void fail(const Node& at, std::string_view message) const { document_->fail(at, message); }

  std::vector<std::string_view> words(const Node& node) const {
    if (node.is_list() || node.is_map()) fail(node, "expected words separated by spaces");
    return split(node.text);
  }

  /// Like `words`, but the items of a list may hold spaces.
  std::vector<std::string_view> phrases(const Node& node) const {
    if (!node.is_list()) return words(node);
    std::vector<std::string_view> all;
    for (const Node& item : node.items) {
      if (!item.is_scalar()) fail(item, "expected text; put it in quotes");
      all.push_back(item.text);
    }
    return all;
  }

  std::span<const yaml::Entry> entries(const Node& node) const {
    if (!node.is_map() && !node.is_null()) fail(node, "expected a map");
    return node.entries;
  }

  size_t choose(const Node& at, std::string_view word, std::span<const std::string_view> choices,
                std::string_view what) const {
    const auto found = std::find(choices.begin(), choices.end(), word);
    if (found == choices.end())
      fail(at, concat("unknown ", what, " \"", word, "\"", did_you_mean(word, choices)));
    return found - choices.begin();
  }

  void check_keys(const Node& node, std::span<const std::string_view> keys) const {
    for (const yaml::Entry& entry : entries(node)) choose(entry.key, entry.key.text, keys, "key");
  }

  Role role_named(const Node& at, std::string_view word) const {
    return static_cast<Role>(choose(at, word, role_names(), "role"));
  }

  Prints read_prints(const Node& node) const {
    return static_cast<Prints>(choose(node, node.text, prints_names(), "kind of output"));
  }

  void add_lists(Catalog& catalog, std::span<const yaml::Document> documents) {
    std::map<uint32_t, std::vector<std::string_view>> lists;
    for (const yaml::Document& document : documents) {
      document_ = &document;
      for (const yaml::Entry& entry : entries(document.root)) {
        if (!lists.try_emplace(ListName(entry.key.text).hash, words(entry.value)).second)
          fail(entry.key, "this list is repeated, or has the hash of another");
      }
    }
    const std::span<List> table = table_.fill(catalog.lists, lists.size());
    size_t next = 0;
    for (auto& [hash, all] : lists) {
      List& list = table[next++];
      list.name_hash = hash;
      std::ranges::stable_sort(all, {}, letter_pairs);
      const auto patterns =
          std::stable_partition(all.begin(), all.end(), [](auto word) { return !contains(word, '*'); });
      add_texts(list.words, list.word_pairs, {all.begin(), patterns});
      add_texts(list.patterns, list.pattern_pairs, {patterns, all.end()});
    }
  }

  void add_texts(flat::Array<flat::Text>& array, flat::Array<uint64_t>& pairs,
                 std::span<const std::string_view> texts) {
    std::ranges::transform(texts, table_.fill(pairs, texts.size()).begin(), letter_pairs);
    const std::span<flat::Text> table = table_.fill(array, texts.size());
    for (size_t i = 0; i < texts.size(); ++i) table_.set(table[i], texts[i]);
  }

  Deeds read_deeds(const Node& node) const {
    Deeds deeds;
    for (const std::string_view word : words(node)) {
      if (!add_deed(deeds, word)) {
        std::vector<std::string_view> known = {
            "nothing", "read",         "write",         "execute",       "build",         "query",
            "change",  "network-read", "network-write", "external-read", "external-write"};
        for (const Hazard& hazard : all_hazards()) known.push_back(hazard.name);
        choose(node, word, known, "effect or hazard");
      }
    }
    return deeds;
  }

  static bool add_deed(Deeds& deeds, std::string_view word) {
    const auto note = [](auto& field, auto bits) {
      field |= bits;
      return true;
    };
    if (const Hazard* hazard = find_hazard(word))
      return note(deeds.hazards, uint64_t{1} << (hazard - all_hazards().data()));
    for (const Access access : {Access::read, Access::write, Access::execute}) {
      if (word == name_of(access)) return note(deeds.here, static_cast<uint8_t>(access));
      for (const Scope scope : {Scope::system, Scope::external, Scope::network, Scope::workspace}) {
        if (word == concat(name_of(scope), "-", name_of(access)))
          return note(deeds.fixed.bits, Mode::of(scope, access).bits);
      }
    }
    if (word == "build") return note(deeds.here, uint8_t{7});
    if (word == "query") return note(deeds.query, true);
    if (word == "change") return note(deeds.change, true);
    if (word == "unknown") return note(deeds.unknown, true);
    return word == "nothing";
  }

  void add_operands(flat::Array<Operands>& array, const Node& node) {
    Operands& operands = table_.fill(array, 1)[0];
    operands.repeated = -1;
    if (node.text == "none") return;
    const std::vector<std::string_view> names = words(node);
    const std::span<Role> roles = table_.fill(operands.roles, names.size());
    for (size_t i = 0; i < names.size(); ++i) {
      std::string_view name = names[i];
      if (name.ends_with("...")) {
        if (operands.repeated >= 0) fail(node, "only one role may repeat");
        operands.repeated = static_cast<int8_t>(i);
        name.remove_suffix(3);
      }
      roles[i] = role_named(node, name);
    }
  }

  OptionDrafts draft_options(const Node& node) const {
    OptionDrafts drafts;
    const auto declare = [&](const Node& at, std::string_view name, const OptionDraft& draft) {
      if (!is_option_name(name) && !name.ends_with('=') && !name.starts_with('+') && !name.starts_with('/')) {
        fail(at, concat("\"", name, "\" is not an option's name"));
      }
      drafts[name] = draft;
    };
    for (const auto& [key, takes] : {std::pair("flags", Takes::nothing), std::pair("values", Takes::value)}) {
      if (const Node* names = node.find(key)) {
        for (const std::string_view name : words(*names)) declare(*names, name, {name, Role::text, takes});
      }
    }
    for (const std::string_view key : {"options", "leading"}) {
      const Node* options = node.find(key);
      if (options == nullptr) continue;
      for (const yaml::Entry& entry : entries(*options)) {
        OptionDraft draft{.spellings = entry.key.text, .leading = key == "leading"};
        if (std::string_view role = entry.value.text; role != "flag") {
          draft.takes = role.ends_with('?') ? Takes::attached_value : Takes::value;
          if (role.ends_with('?')) role.remove_suffix(1);
          draft.role = role_named(entry.value, role);
        }
        for (const std::string_view name : words(entry.key)) declare(entry.key, name, draft);
      }
    }
    return drafts;
  }

  /// Options that only a test names are collected in `implied`.
  void add_test(Test& test, std::span<const std::string_view> all, OptionDrafts& implied) {
    using Kind = Alternative::Kind;
    const std::span<Alternative> alternatives = table_.fill(test.alternatives, all.size());
    for (size_t i = 0; i < all.size(); ++i) {
      std::string_view word = all[i];
      Alternative& alternative = alternatives[i];
      if (!is_option_name(word) || word == "-") {
        alternative.kind = word == "OPERAND"    ? Kind::one_operand
                           : word == "OPERAND2" ? Kind::two_operands
                                                : Kind::operand;
        table_.set(alternative.pattern, word);
        continue;
      }
      const Takes takes = contains(word, '=') ? Takes::value : Takes::nothing;
      const std::string_view name = take_until(word, '=');
      alternative.kind = takes == Takes::value ? Kind::option_value : Kind::option;
      table_.set(alternative.option, name);
      table_.set(alternative.pattern, to_lower(word));
      OptionDraft& draft = implied.try_emplace(name, OptionDraft{name, Role::text, takes}).first->second;
      if (draft.takes != takes) draft.takes = Takes::attached_value;
    }
  }

  void add_condition(Condition& condition, const Node& node, OptionDrafts& implied) {
    check_keys(node, kConditionKeys);
    std::vector<std::pair<const Node*, bool>> tests;
    for (const std::string_view key : {"if", "unless"}) {
      if (const Node* given = node.find(key)) {
        for (const Node& test : one_or_many(*given)) tests.emplace_back(&test, key == "unless");
      }
    }
    if (tests.empty()) fail(node, "a condition needs `if` or `unless`");
    const std::span<Test> table = table_.fill(condition.tests, tests.size());
    for (size_t i = 0; i < tests.size(); ++i) {
      add_test(table[i], words(*tests[i].first), implied);
      table[i].negated = tests[i].second;
    }
    for (const auto& [key, value] : node.entries) {
      if (key.text == "except") add_test(condition.exceptions, phrases(value), implied);
      if (key.text == "also" || key.text == "instead") condition.deeds.add(read_deeds(value));
      if (key.text == "operands") add_operands(condition.operands, value);
      if (key.text == "default") table_.set(condition.default_operand, value.text);
      if (key.text == "prints") condition.prints = read_prints(value);
    }
    condition.replaces = node.find("instead") != nullptr;
    condition.sets_default = node.find("default") != nullptr;
    condition.sets_prints = node.find("prints") != nullptr;
  }

  void add_options_and_conditions(Command& command, const Node& node) {
    OptionDrafts drafts = draft_options(node);
    if (const Node* when = node.find("when")) {
      OptionDrafts implied;
      const std::span<const Node> items = one_or_many(*when);
      const std::span<Condition> conditions = table_.fill(command.conditions, items.size());
      for (size_t i = 0; i < items.size(); ++i) {
        add_condition(conditions[i], items[i], implied);
        const Deeds& deeds = conditions[i].deeds;
        command.conditions_matter |= deeds.hazards != 0 || deeds.change || deeds.unknown ||
                                     !kDefaultMode.covers(deeds.fixed) || !conditions[i].operands.empty();
        command.arguments_matter |= command.conditions_matter;
      }
      for (const auto& draft : implied) {
        if (!inherits(command, draft.first)) drafts.insert(draft);
      }
    }
    const std::span<Option> options = table_.fill(command.options, drafts.size());
    size_t next = 0;
    for (const auto& [name, draft] : drafts) {
      Option& option = options[next++];
      table_.set(option.name, name);
      table_.set(option.spellings, draft.spellings);
      option.role = draft.role;
      option.takes = draft.takes;
      option.leading = draft.leading;
      command.arguments_matter |= !draft.leading && could_harm(draft.role);
    }
  }

  void add_subcommands(Command& command, const Node& node) {
    NameDrafts exact;
    NameDrafts patterns;
    for (const yaml::Entry& entry : entries(node)) {
      const Command& subcommand = add_command(entry.value, &command);
      for (const std::string_view name : words(entry.key)) {
        NameDrafts& names = contains(name, '*') ? patterns : exact;
        if (std::any_of(names.begin(), names.end(), [&](const auto& other) { return other.first == name; })) {
          fail(entry.key, concat("the subcommand ", name, " is repeated"));
        }
        names.emplace_back(name, &subcommand);
      }
    }
    std::sort(exact.begin(), exact.end());
    // A catch-all must not hide the patterns that `<<` merges in after it.
    std::stable_partition(patterns.begin(), patterns.end(),
                          [](const auto& other) { return other.first != "*"; });
    add_names(command.subcommands, exact);
    add_names(command.patterns, patterns);
  }

  void add_names(flat::Array<Named>& array, const NameDrafts& drafts) {
    const std::span<Named> table = table_.fill(array, drafts.size());
    for (size_t i = 0; i < drafts.size(); ++i) {
      table_.set(table[i].name, drafts[i].first);
      flat::Builder::point(table[i].command, std::span(drafts[i].second, 1));
    }
  }

  void add_examples(Command& command, const Node& node) {
    std::vector<std::pair<const Node*, Example::Expect>> examples;
    for (size_t i = 0; i < std::size(kExpectations); ++i) {
      const Node* given = node.find(kExpectations[i]);
      if (given == nullptr) continue;
      for (const Node& example : one_or_many(*given)) {
        if (!example.is_scalar()) fail(example, "an example is a command; put it in quotes");
        examples.emplace_back(&example, static_cast<Example::Expect>(i));
      }
    }
    const std::span<Example> table = table_.fill(command.examples, examples.size());
    for (size_t i = 0; i < examples.size(); ++i) {
      table_.set(table[i].command, examples[i].first->text);
      table[i].expect = examples[i].second;
    }
  }

  static void inherit(Command& command, const Command& parent) {
    flat::Builder::point(command.parent, std::span(&parent, 1));
    flat::Builder::point(command.operands, std::span(parent.operands.begin(), parent.operands.size()));
    command.other_options_harmless = parent.other_options_harmless;
    command.single_dash = parent.single_dash;
    command.options_first = parent.options_first;
    command.any_case = parent.any_case;
    // A word that a script picks for a subcommand is a name or an id, not one of the whole program's options.
    command.arguments_matter = command.conditions_matter = parent.conditions_matter;
  }

  void read_syntax(Command& command, const Node& node) const {
    command.single_dash = command.options_first = command.any_case = false;
    for (const std::string_view word : words(node)) {
      choose(node, word, kSyntaxes, "syntax");
      command.single_dash |= word == "single-dash";
      command.options_first |= word == "options-first";
      command.raw |= word == "raw";
      command.any_case |= word == "any-case";
    }
  }

  const Command& add_command(const Node& node, const Command* parent) {
    auto& command = table_.make<Command>();
    if (parent != nullptr) inherit(command, *parent);
    if (const Node* does = node.is_scalar() ? &node : node.find("does")) {
      command.deeds.add(read_deeds(*does));
      command.has_deeds = true;
    }
    if (node.is_scalar()) return command;

    check_keys(node, kCommandKeys);
    for (const auto& [key, value] : node.entries) {
      if (key.text == "operands") add_operands(command.operands, value);
      if (key.text == "default") table_.set(command.default_operand, value.text);
      if (key.text == "handler") table_.set(command.handler, value.text);
      if (key.text == "prints") command.prints = read_prints(value);
      if (key.text == "syntax") read_syntax(command, value);
      if (key.text == "other-options")
        command.other_options_harmless = choose(value, value.text, kOtherOptions, "value");
    }
    add_options_and_conditions(command, node);
    const Node* commands = node.find("commands");
    const Node* verbs = node.find("verbs");
    if (commands && verbs) fail(*verbs, "use `commands` or `verbs`, not both");
    command.verbs = verbs != nullptr;
    if (commands || verbs) add_subcommands(command, commands ? *commands : *verbs);
    add_examples(command, node);
    return command;
  }

  flat::Builder table_{kCapacity};
  const yaml::Document* document_ = nullptr;
};

}  // namespace

std::string compile(std::span<const Source> sources, std::span<const yaml::Document> lists) {
  return Compiler().run(sources, lists);
}

}  // namespace ambit::catalog
