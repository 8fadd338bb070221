#include <algorithm>
#include <array>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/sql/session.hpp"

// The commands that sqlite3, duckdb, psql and mysql carry out themselves.

namespace ambit::languages::sql {
namespace {

using enum Action::Kind;

enum class Role {
  setting,  ///< Changes only how results are shown.
  query,
  shell,
  output,  ///< Its last argument is a file to write, or `|command`.
  backup,
  script,
  import,
  restore,
  open,
  connect,
};

struct Commands {
  Role role;
  std::string_view names;
};

constexpr std::array<Commands, 9> kDotCommands{{
    {Role::setting,
     "bail binary changes columns crlf echo eqp exit explain h head header headers help limit maxrows "
     "maxwidth mode nullvalue print prompt q quit rows scanstats separator show stats timeout timer version "
     "width"},
    {Role::query,
     "databases dbinfo dump fullschema indexes indices lint recover sch schema sha3sum tab table tables"},
    {Role::shell, "shell system"},
    {Role::output, "log once output trace"},
    {Role::backup, "backup clone save"},
    {Role::script, "read"},
    {Role::import, "import"},
    {Role::restore, "restore"},
    {Role::open, "open"},
}};

constexpr std::array<Commands, 6> kBackslashCommands{{
    {Role::setting, "? C G H a echo encoding f h p pset q qecho quit r set t timing u unset warn x"},
    {Role::query, "conninfo d gdesc gset l list s sf sv z"},
    {Role::shell, "!"},
    {Role::output, "T g gx o out w write"},
    {Role::script, ". i include include_relative ir"},
    {Role::connect, "c connect"},
}};

std::vector<std::string_view> arguments_of(std::string_view text) {
  std::vector<std::string_view> arguments;
  CodeReader in(text);
  for (in.skip_space(); !in.at_end(); in.skip_space()) {
    arguments.push_back(contains("'\"", in.peek()) ? in.take_escaped(in.take())
                                                   : in.take_before(" \t\r\n\f\v"));
  }
  return arguments;
}

/// A file, or a command after a bar.
void use_file(Action::Kind access, std::string_view text, Session& session) {
  const std::vector<std::string_view> arguments = arguments_of(text);
  if (arguments.empty()) return;
  if (text.starts_with('|')) return session.found().run_shell(text.substr(1));
  for (const std::string_view argument : arguments) {
    if (argument.starts_with('|'))
      return session.found().run_shell(arguments.size() == 1 ? argument.substr(1) : any_text());
    if (argument.starts_with('-') || argument.starts_with(':') || contains(argument, '\\')) {
      if (!is_among(argument, "--csv --ascii --bom"))
        session.found().unknown("a client command has an argument that we do not follow");
    }
  }
  if (!is_among(arguments.back(), "stdout stderr off")) session.file(access, arguments.back());
}

/// `.import [options] FILE TABLE`
void import_file(std::string_view text, Session& session) {
  const std::vector<std::string_view> arguments = arguments_of(text);
  session.change();
  for (size_t i = 0; i < arguments.size(); ++i) {
    if (is_among(arguments[i], "--skip --schema")) {
      ++i;
    } else if (arguments[i].starts_with('|')) {
      return session.found().run_shell(arguments[i].substr(1));
    } else if (!arguments[i].starts_with('-')) {
      return session.file(read, arguments[i]);
    }
  }
}

void open_database(std::string_view text, Session& session) {
  for (const std::string_view argument : arguments_of(text)) {
    if (!argument.starts_with('-')) {
      session.attach(argument);
    } else if (argument != "--readonly") {
      session.found().unknown("`.open` has an option that may replace the file");
    }
  }
}

void judge(Role role, std::string_view text, Session& session) {
  switch (role) {
    case Role::setting: return;
    case Role::query: return session.query();
    case Role::shell: return session.found().run_shell(text.empty() ? any_text() : text);
    case Role::backup: session.query(); [[fallthrough]];
    case Role::output: return use_file(write, text, session);
    case Role::script:
      use_file(read, text, session);
      return session.found().unknown("the client runs the SQL in a file");
    case Role::import: return import_file(text, session);
    case Role::restore: use_file(read, text, session); return session.destroy(".restore");
    case Role::open: return open_database(text, session);
    case Role::connect:
      if (!is_identifier(text)) session.found().unknown("the client connects to another server");
      return;
  }
}

const Commands* find(std::span<const Commands> table, std::string_view name, Session& session) {
  const auto row = std::ranges::find_if(table, [&](const Commands& c) { return is_among(name, c.names); });
  if (row != table.end()) return &*row;
  session.found().unknown(concat("the client command `", name, "` is not understood"));
  return nullptr;
}

}  // namespace

void judge_dot_command(std::string_view line, Session& session) {
  CodeReader in(line);
  const Commands* row = find(kDotCommands, in.take_before(" \t\r;"), session);
  if (row) judge(row->role, trim(in.rest()), session);
}

void judge_backslash_command(CodeReader& in, Session& session) {
  if (in.accept('\\')) return;
  std::string_view name = is_letter(in.peek()) ? in.take_name() : in.take(1);
  in.accept('+');
  if (name.starts_with('d')) name = "d";  // `\dt`, `\du` and the rest all describe.
  const Commands* row = find(kBackslashCommands, name, session);
  if (!row) return;
  // More SQL may follow on the line, but for a command that takes all of it.
  const bool takes_line = row->role == Role::shell || row->role == Role::output;
  const std::string_view text = name == "G" ? "" : trim(in.take_before(takes_line ? "\n" : "\n\\;"));
  if (row->role != Role::shell && contains(text, '`'))
    session.found().unknown("psql runs what is in backticks");
  judge(name == "s" && !text.empty() ? Role::output : row->role, text, session);
}

}  // namespace ambit::languages::sql
