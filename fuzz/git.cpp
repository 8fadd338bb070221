#include <zlib.h>

#include "base/files.hpp"
#include "machine/git/ignore.hpp"
#include "machine/git/real_repository.hpp"
#include "machine/git_sandbox.hpp"
#include "target.hpp"

namespace ambit::fuzz {
namespace {

/// A checkout with packed and loose objects, deltas, and changes of each kind, made by the real git.
constexpr std::string_view kHistory = R"sh(
  export GIT_AUTHOR_DATE='1700000000 +0000' GIT_COMMITTER_DATE='1700000000 +0000'
  put .gitignore 'build/\n*.log\n!keep.log\n'
  for name in a b c d e f g h; do put "src/deep/$name"; git add .; git commit -qm "Add $name"; done
  git tag -am Tag v1 HEAD~2; git branch old HEAD~4; git gc -q
  put docs/plan; git add .; git commit -qm Plan
  put src/deep/a changed; put staged; git add staged; put untracked; put build/out
  git update-index --index-version 4; cp .git/index ../index-4; git update-index --index-version 2
)sh";

class Checkout {
 public:
  Checkout() { sandbox_.run(kHistory); }

  /// The one file that a glob matches.
  std::string find(std::string_view glob) const {
    return sandbox_.path(concat("repo/", trim(sandbox_.run(concat("ls ", glob)))));
  }

  /// An object with its header.
  std::string object(std::string_view revision) const {
    return sandbox_.run(concat("id=", revision, R"sh(; type=$(git cat-file -t $id)
      printf '%s %s\0' $type $(git cat-file -s $id); git cat-file $type $id)sh"));
  }

  void ask_everything() const {
    const auto repository = machine::git::open_repository(sandbox_.path());
    if (!repository) return;
    repository->unsaved("", [](auto...) { return false; });
    repository->tracked("src");
    repository->is_ignored("build/out", false);
    repository->current_branch();
    repository->is_kept_elsewhere("refs/heads/old");
  }

 private:
  testing::GitSandbox sandbox_;
};

const Checkout& checkout() {
  static const Checkout made;
  return made;
}

/// The input takes the place of one of the repository's files. Its seeds are the files that the globs match.
Target damaged(std::string_view name, const std::vector<std::string_view>& globs) {
  auto run = [globs, file = std::string()](std::string_view bytes) mutable {
    if (file.empty()) file = checkout().find(globs.front());
    overwrite(file, bytes);
    checkout().ask_everything();
  };
  auto originals = [globs] {
    std::vector<std::string> files;
    files.reserve(globs.size());
    for (const std::string_view glob : globs)
      files.push_back(read_file(checkout().find(glob), kMebibyte).value_or(""));
    return files;
  };
  return {name, run, originals};
}

/// The input is the content of a loose object. It is packed here, as no damaged stream would pass its
/// checksum.
Target loose_object(std::string_view name, std::string_view revision) {
  auto run = [revision, file = std::string()](std::string_view content) mutable {
    if (file.empty())
      file = checkout().find(concat("$(git rev-parse ", revision, " | sed 's,..,.git/objects/&/,')"));
    std::vector<Bytef> packed(compressBound(content.size()));
    uLongf size = packed.size();
    compress(packed.data(), &size, reinterpret_cast<const Bytef*>(content.data()), content.size());
    overwrite(file, {reinterpret_cast<const char*>(packed.data()), size});
    checkout().ask_everything();
  };
  return {name, run, [revision] { return std::vector{checkout().object(revision)}; }};
}

/// The first line is a path, and the others are patterns.
void match_patterns(std::string_view input) {
  const std::string_view path = take_until(input, '\n');
  machine::git::IgnorePatterns(input, false).ignores(path, false);
  machine::git::IgnorePatterns(input, true).ignores(path, true);
}

}  // namespace

Targets git_targets() {
  return {
      damaged("git-index", {".git/index", "../index-4"}),
      damaged("git-pack", {".git/objects/pack/*.pack"}),
      damaged("git-pack-index", {".git/objects/pack/*.idx"}),
      loose_object("git-commit", "HEAD"),
      loose_object("git-tree", "HEAD:"),
      damaged("git-refs", {".git/packed-refs"}),
      damaged("git-config", {".git/config", "../.gitconfig"}),
      {"git-ignore", match_patterns, seeds({"a/b/c.log\n# note\n/a/**/[b-c].*\n!*.log\\ \r\nb/\n**/a/**"})},
  };
}

}  // namespace ambit::fuzz
