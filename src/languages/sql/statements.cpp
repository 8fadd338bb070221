#include <algorithm>

#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/sql/session.hpp"

namespace ambit::languages::sql {
namespace {

using enum Action::Kind;
using Type = Token::Type;

// First words.
constexpr std::string_view kQueries =
    "( desc describe explain from pivot select show summarize table unpivot values with";
constexpr std::string_view kChanges =
    "alter analyze checkpoint cluster comment create insert merge optimize refresh reindex rename replace "
    "upsert vacuum";
constexpr std::string_view kSessionOnly =
    "abort begin commit detach end exit go quit release reset rollback savepoint set start use";
/// Anything else after BEGIN or START is the body of a block, or a service of the server.
constexpr std::string_view kTransactionWords =
    "deferred exclusive immediate isolation read tran transaction work";
/// With one of these, a statement that would only concern the session outlasts it.
constexpr std::string_view kLasting = "global password persist persist_only prepared";
/// DuckDB's settings that name a file for it to write.
constexpr std::string_view kOutputSettings =
    "http_logging_output log_query_path profile_output profiling_output";
constexpr std::string_view kJudgedByVerb = "delete drop truncate update";

/// After these, DELETE and UPDATE name an event or a right, and start no statement.
constexpr std::string_view kNotBeforeStatement = ". , after as before do for key of on or show then";

constexpr std::string_view kReadingPragmas =
    "foreign_key_check foreign_key_list index_info index_list index_xinfo integrity_check quick_check show "
    "storage_info table_info table_list table_xinfo";
constexpr std::string_view kSessionPragmas =
    "busy_timeout cache_size case_sensitive_like foreign_keys memory_limit mmap_size query_only synchronous "
    "temp_store threads";
constexpr std::string_view kActingPragmas = "incremental_vacuum optimize wal_checkpoint";

constexpr std::string_view kFileReaders =
    "fsdir load_file parquet_metadata parquet_scan parquet_schema pg_read_binary_file pg_read_file "
    "read_blob read_csv read_csv_auto read_json read_json_auto read_ndjson read_ndjson_auto read_parquet "
    "read_text read_xlsx readfile sniff_csv";
constexpr std::string_view kEscapes =
    "dblink dblink_exec edit lo_export lo_import load_extension sys_eval sys_exec";

class Statement {
 public:
  Statement(std::span<const Token> tokens, Session& session)
      : tokens_(tokens), session_(session), group_ends_(tokens.size(), tokens.size()) {
    std::vector<size_t> open;
    for (size_t i = 0; i < tokens.size(); ++i) {
      if (at(i).is("(")) open.push_back(i);
      if (!at(i).is(")") || open.empty()) continue;
      group_ends_[open.back()] = i;
      open.pop_back();
    }
  }

  void judge() {
    const Token& first = at(0);
    if (first.is("explain") && !has("analyze analyse")) return session_.query();
    if (first.is("grant revoke")) return session_.change();

    classify(first);
    // A verb counts wherever it stands: after WITH or EXPLAIN ANALYZE, and in dialects that need no
    // semicolon.
    for (size_t i = 0; i < tokens_.size(); ++i) {
      if (at(i + 1).is("(") && at(i).type != Type::symbol) call(i);
      if (at(i - 1).is(".")) continue;
      if (at(i).is("select from where group order values set")) clause_ = at(i).lower;
      keyword(i);
    }
  }

 private:
  /// An empty token, beyond either end.
  const Token& at(size_t index) const { return index < tokens_.size() ? tokens_[index] : nothing_; }

  bool has(std::string_view words) const {
    return std::ranges::any_of(tokens_, [&](const Token& token) { return token.is(words); });
  }

  bool outlasts_session() const { return has(kLasting) || at(1).is("binary default master replica slave"); }

  void classify(const Token& first) {
    if (first.is(kQueries)) {
      session_.query();
    } else if (first.is(kChanges) || (first.is(kSessionOnly) && outlasts_session())) {
      session_.change();
    } else if (first.is("pragma")) {
      pragma();
    } else if (first.is("attach")) {
      const size_t file = at(1).is("database") ? 2 : 1;
      session_.attach(literal(file));
    } else if (first.is("copy")) {
      copy();
    } else if (first.is("begin start") ? tokens_.size() > 1 && !at(1).is(kTransactionWords)
                                       : !first.is(kSessionOnly) && !first.is(kJudgedByVerb)) {
      session_.malformed(concat("the SQL statement `", gist(0), "` is not understood"));
    }
  }

  void keyword(size_t i) {
    const Token& token = at(i);
    const Token& next = at(i + 1);
    const bool starts_statement = !at(i - 1).is(kNotBeforeStatement);
    if (token.is("drop truncate") && !next.is("( ,") && !at(i - 1).is("as commit before after or")) {
      next.is("default not constraint") ? session_.change()
                                        : session_.destroy(gist(at(0).is("alter") ? 0 : i));
    } else if (token.is("delete update") && starts_statement) {
      has_condition(i) ? session_.change() : session_.destroy(gist(i));
    } else if ((token.is("replace") && next.is("table database schema")) ||
               (token.is("insert") && next.is("overwrite"))) {
      session_.destroy(gist(0));
    } else if (token.is("into")) {
      into(i + 1);
    } else if (token.is("alter create insert") && starts_statement && !next.is("(")) {
      session_.change();
    } else if (token.is("exec execute") && !at(0).is("create")) {
      session_.found().unknown("the SQL runs a stored statement");
    } else if (administers(i)) {
      session_.found().unknown(concat("the SQL statement `", gist(i), "` is not understood"));
    } else if (token.is(kOutputSettings) && next.is("= to")) {
      session_.file(write, literal(i + 2));
    } else if (precedes_table(i) && !at(0).is("copy") && names_file(i + 1)) {
      session_.file(read, next.text);
    }
  }

