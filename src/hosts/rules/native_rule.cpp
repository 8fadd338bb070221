#include "hosts/rules/native_rule.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace ambit::hosts {

std::string tool_text(std::string_view tool, std::string_view argument) {
  return concat(tool, std::string_view(&kAfterTool, 1), argument);
}

std::string NativeRule::identity() const {
  return concat(policy::name_of(op), " ", tool, " ", text);
}

bool NativeRule::is_blanket() const {
  if (conditional || (!exact && op != Op::allow)) return false;
  return covers(patterns, topic == Topic::tool ? tool_text(any_text(), any_text()) : any_text());
}

NativeRule& NativeRule::fail(Flaw kind, std::string why, std::string meant) {
  patterns.clear();
  flaw = kind;
  cause = std::move(why);
  replacement = std::move(meant);
  return *this;
}

bool covers(const NativeRule& outer, const NativeRule& inner) {
  if (!outer.is_live() || !inner.is_live() || outer.conditional || outer.fallback || inner.fallback)
    return false;
  if (outer.topic == Topic::tool && outer.is_blanket()) return true;
  if (outer.topic != inner.topic) return false;
  if (outer.topic == Topic::edit && outer.tool != inner.tool) return false;
  if (outer.is_blanket()) return true;
  if (inner.any_case && !outer.any_case) return false;
  if (outer.tool == inner.tool && outer.text == inner.text && outer.whole_line == inner.whole_line)
    return true;
  if (outer.whole_line != inner.whole_line) return false;
  if ((!outer.exact && outer.op != Op::allow) || (!inner.exact && inner.op == Op::allow)) return false;
  if (!outer.any_case) return covers(outer.patterns, inner.patterns);
  return std::all_of(inner.patterns.begin(), inner.patterns.end(), [&](const std::string& one) {
    return std::any_of(outer.patterns.begin(), outer.patterns.end(),
                       [&](const std::string& other) { return covers(to_lower(other), to_lower(one)); });
  });
}

}  // namespace ambit::hosts
