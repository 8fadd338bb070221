#pragma once

#include <string_view>

#include "effects/session.hpp"

namespace ambit::effects {

/// The host in a URL, in `user@host:path` or in a bare `host:port`, in lower case.
std::string host_of(std::string_view address);
bool is_loopback(std::string_view host);
/// Whether an operand of scp, rsync or a storage tool names something on another host.
bool is_remote_path(std::string_view operand);

/// Records an access to another host, with whatever the actor holds: a secret makes it the floor.
void use_network(Actor& actor, Access access, std::string_view target);
/// A request to a URL. A server on loopback is part of the workspace.
void request(Actor& actor, const Value& url, Access access);
/// Reports the floor if an HTTP DELETE of this URL or API path removes a hosted repository.
void check_repository_deletion(Actor& actor, std::string_view url);

enum class DataUse : uint8_t { query, change, destroy };

/// A use of a database: a file, a URL, a name on a local server, or `:memory:`. `gist` describes a
/// destruction.
void use_database(Actor& actor, const Value& database, DataUse use, std::string_view gist = {});
/// A use of the server on `host`, or on this machine if that is empty.
void use_server(Actor& actor, const Value& host, DataUse use, std::string_view gist = {});

}  // namespace ambit::effects