  /// Transact-SQL needs no semicolon before such a statement. DuckDB keeps a persistent secret in the home
  /// folder.
  bool administers(size_t i) const {
    return at(i).is("dbcc reconfigure") || (at(i).is("kill") && is_number(at(i + 1).text)) ||
           (at(i).is("backup restore") && at(i + 1).is("database log")) ||
           (at(i).is("persistent") && at(i + 1).is("secret"));
  }

  bool precedes_table(size_t i) const {
    return at(i).is("from join describe summarize pivot unpivot") || (at(i).is(",") && clause_ == "from");
  }

  /// DuckDB reads `FROM 'data.csv'`.
  bool names_file(size_t i) const {
    const bool is_quoted = at(i).type == Type::string || at(i).type == Type::quoted_name;
    return is_quoted && !at(i - 2).is("distinct") &&
           at(i).text.find_first_of("./\xff") != std::string_view::npos &&
           (at(i).type == Type::string || !has_hole(at(i).text));
  }

  void into(size_t i) {
    if (at(i).is("outfile dumpfile")) {
      session_.file(write, literal(i + 1));
    } else if (at(0).is("vacuum")) {
      session_.file(write, literal(i));
    } else if (!at(i).is("@")) {
      session_.change();
    }
  }

  /// Whether the DELETE or UPDATE at `verb` has a WHERE of its own that can be false.
  bool has_condition(size_t verb) const {
    size_t i = verb + 1;
    for (; i < tokens_.size() && !at(i).is("where ) delete update select"); ++i) {
      if (at(i).is("(")) i = group_ends_[i];
    }
    if (!at(i).is("where")) return false;
    const bool compares_with_itself =
        at(i + 2).is("=") && at(i + 1).type == at(i + 3).type && at(i + 1).text == at(i + 3).text;
    if (!compares_with_itself && !at(i + 1).is("1 true")) return true;
    const size_t end = i + (compares_with_itself ? 4 : 2);
    return end < tokens_.size() && !at(end).is(") or returning");
  }

  void call(size_t i) {
    const std::string name = to_lower(at(i).text);
    if (is_among(name, kFileReaders)) {
      session_.file(read, literal(i + 2));
    } else if (name == "writefile") {
      session_.file(write, literal(i + 2));
    } else if (is_among(name, "nextval setval")) {
      session_.change();
    } else if (is_among(name, kEscapes) || (may_be_call(i) && !is_pure_function(name))) {
      session_.found().unknown(concat("the SQL calls `", at(i).text, "`, which we do not know"));
    }
  }

  /// Outside a query, and in `AS t(a, b)` or `t(a, b) AS (…)`, a name and a parenthesis are mostly a table.
  bool may_be_call(size_t i) const {
    const size_t end = group_ends_[i + 1];
    const bool names_table =
        at(i - 1).is("as ) into") || (at(end + 1).is("as") && at(end + 2).is("( materialized not"));
    return !names_table && (at(0).is(kQueries) || at(0).is("set") || is_among(clause_, "select from"));
  }

  void pragma() {
    const size_t name = at(2).is(".") ? 3 : 1;
    const bool has_value = name + 1 < tokens_.size();
    const bool only_reads = has_value ? at(name).is(kReadingPragmas) || at(name).is(kSessionPragmas)
                                      : !at(name).is(kActingPragmas);
    only_reads ? session_.query() : session_.change();
  }

  /// `COPY table FROM source` and `COPY (query) TO target`.
  void copy() {
    size_t i = 1;
    for (; i < tokens_.size() && !at(i).is("from to"); ++i) {
      if (at(i).is("(")) i = group_ends_[i];
    }
    const bool exports = at(i).is("to");
    exports ? session_.query() : session_.change();
    if (at(i + 1).is("program")) {
      session_.found().run_shell(literal(i + 2));
    } else if (!at(i + 1).is("stdin stdout pstdin pstdout")) {
      session_.file(exports ? write : read, literal(i + 1));
    }
  }

  /// The value of the expression at `i`, if it is one plain string.
  std::string literal(size_t i) const {
    const Token& token = at(i);
    const bool is_plain = (token.type == Type::string || token.type == Type::quoted_name) &&
                          token.text.find_first_of("'\\") == std::string_view::npos && !at(i + 1).is("| +");
    return is_plain ? std::string(token.text) : any_text();
  }

  /// The first few words from `begin`, such as `DROP TABLE users`.
  std::string gist(size_t begin) const {
    constexpr size_t kMostTokens = 7;
    std::string text;
    for (size_t i = begin; i < std::min(tokens_.size(), begin + kMostTokens); ++i) {
      if (i > begin && at(i).is("( ) , set where")) break;
      if (i > begin && !at(i).is(".") && !at(i - 1).is(".")) text += ' ';
      text += at(i).text.substr(0, 64);
    }
    return text;
  }

  std::span<const Token> tokens_;
  Session& session_;
  std::vector<size_t> group_ends_;  ///< For each opening parenthesis, the index of its partner.
  std::string_view clause_;         ///< The word that began the one being judged.
  Token nothing_;
};

}  // namespace

void judge_statement(std::span<const Token> tokens, Session& session) {
  Statement(tokens, session).judge();
}

}  // namespace ambit::languages::sql
