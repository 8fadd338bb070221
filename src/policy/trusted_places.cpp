#include "policy/trusted_places.hpp"

#include <algorithm>

#include "base/holes.hpp"
#include "base/text.hpp"

namespace ambit::policy {
namespace {

using Kind = TrustedPlace::Kind;

bool is_bucket(const Address& address) {
  return is_one_of(address.scheme, {"s3", "gs", "az", "r2", "b2", "oss"});
}

/// The kind of place that a label announces.
std::optional<Kind> kind_after(std::string_view written) {
  const std::string label = to_lower(trim(replace_all(written, "*", "")));
  if (label == "source control") return Kind::repository;
  const std::vector<std::string_view> words = split(label);
  if (words.empty() || (words.size() > 1 && words[0] != "trusted")) return std::nullopt;
  if (is_one_of(words.back(), {"repo", "repos", "repository", "repositories"})) return Kind::repository;
  if (is_one_of(words.back(), {"domain", "domains"})) return Kind::domain;
  if (is_one_of(words.back(), {"bucket", "buckets"})) return Kind::bucket;
  return std::nullopt;
}

std::optional<Address> address_in(std::string_view word) {
  while (!word.empty() && contains("`\"'.", word.back())) word.remove_suffix(1);
  while (!word.empty() && contains("`\"'", word.front())) word.remove_prefix(1);
  Address address = Address::of(word);
  const auto is_host_char = [](char c) { return is_name_char(c) || contains("-.*", c); };
  if (!std::all_of(address.host.begin(), address.host.end(), is_host_char)) return std::nullopt;
  if (split(address.host, ".*").size() < (is_bucket(address) ? 1 : 2)) return std::nullopt;
  return address;
}

std::string_view without_ending(std::string_view path) {
  if (path.ends_with('/')) path.remove_suffix(1);
  if (path.ends_with(".git")) path.remove_suffix(4);
  return path;
}

bool holds(const TrustedPlace& place, const Address& target) {
  if (is_bucket(place.address) != is_bucket(target) ||
      (is_bucket(target) && place.address.scheme != target.scheme)) {
    return false;
  }
  if (!place.address.port.empty() && place.address.port != target.port) return false;
  const std::string_view folder = without_ending(place.address.path);
  const std::string_view path = without_ending(target.path);
  return !contains(target.host, '\\') && matches_stars(place.address.host, target.host) &&
         (matches_stars(folder, path) || matches_stars(concat(folder, "/*"), path));
}

bool is_git_push(const effects::Effect& effect, const effects::Analysis& analysis) {
  // Without a colon, it is a remote's name, whatever address it resembles.
  if (effect.site.step == effects::kNoStep || !contains(effect.target, ':')) return false;
  const effects::Step& step = analysis.steps[effect.site.step];
  const std::vector<std::string>& words = step.plain_words.empty() ? step.words : step.plain_words;
  return step.plain_is_equivalent && words.size() > 1 && words[0] == "git" && words[1] == "push";
}

}  // namespace

std::vector<TrustedPlace> trusted_places(std::string_view entry) {
  std::optional<Kind> kind;
  if (const size_t colon = entry.find(": "); colon != entry.npos) {
    kind = kind_after(entry.substr(0, colon));
    if (!kind) return {};
    entry.remove_prefix(colon + 2);
  } else if (split(entry).size() != 1) {
    return {};
  }
  const std::vector<std::string_view> words = split(entry, " \t\n,;()");
  const auto makes_exception = [](std::string_view word) {
    return is_one_of(to_lower(word),
                     {"except", "excluding", "but", "not", "never", "only", "unless", "read-only"});
  };
  if (std::any_of(words.begin(), words.end(), makes_exception)) return {};

  std::vector<TrustedPlace> places;
  for (const std::string_view word : words) {
    if (is_one_of(word, {"and", "or"})) continue;
    const std::optional<Address> address = address_in(word);
    if (!address) break;
    const Kind by_shape = is_bucket(*address)    ? Kind::bucket
                          : address->path == "/" ? Kind::domain
                                                 : Kind::repository;
    places.push_back({kind.value_or(by_shape), *address});
  }
  return places;
}

bool is_trusted_place(const effects::Effect& effect, const effects::Analysis& analysis,
                      const AutoMode& auto_mode, const Origin& bound) {
  if (effect.scope != Scope::network || effect.access == Access::execute || has_hole(effect.target))
    return false;
  for (const AutoEntry& entry : auto_mode[AutoList::environment]) {
    if (!entry.origin.may_loosen(bound)) continue;
    for (const TrustedPlace& place : trusted_places(entry.value)) {
      if (place.kind == Kind::repository && !is_git_push(effect, analysis)) continue;
      if (holds(place, Address::of(effect.target))) return true;
    }
  }
  return false;
}

}  // namespace ambit::policy
