// find's expression, reduced to path patterns that cover at least every file that it could select.

#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/deletion.hpp"
#include "effects/actions/files.hpp"
#include "effects/handlers/handlers.hpp"
#include "effects/shell/globbing.hpp"

namespace ambit::effects::handlers {
namespace {

using catalog::is_listed;

constexpr size_t kMostChoices = 32;

/// One way in which a file may have been selected so far.
struct Choice {
  std::string name = any_name();
  std::string inside;                   ///< A `-path` pattern without its closing `/*`.
  std::vector<std::string> other_than;  ///< The patterns of negated `-name` tests.
  bool filtered = false;                ///< Some test narrows it, so it is not every file.
  bool only_empty = false;
  bool no_folders = false;

  bool operator==(const Choice&) const = default;
};
using Choices = std::vector<Choice>;

/// The folders beneath a root that hold all which `-path INSIDE/*` selects.
std::string narrow_root(const std::string& root, std::string_view inside) {
  const bool anywhere = inside.starts_with("*/");
  const std::string_view plain = inside.substr(anywhere ? 2 : 0);
  if (plain.empty() || has_hole(root) || has_hole(plain) || plain.find_first_of("*?[\\") != plain.npos)
    return root;
  if (!anywhere) return plain.starts_with(path::join(root, "")) ? std::string(plain) : root;
  if (contains(plain, '/') || contains(root, plain)) return root;
  return path::join(root, concat(std::string{kAnyFolders, '/'}, plain));
}

class Finder {
 public:
  Finder(Process& process, std::span<const Value> words) : process_(process), words_(words) {}

  void run() {
    while (!words_.empty() && is_listed("find-flags", words_[0].text)) follows_links_ |= next().text == "-L";
    while (!words_.empty() && !words_[0].text.starts_with('-') && !is_one_of(words_[0].text, {"(", "!"}))
      roots_.push_back(next());
    if (roots_.empty()) roots_.push_back({"."});
    for (const Value& root : roots_) list_path(process_, root);
    for (size_t i = 0; i + 1 < words_.size(); ++i) {
      shallow_ |= words_[i].text == "-maxdepth" && words_[i + 1].text == "1";
      skips_roots_ |= words_[i].text == "-mindepth" && words_[i + 1].text != "0";
      skips_hidden_ |= i > 0 && is_one_of(words_[i - 1].text, {"!", "-not"}) && words_[i].text == "-path" &&
                       words_[i + 1].text == "*/.*";
    }

    const Choices selected = alternatives({{}});
    if (!words_.empty()) process_.report().unknown("gives find an expression that is not understood");
    if (!has_action_) print(selected);
    process_.outcome.output = std::move(output_);
  }

 private:
  Value next() {
    if (words_.empty()) return {};
    const Value& word = words_[0];
    words_ = words_.subspan(1);
    return word;
  }

  bool at(std::initializer_list<std::string_view> texts) const {
    return !words_.empty() && is_one_of(words_[0].text, texts);
  }

  Choices alternatives(const Choices& incoming) {
    Choices all = conjunction(incoming);
    while (at({"-o", "-or", ","})) {
      Choices rest = incoming;
      for (Choice& choice : rest) choice.filtered |= words_[0].text != ",";
      next();
      for (Choice& choice : conjunction(std::move(rest))) {
        if (std::find(all.begin(), all.end(), choice) == all.end()) all.push_back(std::move(choice));
      }
      if (all.size() > kMostChoices) all = {{.filtered = true}};
    }
    return all;
  }

  Choices conjunction(Choices choices) {
    const Session::Level level(process_.session);
    while (!level.too_deep() && !words_.empty() && !at({"-o", "-or", ",", ")"}))
      choices = primary(std::move(choices));
    return choices;
  }

