#pragma once

#include <span>
#include <string>
#include <vector>

#include "audit/document.hpp"

namespace ambit::audit {

/// Files that one host reads together, and the rules that result. It points to the documents.
class Setup {
 public:
  /// Later documents are read later. Each counts, voided or not.
  Setup(const hosts::RuleLanguage& host, std::vector<const Document*> documents);

  const hosts::RuleLanguage& host() const { return *host_; }
  std::span<const Document* const> documents() const { return documents_; }
  /// Their spans count through all the documents: see `span_of`.
  const hosts::RuleSet& rules() const { return rules_; }

  const Document& document_of(const NativeRule& rule) const { return *documents_[index_of(rule)]; }
  /// Where one of `rules()` stands in its document.
  Span span_of(const NativeRule& rule) const;
  /// "`Bash(git *)` on line 7", or with the file's name if that is not `from`.
  std::string cite(const NativeRule& rule, const Document& from) const;

  hosts::NativeVerdict judge(std::string_view command) const { return host_->judge_command(rules_, command); }

  bool restricts = false;  ///< There is some ask or deny.

  // What Claude Code's settings say of auto mode.
  std::string default_mode;
  bool auto_mode_is_off = false;
  bool classifies_all_shell = false;

 private:
  size_t index_of(const NativeRule& rule) const;
  void read_modes(const Document& document);

  const hosts::RuleLanguage* host_;
  std::vector<const Document*> documents_;
  std::vector<uint32_t> starts_;
  hosts::RuleSet rules_;
};

/// The rule as its writer would know it. An OpenCode entry includes its key: `bash: git *`.
std::string spelling_of(const NativeRule& rule);

}  // namespace ambit::audit
