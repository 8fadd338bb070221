// The commands that talk to another repository.

#include <algorithm>

#include "base/path.hpp"
#include "base/secrets.hpp"
#include "base/text.hpp"
#include "catalog/tables.hpp"
#include "effects/actions/files.hpp"
#include "effects/actions/network.hpp"
#include "effects/programs/git/checkout.hpp"
#include "effects/programs/git/handlers.hpp"
#include "effects/programs/git/worktrees.hpp"

namespace ambit::effects::git {
namespace {

constexpr std::string_view kFileScheme = "file://";

bool is_folder_address(std::string_view address) {
  return address.starts_with(kFileScheme) || address.starts_with('/') || address.starts_with('.');
}

/// Uses a repository that is given as a URL, a folder or a remote's name.
void use_repository(Process& process, const Value& address, Access access) {
  const std::string_view text = address.text;
  if (contains(text.substr(0, text.find('/')), "::")) {
    process.report().unknown("uses a remote helper, which may run any command");
  } else if (is_folder_address(text)) {
    const Value folder = address.with(text.substr(text.starts_with(kFileScheme) ? kFileScheme.size() : 0));
    access == Access::read ? list_path(process, folder) : write_path(process, folder, Writing::folder);
  } else if (is_remote_path(text)) {
    request(process, address, access);
  } else {
    use_network(process, access, text);
  }
}

/// The folder that `git clone` makes when it is given none.
Value folder_for(const Value& address, bool is_bare) {
  std::string_view name = address.text;
  for (const std::string_view suffix : {"/", ".git", "/"}) {
    if (name.ends_with(suffix)) name.remove_suffix(suffix.size());
  }
  name.remove_prefix(name.find_last_of("/:") + 1);
  if (has_hole(name)) return {any_name(), kGenerated};
  return {concat(name, is_bare ? ".git" : "")};
}

/// Works out which of a remote's branches a push overwrites or deletes.
class Push {
 public:
  explicit Push(Process& process) : process_(process), checkout_(process), config_(checkout_.config()) {
    refspecs_ = process.operand_values();
    if (refspecs_.empty()) {
      remote_ = {default_remote()};
    } else {
      remote_ = refspecs_.front();
      refspecs_.erase(refspecs_.begin());
    }
    is_mirror_ = has("--mirror") || config_.is_on(remote_setting("mirror"));
    if (refspecs_.empty()) add_default_refspecs();
  }

  void judge() {
    const Access access = has("-n --dry-run") ? Access::read : Access::write;
    const std::vector<std::string> urls = remote_urls();
    for (const std::string& url : urls) use_network(process_, access, mask_secrets(url));
    if (urls.empty()) use_repository(process_, remote_, access);
    if (has("-n --dry-run")) return;
    use_folder(process_, Access::write);  // The remote-tracking branches follow.
    const bool forces = is_mirror_ || has("-f --force --force-with-lease");
    for (const Value& refspec : refspecs_) {
      const bool deletes = has("-d --delete") || (refspec.text.starts_with(':') && refspec.text != ":");
      if (forces || deletes || has("--prune") || refspec.text.starts_with('+')) {
        report(destination_of(refspec), deletes ? "deletes " : "overwrites ",
               forces || deletes || refspec.text.starts_with('+'));
      }
    }
  }

 private:
  bool has(std::string_view options) const { return process_.invocation.has(options); }
  std::string remote_setting(std::string_view name) const {
    return concat("remote.", remote_.text, ".", name);
  }
  std::string branch_setting(std::string_view name) const {
    return concat("branch.", checkout_.branch(), ".", name);
  }

  std::string default_remote() const {
    if (has("--repo")) return std::string(process_.invocation.value("--repo"));
    for (const std::string& key :
         {branch_setting("pushRemote"), std::string("remote.pushDefault"), branch_setting("remote")}) {
      if (std::string remote = config_.get(key); !remote.empty() && remote != ".") return remote;
    }
    return "origin";
  }

  /// Where a named remote's pushes go, so that a policy can trust or deny the place. None if that is not
  /// certain.
  std::vector<std::string> remote_urls() const {
    const auto configures = [](const Step& step) {
      return std::count(step.words.begin(), step.words.end(), "config") > 0;
    };
    const std::vector<Step>& steps = process_.report().analysis().steps;
    constexpr size_t kMostSteps = 200;
    if (steps.size() > kMostSteps || std::any_of(steps.begin(), steps.end(), configures) ||
        has("--recurse-submodules") || has_hole(checkout_.branch())) {
      return {};
    }
    std::vector<std::string> urls = config_.all(remote_setting("pushurl"));
    if (urls.empty()) urls = config_.all(remote_setting("url"));
    const auto is_hosted_url = [](const std::string& url) {
      return is_remote_path(url) && !is_folder_address(url);
    };
    return std::all_of(urls.begin(), urls.end(), is_hosted_url) ? urls : std::vector<std::string>();
  }

