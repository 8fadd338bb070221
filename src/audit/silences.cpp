#include "audit/silences.hpp"

#include <algorithm>
#include <set>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "base/yaml.hpp"
#include "machine/checkout.hpp"
#include "machine/real_machine.hpp"

namespace ambit::audit {
namespace {

constexpr std::string_view kName = "audit-ignore";
constexpr std::string_view kKeys[] = {"check", "rule", "file", "reason"};

}  // namespace

Silences::Silences(const Target& target) {
  if (target.with_user) load(concat(target.places.config_home, "/ambit/", kName), "");
  const machine::RealMachine machine;
  std::set<std::string> folders;
  for (const std::string& given : target.paths)
    folders.insert({given, machine::find_checkout(machine, given)});
  for (const std::string& folder : folders) {
    if (!folder.empty()) load(concat(folder, "/.ambit/", kName), folder);
  }
}

void Silences::load(const std::string& file, const std::string& folder) {
  std::optional<std::string> text = read_file(file, kMebibyte);
  if (!text) return;
  const yaml::Document list = yaml::parse(file, std::move(*text));
  const std::string_view shape = "this must be a list of entries such as `- {check: broad-grant, reason: …}`";
  if (!list.root.is_null() && !list.root.is_list()) list.fail(list.root, shape);
  for (const yaml::Node& item : list.root.items) {
    if (!item.is_map()) list.fail(item, shape);
    for (const auto& [key, value] : item.entries) {
      if (std::find(std::begin(kKeys), std::end(kKeys), key.text) == std::end(kKeys))
        list.fail(key, concat("there is no key \"", key.text, "\"", did_you_mean(key.text, kKeys)));
      if (!value.is_scalar() || trim(value.text).empty()) list.fail(key, "this needs some text");
    }
    const auto field = [&](std::string_view key) {
      return item.find(key) ? item.find(key)->text : std::string();
    };
    if (field("reason").empty())
      list.fail(item, "this entry has no `reason`; say why the finding is acceptable");
    try {
      by_rule_.emplace(mask_secrets(field("rule")),
                       Entry{folder, check_named(field("check")), field("file"), field("reason")});
    } catch (const Error& error) {
      list.fail(item, error.what());
    }
  }
}

std::string Silences::reason_for(const Finding& finding, const Document& document) const {
  if (by_rule_.empty()) return {};
  for (const std::string& rule : {mask_secrets(finding.rule), std::string()}) {
    for (auto [at, end] = by_rule_.equal_range(rule); at != end; ++at) {
      const Entry& entry = at->second;
      if (entry.check != finding.check ||
          !(entry.folder.empty() || path::is_within(document.path, entry.folder)))
        continue;
      const std::string_view file = path::relative_to(document.path, entry.folder);
      if (entry.file.empty() || matches_stars(entry.file, file)) return entry.reason;
    }
  }
  return {};
}

}  // namespace ambit::audit
