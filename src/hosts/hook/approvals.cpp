#include "hosts/hook/approvals.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/state.hpp"
#include "base/terminal.hpp"
#include "base/text.hpp"
#include "log/record.hpp"
#include "settings/file_change.hpp"

namespace ambit::hosts {
namespace {

constexpr int kFormat = 1;
constexpr size_t kCodeLength = 8;
constexpr int64_t kMinute = 60'000;
constexpr std::string_view kWaiting = "waiting";
constexpr std::string_view kApproved = "approved";

/// Feeds a value to the fingerprint so that no two values give the same text.
void spell(const json::Value& value, std::string& out, int depth = 0) {
  if (depth > 200) throw Error("the call's arguments are nested more than 200 levels deep");
  out += std::to_string(value.GetType());
  if (value.IsString()) out += json::quote(json::text(value));
  if (value.IsNumber())
    out += value.IsInt64() ? std::to_string(value.GetInt64()) : std::to_string(value.GetDouble());
  if (value.IsArray()) {
    for (const json::Value& item : value.GetArray()) spell(item, out, depth + 1);
  }
  if (value.IsObject()) {
    for (const auto& member : value.GetObject()) {
      spell(member.name, out);
      spell(member.value, out, depth + 1);
    }
  }
  out += ';';
}

}  // namespace

Refusal Refusal::of(const Host& host, const effects::Call& call, const json::Value* arguments,
                    std::string_view reason) {
  std::string exact = concat(host.name, json::quote(call.tool), json::quote(call.cwd), json::quote(call.text),
                             json::quote(join(call.paths, "\n")));
  // Beside a command, the arguments hold only a description and time limits, which differ on a second try.
  if (call.kind != effects::Call::Kind::shell && arguments != nullptr) spell(*arguments, exact);
  return {sha256(exact), std::string(host.name), mask_secrets(log::summary_of(call)), call.cwd,
          Masker(call.text)(reason)};
}

std::string Refusal::code() const {
  return fingerprint.substr(0, kCodeLength);
}

Approvals::Approvals(std::string_view home, int64_t now)
    : folder_(state_path(home, "approvals")), now_(now) {}

void Approvals::offer(const Refusal& refusal) const {
  for (const std::string& name : list_folder(folder_)) {
    const std::string old = path::join(folder_, name);
    struct stat status = {};
    if (::stat(old.c_str(), &status) == 0 && status.st_mtime * 1000 + kMinutesToApprove * kMinute < now_)
      ::unlink(old.c_str());
  }
  write(refusal, kWaiting, kMinutesToApprove);
}

Refusal Approvals::waiting(std::string_view code) const {
  const bool well_formed = code.size() == kCodeLength && !contains(code, '/');
  if (auto refusal = well_formed ? read(to_lower(code), kWaiting) : std::nullopt) return *refusal;
  throw Error(
      concat("no refused call waits under the code \"", printable(code), "\". A code serves once, within ",
             count_of(kMinutesToApprove, "minute"), "; let the agent try the call again"),
      Fault::no_input);
}

void Approvals::approve(const Refusal& refusal) const {
  const std::string code = refusal.code();
  ::unlink(file(code, kApproved).c_str());
  for (const Host* hook : kHosts) ::unlink(file(code, concat("used-by-", hook->name)).c_str());
  write(refusal, kApproved, kMinutesApproved);
  ::unlink(file(code, kWaiting).c_str());
}

bool Approvals::redeem(const Refusal& refusal, std::string_view hook) const {
  const std::optional<Refusal> approved = read(refusal.code(), kApproved);
  if (!approved || approved->fingerprint != refusal.fingerprint) return false;
  // Of several hooks that race, only one can make this file.
  const std::string mark = file(refusal.code(), concat("used-by-", hook));
  return static_cast<bool>(Descriptor(::open(mark.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)));
}

std::string Approvals::file(std::string_view code, std::string_view state) const {
  return concat(folder_, "/", code, ".", state);
}

void Approvals::write(const Refusal& refusal, std::string_view state, int minutes) const {
  json::Writer out;
  out.begin_object().key("version").number(kFormat).key("expires").number(now_ + minutes * kMinute);
  out.field("fingerprint", refusal.fingerprint).field("host", refusal.host).field("call", refusal.call);
  out.field("cwd", refusal.cwd).field("reason", refusal.reason).end_object();
  settings::write_state(file(refusal.code(), state), out.take_line());
}

std::optional<Refusal> Approvals::read(std::string_view code, std::string_view state) const {
  const std::string path = file(code, state);
  const std::optional<std::string> text = read_file(path, settings::kMaxFileSize);
  if (!text) return std::nullopt;
  const json::Document record = json::parse(*text, path);
  const json::Value& expires = json::member(record, "expires");
  if (!has_version(record, kFormat) || !expires.IsInt64() || expires.GetInt64() < now_) return std::nullopt;
  const auto field = [&](std::string_view name) { return std::string(json::text(record, name)); };
  return Refusal{field("fingerprint"), field("host"), field("call"), field("cwd"), field("reason")};
}

}  // namespace ambit::hosts
