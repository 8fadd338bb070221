#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/code_reader.hpp"

// Short Ruby, PHP and R programs. They are not parsed: one is understood if each of its words is. So no list
// may hold a function that calls another by its name, such as `send`, `array_map` or `sapply`.

namespace ambit::languages {
namespace {

using Kind = Action::Kind;

struct Dialect {
  /// Besides letters, digits, spaces and quotes. What could start another kind of quotation is left out.
  std::string_view punctuation;
  /// What starts code inside double quotes.
  std::string_view interpolation;
  std::string_view harmless;
  // The first argument of each of these is a path, a command or a module.
  std::string_view reading;
  std::string_view listing;
  std::string_view removing;
  std::string_view removing_trees;
  std::string_view running_shell;
  std::string_view importing;
  std::string_view modules;
  /// These run the project's code, at their first argument or else here.
  std::string_view running;
  /// The variables, each after a `$`, that hold the environment.
  std::string_view environment;
  /// In R a dot is part of a name, `name =` labels an argument, and `unlink` takes a glob.
  bool is_r = false;
};

constexpr Dialect kRuby{.punctuation = "()[]{}.,;:|=+-*>!&",
                        .interpolation = "#{",
                        .harmless =
                            "puts print pp inspect to_s to_i to_f to_a to_h to_json to_yaml size length "
                            "count keys values first last each each_line map select reject sort uniq join "
                            "split strip chomp lines upcase downcase dig fetch class do end if else unless "
                            "true false nil data line aliases JSON YAML Psych CSV File Dir FileUtils Time "
                            "Gem SecureRandom Digest SHA256 MD5 hexdigest hex uuid now parse "
                            "pretty_generate generate safe_load dump STDIN VERSION RUBY_VERSION "
                            "RUBY_PLATFORM RUBY_ENGINE RUBY_DESCRIPTION dir pwd",
                        .reading = "read readlines load_file safe_load_file",
                        .listing = "exist exists directory entries",
                        .removing = "delete unlink rm rm_f",
                        .removing_trees = "rm_r rm_rf remove_dir remove_entry",
                        .running_shell = "system exec",
                        .importing = "require",
                        .modules = "json yaml psych csv time date set pp securerandom digest fileutils"};

constexpr Dialect kPhp{
    .punctuation = "()[]{}.,;=+-*!&|$",
    .interpolation = "{$",
    .harmless =
        "echo print print_r var_dump var_export printf sprintf json_encode json_decode count strlen trim "
        "implode explode array_keys in_array isset empty date time md5 sha1 hash bin2hex random_bytes "
        "base64_encode base64_decode phpversion php_ini_loaded_file ini_get extension_loaded "
        "get_loaded_extensions function_exists version_compare true false null if else foreach as PHP_EOL "
        "PHP_VERSION PHP_VERSION_ID PHP_MAJOR_VERSION PHP_MINOR_VERSION PHP_OS PHP_BINARY PHP_INT_SIZE "
        "JSON_PRETTY_PRINT",
    .reading = "file_get_contents readfile file parse_ini_file",
    .listing = "file_exists is_dir is_file scandir filesize",
    .removing = "unlink",
    .running_shell = "system exec shell_exec passthru",
    .environment = "_ENV _SERVER GLOBALS"};

constexpr Dialect kR{
    .punctuation = "()[]{},;:=+-*/<>!&|$~^",
    .harmless =
        "print paste paste0 head tail summary str dim nrow ncol names colnames length table unique sum mean "
        "median sd min max round sort rev is.na colSums TRUE FALSE NULL NA df data if else library "
        "requireNamespace packageVersion sessionInfo installed.packages rownames R.version R.version.string "
        ".libPaths getwd suppressMessages devtools testthat lintr styler roxygen2 renv pkgdown covr targets "
        "rmarkdown knitr readr jsonlite dplyr ggplot2 tidyr data.table",
    .reading = "read.csv read.table read.delim read_csv readLines",
    .listing = "file.exists dir.exists list.files",
    .removing = "file.remove",
    .removing_trees = "unlink",
    .running_shell = "system",
    .running =
        "source test check document load_all test_local test_dir test_file lint lint_package lint_dir "
        "style_pkg roxygenise restore status snapshot build_site package_coverage tar_make render",
    .is_r = true};

class Scanner {
 public:
  Scanner(std::string_view code, const Dialect& dialect) : in_(code), dialect_(dialect) {}

  Actions scan() && {
    for (in_.skip_space(); !in_.at_end(); in_.skip_space()) token();
    if (in_.left_open()) found_.unknown("a string is not closed");
    return found_.take();
  }

