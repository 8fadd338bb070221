#include "sync/record.hpp"

#include "base/hash.hpp"
#include "base/json_writer.hpp"
#include "base/state.hpp"
#include "hosts/rules/language.hpp"
#include "hosts/setup/hook_list.hpp"

namespace ambit::sync {

void mark_generated(hosts::RuleFile& file, const Record& record) {
  if (record.empty()) return;
  std::set<const std::string*> used;
  for (auto rule = file.rules.rbegin(); rule != file.rules.rend(); ++rule) {
    const auto found = record.find(rule->identity());
    if (found != record.end() && used.insert(&*found).second) rule->generated = true;
  }
}

std::vector<Subject> recorded_subjects(std::string_view home) {
  std::vector<Subject> subjects;
  for (const std::string& path : hosts::files_in(state_path(home, "sync"), ".json")) {
    const settings::Node root = hosts::read_leniently(path).root;
    subjects.push_back(
        {root["host"].text, root["file"].text, root["filter"].is_true(), root["project"].text});
  }
  return subjects;
}

RecordFile::RecordFile(std::string_view home, Subject subject) : subject_(std::move(subject)) {
  // A filter's input may be any text, so it must not make sync forget what is in the file.
  const std::string hash = sha256(concat(subject_.file, subject_.is_filter ? " (--stdout)" : ""));
  file_ = settings::FileChange::of(
      state_path(home, concat("sync/", subject_.host, "-", hash.substr(0, 16), ".json")));
  const settings::JsonDocument document = settings::parse_json(file_.path, file_.text());
  for (const settings::Node& entry : document.root["entries"].children)
    record_.insert(record_.end(), entry.text);
}

void RecordFile::save(const Record& record, bool has_marked_part) {
  json::Writer writer(json::Writer::Layout::indented);
  writer.begin_object().field("host", subject_.host).field("file", subject_.file);
  writer.key("filter").boolean(subject_.is_filter).field("project", subject_.project);
  writer.key("entries").begin_array();
  for (const std::string& identity : record) writer.string(identity);
  file_.after = writer.end_array().end_object().take_line();
  if (record.empty() && !has_marked_part) file_.after.reset();
  file_.apply_to_state();
  file_.before = file_.after;
  record_ = record;
}

}  // namespace ambit::sync
