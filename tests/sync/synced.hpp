#pragma once

#include <string>

#include "sync/merge.hpp"

namespace ambit::sync {

/// A target's file after a sync, in memory, and its host's matcher.
struct Synced {
  Target target;
  Merged merged;
  hosts::RuleSet rules;

  Synced(const Intent& intent, std::string_view host, Hook hook = Hook::absent, const Present& present = {})
      : target{.language = hosts::find_rule_language(host),
               .path = host == "gemini" ? "/ambit.toml" : "/settings",
               .hook = hook,
               .accepts_cost_of_allow = true},
        merged(merge(intent, target, present)) {
    hosts::RuleFile file = target.language->read({target.path, merged.text, target.level});
    mark_generated(file, merged.record);
    std::vector<hosts::RuleFile> files = present.read_earlier;
    files.push_back(std::move(file));
    rules = target.language->in_force(std::move(files));
  }

  hosts::NativeVerdict verdict(std::string_view text, Topic topic = Topic::shell) const {
    return target.language->judge(rules, hosts::Request::of(topic, text));
  }
  Op op(std::string_view text, Topic topic = Topic::shell) const { return verdict(text, topic).op; }
  Present as_present() const { return {merged.text, merged.record}; }
};

}  // namespace ambit::sync