  Choices primary(Choices choices) {
    int negations = 0;
    for (; at({"!", "-not"}); next()) ++negations;
    const bool rules_name_out = negations == 1 && at({"-name"}) && words_.size() > 1 &&
                                words_[1].is_exact() && !contains(words_[1].text, '(');
    const std::string ruled_out = rules_name_out ? words_[1].text : "";
    Choices narrowed = choices;
    const std::string word = next().text;
    if (word == "(") {
      narrowed = alternatives(choices);
      next();
    } else if (!act(word, choices)) {
      test(word, narrowed);
    }
    if (negations == 0) return narrowed;
    for (Choice& choice : choices) {
      choice.filtered = true;
      if (rules_name_out && choice.other_than.size() < kMostChoices) choice.other_than.push_back(ruled_out);
    }
    return choices;
  }

  void test(const std::string& word, Choices& choices) {
    if (is_listed("find-flags", word)) return;
    const bool has_value = is_listed("find-tests-with-value", word);
    if (!has_value && !is_listed("find-tests", word))
      process_.report().unknown(concat("gives find ", word, ", which is not understood"));
    const std::string value = has_value ? next().text : "";
    if (word == "-maxdepth" || word == "-mindepth" || word == "-regextype") return;
    for (Choice& choice : choices) {
      const bool names =
          (word == "-name" || word == "-iname") && !contains(value, kAnyText) && !contains(value, '/');
      // A name in any case is covered by holes, which ignore case.
      if (names && choice.name == any_name())
        choice.name = glob_to_holes(replace_all(value, "**", "*") + (word == "-iname" ? "*" : ""));
      if (word == "-path" && value.ends_with("/*")) choice.inside = path::parent(value);
      choice.only_empty |= word == "-empty";
      choice.no_folders |= word == "-type" && !contains(value, 'd');
      choice.filtered |= word != "-type" && value != "*";
      choice.filtered |= word == "-type" && !contains(value, 'f') && !contains(value, 'd');
    }
  }

  /// Notes the names that the choices rule out, and returns the trait that says so.
  Traits add_filters(const Choices& choices) const {
    const auto rules_none_out = [](const Choice& choice) { return choice.other_than.empty(); };
    if (std::any_of(choices.begin(), choices.end(), rules_none_out)) return 0;
    for (const Choice& choice : choices) {
      process_.session.filters.emplace_back([patterns = choice.other_than](const std::string& file) {
        const auto names_it = [&](const std::string& pattern) {
          return matches_pattern(pattern, std::string(path::name(file)));
        };
        return std::none_of(patterns.begin(), patterns.end(), names_it);
      });
    }
    return kFiltered;
  }

  std::vector<Value> paths(const Choices& choices, bool deleting = false) const {
    std::vector<Value> found;
    const Traits narrowed = add_filters(choices) | (skips_hidden_ ? kNotHidden : 0);
    for (const Value& root : roots_) {
      const std::string folder = root.has(kUnmatchedGlob) ? glob_to_holes(root.text) : root.text;
      const auto traits = static_cast<Traits>((root.traits & (kOrigins | kTempSweep)) | narrowed);
      const bool is_file = type_at(process_, root) == FileType::file;
      for (const Choice& choice : choices) {
        const bool takes_root = !skips_roots_ && !choice.no_folders && !choice.filtered;
        const bool named_root =
            !skips_roots_ && choice.name != any_name() && could_be(choice.name, path::name(folder));
        if (is_file || takes_root || named_root) found.push_back({folder, traits});
        if (is_file) continue;
        const std::string beneath =
            shallow_ ? choice.name : concat(std::string{kAnyFolders, '/'}, choice.name);
        const bool everything = !choice.filtered && (!shallow_ || !choice.no_folders);
        const std::string start = shallow_ ? folder : narrow_root(folder, choice.inside);
        found.push_back({path::join(start, deleting && everything ? any_name() : beneath),
                         static_cast<Traits>(traits | (deleting && everything ? kEveryEntry : 0))});
      }
    }
    return found;
  }

  void print(const Choices& choices) {
    for (const Value& found : paths(choices)) output_.append(found.with(found.text + "\n"));
  }

