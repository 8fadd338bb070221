#include "sync/record.hpp"

#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "base/state.hpp"
#include "settings/json_tree.hpp"

namespace ambit::sync {

void mark_generated(hosts::RuleFile& file, const Record& record) {
  if (record.empty()) return;
  std::set<const std::string*> used;
  for (auto rule = file.rules.rbegin(); rule != file.rules.rend(); ++rule) {
    const auto found = record.find(rule->identity());
    if (found != record.end() && used.insert(&*found).second) rule->generated = true;
  }
}

RecordFile::RecordFile(std::string_view home, std::string_view host, std::string_view subject)
    : subject_(subject),
      file_(settings::FileChange::of(
          state_path(home, concat("sync/", host, "-", sha256(subject).substr(0, 16), ".json")))) {
  const settings::JsonDocument document = settings::parse_json(file_.path, file_.text());
  for (const settings::Node& entry : document.root["entries"].children)
    record_.insert(record_.end(), entry.text);
}

void RecordFile::save(const Record& record) {
  if (record == record_) return;
  json::Writer writer(json::Writer::Layout::indented);
  writer.begin_object().field("file", subject_).key("entries").begin_array();
  for (const std::string& identity : record) writer.string(identity);
  file_.after = record.empty() ? std::nullopt : std::optional(writer.end_array().end_object().take_line());
  file_.apply_to_state();
  file_.before = file_.after;
  record_ = record;
}

}  // namespace ambit::sync