 private:
  bool at_quote() const { return in_.peek() == '"' || in_.peek() == '\''; }

  /// The string's text, with a hole if an escape or a variable leaves it in doubt.
  std::string take_string() {
    const char quote = in_.take();
    const std::string_view text = in_.take_escaped(quote);
    const bool has_code = quote == '"' && !dialect_.interpolation.empty() &&
                          (contains(text, dialect_.interpolation) || contains(text, "${"));
    for (CodeReader inside(text); quote == '"' && !inside.at_end(); inside.take_before("$")) {
      if (inside.accept('$')) use_variable(inside.take_name());
    }
    if (has_code || contains(text, kAnyText)) found_.unknown("a string holds code");
    return text.find_first_of("\\$#") == text.npos ? std::string(text) : any_text();
  }

  void use_variable(std::string_view name) {
    if (is_among(name, dialect_.environment)) found_.add(Kind::read_environment);
  }

  std::string_view take_word() {
    const std::string_view start = in_.rest();
    while (!in_.take_name().empty() || (dialect_.is_r && in_.accept('.'))) continue;
    return start.substr(0, start.size() - in_.rest().size());
  }

  /// A value must not be called: in PHP and R, text names a function.
  void end_value() {
    in_.skip_space();
    if (in_.peek() == '(') found_.unknown("it calls a function that is not named");
  }

  void token() {
    if (at_quote()) {
      take_string();
      return end_value();
    }
    if (const std::string_view word = take_word(); !word.empty()) return judge(word);
    const char c = in_.take();
    if (!contains(dialect_.punctuation, c) && !(c == '?' && is_space(in_.peek()))) {
      return found_.unknown(concat("it uses ", std::string{c}));
    }
    if (c == '$') use_variable(take_word());
    if (contains("$)]}", c)) end_value();
  }

  /// The first argument if it is a plain string, empty if there is none, and otherwise a hole.
  std::string first_argument() {
    in_.accept('?');
    in_.skip_space();
    in_.accept('(');
    in_.skip_space();
    if (!at_quote()) return in_.peek() == ')' ? "" : any_text();
    std::string text = take_string();
    in_.skip_space();
    return in_.at_end() || contains(",);", in_.peek()) ? text : any_text();
  }

  void act(Kind kind) {
    std::string target = first_argument();
    const bool is_lone = in_.peek() != ',';
    if (kind == Kind::run_shell) return found_.run_shell(is_lone ? target : any_text());
    if (kind == Kind::import_module && is_among(target, dialect_.modules)) return;
    if (kind == Kind::read && matches_stars("http*://*", target)) kind = Kind::fetch;
    if (kind == Kind::remove_tree && dialect_.is_r) target = glob_to_holes(target);
    if (kind != Kind::fetch && contains(target, "://")) target = any_text();
    if (kind != Kind::read && kind != Kind::remove_tree && !is_lone)
      found_.unknown("it passes further arguments");
    found_.add(kind, target.empty() ? "." : target);
  }

  void judge(std::string_view word) {
    const std::pair<std::string_view, Kind> actions[] = {{dialect_.reading, Kind::read},
                                                         {dialect_.listing, Kind::list},
                                                         {dialect_.removing, Kind::remove},
                                                         {dialect_.removing_trees, Kind::remove_tree},
                                                         {dialect_.running_shell, Kind::run_shell},
                                                         {dialect_.importing, Kind::import_module},
                                                         {dialect_.running, Kind::run_file}};
    for (const auto& [words, kind] : actions) {
      if (is_among(word, words)) return act(kind);
    }
    if (at_quote()) return found_.unknown("a string has a prefix");
    in_.skip_space();
    const bool is_label =
        dialect_.is_r && in_.peek() == '=' && is_among(word, "header sep n recursive quietly");
    const bool is_variable = word.size() == 1 && is_letter(word[0]);
    if (is_label || is_variable || is_digit(word[0]) || is_among(word, dialect_.harmless)) return;
    found_.unknown(concat(word, " is not known"));
  }

  CodeReader in_;
  const Dialect& dialect_;
  Findings found_;
};

}  // namespace

Actions analyse_ruby(std::string_view code) {
  return Scanner(code, kRuby).scan();
}

Actions analyse_php(std::string_view code) {
  return Scanner(code, kPhp).scan();
}

Actions analyse_r(std::string_view code) {
  return Scanner(code, kR).scan();
}

}  // namespace ambit::languages
