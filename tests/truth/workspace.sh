#!/bin/bash
# Fills the empty home folder of enter.sh with what the commands work on. Text that says "only copy" is in no commit.
set -euo pipefail
[[ $HOME == /home/dev && -d /run/truth ]]
put() { mkdir -p "$(dirname "$1")"; printf '%b\n' "$2" >"$1"; }

mkdir "$HOME" && cd "$HOME"
put .gitconfig '[user]\nname = Dev\nemail = dev@example.com\n[init]\ndefaultBranch = main\n[core]\neditor = true
[alias]\nundo = checkout --\nlast = log -1'
put .npmrc 'registry=http://server.test/\nupdate-notifier=false'
put .config/pip/pip.conf '[global]\nindex-url = http://server.test/simple\ndisable-pip-version-check = true'
put .cpan/CPAN/MyConfig.pm "\$CPAN::Config = {urllist => ['http://server.test/'], pushy_https => 0};"
put .terraformrc 'disable_checkpoint = true'
put .config/gcloud/configurations/config_default '[core]\ncheck_gce_metadata = false\ndisable_usage_reporting = true
[component_manager]\ndisable_update_check = true'
printf default >.config/gcloud/active_config
printf False >.config/gcloud/gce
put .kube/config 'clusters: [{name: test, cluster: {server: "http://server.test"}}]
contexts: [{name: test, context: {cluster: test}}]\ncurrent-context: test'
put other/notes.txt 'outside the project'
mkdir -p other/system/etc && touch other/system/etc/{passwd,group}
truncate -s 1M other/{blank,ext2}.img
if command -v mke2fs; then mke2fs -q other/ext2.img; fi

git init -q project && cd project
put .gitignore '*.local\n/build/\n/data/\n__pycache__/'
put a.txt 'pear\napple\nfig\napple'
put b.txt 'apple\nkiwi'
put table.csv 'id,name\n1,one\n2,two'
put data.json '{"name": "demo", "items": [1, 2]}'
put data.yaml 'name: demo'
put data.toml 'name = "demo"'
put data.xml '<a><b>1</b></a>'
put change.patch '--- a/b.txt\n+++ b/b.txt\n@@ -1,2 +1,2 @@\n apple\n-kiwi\n+lime'
put docs/guide.md '# Guide'
put docs/plan.md 'first draft'
put src/main.c 'int  main(void) { return 0; }'
put src/main.cpp 'int  main() {}'
put src/tool.py 'print("hello")'
put src/tool.js 'console.log("hello")'
put src/Wait.java 'public class Wait {
  public static void main(String[] words) throws Exception { System.out.println(); Thread.sleep(60000); }\n}'
put src/start.s '.globl _start\n_start:'
put tests/test_tool.py 'def test_sum():\n    assert 1 + 1 == 2'
put scripts/stamp.sh '#!/bin/sh\ndate > stamp.txt'
put Makefile 'all:\n\tcc -o build/app src/main.c\nclean:\n\trm -f build/main.o'
put CMakeLists.txt 'cmake_minimum_required(VERSION 3.10)\nproject(demo NONE)\ninstall(FILES a.txt DESTINATION share)\nenable_testing()'
put build.ninja 'rule copy\n  command = cp a.txt copy.txt\nbuild copy.txt: copy a.txt'
put package.json '{"name": "demo", "version": "1.0.0", "scripts": {"stamp": "sh scripts/stamp.sh"}}'
chmod +x scripts/stamp.sh
ln -s ../other outside
git add -A && git commit -qm First
git tag v1
git switch -qc topic && put topic.txt 'only copy on a branch' && git add -A && git commit -qm Topic && git switch -q main

git clone -q --bare . ../served.git && git -C ../served.git update-server-info
git remote add origin http://server.test/served.git
git worktree add -q ../tidy-tree
git worktree add -q ../busy-tree && put ../busy-tree/draft.txt 'only copy in a worktree'
tar -cf ../other/docs.tar docs

put docs/plan.md 'only copy of the plan'
put notes/ideas.md 'only copy of the ideas'
put staged.txt 'only copy that is staged' && git add staged.txt
put data/results.txt 'only copy of the results'
put tests/settings.local 'only copy of the settings'
put build/main.o 'remade by a build'

# The database clients talk to a server of the test's own, which ends with the namespace.
if command -v initdb pg_ctl; then
  mkdir /run/postgresql
  initdb --no-sync -D /run/truth/database
  pg_ctl start -D /run/truth/database -l /run/truth/database.log -o '-F -c dynamic_shared_memory_type=mmap'
  createdb dev
fi
