#include "languages/sql/session.hpp"

#include "base/holes.hpp"
#include "base/text.hpp"

namespace ambit::languages::sql {

using enum Action::Kind;

void Session::attach(std::string_view file) {
  constexpr size_t kMostAttached = 10;
  if (file.empty() || file == ":memory:") return;
  if (attached_.size() == kMostAttached || file.find_first_of(":=") != file.npos) {
    return found_.unknown("the SQL attaches a database that we cannot place");
  }
  attached_.emplace_back(file);
  found_.add(query_data, file);
}

void Session::file(Action::Kind access, std::string_view name) {
  if (contains(name, "://")) {
    found_.add(access == read ? fetch : send, name);
  } else {
    found_.add(access, access == read ? glob_to_holes(name) : name);
  }
}

void Session::malformed(std::string_view cause) {
  if (fault_.empty()) fault_ = cause;
}

void Session::touch(Action action) {
  found_.add(action);
  for (const std::string& file : attached_) {
    action.target = file;
    found_.add(action);
  }
}

}  // namespace ambit::languages::sql