  void add_default_refspecs() {
    const std::vector<std::string> configured = config_.all(remote_setting("push"));
    if (is_mirror_ || has("--all --branches")) {
      refspecs_ = {{"*"}};
    } else if (has("--tags")) {
      refspecs_ = {{"refs/tags/*"}};
    } else if (!configured.empty()) {
      for (const std::string& refspec : configured) refspecs_.push_back({refspec});
    } else if (const std::string rule = config_.get("push.default"); rule == "matching") {
      refspecs_ = {{":"}};
    } else {
      const std::string upstream =
          is_one_of(rule, {"upstream", "tracking"}) ? config_.get(branch_setting("merge")) : "";
      refspecs_ = {{upstream.empty() ? "HEAD" : upstream}};
    }
  }

  /// A branch's name, or a pattern with a star. Other refs keep their full names.
  std::string destination_of(const Value& refspec) const {
    std::string_view name = refspec.text;
    if (name.starts_with('+')) name.remove_prefix(1);
    if (name == ":" || name == "refs/*:refs/*") return "*";
    name.remove_prefix(name.rfind(':') + 1);
    if (is_one_of(name, {"HEAD", "@"}) || (refspec.has(kCurrentBranch) && name == any_name()))
      return checkout_.branch();
    for (const std::string_view prefix : {kBranches, std::string_view("heads/")}) {
      if (name.starts_with(prefix)) return std::string(name.substr(prefix.size()));
    }
    return std::string(name);
  }

  bool is_hosted() const {
    const std::string url = config_.get(remote_setting("url"));
    const std::vector<std::string>& local = process_.session.git.local_remotes;
    if (!url.empty()) return !is_folder_address(url);
    return !is_folder_address(remote_.text) &&
           std::find(local.begin(), local.end(), remote_.text) == local.end();
  }

  /// The default branch that the destination covers, or empty.
  std::string default_branch_in(const std::string& destination) const {
    const std::string recorded = checkout_.refs().default_branch(remote_.text);
    if (!recorded.empty()) return matches_stars(destination, recorded) ? recorded : "";
    for (const std::string_view usual : catalog::builtin().list("usual-default-branches").words) {
      if (matches_stars(destination, usual)) return std::string(usual);
    }
    return destination == checkout_.refs().default_branch("origin") ? destination : "";
  }

  void report(const std::string& destination, std::string_view verb, bool is_sure) {
    const std::string default_branch = is_sure && is_hosted() ? default_branch_in(destination) : "";
    const std::string remote = is_remote_path(remote_.text) ? host_of(remote_.text) : remote_.text;
    if (!default_branch.empty()) {
      process_.report().danger("overwrite-default-branch",
                               concat(verb, default_branch, ", the default branch of ", remote));
    } else {
      const bool is_named = !destination.empty() && !has_hole(destination);
      process_.report().danger("git-force-push",
                               concat(verb, is_named ? destination : "a branch", " on ", remote));
    }
  }

  Process& process_;
  Checkout checkout_;
  machine::git::Config config_;
  Value remote_;
  std::vector<Value> refspecs_;
  bool is_mirror_ = false;
};

}  // namespace

void clone(Process& process) {
  const std::vector<Value> operands = process.operand_values();
  if (operands.empty()) return;
  const Value& address = operands[0];
  const bool is_relative_folder =
      address.is_exact() && !is_remote_path(address.text) && !address.text.starts_with('/');
  use_repository(process, is_relative_folder ? address.with("./" + address.text) : address, Access::read);
  const Value folder =
      operands.size() > 1 ? operands[1] : folder_for(address, process.invocation.has("--bare --mirror"));
  make_checkout(process, folder);
  const std::optional<Place> place = resolve(process, folder);
  if (!place || (process.held & kDownload) == 0) return;
  // A fresh copy of the project is its own code.
  if (address.text != Checkout(process, process.session.world.project).config().get("remote.origin.url"))
    process.session.downloads.push_back(place->path);
}

void fetch(Process& process) {
  const std::vector<Value> operands = process.operand_values();
  use_repository(process, operands.empty() ? Value{"origin"} : operands[0], Access::read);
  for (const Value& refspec : operands) {
    // `+main:main` replaces a local branch, whatever it held.
    const size_t colon = refspec.text.rfind(':');
    const bool forced = refspec.text.starts_with('+') || process.invocation.has("--force");
    if (&refspec == operands.data() || colon == std::string::npos || !forced) continue;
    std::string local = replace_all(refspec.text.substr(colon + 1), "*", any_name());
    if (local.starts_with(kBranches)) local.erase(0, kBranches.size());
    if (!local.empty() && !local.starts_with("refs/")) Checkout(process).abandon_commits(local);
  }
}

void remote_add(Process& process) {
  const std::vector<Value> operands = process.operand_values();
  if (operands.size() != 2) return;
  if (is_folder_address(operands[1].text)) process.session.git.local_remotes.push_back(operands[0].text);
  // Whatever is in the address goes to that host with the next fetch.
  if (operands[1].has(kOrigins)) use_repository(process, operands[1], Access::read);
}

void push(Process& process) {
  Push(process).judge();
}

}  // namespace ambit::effects::git