  void remove(const Choices& choices, bool only_files = false) {
    if (follows_links_) process_.report().danger("delete-unknown");
    for (const Choice& choice : choices) {
      for (const Value& found : paths({choice}, true)) {
        const bool whole = (!choice.no_folders && !only_files) || found.has(kEveryEntry);
        if (choice.only_empty) {
          write_path(process_, found.with(fixed_part(found.text)), Writing::folder);
        } else {
          delete_path(process_, found, whole ? Deleting::tree : Deleting::file);
        }
      }
    }
  }

  void execute(const Choices& choices, bool in_each_folder) {
    std::vector<Value> command;
    while (!words_.empty() && !at({";"}) && !(at({"+"}) && !command.empty() && command.back().text == "{}"))
      command.push_back(next());
    next();
    if (command.empty()) return;
    const bool deletes =
        is_listed("deleting-programs", path::name(command[0].text)) && command.back().text == "{}";
    if (deletes) remove(choices, /*only_files=*/true);
    if (follows_links_ && !deletes) process_.report().unknown_path("runs a command on files behind links");
    for (const Value& found : paths(choices, deletes)) {
      std::vector<Value> words = command;
      Actor runner{process_.session, process_.cwd};
      if (in_each_folder) enter_folder(runner, found.with(path::parent(found.text)));
      const std::string name = in_each_folder ? concat("./", path::name(found.text)) : found.text;
      for (Value& word : words) {
        if (contains(word.text, "{}"))
          word = {replace_all(word.text, "{}", name), static_cast<Traits>(word.traits | found.traits)};
      }
      output_.append(run_program(process_.session, process_.shell, runner.cwd, words, process_.input).output);
    }
  }

  /// Returns false if the word is no action.
  bool act(const std::string& word, const Choices& choices) {
    if (word == "-delete") {
      remove(choices);
    } else if (is_one_of(word, {"-exec", "-ok", "-execdir", "-okdir"})) {
      execute(choices, word.ends_with("dir"));
    } else if (word == "-print" || word == "-print0") {
      print(choices);
    } else if (is_one_of(word, {"-printf", "-ls", "-fprint", "-fprint0", "-fprintf", "-fls"})) {
      if (word.starts_with("-f")) write_path(process_, next(), Writing::replace);
      if (word.ends_with("printf")) next();
      output_.text += kAnyText;
    } else {
      return false;
    }
    has_action_ = true;
    return true;
  }

  Process& process_;
  std::span<const Value> words_;
  std::vector<Value> roots_;
  Value output_{"", kSomeLines};
  bool has_action_ = false;
  bool follows_links_ = false;
  bool shallow_ = false;
  bool skips_roots_ = false;
  bool skips_hidden_ = false;
};

}  // namespace

void find(Process& process) {
  Finder(process, process.words.subspan(1)).run();
}

/// Says the same in find's words, without the regex, which only narrows.
void fd(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  std::vector<Value> words = process.option_values("--search-path");
  if (invocation.has("-L --follow")) words.insert(words.begin(), {"-L"});
  for (const catalog::Argument& operand : invocation.operands) {
    if (operand.role == catalog::Role::list) words.push_back(process.value(operand));
  }
  const auto add = [&](std::initializer_list<std::string> more) {
    for (const std::string& word : more) words.push_back({word});
  };
  add({"-mindepth", "1", "-regex", "."});
  if (!invocation.has("-H --hidden -u --unrestricted")) add({"!", "-path", "*/.*"});
  const std::vector<Value> extensions = process.option_values("-e --extension");
  if (extensions.size() == 1) add({"-iname", concat("*", extensions[0].text)});
  if (const catalog::Argument* command = invocation.find("--exec")) {
    add({"-exec"});
    bool placed = false;
    for (Value& word : process.words_from(*command)) {
      for (const std::string_view part : {"{/}", "{//}", "{.}", "{/.}"})
        word.text = replace_all(word.text, part, any_text());
      placed |= contains(word.text, "{}") || contains(word.text, kAnyText);
      if (word.text != ";") words.push_back(std::move(word));
    }
    if (!placed) add({"{}"});
  } else if (invocation.has("-l --list-details --format --path-separator")) {
    add({"-ls"});
  }
  Finder(process, words).run();
}

}  // namespace ambit::effects::handlers
