#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Each little language is a pure function from a program's text to what it may do. Text going in and targets
// coming out may have holes (base/holes.hpp): `glob('notes/*.md')` is `notes/<kAnyName>.md`, and a path that
// cannot be worked out is kAnyText. A relative path is relative to the program's working directory.

namespace ambit::languages {

struct Action {
  enum class Kind {
    list,              ///< Looks at the names or metadata at path `target`.
    read,              ///< Reads the content at path `target`.
    read_tree,         ///< Reads `target` and everything beneath it.
    write,             ///< Creates, changes or appends to path `target`.
    remove,            ///< Deletes the file `target`.
    remove_tree,       ///< Deletes `target` and everything beneath it.
    copy,              ///< Copies path `target` to `words[0]`.
    move,              ///< Moves path `target` to `words[0]`.
    change_directory,  ///< Later actions may be relative to `target`.
    run_shell,         ///< Runs `target` as shell text.
    run_command,       ///< Runs the argument vector `words`.
    run_file,          ///< Loads or runs the code at path `target`.
    import_module,     ///< Imports `target`, a module that we have no model of. It may be the project's own.
    fetch,             ///< Reads from the URL `target`.
    send,              ///< Sends data to, or changes something at, the URL `target`.
    read_variable,     ///< Reads the environment variable `target`.
    read_environment,  ///< Reads the whole environment.
    signal_process,    ///< Signals a process that it did not start.
    /// The three data actions are on the database file `target` or, if that is empty, on the client's own.
    query_data,
    change_data,
    destroy_data,  ///< Drops or empties; `words[0]` is the statement's gist, such as `DROP TABLE users`.
    unknown,       ///< `target` says what is not understood, such as `eval() runs text as code`.
  };

  Kind kind;
  std::string target;
  std::vector<std::string> words;

  bool operator==(const Action&) const = default;
};

using Actions = std::vector<Action>;

/// What a program is given besides its text.
struct Surroundings {
  std::span<const std::string> arguments;  ///< Those after the program's text.
  std::string_view home;
  std::string_view working_directory;
  bool prints_result = false;  ///< Its last value is printed, as by `node -p`.
};

Actions analyse_python(std::string_view code, const Surroundings& surroundings);
/// JavaScript, and the TypeScript that Bun, Deno and tsx accept.
Actions analyse_javascript(std::string_view code, const Surroundings& surroundings);
/// These four leave out the input files, which the command line names.
Actions analyse_awk(std::string_view code);
Actions analyse_sed(std::string_view code);
Actions analyse_jq(std::string_view code);
Actions analyse_perl(std::string_view code);
/// These three understand only short programs made of well-known words.
Actions analyse_ruby(std::string_view code);
Actions analyse_php(std::string_view code);
Actions analyse_r(std::string_view code);
/// SQL of any common dialect, with the dot and backslash commands of sqlite3, duckdb, psql and mysql.
Actions analyse_sql(std::string_view code);
/// `query_data` for a query, `change_data` for a mutation.
Actions analyse_graphql(std::string_view code);
/// A script for the MongoDB shell.
Actions analyse_mongo(std::string_view code);

}  // namespace ambit::languages
