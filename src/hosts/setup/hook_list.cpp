#include "hosts/setup/hook_list.hpp"

#include "base/error.hpp"
#include "base/excerpt.hpp"
#include "base/json_writer.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "settings/file_change.hpp"
#include "settings/json_editor.hpp"

namespace ambit::hosts {
namespace {

using settings::JsonDocument;
using settings::JsonEditor;
using settings::Node;

/// The shell's own complaint about a missing or killed program becomes the reason.
constexpr std::string_view kOrBlock = " || exit 2";

/// The program of a line that does nothing but run `PROGRAM hook HOST`. Otherwise empty.
std::string program_in(std::string_view line, std::string_view host) {
  if (line.ends_with(kOrBlock)) line.remove_suffix(kOrBlock.size());
  const std::string arguments = concat(" hook ", host);
  if (!line.ends_with(arguments)) return "";
  line.remove_suffix(arguments.size());
  const bool quoted = line.size() > 2 && line.starts_with('\'');
  const std::string program =
      quoted ? replace_all(line.substr(1, line.size() - 2), "'\\''", "'") : std::string(line);
  return shell_quote(program) == line ? program : "";
}

/// Also as `ambit-1.2` or `ambit.old`.
bool is_named_ambit(std::string_view program) {
  const std::string_view name = path::name(program);
  return name.substr(0, name.find_first_of("-.")) == "ambit";
}

/// Fills in how the host would start the handler.
void read_launch(HookEntry& entry, std::string_view host) {
  const Node& handler = *entry.handler;
  const std::string& line = (handler["exec"]   ? handler["exec"]
                             : handler["bash"] ? handler["bash"]
                                               : handler["command"])
                                .text;
  const Node& args = handler["args"];
  if (!args) {
    entry.program = program_in(line, host);
    entry.command = {"/bin/sh", "-c", line};
  } else if (args.children.size() == 2 && args.item(0).text == "hook" && args.item(1).text == host) {
    entry.program = line;
    entry.command = {line, "hook", std::string(host)};
  }
}

std::string handler_json(const HookList& list, const Setup& setup) {
  const std::string line = concat(shell_quote(setup.program), " hook ", list.host);
  std::string json = replace_all(list.handler, "$SECONDS", std::to_string(kHookSeconds));
  json = replace_all(json, "$STRICT_LINE", json::quote(concat(line, kOrBlock)));
  json = replace_all(json, "$LINE", json::quote(line));
  return replace_all(json, "$PROGRAM", json::quote(setup.program));
}

settings::Path path_of(const HookList& list, const HookEntry& entry) {
  if (entry.is_alone()) return {"hooks", list.event, entry.group_index};
  return {"hooks", list.event, entry.group_index, "hooks", entry.handler_index};
}

/// Throws if the host could not read the file.
void require_readable(const HookList& list, const JsonDocument& document) {
  if (!list.allows_comments) document.require_plain_json();
  if (document.first_trailing_comma)
    document.fail(*document.first_trailing_comma, "the agent reads no comma after the last entry");
  if (list.rejects_byte_order_mark && without_bom(document.source).size() != document.source.size()) {
    throw Error(concat(document.file, " starts with a byte order mark, which the agent cannot read; ",
                       "save it as UTF-8 without one"));
  }
}

std::string with_hook(const HookList& list, const Setup& setup, const std::string& text) {
  JsonEditor editor(setup.places[list.file], text);
  require_readable(list, editor.document());
  if (list.has_version && !editor.at({"version"})) editor.set({"version"}, "1");

  const std::string handler = handler_json(list, setup);
  const std::string item = list.matcher.empty() ? handler
                                                : concat(R"({"matcher":)", json::quote(list.matcher),
                                                         R"(,"hooks":[)", handler, "]}");
  const std::vector<HookEntry> entries = list.entries(editor.at({}), setup);
  if (entries.empty()) {
    editor.insert_items({"hooks", list.event}, {&item, 1});
  } else {
    editor.set(path_of(list, entries[0]), entries[0].is_alone() ? item : handler);
  }
  return editor.text();
}

std::string without_hook(const HookList& list, const Setup& setup, const std::string& text,
                         const std::string& original_text) {
  JsonEditor editor(setup.places[list.file], text);
  const auto ours = [&] { return list.entries(editor.at({}), setup); };
  if (ours().empty()) return text;
  while (!ours().empty()) editor.remove(path_of(list, ours().back()));

  const Node original = settings::parse_json(editor.document().file, original_text).root;
  if (!original["hooks"][list.event]) editor.remove_if_empty({"hooks", list.event});
  if (!original["hooks"]) editor.remove_if_empty({"hooks"});
  if (list.has_version && !original["version"] && !editor.at({"hooks"})) editor.remove({"version"});
  return editor.text();
}

std::string place_of(const JsonDocument& document, const Node& node) {
  return concat(document.file, ":", std::to_string(excerpt(document.source, node.key_span).line));
}

}  // namespace

Edit HookList::edit(const Setup& setup) const {
  return {setup.places[file],
          [this, setup](const std::string& text) { return with_hook(*this, setup, text); },
          [this, setup](const std::string& text, const std::string& original) {
            return without_hook(*this, setup, text, original);
          }};
}

JsonDocument HookList::read(const Setup& setup) const {
  const std::string path = setup.places[file];
  JsonDocument document = settings::parse_json(path, settings::FileChange::of(path).text());
  require_readable(*this, document);
  return document;
}

std::vector<HookEntry> HookList::entries(const Node& root, const Setup& setup) const {
  std::vector<HookEntry> found;
  const Node& list = root["hooks"][event];
  for (size_t g = 0; list.item(g); ++g) {
    const Node& group = list.item(g);
    for (size_t h = 0; matcher.empty() ? h == 0 : static_cast<bool>(group["hooks"].item(h)); ++h) {
      HookEntry entry{&group, matcher.empty() ? &group : &group["hooks"].item(h), g, h};
      read_launch(entry, host);
      // Other guards are started as `PROGRAM hook claude` too.
      if (entry.program == setup.program || is_named_ambit(entry.program)) found.push_back(entry);
    }
  }
  return found;
}

Inspection HookList::inspect(const JsonDocument& document, const Setup& setup) const {
  const std::vector<HookEntry> found = entries(document.root, setup);
  if (found.empty()) return {};
  const HookEntry& entry = found[0];
  Inspection inspection{entry.program, entry.command};
  const Node& narrowed = (*entry.group)["matcher"];
  if (!is_one_of(narrowed.text, {"", "*", ".*"})) {
    inspection.findings.push_back(
        {concat(place_of(document, narrowed), ": the hook sees only the tools that match ",
                json::quote(narrowed.text)),
         entry.is_alone() ? run_init(host) : "Move the hook into a group without a matcher."});
  }
  if (const Node& async = (*entry.handler)["async"]; async.is_true()) {
    inspection.findings.push_back(
        {concat(place_of(document, async), ": the hook runs in the background, so no call waits for it"),
         run_init(host)});
  }
  if (const Node& condition = (*entry.handler)["if"]) {
    inspection.findings.push_back(
        {concat(place_of(document, condition), ": the hook sees only the calls that match ",
                json::quote(condition.text)),
         run_init(host)});
  }
  return inspection;
}

JsonDocument read_leniently(const std::string& path) {
  try {
    return settings::parse_json(path, settings::FileChange::of(path).text());
  } catch (const Error&) {
    return {path};
  }
}

Finding switched_off(const JsonDocument& document, const Node& setting) {
  return {concat(place_of(document, setting), ": ", json::quote(setting.key), " switches the hook off"),
          "Remove that setting, or ask whoever manages the file to."};
}

}  // namespace ambit::hosts
