#include "base/holes.hpp"
#include "base/text.hpp"
#include "base/word_list.hpp"
#include "languages/code_reader.hpp"

// Scripts for mongosh. They are JavaScript, so every call must be to a name that we know.

namespace ambit::languages {
namespace {

using enum Action::Kind;

constexpr std::string_view kQueries =
    "aggregate count countDocuments currentOp dataSize distinct estimatedDocumentCount explain find findOne "
    "getCollectionInfos getCollectionNames getDBNames getDBs getIndexKeys getIndexes getName "
    "getProfilingStatus getRoles getUser getUsers hello hostInfo isMaster listCollections listCommands "
    "printCollectionStats printReplicationInfo serverBuildInfo serverStatus stats status conf storageSize "
    "totalIndexSize totalSize version";
constexpr std::string_view kChanges =
    "createCollection createIndex createIndexes createRole createUser createView deleteOne ensureIndex "
    "findAndModify findOneAndDelete findOneAndReplace findOneAndUpdate grantRolesToUser initiate insert "
    "insertMany insertOne renameCollection replaceOne save update updateOne updateUser";
/// These touch every document unless their filter has a condition.
constexpr std::string_view kSweeps = "deleteMany remove updateMany";
constexpr std::string_view kDrops =
    "drop dropAllRoles dropAllUsers dropDatabase dropIndex dropIndexes dropRole dropUser";
constexpr std::string_view kHarmless =
    "Array BinData Boolean Date Decimal128 ISODate Long Number NumberDecimal NumberInt NumberLong ObjectId "
    "RegExp String Timestamp UUID abs batchSize catch ceil collation concat endsWith entries every exit "
    "filter floor for forEach function getCollection getMongo getSiblingDB getTime getTimestamp hasNext "
    "hint if includes indexOf itcount join keys limit log map max maxTimeMS min next now padEnd padStart "
    "parse parseFloat parseInt pretty print printjson projection push quit reduce return round size skip "
    "slice some sort split startsWith stringify substring switch toArray toFixed toISOString toLowerCase "
    "toString toUpperCase tojson trim typeof use values while";
constexpr std::string_view kReadingCommands =
    "buildInfo collStats connectionStatus dbStats getParameter hello isMaster ismaster listCollections "
    "listDatabases listIndexes ping replSetGetStatus serverStatus";
constexpr std::string_view kEscapes =
    "Function constructor eval fs global globalThis import load process require";

class Mongo {
 public:
  explicit Mongo(std::string_view code) : in_(code) {}

  Actions analyse() && {
    for (in_.skip_space(); !in_.at_end(); in_.skip_space()) token();
    if (in_.left_open()) found_.unknown("a string in the MongoDB script is not closed");
    return found_.take();
  }

 private:
  void token() {
    if (in_.accept("//")) {
      in_.take_before("\r\n");
    } else if (in_.accept("/*")) {
      in_.take_raw("*/");
    } else if (const std::string_view name = in_.take_name(); !name.empty()) {
      word(name);
      previous_ = name.back();
    } else {
      const char c = in_.take();
      symbol(c);
      previous_ = c;
    }
  }

  void symbol(char c) {
    if (contains("'\"`", c)) {
      const std::string_view text = in_.take_escaped(c);
      if (text.starts_with('$')) stage(text.substr(1));
      if (previous_ == '[' && (changes(text) || is_among(text, kEscapes))) not_understood(text);
      if (c == '`' && contains(text, "${")) not_understood("${…}");
    } else if (c == '/' && contains("(,:=[", previous_)) {
      in_.take_regex('/');
    } else if (is_hole(c) || c == '\\' || (c == '(' && contains(")].", previous_))) {
      found_.unknown("a part of the MongoDB script is known only at run time");
    }
  }

  void word(std::string_view name) {
    in_.skip_space();
    if (previous_ == '$') {
      stage(name);
    } else if (in_.peek() == '(') {
      call(name);
    } else if (name == "show") {
      found_.add(query_data);
    } else if (in_.peek() != ':' && (previous_ == '.' ? changes(name) : is_among(name, kEscapes))) {
      not_understood(name);
    }
  }

  void stage(std::string_view name) {
    if (name == "merge") found_.add(change_data);
    if (name == "out") found_.add({destroy_data, "", {"$out"}});
  }

  void call(std::string_view name) {
    if (is_among(name, kDrops) || (is_among(name, kSweeps) && first_key().empty())) {
      found_.add({destroy_data, "", {concat(name, "()")}});
    } else if (changes(name)) {
      found_.add(change_data);
    } else if (is_among(name, kQueries)) {
      found_.add(query_data);
    } else if (name == "runCommand" || name == "adminCommand") {
      command(first_key(true));
    } else if (!is_among(name, kHarmless)) {
      not_understood(name);
    }
  }

  void command(std::string_view name) {
    if (is_among(name, kReadingCommands)) {
      found_.add(query_data);
    } else if (is_among(name, kDrops)) {
      found_.add({destroy_data, "", {std::string(name)}});
    } else {
      not_understood("runCommand");
    }
  }

  /// The first key of the first argument, if that is an object literal.
  std::string_view first_key(bool or_string = false) const {
    CodeReader ahead = in_;
    ahead.take();
    ahead.take_any_of(" \t\r\n");
    if (!ahead.accept('{') && !(or_string && contains("'\"", ahead.peek()))) return {};
    ahead.take_any_of(" \t\r\n'\"$");
    return ahead.take_name();
  }

  static bool changes(std::string_view name) {
    return is_among(name, kChanges) || is_among(name, kSweeps) || is_among(name, kDrops);
  }

  void not_understood(std::string_view name) {
    found_.unknown(concat("the MongoDB script uses `", name, "`, which we do not follow"));
  }

  CodeReader in_;
  Findings found_;
  char previous_ = ';';
};

}  // namespace

Actions analyse_mongo(std::string_view code) {
  return Mongo(code).analyse();
}

}  // namespace ambit::languages
