#include "policy/edit.hpp"

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "policy/field.hpp"
#include "policy/load.hpp"
#include "policy/merge.hpp"
#include "policy/trust.hpp"
#include "settings/file_change.hpp"

namespace ambit::policy {
namespace {

using yaml::Node;

size_t line_start(std::string_view source, size_t at) {
  return source.substr(0, at).rfind('\n') + 1;
}

/// Where a line can be added to a list or map in block style: before the comments that lead to what follows.
size_t end_of_block(std::string_view source, const Node& block) {
  size_t end = block.span.end >= source.size() ? source.size() : line_start(source, block.span.end);
  while (end > block.span.begin) {
    const size_t start = line_start(source, end - 1);
    const std::string_view line = trim(source.substr(start, end - start));
    if (!line.empty() && !line.starts_with('#')) break;
    end = start;
  }
  return end;
}

std::string indent_at(std::string_view source, size_t at) {
  const std::string_view line = source.substr(line_start(source, at));
  return std::string(line.substr(0, line.find_first_not_of(' ')));
}

class RuleInserter {
 public:
  RuleInserter(const yaml::Document& document, std::string item)
      : source_(document.source),
        item_(std::move(item)),
        newline_(contains(source_, "\r\n") ? "\r\n" : "\n") {}

  std::string into_section(const Node& section) {
    if (section.is_null()) return insert_lines(source_.size(), "", "rules:", "  - " + item_);
    for (const yaml::Entry& entry : section.entries) {
      if (entry.key.text == "rules") return into_rules(entry, section);
    }
    if (!section.plain) return into_brackets(section, '{', concat("rules: [", item_, "]"));
    const Node& first = section.entries.empty() ? section : section.entries[0].key;
    return insert_lines(end_of_block(source_, section), indent_at(source_, first.span.begin),
                        "rules:", "  - " + item_);
  }

 private:
  std::string into_rules(const yaml::Entry& entry, const Node& section) {
    const Node& rules = entry.value;
    if (rules.items.empty() && section.plain) {
      // `rules:`, `rules: ~` and `rules: []` all become a block.
      size_t begin = rules.span.begin;
      while (source_[begin - 1] == ' ') --begin;
      source_.erase(begin, rules.span.end - begin);
      const size_t line_end = source_.find('\n', entry.key.span.end);
      return insert_lines(line_end == source_.npos ? source_.size() : line_end + 1,
                          indent_at(source_, entry.key.span.begin), "  - " + item_);
    }
    if (!rules.plain) return into_brackets(rules, '[', item_);
    size_t dash = entry.key.span.end;
    do {
      dash = source_.find_first_not_of(' ', source_.find('\n', dash) + 1);
    } while (dash > entry.key.span.end && dash < source_.size() && source_[dash] != '-');
    return insert_lines(end_of_block(source_, rules), indent_at(source_, dash), "- " + item_);
  }

  std::string into_brackets(const Node& node, char bracket, const std::string& text) {
    const bool is_empty = node.items.empty() && node.entries.empty();
    return source_.insert(source_.find(bracket, node.span.begin) + 1, concat(text, is_empty ? "" : ", "));
  }

  template <class... Lines>
  std::string insert_lines(size_t at, const std::string& indent, const Lines&... lines) {
    const bool is_mid_line = at > 0 && source_[at - 1] != '\n' && source_ != "\uFEFF";
    return source_.insert(at, concat(is_mid_line ? newline_ : "", concat(indent, lines, newline_)...));
  }

