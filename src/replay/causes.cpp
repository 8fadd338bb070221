#include "replay/causes.hpp"

#include <algorithm>
#include <tuple>

#include "base/holes.hpp"
#include "base/secrets.hpp"
#include "base/shorten.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "replay/command_name.hpp"

namespace ambit::replay {
namespace {

constexpr size_t kMostCauses = 20'000;
constexpr size_t kLongestSubject = 80;
constexpr size_t kLongestMessage = 200;

std::string subject_of(const Judgement& judgement, const policy::Reason& reason) {
  const effects::Call& call = *judgement.call;
  const bool is_named = reason.cause != policy::Cause::beyond_mode && reason.cause != policy::Cause::unknown;
  if (is_named) return reason.rule.empty() ? std::string(name_of(reason.cause)) : reason.rule;
  if (call.kind != effects::Call::Kind::shell)
    return call.kind == effects::Call::Kind::mcp ? call.text : call.tool;
  if (reason.site.step == effects::kNoStep) return "the shell";
  const std::string name = join(name_of(judgement.decision.analysis.steps[reason.site.step]).words, " ");
  return name.empty() ? "the shell" : show_holes(name);
}

}  // namespace

void PromptCauses::add(const Judgement& judgement) {
  const std::vector<policy::Reason>& reasons = judgement.decision.reasons;
  const std::string_view cause = reasons.empty() ? "agent" : name_of(reasons[0].cause);
  const std::string subject =
      reasons.empty() ? std::string(judgement.past->host->title) : subject_of(judgement, reasons[0]);
  const std::string_view message =
      reasons.empty() ? std::string_view("asks although Ambit allows the call") : reasons[0].message;

  const std::string key = concat(cause, subject);
  if (causes_.size() == kMostCauses && !causes_.contains(key)) return;
  Entry& entry = causes_[key];
  const std::string_view start = message.substr(0, kLongestMessage);
  // Masking is the costly part, so it waits for a message that will be shown.
  if (++entry.cause.prompts > 1 &&
      std::pair(start.size(), start) >= std::pair(entry.unmasked.size(), std::string_view(entry.unmasked)))
    return;
  const Masker mask(judgement.call->text);
  entry.unmasked = start;
  entry.cause = {shortened(mask(subject), kLongestSubject), cause, shortened(mask(message), kLongestMessage),
                 entry.cause.prompts};
}

std::vector<const PromptCause*> PromptCauses::most_frequent(size_t count) const {
  std::vector<const PromptCause*> found;
  found.reserve(causes_.size());
  for (const auto& [key, entry] : causes_) found.push_back(&entry.cause);
  std::ranges::sort(found, [](const PromptCause* a, const PromptCause* b) {
    return std::tie(b->prompts, a->subject, a->cause) < std::tie(a->prompts, b->subject, b->cause);
  });
  found.resize(std::min(count, found.size()));
  return found;
}

}  // namespace ambit::replay
