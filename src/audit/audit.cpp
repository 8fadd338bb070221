#include "audit/audit.hpp"

#include <algorithm>
#include <map>

#include "audit/breadth.hpp"
#include "audit/checks/checks.hpp"
#include "audit/fix.hpp"
#include "audit/locate.hpp"
#include "audit/silences.hpp"
#include "base/text.hpp"

namespace ambit::audit {
namespace {

using Kind = Input::Kind;

class Audit {
 public:
  explicit Audit(const Target& target) : target_(target), silences_(target) {}

  Report run() {
    Inputs inputs = find_inputs(target_);
    report_.skipped = std::move(inputs.skipped);
    report_.unreadable = std::move(inputs.unreadable);
    // Settings bear on every other file, so they are all read first. The rest are read one at a time.
    const auto others =
        std::stable_partition(inputs.files.begin(), inputs.files.end(),
                              [](const Input& input) { return input.kind == Kind::settings; });
    for (const Input& input : std::span(inputs.files.begin(), others)) {
      if (std::optional<Document> document = load(input)) settings_.push_back(std::move(*document));
    }
    for (const Document& document : settings_) {
      if (document.problems.empty()) loaded_[{document.host, document.project}].push_back(&document);
    }
    for (const Document& document : settings_) review(document);
    for (const Input& input : std::span(others, inputs.files.end())) {
      if (const std::optional<Document> document = load(input)) review(*document);
    }
    return std::move(report_);
  }

 private:
  using Key = std::pair<const hosts::RuleLanguage*, std::string>;

  std::optional<Document> load(const Input& input) {
    try {
      std::optional<std::string> text = read_file(input.path, settings::kMaxFileSize);
      if (!text || (input.kind == Kind::script && !contains(*text, "--allowed"))) return std::nullopt;
      Document document = Document::read(input, std::move(*text));
      if (input.kind == Kind::agent && document.front.fields.empty()) {
        report_.skipped.push_back({input.path, "has no front matter, so it is no agent"});
        return std::nullopt;
      }
      if (document.parses) {
        ++report_.files_read;
        return document;
      }
      report_.unreadable.push_back({input.path, "does not parse"});
      // Editors use what they can of broken settings.
      if (!is_one_of(input.host->name, {"vscode", "zed"})) return document;
    } catch (const Error& error) {
      report_.unreadable.push_back({input.path, error.what()});
    }
    return std::nullopt;
  }

  /// What a host has in force in a project, or outside any.
  const Setup& setup_of(const hosts::RuleLanguage* host, const std::string& project) {
    if (const auto known = setups_.find({host, project}); known != setups_.end()) return known->second;
    std::vector<const Document*> documents = loaded_[{host, ""}];
    if (!project.empty()) {
      for (const Document* document : loaded_[{host, project}]) documents.push_back(document);
    }
    // Where order decides, managed files are read last.
    if (host->precedence == hosts::Precedence::last) {
      std::stable_partition(documents.begin(), documents.end(),
                            [](const Document* one) { return one->level != hosts::Level::managed; });
    }
    return setups_.try_emplace({host, project}, *host, std::move(documents)).first->second;
  }

  void review_alone(const Document& document, const Setup* around, std::vector<Finding>& findings) {
    const Setup alone(*document.host, {&document});
    check_document({document, around != nullptr ? *around : alone, alone, breadth_, findings});
  }

  void review(const Document& document) {
    std::vector<Finding> findings;
    const Setup& setup = setup_of(document.host, document.project);
    if (document.kind != Kind::settings) {
      review_alone(document, &setup, findings);
    } else if (!document.problems.empty()) {
      review_alone(document, nullptr, findings);
    } else {
      // The user's rules also meet those of the project that is audited.
      const bool meets_project = document.project.empty() && !target_.paths.empty();
      check_document({document, setup, meets_project ? setup_of(document.host, target_.paths[0]) : setup,
                      breadth_, findings});
    }
    report_.rules_read += document.rules.size();
    visit_agent_sections(document, [&](const Document& section) {
      review_alone(section, nullptr, findings);
      report_.rules_read += section.rules.size();
    });
    if (!findings.empty()) record(document, std::move(findings));
  }

  void record(const Document& document, std::vector<Finding> findings) {
    std::stable_sort(findings.begin(), findings.end(),
                     [](const Finding& a, const Finding& b) { return a.span.begin < b.span.begin; });
    for (Finding& finding : findings) finding.silenced_because = silences_.reason_for(finding, document);
    if (std::optional<settings::FileChange> change = plan_fixes(document, findings))
      report_.fixes.push_back(std::move(*change));
    locate_and_mask(document, findings);
    for (Finding& finding : findings) {
      report_.fixable += finding.fix != Fix::none;
      (finding.silenced_because.empty() ? report_.findings : report_.silenced).push_back(std::move(finding));
    }
  }

  const Target& target_;
  Silences silences_;
  Breadth breadth_;
  std::vector<Document> settings_;
  std::map<Key, std::vector<const Document*>> loaded_;
  std::map<Key, Setup> setups_;
  Report report_;
};

}  // namespace

size_t Report::count(Severity severity) const {
  return std::count_if(findings.begin(), findings.end(),
                       [&](const Finding& one) { return one.severity == severity; });
}

Report run_audit(const Target& target) {
  return Audit(target).run();
}

int exit_status(const Report& report, Gate gate) {
  if (gate == Gate::none) return 0;
  if (gate == Gate::all ? !report.findings.empty() : report.count(Severity::error) > 0) return 1;
  return report.files_read == 0 || !report.unreadable.empty() ? 2 : 0;
}

}  // namespace ambit::audit
