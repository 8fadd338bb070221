#include "policy/cache.hpp"

#include <cstring>

#include "base/flat.hpp"
#include "base/mapped_file.hpp"
#include "base/state.hpp"
#include "settings/file_change.hpp"

// Rules and programs are stored as the tables that are used. The few other keys are stored as parsed YAML and
// merged again at each start, so a new setting needs no code here.

namespace ambit::policy {
namespace {

/// Policies share this many files, so the cache never needs cleaning.
constexpr size_t kSlots = 251;

struct StoredNode {
  flat::Text text;
  flat::Array<StoredNode> children;  // Items, or each key and then its value.
  uint32_t line;
  yaml::Node::Kind kind;
  bool plain;
};

struct StoredFile {
  flat::Text name;
  StoredNode root;
  Layer layer;
};

struct StoredName {
  flat::Text name;
  flat::Text file;
  uint32_t line;
  Layer layer;
};

struct StoredBlock {
  flat::Array<uint64_t> words;  // Not bytes, so that the table inside is aligned.
};

struct Stored {
  uint64_t checksum;  // Of all that follows.
  uint64_t inputs;    // Covers AMBIT_LAYOUT, which is the format's version.
  flat::Array<StoredFile> files;
  flat::Array<flat::Text> notes;
  flat::Array<StoredName> program_names;
  StoredBlock rules;
  StoredBlock programs;
  bool project_is_trusted;
  bool unknown_is_managed;  // A rule can make it so.
};

uint64_t hash(std::string_view bytes) {
  return std::hash<std::string_view>()(bytes);
}

uint64_t hash_all(std::initializer_list<std::string_view> pieces, uint64_t so_far = 0) {
  for (const std::string_view piece : pieces) {
    const uint64_t pair[] = {so_far, hash(piece)};
    so_far = hash({reinterpret_cast<const char*>(pair), sizeof pair});
  }
  return so_far;
}

uint64_t checksum(std::string_view bytes) {
  return hash(bytes.substr(sizeof(Stored::checksum)));
}

void store(const yaml::Node& node, bool is_section, StoredNode& stored, flat::Builder& builder) {
  builder.set(stored.text, node.text);
  stored.line = node.line;
  stored.kind = node.kind;
  stored.plain = node.plain;
  std::vector<const yaml::Entry*> kept;
  for (const yaml::Entry& entry : node.entries) {
    if (!is_section || !is_compiled_key(entry.key.text)) kept.push_back(&entry);
  }
  StoredNode* next = builder.fill(stored.children, node.items.size() + 2 * kept.size()).data();
  for (const yaml::Node& item : node.items) store(item, false, *next++, builder);
  for (const yaml::Entry* entry : kept) {
    store(entry->key, false, *next++, builder);
    store(entry->value, is_section && entry->key.text == kOverlayKey, *next++, builder);
  }
}

yaml::Node restore(const StoredNode& stored) {
  yaml::Node node{
      .kind = stored.kind, .plain = stored.plain, .line = stored.line, .text = std::string(stored.text)};
  for (size_t i = 0; i < stored.children.size(); i += node.is_map() ? 2 : 1) {
    if (node.is_map()) {
      node.entries.push_back({restore(stored.children[i]), restore(stored.children[i + 1])});
    } else {
      node.items.push_back(restore(stored.children[i]));
    }
  }
  return node;
}

void store(const Block& block, StoredBlock& stored, flat::Builder& builder) {
  const std::span<uint64_t> words = builder.fill(stored.words, (block.bytes.size() + 7) / 8);
  if (!words.empty()) std::memcpy(words.data(), block.bytes.data(), block.bytes.size());
}

Block restore(const StoredBlock& stored, const Block& file) {
  return {file.owner, {reinterpret_cast<const char*>(stored.words.begin()), stored.words.size() * 8}};
}

Block map_file(const std::string& path) try {
  const auto file = std::make_shared<const MappedFile>(path);
  const size_t size = file->bytes().size();
  return size >= sizeof(Stored) && size <= settings::kMaxFileSize ? Block{file, file->bytes()} : Block();
} catch (const Error&) {
  return {};
}

}  // namespace

Cache::Cache(const Folders& folders, std::span<const Source> sources, const Facts& facts,
             std::string_view pin)
    : facts_(facts) {
  const std::string_view project =
      sources.back().layer == Layer::project ? folders.project : std::string_view();
  file_ = state_path(facts.home,
                     concat("cache/policy-", std::to_string(hash_all({folders.user, project}) % kSlots)));
  inputs_ = hash_all({AMBIT_LAYOUT, facts.home, facts.os, facts.hostname, facts.ci ? "ci" : "", pin});
  for (const Source& source : sources) {
    inputs_ = hash_all({name_of(source.layer), source.file, source.text, source.error}, inputs_);
  }
}

std::optional<Policy> Cache::read() const {
  const Block block = map_file(file_);
  const auto* stored = block.root<Stored>();
  if (stored == nullptr || stored->inputs != inputs_ || stored->checksum != checksum(block.bytes)) {
    return std::nullopt;
  }
  std::vector<Parsed> files;
  for (const StoredFile& file : stored->files) {
    files.push_back({file.layer, {.file = std::string(file.name), .root = restore(file.root)}});
  }
  Policy policy = merge(files, facts_, stored->project_is_trusted).policy;
  if (!policy.errors.empty()) return std::nullopt;
  policy.rules = RuleTable(restore(stored->rules, block));
  policy.programs = restore(stored->programs, block);
  for (const StoredName& program : stored->program_names) {
    policy.program_names.push_back(
        {std::string(program.name), {program.layer, std::string(program.file), program.line}});
  }
  policy.ceiling.unknown = stored->unknown_is_managed;
  policy.notes.clear();
  for (const flat::Text& note : stored->notes) policy.notes.emplace_back(note);
  return policy;
}

void Cache::write(std::span<const Parsed> files, bool project_is_trusted, const Policy& policy) const {
  try {
    flat::Builder builder(settings::kMaxFileSize);
    auto& stored = builder.make<Stored>();
    stored.inputs = inputs_;
    stored.project_is_trusted = project_is_trusted;
    stored.unknown_is_managed = policy.ceiling.unknown;
    StoredFile* next = builder.fill(stored.files, files.size()).data();
    for (const Parsed& file : files) {
      builder.set(next->name, file.document.file);
      next->layer = file.layer;
      store(file.document.root, true, next++->root, builder);
    }
    flat::Text* note = builder.fill(stored.notes, policy.notes.size()).data();
    for (const std::string& text : policy.notes) builder.set(*note++, text);
    StoredName* program = builder.fill(stored.program_names, policy.program_names.size()).data();
    for (const auto& [name, origin] : policy.program_names) {
      builder.set(program->name, name);
      builder.set(program->file, origin.file);
      program->line = origin.line;
      program++->layer = origin.layer;
    }
    store(policy.rules.block(), stored.rules, builder);
    store(policy.programs, stored.programs, builder);
    stored.checksum = checksum(builder.bytes());

    settings::FileChange change = settings::FileChange::of(file_);
    change.after = builder.bytes();
    change.apply_to_state();
  } catch (const Error&) {
    return;
  }
}

}  // namespace ambit::policy
