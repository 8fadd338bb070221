#include "effects/actions/network.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/deletion.hpp"
#include "effects/actions/files.hpp"

namespace ambit::effects {
namespace {

std::string_view after_scheme(std::string_view address) {
  const size_t scheme = address.find("://");
  return scheme == address.npos || contains(address.substr(0, scheme), '/') ? address
                                                                            : address.substr(scheme + 3);
}

/// The host and the port.
std::string_view authority_of(std::string_view address) {
  address = after_scheme(address);
  address = address.substr(0, address.find_first_of("/?#\\"));
  return address.substr(address.rfind('@') + 1);
}

void report_destruction(Actor& actor, std::string_view gist, std::string_view file = {}) {
  const std::string where = file.empty() ? "" : concat(" in ", actor.session.places.shown(file));
  actor.report().danger("destroy-data", gist.empty() ? "" : concat("destroys data", where, ": ", gist), file,
                        !file.empty());
}

}  // namespace

std::string host_of(std::string_view address) {
  address = authority_of(address);
  return to_lower(address.substr(0, address.starts_with('[') ? address.find(']') + 1 : address.find(':')));
}

bool is_loopback(std::string_view host) {
  const bool numeric = host.starts_with("127.") && host.find_first_not_of("0123456789.") == host.npos;
  return numeric || is_one_of(host, {"localhost", "0.0.0.0", "[::1]"}) ||
         (host.ends_with(".localhost") && !has_hole(host));
}

bool is_remote_path(std::string_view operand) {
  const size_t colon = operand.find(':');
  return colon != operand.npos && colon > 0 && colon < operand.find('/');
}

void use_network(Actor& actor, Access access, std::string_view target) {
  actor.report().effect(Scope::network, access, target);
  if (actor.held & kSecret) actor.report().danger("send-secret");
  if (access != Access::write) actor.held |= kDownload;
}

void request(Actor& actor, const Value& url, Access access) {
  if (to_lower(url.text.substr(0, 5)) == "file:") {
    const std::string_view rest = after_scheme(url.text);
    const Value file = url.with(rest.substr(std::min(rest.find('/'), rest.size())));
    return access == Access::read ? print_file(actor, file) : write_path(actor, file, Writing::replace);
  }
  actor.is_client = true;
  if (url.text.starts_with(kAnyText))
    actor.report().unknown("connects to an address that cannot be worked out");
  const std::string host = host_of(url.text);
  if (is_loopback(host)) {
    const std::string_view authority = authority_of(url.text);
    const bool is_service = catalog::is_listed("service-ports", authority.substr(authority.rfind(':') + 1));
    return actor.report().effect(is_service ? Scope::external : Scope::workspace, access, url.text);
  }
  if (catalog::is_listed("credential-hosts", host)) {
    actor.report().danger("read-secret", concat("asks ", host, " for this machine's credentials"));
  }
  actor.held |= url.traits & kOrigins;
  // What is placed in a URL or a header is sent, whatever the method.
  if (actor.held & (kFileContent | kSecret | kCredential)) use_network(actor, Access::write, url.text);
  use_network(actor, access, url.text);
}

void check_repository_deletion(Actor& actor, std::string_view url) {
  std::vector<std::string_view> parts = split(after_scheme(url.substr(0, url.find('?'))), "/");
  const auto collection = std::find_if(parts.begin(), parts.end(), [](auto part) {
    return is_one_of(part, {"repos", "repositories"});
  });
  if (parts.end() - collection == 3) actor.report().danger("delete-repository");
}

void use_server(Actor& actor, const Value& host, DataUse use, std::string_view gist) {
  const Access access = use == DataUse::query ? Access::read : Access::write;
  const std::string name = host_of(host.text);
  actor.is_client = true;
  if (name.empty() || is_loopback(name)) {
    actor.report().effect(Scope::external, access, "a server on this machine");
  } else {
    use_network(actor, access, name);
  }
  if (use == DataUse::destroy) report_destruction(actor, gist);
}

void use_database(Actor& actor, const Value& database, DataUse use, std::string_view gist) {
  std::string_view name = database.text;
  if (name.empty() || contains(name, ":memory:")) return;
  for (const std::string_view scheme : {"file:", "sqlite:///", "sqlite:"}) {
    if (name.starts_with(scheme)) name = name.substr(scheme.size(), name.find('?') - scheme.size());
  }
  if (contains(name, "://") || name == any_text()) return use_server(actor, database, use, gist);
  if (const size_t at = name.find("host="); at != name.npos) {
    std::string_view settings = name.substr(at + 5);
    return use_server(actor, database.with(take_until(settings, ' ')), use, gist);
  }
  const Value file = database.with(name);
  if (name.find_first_of("./") == name.npos && type_at(actor, file) != FileType::file)
    return use_server(actor, {}, use, gist);

  print_file(actor, file);
  if (use == DataUse::query) return;
  const std::optional<Place> place = resolve(actor, file);
  if (use == DataUse::destroy) {
    // A database that this call made, or a scratch one, holds nothing to lose.
    const bool scratch =
        place &&
        (!actor.session.places.temp_folder_of(place->path).empty() ||
         (actor.session.disk.find_change(place->path) && !holds_unsaved_work(actor.session, place->path)));
    if (!scratch) report_destruction(actor, gist, place ? place->path : "");
  }
  write_path(actor, file, Writing::touch);
}

}  // namespace ambit::effects
