#include "automode/show.hpp"

#include "automode/setup.hpp"
#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "hosts/host.hpp"
#include "judge/program.hpp"

namespace ambit::automode {
namespace {

constexpr auto kIndented = json::Writer::Layout::indented;

json::Writer& write_place(json::Writer& out, const Place& place) {
  return out.field("file", place.file).key("line").number(place.line);
}

bool is_set_up(const policy::Policy& policy, const hosts::Places& places) {
  try {
    return !Plan::to_set_up(ClaudeEntries::of(policy), places).file().changes();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

std::string as_json(const policy::AutoMode& auto_mode) {
  json::Writer out(kIndented);
  out.begin_object();
  for (const AutoList list : policy::kAutoLists) {
    out.key(name_of(list)).begin_array();
    for (const policy::AutoEntry& entry : auto_mode.in_force(list))
      out.string(policy::spell_out(entry.value));
    out.end_array();
  }
  return out.end_object().take_line();
}

std::string as_json(const Lists& lists) {
  json::Writer out(kIndented);
  out.begin_object();
  for (const AutoList list : policy::kAutoLists) {
    out.key(name_of(list)).begin_array();
    if (lists[list].empty()) out.string(policy::kDefaults);
    bool has_defaults = false;
    for (const Entry& entry : lists[list]) {
      if (entry.text != policy::kDefaults || !has_defaults) out.string(entry.text);
      has_defaults = has_defaults || entry.text == policy::kDefaults;
    }
    out.end_array();
  }
  out.key("built_ins_replaced").begin_array();
  for (const AutoList list : policy::kAutoLists) {
    if (!lists.keeps_defaults(list)) out.string(name_of(list));
  }
  out.end_array().key("ignored").begin_array();
  for (const Ignored& ignored : lists.ignored)
    write_place(out.begin_object(), ignored.place).field("cause", ignored.cause).end_object();
  return out.end_array().end_object().take_line();
}

std::string as_json(const std::vector<Finding>& findings) {
  json::Writer out(kIndented);
  out.begin_object().key("findings").begin_array();
  for (const Finding& finding : findings) {
    out.begin_object().field("code", finding.code).field("severity", finding.is_error ? "error" : "warning");
    write_place(out, finding.place)
        .field("message", finding.message)
        .field("advice", finding.advice)
        .end_object();
  }
  return out.end_array().end_object().take_line();
}

std::vector<std::string> gaps_in_prose_rules(const policy::Policy& policy, const hosts::Places& places) {
  if (!policy.judge.value.command.empty()) {
    try {
      judge::find_judge(policy.judge.value);
      return {};
    } catch (const Error& error) {
      return {concat("the judge ", error.what(), ". Until then, each call that needs it asks.")};
    }
  }
  if (!policy.auto_mode.has_prose_denies()) return {};
  std::vector<std::string> titles;
  for (const hosts::Host* host : hosts::kHosts) {
    if (host != &hosts::claude::kHost) titles.emplace_back(host->title);
  }
  return {concat("without a `judge`, prose rules are not enforced on ", join(titles, ", "), "."),
          is_set_up(policy, places) ? "on Claude Code, they are enforced only in auto mode."
                                    : "on Claude Code, they are not enforced until `ambit auto-mode setup "
                                      "--apply`, and then only in auto mode."};
}

}  // namespace ambit::automode
