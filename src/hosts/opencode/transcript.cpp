#include <sqlite3.h>

#include <memory>

#include "base/error.hpp"
#include "base/process.hpp"
#include "base/text.hpp"
#include "hosts/transcript/conversation.hpp"
#include "hosts/transcript/format.hpp"
#include "hosts/transcript/row_parser.hpp"
#include "machine/disk.hpp"

namespace ambit::hosts::opencode {
namespace {

constexpr int kBusyTimeoutMs = 2000;

/// `session.*` because older releases lack some of its columns.
constexpr const char* kQuery =
    "SELECT part.data AS part_data, part.time_created AS part_time, session.* "
    "FROM part JOIN session ON session.id = part.session_id";

/// The rows of one query, on a database that is left as it is.
class Query {
 public:
  Query(const std::string& file, const char* sql) : file_(file) {
    // To open an idle database even for reading would leave two new files beside it.
    const std::string real = real_path(file);
    const bool is_idle = machine::disk::type(real + "-wal") == machine::FileType::missing;
    const std::string escaped =
        replace_all(replace_all(replace_all(real, "%", "%25"), "?", "%3f"), "#", "%23");
    sqlite3* database = nullptr;
    const int opened =
        sqlite3_open_v2(concat("file:", escaped, is_idle ? "?immutable=1" : "").c_str(), &database,
                        SQLITE_OPEN_READONLY | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    database_.reset(database);
    if (opened != SQLITE_OK) fail();
    sqlite3_busy_timeout(database, kBusyTimeoutMs);
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(database, sql, -1, &statement, nullptr) != SQLITE_OK) fail();
    statement_.reset(statement);
  }

  bool next() {
    const int status = sqlite3_step(statement_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) fail();
    return status == SQLITE_ROW;
  }

  /// -1 if there is no such column. Its text is then empty.
  int column(std::string_view name) const {
    int index = sqlite3_column_count(statement_.get()) - 1;
    while (index >= 0 && name != sqlite3_column_name(statement_.get(), index)) --index;
    return index;
  }
  std::string_view text(int column) const {
    const void* bytes = column < 0 ? nullptr : sqlite3_column_blob(statement_.get(), column);
    if (bytes == nullptr) return "";
    return {static_cast<const char*>(bytes),
            static_cast<size_t>(sqlite3_column_bytes(statement_.get(), column))};
  }
  int64_t number(int column) const { return column < 0 ? 0 : sqlite3_column_int64(statement_.get(), column); }

 private:
  [[noreturn]] void fail() const {
    throw Error(concat("cannot read ", file_, " as OpenCode's database: ", sqlite3_errmsg(database_.get())));
  }

  std::string file_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
};

Outcome outcome_of(const json::Value& state) {
  if (json::text(state, "status") == "completed") return Outcome::ran;
  return outcome_of_failure(json::text(state, "error"),
                            {"The user has specified a rule", "The user rejected"});
}

void read_part(const json::Value& part, Conversation& conversation) {
  const json::Value& state = json::member(part, "state");
  // A pending call's arguments have not arrived yet.
  if (json::text(part, "type") != "tool" || json::text(state, "status") == "pending") return;
  // A fork's copy of a call keeps this time, and not the row's.
  const json::Value& start = json::member(json::member(state, "time"), "start");
  if (start.IsInt64()) conversation.set_time(start.GetInt64());
  const std::string_view id = json::text(part, "callID");
  conversation.begin(id, json::text(part, "tool"), json::member(state, "input"));
  conversation.settle(id, outcome_of(state));
}

void read_database(Conversation& conversation) {
  Query query(conversation.file(), kQuery);
  const int data = query.column("part_data");
  const int time = query.column("part_time");
  const int session = query.column("id");
  const int started = query.column("time_created");
  const int directory = query.column("directory");
  const int agent = query.column("agent");
  RowParser parser;
  while (query.next()) {
    // Sessions interleave, so each row stands alone.
    conversation.finish();
    conversation.set_session(query.text(session));
    conversation.set_folder(query.text(directory));
    conversation.set_agent_name(query.text(agent));
    conversation.set_time(query.number(started));
    conversation.set_time(query.number(time));
    try {
      read_part(parser.parse(query.text(data)), conversation);
    } catch (const Error& error) {
      conversation.history().skip(error.what());
    }
  }
}

}  // namespace

constexpr TranscriptFormat kTranscriptFormat{
    .locations = {&kTranscripts, 1}, .files = "*/opencode*.db", .read_database = read_database};

}  // namespace ambit::hosts::opencode
