#pragma once

#include <functional>
#include <string>
#include <vector>

#include "audit/front_matter.hpp"
#include "audit/inputs.hpp"
#include "settings/json_tree.hpp"

namespace ambit::audit {

using hosts::NativeRule;
using hosts::Op;
using hosts::Topic;

/// An input and what it holds.
struct Document : Input {
  std::string text;
  std::vector<NativeRule> rules;
  std::vector<hosts::FileProblem> problems;  ///< If there is any, the host uses nothing of the file.
  bool parses = true;
  bool is_section = false;  ///< It holds one agent's rules, which come on top of the others.
  settings::Node json;      ///< Of Claude Code's and OpenCode's settings.
  FrontMatter front;

  /// Throws if the text is in an encoding that no host reads.
  static Document read(Input input, std::string text);

  bool is_claude() const { return host->name == "claude"; }
  /// Whether it is one person's settings for a project.
  bool is_local() const { return path.ends_with(".local.json"); }
  std::string_view slice(Span part) const {
    return std::string_view(text).substr(part.begin, part.end - part.begin);
  }
  /// Whether Claude Code replaces `${NAME}` in this file's Bash rules.
  bool substitutes(std::string_view name) const;
  size_t line_of(uint32_t offset) const;

 private:
  std::vector<uint32_t> line_ends_;
  void read_settings();
  void read_markdown();
};

/// What a rule says besides its tool's name: a command, a path or a regex.
std::string subject_of(const Document& document, const NativeRule& rule);

/// The rules under `agent.NAME.permission` in OpenCode's settings, as one document for each agent.
void visit_agent_sections(const Document& document, const std::function<void(const Document&)>& visit);

}  // namespace ambit::audit