  std::string source_;
  std::string item_;
  std::string_view newline_;
};

const Node& section_for_rules(const Node& root) {
  const Node* overlay = root.find(kOverlayKey);
  return overlay != nullptr && overlay->is_map() && root.find("rules") == nullptr ? *overlay : root;
}

bool is_same(const Node& left, const Node& right) {
  const auto same_entry = [](const yaml::Entry& a, const yaml::Entry& b) {
    return a.key.text == b.key.text && is_same(a.value, b.value);
  };
  return left.kind == right.kind && left.text == right.text &&
         std::equal(left.items.begin(), left.items.end(), right.items.begin(), right.items.end(), is_same) &&
         std::equal(left.entries.begin(), left.entries.end(), right.entries.begin(), right.entries.end(),
                    same_entry);
}

/// The section's rules, taken out of the tree.
std::vector<Node> take_rules(Node& root) {
  auto& section = const_cast<Node&>(section_for_rules(root));
  const Node* rules = section.find("rules");
  std::vector<Node> items = rules ? rules->items : std::vector<Node>();
  std::erase_if(section.entries, [](const yaml::Entry& entry) { return entry.key.text == "rules"; });
  if (root.entries.empty()) root = {};
  return items;
}

/// Whether `after` says what `before` does, and the rule.
bool adds_only(Node before, Node after, const Rule& rule) {
  const std::vector<Node> old_rules = take_rules(before);
  std::vector<Node> rules = take_rules(after);
  const auto is_new_rule = [&](const Node& item) {
    return item.find("pattern") && item.find("pattern")->text == rule.pattern;
  };
  const auto are_old = [&](auto begin, auto end) {
    return std::equal(begin, end, old_rules.begin(), old_rules.end(), is_same);
  };
  return !rules.empty() && is_same(before, after) &&
         ((is_new_rule(rules.back()) && are_old(rules.begin(), rules.end() - 1)) ||
          (is_new_rule(rules.front()) && are_old(rules.begin() + 1, rules.end())));
}

std::string file_for_rules(const std::string& folder, std::span<const Source> sources) {
  const std::string short_name = path::join(folder, "policy.yml");
  const auto has_short_name = [&](const Source& source) { return source.file == short_name; };
  return std::any_of(sources.begin(), sources.end(), has_short_name) ? short_name
                                                                     : path::join(folder, "policy.yaml");
}

void put_source(std::vector<Source>& sources, Source source) {
  std::erase_if(sources, [&](const Source& other) { return other.file == source.file; });
  const auto is_later = [&](const Source& other) {
    return std::tie(other.layer, other.file) > std::tie(source.layer, source.file);
  };
  sources.insert(std::find_if(sources.begin(), sources.end(), is_later), std::move(source));
}

/// A rule in the file that means the same. Throws unless the policy loads with the new rule in it.
std::optional<Rule> find_same(const Rule& rule, const std::string& file, std::vector<Source> sources,
                              const Facts& facts) {
  // A source of its own, so that a mistake in it is not said to lie in the user's file.
  const std::string name = "the new rule";
  sources.push_back({rule.origin.layer, name, concat("rules: [", yaml_rule(rule), "]")});
  const Policy policy = merge(parse_sources(sources), facts, true).policy;
  require_loaded(policy);
  const std::vector<Rule> rules = policy.rules.with_fallbacks();
  const auto loaded =
      std::ranges::find_if(rules, [&](const Rule& other) { return other.origin.file == name; });
  const std::string wanted = yaml_rule(loaded == rules.end() ? rule : *loaded);
  const auto same = std::ranges::find_if(
      rules, [&](const Rule& old) { return old.origin.file == file && yaml_rule(old) == wanted; });
  return same == rules.end() ? std::nullopt : std::optional(*same);
}

}  // namespace

std::string yaml_text(std::string_view text) {
  const auto is_plain = [](char c) { return is_name_char(c) || contains(" ./-*=+@~", c); };
  const bool needs_quotes = text.empty() || !(is_letter(text[0]) || contains("./", text[0])) ||
                            text.ends_with(' ') || !std::all_of(text.begin(), text.end(), is_plain) ||
                            parse_boolean(text) || is_one_of(to_lower(text), {"null", "y", "n"});
  return needs_quotes ? json::portable_quote(text) : std::string(text);
}

std::string yaml_rule(const Rule& rule) {
  const MatchMode usual = usual_match_mode(rule.subject, rule.op);
  const bool names_mode = rule.subject == Subject::command && rule.match_mode != usual && !rule.is_fallback();
  return concat("{", rule.kind == "bash" ? "" : concat("kind: ", yaml_text(rule.kind), ", "),
                "pattern: ", yaml_text(rule.pattern), ", op: ", name_of(rule.op),
                names_mode ? concat(", bashMatchMode: ", name_of(rule.match_mode)) : "",
                rule.reason.empty() ? "" : concat(", reason: ", yaml_text(rule.reason)), "}");
}

std::string with_rule(const std::string& file, const std::string& source, const Rule& rule) {
  if (yaml::is_utf16(source))
    throw Error(concat(file, " is in UTF-16; save it as UTF-8 to have rules added"));
  const yaml::Document before = yaml::parse(file, source);
  const std::string item = yaml_rule(rule);
  try {
    std::string text = RuleInserter(before, item).into_section(section_for_rules(before.root));
    if (adds_only(before.root, yaml::parse(file, text).root, rule)) return text;
  } catch (const Error&) {
    // The message below is of more use than one about text that the user never saw.
  }
  throw Error(concat("cannot add the rule to ", file,
                     " without changing what else it says; add this under `rules`:\n  - ", item));
}

AddedRule add_rule(const Rule& rule, const Folders& folders, const std::string& home) {
  const Layer layer = rule.origin.layer;
  std::vector<Source> sources = read_sources(folders);
  if (layer != Layer::project)
    std::erase_if(sources, [](const Source& source) { return source.layer == Layer::project; });
  const bool is_own = !has_project_files(sources) || is_trusted(home, folders.project, sources);
  const bool is_in_force = is_own || rule.op != Op::allow;

  settings::FileChange change = settings::FileChange::of(
      file_for_rules(layer == Layer::project ? folders.project : folders.user, sources));
  if (const std::optional<Rule> same = find_same(rule, change.path, sources, Facts::of_this_process(home)))
    return {same->origin, true, is_in_force};
  const std::string before = change.text();
  const std::string after = with_rule(change.path, before, rule);
  change.after = after;
  const size_t at = after.find(yaml_rule(rule),
                               line_start(after, std::ranges::mismatch(before, after).in2 - after.begin()));
  const auto line =
      static_cast<uint32_t>(std::ranges::count(std::string_view(after).substr(0, at), '\n') + 1);
  put_source(sources, {layer, change.path, after});
  change.apply(home);
  if (layer == Layer::project && is_own) write_pin(home, folders.project, pin_for(folders.project, sources));
  return {{layer, change.path, line}, false, is_in_force};
}

}  // namespace ambit::policy
