#include "machine/git/real_repository.hpp"

#include <unordered_map>

#include "base/files.hpp"
#include "base/path.hpp"
#include "base/text.hpp"
#include "machine/disk.hpp"
#include "machine/git/config.hpp"
#include "machine/git/history.hpp"
#include "machine/git/ignore.hpp"
#include "machine/git/refs.hpp"
#include "machine/git/working_file.hpp"
#include "machine/real_machine.hpp"

namespace ambit::machine::git {
namespace {

using State = UnsavedFile::State;

constexpr size_t kMostUnsavedFiles = 50'000;
constexpr size_t kMostRememberedEntries = 100'000;
constexpr std::string_view kBranches = "refs/heads/";

/// One question about unsaved files, which may lead into nested checkouts.
struct Search {
  const Repository::Skip& skip;
  Deadline deadline;
  std::string prefix;  ///< Leads from the checkout that was asked to the one being searched.
  std::vector<UnsavedFile> found;

  bool skips(std::string_view path, bool is_folder, State state) const {
    return skip && skip(path::join(prefix, path), is_folder, state);
  }
  void add(std::string_view path, State state) {
    if (found.size() == kMostUnsavedFiles) throw Error("too many files are unsaved");
    found.push_back({path::join(prefix, path), state});
  }
};

class RealRepository final : public Repository {
 public:
  RealRepository(std::string top, std::chrono::nanoseconds time_limit)
      : top_(std::move(top)),
        time_limit_(time_limit),
        folders_(git_folders(files_, top_)),
        refs_(files_, folders_) {}

  bool exists() const {
    return !folders_.own.empty() && files_.type(folders_.own + "/HEAD") == FileType::file;
  }

  Unsaved unsaved(std::string_view path, const Skip& skip) const override {
    Search search{skip, Deadline(time_limit_)};
    try {
      find_unsaved(path == "." ? "" : path, search);
      return {std::move(search.found), true};
    } catch (const Error&) {
      return {std::move(search.found), false};
    }
  }

  bool is_ignored(std::string_view path, bool is_folder) const override try {
    for (size_t slash = path.find('/'); slash != path.npos; slash = path.find('/', slash + 1)) {
      if (ignore_rules().excludes(path.substr(0, slash), true)) return true;
    }
    return ignore_rules().excludes(path, is_folder);
  } catch (const Error&) {
    return false;
  }

  std::string current_branch() const override {
    const std::string ref = refs_.target("HEAD");
    return ref.starts_with(kBranches) ? ref.substr(kBranches.size()) : "";
  }

  std::optional<std::vector<std::string>> tracked(std::string_view path) const override try {
    std::vector<std::string> paths;
    for (const IndexEntry& entry : index().at_or_beneath(path)) paths.push_back(entry.path);
    return paths;
  } catch (const Error&) {
    return std::nullopt;
  }

  bool is_kept_elsewhere(const std::string& ref) const override try {
    std::vector<ObjectId> tips;
    for (const auto& [name, id] : refs_.all()) {
      if (name != ref) tips.push_back(from_hex(id));
    }
    return is_reachable(objects(), from_hex(refs_.resolve(ref)), std::move(tips), Deadline(time_limit_));
  } catch (const Error&) {
    return false;
  }

 private:
  const Config& config() const {
    return config_ ? *config_ : config_.emplace(files_, Environment::of_this_process(), folders_);
  }
  size_t id_size() const {
    return config().get("extensions.objectFormat") == "sha256" ? kSha256Size : kSha1Size;
  }
  const Index& index() const { return index_ ? *index_ : index_.emplace(folders_.own + "/index", id_size()); }
  const Objects& objects() const {
    return objects_ ? *objects_ : objects_.emplace(folders_.common + "/objects", id_size());
  }

  StagedChanges& staged() const {
    return staged_ ? *staged_ : staged_.emplace(objects(), index(), from_hex(refs_.resolve("HEAD")));
  }

  IgnoreRules& ignore_rules() const {
    if (ignore_rules_) return *ignore_rules_;
    std::string users_file = config().get_path("core.excludesFile");
    if (users_file.empty()) users_file = Environment::of_this_process().config_home + "/git/ignore";
    const std::vector<std::string> files{path::join(top_, users_file), folders_.common + "/info/exclude"};
    return ignore_rules_.emplace(top_, files, config().is_on("core.ignoreCase"));
  }

  void find_unsaved(std::string_view path, Search& search) const {
    require(refs_.are_readable());
    for (const IndexEntry& entry : index().at_or_beneath(path)) {
      if (const auto state = change_in(entry, search.deadline)) search.add(entry.path, *state);
    }
    find_untracked_in("", path, State::untracked, search);
  }

