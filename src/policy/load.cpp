#include "policy/load.hpp"

#include "base/error.hpp"
#include "policy/cache.hpp"
#include "policy/trust.hpp"

namespace ambit::policy {

Policy load_leniently(const Folders& folders, const machine::Environment& environment, bool writes_cache) {
  const std::vector<Source> sources = read_sources(folders);
  if (sources.empty()) return {};

  const Facts facts = Facts::of_this_process(environment.home);
  const std::string pin = has_project_files(sources) ? read_pin(facts.home, folders.project) : "";
  const Cache cache(folders, sources, facts, pin);
  if (std::optional<Policy> cached = cache.read()) return *std::move(cached);

  const std::vector<Parsed> files = parse_sources(sources);
  const bool trusted = !pin.empty() && pin == pin_for(folders.project, sources);
  Policy policy = merge(files, facts, trusted).policy;
  if (writes_cache && policy.errors.empty()) cache.write(files, trusted, policy);
  return policy;
}

void require_loaded(const Policy& policy) {
  if (!policy.errors.empty()) throw Error(policy.errors.front());
}

Policy parse_policy(std::string text, const std::string& home) {
  const Source source{Layer::user, "policy.yaml", std::move(text)};
  Policy policy = merge(parse_sources({&source, 1}), Facts::of_this_process(home), false).policy;
  require_loaded(policy);
  return policy;
}

}  // namespace ambit::policy
