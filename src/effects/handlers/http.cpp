#include <algorithm>

#include "base/path.hpp"
#include "base/text.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/handlers/handlers.hpp"
#include "languages/actions.hpp"

namespace ambit::effects::handlers {
namespace {

void take_file(Process& process, const Value& path) {
  print_file(process, process.take_if_input(path));
}

/// Takes in the file that a form field such as `name=@file;type=…` names.
void take_field(Process& process, const Value& field) {
  const size_t equals = field.text.find('=');
  const size_t marker = equals == std::string::npos ? field.text.find('@') : equals + 1;
  if (marker >= field.text.size() || !contains("@<", field.text[marker])) return;
  take_file(process, field.with(field.text.substr(marker + 1, field.text.find(';', marker) - marker - 1)));
}

Access access_of(std::string_view method, bool has_body) {
  if (method.empty()) return has_body ? Access::write : Access::read;
  return is_one_of(to_lower(method), {"get", "head", "options"}) ? Access::read : Access::write;
}

/// The file that a download is saved as when it is not given a name.
Value saved_name(std::string_view folder, const Value& url) {
  const std::string name(path::name(std::string_view(url.text).substr(0, url.text.find_first_of("?#"))));
  return {path::join(folder, contains(name, kAnyText) ? any_name() : name), kGenerated};
}

void send(Process& process, const Value& url, std::string_view method, bool has_body) {
  request(process, url, access_of(method, has_body));
  if (to_lower(method) == "delete" && !is_loopback(host_of(url.text)))
    check_repository_deletion(process, url.text);
}

bool is_query(const Value& document) {
  const languages::Actions actions = languages::analyse_graphql(document.text);
  const auto queries = [](const languages::Action& action) {
    return action.kind == languages::Action::Kind::query_data;
  };
  return !actions.empty() && std::all_of(actions.begin(), actions.end(), queries);
}

}  // namespace

void curl(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  for (const Value& field : process.option_values("--form --data-urlencode")) take_field(process, field);
  const bool has_body = invocation.has("--form --upload-file") ||
                        (invocation.has("--data --data-raw --data-urlencode") && !invocation.has("--get"));
  std::vector<Value> urls = process.operand_values();
  for (Value& url : process.option_values("--url")) urls.push_back(std::move(url));

  const std::string_view folder = invocation.value("--output-dir");
  for (const Value& url : urls) {
    send(process, url, invocation.value("--request"), has_body);
    if (invocation.has("--remote-name")) write_path(process, saved_name(folder, url), Writing::replace);
  }
  for (const Value& file : process.option_values("--output")) {
    write_path(process, file.with(path::join(folder, file.text)), Writing::replace);
  }
}

void wget(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  for (const Value& url : process.operand_values()) {
    send(process, url, invocation.value("--method"), invocation.has("--post-data --post-file"));
    if (!invocation.has("-O --spider"))
      write_path(process, saved_name(invocation.value("-P"), url), Writing::replace);
  }
  for (const Value& file : process.option_values("-O")) write_path(process, file, Writing::replace);
}

void gh_api(Process& process) {
  const catalog::Invocation& invocation = process.invocation;
  const Value endpoint = invocation.operands.empty() ? Value{} : process.value(invocation.operands[0]);
  const std::string_view method = invocation.value("--method");
  for (const Value& field : process.option_values("--field")) take_field(process, field);
  for (const Value& file : process.option_values("--input")) take_file(process, file);

  Access access = access_of(method, invocation.has("--field --raw-field --input"));
  if (endpoint.text == "graphql" && !invocation.has("--input")) {
    for (const Value& field : process.option_values("--field --raw-field")) {
      if (field.text.starts_with("query="))
        access = is_query(field.with(field.text.substr(6))) ? Access::read : Access::write;
    }
  }
  use_network(process, access, endpoint.text);
  if (to_lower(method) == "delete") check_repository_deletion(process, endpoint.text);
}

}  // namespace ambit::effects::handlers