  std::optional<State> change_in(const IndexEntry& entry, const Deadline& deadline) const {
    if (const auto known = changes_.find(&entry); known != changes_.end()) return known->second;
    deadline.check();
    std::optional<State> state;
    if (is_modified(path::join(top_, entry.path), entry, index(), deadline)) {
      state = entry.is_conflicted ? State::conflicted : State::modified;
    } else if (!entry.is_only_announced && !entry.is_submodule && staged().includes(entry, deadline)) {
      state = State::staged;
    }
    return changes_[&entry] = state;
  }

  std::vector<Entry> list(const std::string& folder) const {
    if (const auto known = listings_.find(folder); known != listings_.end()) return known->second;
    std::optional<std::vector<Entry>> entries = disk::list(path::join(top_, folder));
    if (!entries) throw system_error("list", folder);
    listed_ += entries->size() + 1;
    if (listed_ < kMostRememberedEntries) listings_.emplace(folder, *entries);
    return std::move(*entries);
  }

  /// Searches a folder, or only the path `within` it. `inherited` says whether the folder is ignored.
  void find_untracked_in(const std::string& folder, std::string_view within, State inherited,
                         Search& search) const {
    if (!within.empty()) {
      const std::string next = path::join(folder, take_until(within, '/'));
      find_untracked_at(next, disk::type(path::join(top_, next)), within, inherited, search);
      return;
    }
    for (const Entry& entry : list(folder)) {
      if (folder.empty() && entry.name == ".git") continue;
      find_untracked_at(path::join(folder, entry.name), entry.type, "", inherited, search);
    }
  }

  void find_untracked_at(const std::string& path, FileType type, std::string_view within, State inherited,
                         Search& search) const {
    search.deadline.check();
    const bool is_folder = type == FileType::directory;
    const IndexEntry* entry = index().find(path);
    if (type == FileType::missing || type == FileType::other) return;
    if (!is_folder && (entry != nullptr || !within.empty())) return;

    const bool is_submodule = entry != nullptr && entry->is_submodule;
    const bool is_tracked = is_submodule || (is_folder && !index().beneath(path).empty());
    const bool is_excluded =
        !is_submodule && (inherited == State::ignored || ignore_rules().excludes(path, is_folder));
    const State state = is_excluded ? State::ignored : State::untracked;
    if ((is_excluded || !is_tracked) && search.skips(path, is_folder, state)) return;
    if (!is_folder) {
      search.add(path, state);
    } else if (const RealRepository* inner = is_tracked && !is_submodule ? nullptr : nested_at(path)) {
      find_in_nested(*inner, path, within, state, search);
    } else {
      find_untracked_in(path, within, state, search);
    }
  }

  const RealRepository* nested_at(const std::string& folder) const {
    const std::string top = path::join(top_, folder);
    if (files_.type(top + "/.git") == FileType::missing) return nullptr;
    std::unique_ptr<RealRepository>& inner = nested_[folder];
    if (!inner) inner = std::make_unique<RealRepository>(top, time_limit_);
    return inner->exists() ? inner.get() : nullptr;
  }

  static void find_in_nested(const RealRepository& inner, const std::string& folder, std::string_view within,
                             State state, Search& search) {
    // The history of a linked worktree or a submodule lies elsewhere, but a nested clone holds its own.
    if (within.empty() && path::is_within(inner.folders_.own, inner.top_))
      search.add(folder + "/.git", state);
    const std::string outer_prefix = std::exchange(search.prefix, path::join(search.prefix, folder));
    inner.find_unsaved(within, search);
    search.prefix = outer_prefix;
  }

  RealMachine files_;
  std::string top_;
  std::chrono::nanoseconds time_limit_;
  GitFolders folders_;
  Refs refs_;
  mutable std::optional<Config> config_;
  mutable std::optional<Index> index_;
  mutable std::optional<Objects> objects_;
  mutable std::optional<StagedChanges> staged_;
  mutable std::optional<IgnoreRules> ignore_rules_;
  mutable std::unordered_map<const IndexEntry*, std::optional<State>> changes_;
  mutable std::unordered_map<std::string, std::vector<Entry>> listings_;
  mutable size_t listed_ = 0;
  mutable std::map<std::string, std::unique_ptr<RealRepository>> nested_;
};

}  // namespace

std::unique_ptr<Repository> open_repository(const std::string& top, std::chrono::nanoseconds time_limit) {
  auto repository = std::make_unique<RealRepository>(top, time_limit);
  if (!repository->exists()) return nullptr;
  return repository;
}

}  // namespace ambit::machine::git
