#include "automode/lists.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "hosts/claude/rules.hpp"
#include "policy/field.hpp"
#include "policy/merge.hpp"
#include "settings/file_change.hpp"

namespace ambit::automode {
namespace {

using policy::Field;
using settings::Node;

Place place_of(const Field& field) {
  return {field.document().file, field.origin().line, field.node().span};
}

void read_section(const Field& section, Lists& lists) {
  const std::optional<Field> field = section.find(kKey);
  if (!field) return;
  if (field->layer() == policy::Layer::project) {
    lists.ignored.push_back({place_of(*field), "Ambit ignores `autoMode` in a project, trusted or not",
                             "Move it to ~/.config/ambit."});
    return;
  }
  field->expect_keys(policy::kAutoListNames);
  for (const AutoList list : policy::kAutoLists) {
    const std::optional<Field> written = field->find(name_of(list));
    if (!written) continue;
    for (const Field& item : written->items())
      lists[list].push_back({read_auto_entry(item, list), place_of(item)});
  }
}

/// Adds one of Claude Code's settings files to the lists.
class SettingsReader {
 public:
  SettingsReader(const hosts::RuleSource& file, Lists& lists) : file_(file), lists_(lists) {}

  void read() {
    const settings::JsonDocument document = settings::parse_json(file_.path, file_.text);
    const Node& section = document.root[kKey];
    if (!section) return;
    if (file_.level == hosts::Level::project) {
      return ignore(section.key_span, "Claude Code ignores `autoMode` in project and local settings",
                    "Move it to the user settings.");
    }
    if (const auto problems = hosts::claude::kRules.read(file_).problems; !problems.empty()) {
      return ignore(problems[0].span, concat(problems[0].message, ", `autoMode` included"), "Correct it.");
    }
    if (const Node* wrong = wrongly_typed(section)) {
      return ignore(wrong->span, std::string(kWronglyTyped), "Correct this value.");
    }
    for (const Node& member : section.children) read_member(member, section);
  }

 private:
  void read_member(const Node& member, const Node& section) {
    const auto* list = std::find_if(std::begin(policy::kAutoLists), std::end(policy::kAutoLists),
                                    [&](AutoList each) { return name_of(each) == member.key; });
    if (&member != &section[member.key]) {
      ignore(member.key_span, concat("a later `", member.key, "` replaces this one"), "Join the two.");
    } else if (list != std::end(policy::kAutoLists)) {
      for (const Node& item : member.children) lists_[*list].push_back({item.text, place_at(item.span)});
    } else if (member.is_array()) {
      ignore(member.key_span, policy::unknown_word("list", member.key, policy::kAutoListNames), "Rename it.");
    }
  }

  /// Places are asked for in the order of the file, so its lines are counted once.
  Place place_at(Span span) {
    const std::string_view passed = std::string_view(file_.text).substr(counted_, span.begin - counted_);
    line_ += static_cast<uint32_t>(std::count(passed.begin(), passed.end(), '\n'));
    counted_ = span.begin;
    return {file_.path, line_, span};
  }

  void ignore(Span span, std::string cause, std::string advice) {
    lists_.ignored.push_back({place_at(span), std::move(cause), std::move(advice)});
  }

  const hosts::RuleSource& file_;
  Lists& lists_;
  size_t counted_ = 0;
  uint32_t line_ = 1;
};

}  // namespace

std::string Place::where() const {
  return concat(file, ":", std::to_string(line));
}

bool Lists::keeps_defaults(AutoList list) const {
  const std::vector<Entry>& written = (*this)[list];
  const auto is_defaults = [](const Entry& entry) { return entry.text == policy::kDefaults; };
  return written.empty() || std::any_of(written.begin(), written.end(), is_defaults);
}

const Node* wrongly_typed(const Node& section) {
  if (section && !section.is_object()) return &section;
  for (const std::string_view name : policy::kAutoListNames) {
    const Node& list = section[name];
    if (list && !list.is_array()) return &list;
    for (const Node& item : list.children) {
      if (!item.is_string()) return &item;
    }
  }
  return nullptr;
}

Lists read_policy_lists(std::span<const policy::Source> sources) {
  Lists lists{Dialect::ambit};
  for (const policy::Parsed& file : policy::parse_sources(sources)) {
    if (!file.error.empty()) throw Error(file.error);
    const Field root(file.document, file.layer);
    read_section(root, lists);
    if (const std::optional<Field> overlay = root.find(policy::kOverlayKey)) read_section(*overlay, lists);
  }
  return lists;
}

Lists read_claude_lists(std::span<const hosts::RuleSource> files) {
  Lists lists{Dialect::claude};
  for (const hosts::RuleSource& file : files) {
    if (!contains(file.text, kKey)) continue;
    try {
      SettingsReader(file, lists).read();
    } catch (const Error&) {
      lists.ignored.push_back({{file.path, 1},
                               "the file is not JSON, so Claude Code ignores it, `autoMode` included",
                               "Correct it."});
    }
  }
  return lists;
}

std::vector<hosts::RuleSource> claude_settings(const hosts::Places& places) {
  std::vector<hosts::RuleSource> files;
  for (const hosts::Level level : {hosts::Level::managed, hosts::Level::user, hosts::Level::project}) {
    for (const std::string& path : hosts::claude::kRules.files(places, level)) {
      const auto is_same = [&](const hosts::RuleSource& file) { return file.path == path; };
      if (std::any_of(files.begin(), files.end(), is_same)) continue;
      if (auto text = read_file(path, settings::kMaxFileSize))
        files.push_back({path, *std::move(text), level});
    }
  }
  return files;
}

}  // namespace ambit::automode
