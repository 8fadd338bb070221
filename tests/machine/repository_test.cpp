#include <gtest/gtest.h>

#include <random>
#include <set>

#include "machine/git/config.hpp"
#include "machine/git/real_repository.hpp"
#include "machine/git/refs.hpp"
#include "machine/git_sandbox.hpp"
#include "machine/real_machine.hpp"

namespace ambit::machine::git {
namespace {

using testing::GitSandbox;
using Lines = std::set<std::string>;

constexpr const char* kFirstCommit =
    "put a; put b; put src/x.c; put src/y.c; put src/deep/z.c; put src.txt; put docs/d; put empty ''; ln -s "
    "a link;"
    "git add -A; git commit -qm first;";
constexpr const char* kMixedChanges =
    "put a changed; put src/x.c staged; put fresh/n; git add src fresh; put src/deep/new; rm b";
// Many similar trees, so that repacking stores HEAD's as a delta.
constexpr const char* kLongHistory =
    "for i in $(seq 60); do put src/file-$i; done; git add -A; git commit -qm many;"
    "for i in 1 2 3 4 5 6; do git rm -q src/file-$i; git commit -qm less; done;";

Lines our_status(const std::string& top, std::string_view path = "", const Repository::Skip& skip = {}) {
  constexpr const char* kStates[] = {"modified ", "conflicted ", "staged ", "untracked ", "ignored "};
  const Unsaved unsaved = open_repository(top, std::chrono::minutes(1))->unsaved(path, skip);
  Lines lines;
  for (const UnsavedFile& file : unsaved.files)
    lines.insert(kStates[static_cast<int>(file.state)] + file.path);
  if (!unsaved.complete) lines.insert("incomplete");
  return lines;
}

Lines gits_status(const GitSandbox& sandbox, std::string_view folder = "repo") {
  const std::string output = sandbox.run(
      "git --no-optional-locks -c core.fileMode=false status --porcelain -z -uall --ignored --no-renames",
      folder);
  Lines lines;
  for (const std::string_view line : split(output, {"\0", 1})) {
    const char* state = line[0] == '?'             ? "untracked "
                        : line[0] == '!'           ? "ignored "
                        : line[1] == 'U'           ? "conflicted "
                        : contains("MTA", line[1]) ? "modified "
                        : contains("MTA", line[0]) ? "staged "
                                                   : nullptr;
    if (state != nullptr) lines.insert(concat(state, line.substr(3)));
  }
  return lines;
}

struct Scenario {
  const char* name;
  std::string script;
  const char* init_options = "";
};

TEST(RealRepository, AgreesWithGitStatus) {
  const std::string first = kFirstCommit;
  const Scenario scenarios[] = {
      {"no commit yet", "put a; put b/c; git add a"},
      {"no index yet", "put a"},
      {"clean, and touched", first + "touch a src/x.c; chmod +x b"},
      {"mixed changes", first + kMixedChanges},
      {"SHA-256", first + kLongHistory + "git gc -q; touch docs/d;" + kMixedChanges,
       "--object-format=sha256"},
      {"index version 3", first + "put later; git add -N later;" + kMixedChanges},
      {"index version 4", first + "git update-index --index-version 4;" + kMixedChanges},
      {"offset deltas and packed refs", first + kLongHistory + "git gc -q --aggressive;" + kMixedChanges},
      {"id deltas",
       first + kLongHistory + "git -c repack.useDeltaBaseOffset=false repack -qadf;" + kMixedChanges},
      {"same size and time", first + "touch -r a ../then; put a X; touch -r ../then a"},
      {"racily clean", first + "touch -d tomorrow a; git add a; put a X; touch -d tomorrow a"},
      {"soft reset", first + "put src/x.c second; git commit -qam second; git reset -q --soft HEAD~"},
      {"detached", first + "git checkout -q --detach;" + kMixedChanges},
      {"changed types", first + "rm -r a docs link b; put a/inner; put docs; put link other; ln -s src b"},
      {"staged types", first + "rm -r a docs; put a/inner; put docs; git add -A"},
      {"renamed and unstaged", first + "git mv a moved; git rm -q --cached b; put empty full"},
      {"conflict", first + "git switch -qc side; put a 1; git commit -qam 1; git switch -q main; put a 2;"
                           "git commit -qam 2; ! git merge -q side"},
      {"odd names",
       first + "put 'a b/ü'; put '[x]'; git add -A; git commit -qm odd; put 'a b/ü' new; put 'q\"'"},
      {"ignore patterns",
       first +
           R"(put .gitignore '\357\273\277*.o\r\n!keep.o\n/top\nout/\n#c\n\\#h\ngen/**\n!gen/ok\n**/log/*.txt\nm/**/n\nsp  \nt\\ \n[k-l]?\ndocs\n';
          put src/.gitignore '!mine.o\n/here\n'; put .git/info/exclude 'local\n!wanted\n';
          put ../.config/git/ignore 'users\nwanted\n';
          for f in x.o keep.o src/mine.o src/x.o top src/top out/f out/keep.o src/out '#c' '#h' gen/f gen/ok gen/d/f \
            log/a.txt src/log/a.txt log/d/a.txt m/n m/1/2/n m/o sp 't ' t k1 k12 docs/new src/here src/deep/here \
            local users wanted; do put "$f"; done)"},
      {"excludes file from an include",
       first +
           R"(put ../more '[Core]\n excludesFile = "~/my list" ; note\n ignoreCase\n'; put '../my list' '*.TMP';
          git config --global include.path more; put x.tmp)"},
  };
  for (const Scenario& scenario : scenarios) {
    const GitSandbox sandbox(scenario.init_options);
    sandbox.run(scenario.script);
    EXPECT_EQ(our_status(sandbox.path()), gits_status(sandbox)) << scenario.name;
  }
}

TEST(RealRepository, AgreesWithGitStatusThroughRandomWork) {
  constexpr const char* kPaths[] = {"a", "b", "src/x.c", "src/deep/z.c", "src/deep/w.o", "new/f", "new/g.o"};
  constexpr const char* kSteps[] = {"put $f $n",           "put $f $n",          "rm -f $f",
                                    "git add -f $f",       "git add -A",         "git commit -m m",
                                    "git reset -- $f",     "git rm --cached $f", "git stash",
                                    "git repack -d",       "git checkout -- $f", "git reset --soft @~",
                                    "put .gitignore '*.o'"};
  std::mt19937 random(7);
  const GitSandbox sandbox;
  sandbox.run(kFirstCommit);
  for (int round = 0; round < 40; ++round) {
    std::string script;
    for (int step = 0; step < 4; ++step) {
      script += concat("f=", kPaths[random() % std::size(kPaths)], " n=", std::to_string(random() % 3), "; ",
                       kSteps[random() % std::size(kSteps)], " >/dev/null 2>&1 || :\n");
    }
    sandbox.run(script);
    ASSERT_EQ(our_status(sandbox.path()), gits_status(sandbox)) << script;
  }
}

TEST(RealRepository, ReadsLinkedWorktreesAndBorrowedObjects) {
  const GitSandbox sandbox;
  sandbox.run(concat(kFirstCommit, "git worktree add -q ../linked; git clone -q --shared . ../borrower"));
  for (const char* folder : {"linked", "borrower"}) {
    sandbox.run(kMixedChanges, folder);
    EXPECT_EQ(our_status(sandbox.path(folder)), gits_status(sandbox, folder)) << folder;
  }
  EXPECT_EQ(open_repository(sandbox.path("linked"))->current_branch(), "linked");
  EXPECT_EQ(our_status(sandbox.path()), Lines{});
}

TEST(RealRepository, LooksInsideSubmodulesAndNestedCheckouts) {
  const GitSandbox sandbox;
  sandbox.run(concat(kFirstCommit,
                     "git clone -q . ../library; git submodule -q add ../library lib; git commit -qm lib;"
                     "git worktree add -q trees/one; git clone -q ../library clone"));
  EXPECT_EQ(our_status(sandbox.path()), Lines{"untracked clone/.git"});
  sandbox.run("put lib/a changed; put trees/one/new");
  EXPECT_EQ(our_status(sandbox.path(), "lib"), Lines{"modified lib/a"});
  EXPECT_EQ(our_status(sandbox.path(), "lib/src"), Lines{});
  EXPECT_EQ(our_status(sandbox.path(), "trees"), Lines{"untracked trees/one/new"});
}

TEST(RealRepository, AnswersForOnePathAndSkipsWhatItIsToldTo) {
  const GitSandbox sandbox;
  sandbox.run(concat(kFirstCommit, kMixedChanges, "; put src.txt new; put .gitignore out; put out/d/f"));
  EXPECT_EQ(our_status(sandbox.path(), "src"), (Lines{"staged src/x.c", "untracked src/deep/new"}));
  EXPECT_EQ(our_status(sandbox.path(), "a"), Lines{"modified a"});
  EXPECT_EQ(our_status(sandbox.path(), "out/d"), Lines{"ignored out/d/f"});
  EXPECT_EQ(our_status(sandbox.path(), "nothing/here"), Lines{});
  EXPECT_EQ(our_status(sandbox.path(), "out/d", [](auto path, bool, auto) { return path == "out"; }),
            Lines{});
  const auto repository = open_repository(sandbox.path());
  EXPECT_TRUE(repository->is_ignored("out/not/yet", false));
  EXPECT_FALSE(repository->is_ignored("src", true));
  EXPECT_EQ(repository->tracked("src"), (std::vector<std::string>{"src/deep/z.c", "src/x.c", "src/y.c"}));
}

TEST(RealRepository, SeesChangesThatGitWasToldToOverlook) {
  const GitSandbox sandbox;
  sandbox.run(concat(kFirstCommit,
                     "git update-index --assume-unchanged a; git update-index --skip-worktree b;"
                     "put a mine; put b mine"));
  EXPECT_EQ(our_status(sandbox.path()), (Lines{"modified a", "modified b"}));
}

TEST(RealRepository, RunsNothingThatTheRepositoryConfigures) {
  const GitSandbox sandbox;
  sandbox.run(concat(kFirstCommit,
                     "put .git/info/attributes '* filter=spy'; touch a;"
                     "git config filter.spy.clean 'touch ran'; git config core.fsmonitor 'touch ran'"));
  EXPECT_EQ(our_status(sandbox.path()), Lines{});
  EXPECT_EQ(RealMachine().type(sandbox.path("repo/ran")), FileType::missing);
}

TEST(RealRepository, NeverCallsWhatItCannotReadClean) {
  for (const char* script :
       {"git update-index --split-index", "git sparse-checkout set --sparse-index docs",
        "mkdir .git/reftable", "truncate -s 100 .git/index", "put .git/index ''",
        "rm .git/index; mkfifo .git/index", "rm -rf .git/objects/??",
        "git gc -q; chmod u+w .git/objects/pack/*; truncate -s 20 .git/objects/pack/*.pack",
        "put .git/refs/heads/main nonsense"}) {
    const GitSandbox sandbox;
    sandbox.run(concat(kFirstCommit, script));
    EXPECT_TRUE(our_status(sandbox.path()).contains("incomplete")) << script;
  }
  const GitSandbox sandbox;
  sandbox.run(kFirstCommit);
  EXPECT_FALSE(open_repository(sandbox.path(), std::chrono::nanoseconds(0))->unsaved("", {}).complete);
  EXPECT_EQ(open_repository(sandbox.path("repo/src")), nullptr);
}

TEST(RealRepository, StillReportsAChangeWhenAnyByteOfTheIndexIsDamaged) {
  const GitSandbox sandbox;
  sandbox.run("put a; put d/b; git add -A; git commit -qm first; put d/b changed");
  const std::string index = read_file(sandbox.path("repo/.git/index"), kMebibyte).value_or("");
  const testing::TempFolder scratch;
  for (size_t at = 0; at < index.size(); ++at) {
    std::string damaged = index;
    damaged[at] = static_cast<char>(~damaged[at]);
    ASSERT_EQ(std::rename(scratch.write("index", damaged).c_str(), sandbox.path("repo/.git/index").c_str()),
              0);
    EXPECT_NE(our_status(sandbox.path()), Lines{}) << "byte " << at;
  }
}

TEST(RealRepository, KnowsWhichCommitsAnotherRefKeeps) {
  const GitSandbox sandbox;
  sandbox.run(concat(
      kFirstCommit,
      "save() { git commit -q --allow-empty -m $1; }; git branch behind; save 2; git switch -qc tagged;"
      "save 3; git tag -am v1 v1; git pack-refs --all; git switch -qc alone; save 4;"
      "git symbolic-ref refs/remotes/origin/HEAD refs/heads/alone"));
  const auto repository = open_repository(sandbox.path());
  for (const char* ref : {"refs/heads/behind", "refs/heads/main", "refs/heads/tagged", "HEAD"}) {
    EXPECT_TRUE(repository->is_kept_elsewhere(ref)) << ref;
  }
  EXPECT_FALSE(repository->is_kept_elsewhere("refs/heads/alone"));
  EXPECT_FALSE(repository->is_kept_elsewhere("refs/heads/absent"));
}

TEST(Refs, AreFoundLooseOrPacked) {
  const GitSandbox sandbox;
  sandbox.run(concat(kFirstCommit, "git tag v1; git branch -m trunk; git clone -q . ../clone"));
  const RealMachine machine;
  const Refs refs(machine, git_folders(machine, sandbox.path("clone")));
  EXPECT_EQ(refs.default_branch("origin"), "trunk");
  EXPECT_EQ(refs.resolve("refs/remotes/origin/HEAD") + "\n", sandbox.run("git rev-parse HEAD"));
  for (const char* name : {"trunk", "v1", "origin/trunk"}) EXPECT_TRUE(refs.knows(name)) << name;
  for (const char* name : {"main", "origin", "../../config"}) EXPECT_FALSE(refs.knows(name)) << name;
}

TEST(Config, ReadsValuesAsGitDoes) {
  const GitSandbox sandbox;
  sandbox.run(R"(cat >>.git/config <<'END'
[Alias] one = log --oneline   # comment
	TWO = "!echo \"a;b\" # kept " tail
	three = first \
second\tthird\\
; alias.four = no
[remote "My \"Fork\""]
	url = one
	url = two
[old.Style]
	key=value
END
)");
  const RealMachine machine;
  const Config config(machine, Environment::of_this_process(), git_folders(machine, sandbox.path()));
  for (const char* key : {"alias.one", "alias.two", "ALIAS.three", "alias.four", "remote.My \"Fork\".url",
                          "remote.my \"fork\".url", "old.style.key", "user.email"}) {
    std::string ours;
    for (const std::string& value : config.all(key)) ours += value + "\n";
    EXPECT_EQ(ours, sandbox.run(concat("git config --get-all ", shell_quote(key), " || :"))) << key;
  }
}

}  // namespace
}  // namespace ambit::machine::git
