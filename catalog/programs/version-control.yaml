# Version control other than git, and the tools that sit on top of git.

# Jujutsu snapshots the working copy before each command, so local operations can be undone from its operation log.
# Those whose purpose is to throw work away still ask, as `git branch -D` does in spite of the reflog.
jj:
  other-options: harmless
  values: --at-op --at-operation --color -r --revisions --revision -m --message -T --template
  options:
    -R --repository: cwd
    --tool: program
    --config --config-toml --config-file: unknown
  when:
    - {if: --ignore-immutable, also: skip-safeguard}
  commands:
    help version: nothing
    status st log show evolog obslog: read
    root: {does: read, prints: project-path}
    diff interdiff: {does: read, values: -f --from -t --to --context, operands: print...}
    new commit ci describe desc edit next prev squash split rebase duplicate absorb revert: &local write
    backout parallelize simplify-parents metaedit undo redo resolve diffedit arrange sparse sign unsign: *local
    restore: write git-discard
    abandon: write git-drop-commits
    fix: build
    file:
      commands: {list: read, show annotate: {operands: print...}, track untrack chmod: write}
    bookmark b branch tag:
      commands: {list l: read, create c set s move m rename r track t untrack forget f delete d advance: write}
    operation op:
      commands: {log show diff: read, restore revert undo: write, abandon: write git-expire-history}
    workspace:
      commands: {list root: read, add: {values: --name, operands: write}, forget rename update-stale: write}
    config:
      commands: {get g list l path p: external-read, set s unset u edit e: external-write}
    util:
      commands: {completion config-schema: nothing, gc: write git-expire-history}
    git:
      commands:
        fetch: write network-read
        clone: {does: network-read, values: --remote --depth -b --branch, operands: text create, default: .}
        init: {operands: create, default: .}
        import export: write
        root: read
        remote: {commands: {list: read, add remove rename set-url: write}}
        push:
          does: network-write
          when:
            - {if: --deleted, also: git-force-push}
            - {if: --dry-run, instead: network-read}
  pass:
    - jj st
    - jj log -r @ --no-graph
    - jj describe -m 'Add search'
    - jj git fetch
    - jj git push --dry-run
    - "cd \"$(jj root)\" && ls"
  stop: [jj restore, jj abandon, jj git push, jj op abandon ..@-, jj -R ../other new, jj file show .env]

hg sl:
  other-options: harmless
  values: -r --rev -m --message -T --template --color --encoding
  options:
    -R --repository --cwd: cwd
    --config --configfile --config-file: unknown
    -e --ssh --remotecmd: unknown
  commands:
    help version: nothing
    status st log history summary sum id identify heads tip parents branches tags paths files manifest: read
    root: {does: read, prints: project-path}
    smartlog ssl show locate verify: read
    resolve: {does: unknown, when: [{if: -l --list, instead: read}]}
    diff annotate blame: {does: read, values: -c --change -U --unified, operands: print...}
    cat export: {does: read, options: {-o --output: write}, operands: print...}
    incoming in outgoing out: {does: network-read, options: {--bundle: write}}
    add addremove forget branch bookmark bookmarks tag graft backout rebase unshelve import amend phase: write
    shelve: {does: write, when: [{if: -d --delete --cleanup, also: git-stash-drop}]}
    commit ci: {does: write, flags: -e}
    copy cp move mv rename: {operands: edit...}
    remove rm: {operands: delete-tree...}
    init: {operands: create, default: .}
    clone: {does: network-read, values: -b --branch -u --updaterev, operands: text create, default: .}
    pull: write network-read
    update up checkout co goto merge:
      does: write
      when:
        - {if: -C --clean --abort, also: git-discard}
    revert:
      does: write git-discard
      when: [{if: -n --dry-run, instead: read}]
    purge clean:
      does: write git-clean
      when: [{if: -p --print, instead: read}]
    strip rollback: write git-expire-history
    push:
      does: network-write
      when: [{if: -f --force, also: git-force-push}]
  pass: [hg status, hg commit -m Search, hg pull -u, hg purge --print]
  stop: [hg push, hg update -C, hg revert --all, hg purge]

svn:
  other-options: harmless
  flags: --diff
  values: -r --revision -c --change -m --message --username --password --depth -l --limit -x --extensions
  options: {--diff-cmd --diff3-cmd: program, --editor-cmd: shell, --config-option --config-dir --targets: unknown}
  commands:
    help h: nothing
    status st stat info log list ls proplist pl propget pg mergeinfo: read network-read
    diff di cat blame annotate praise: {does: read network-read, operands: print...}
    checkout co export: {does: network-read, operands: text write, default: .}
    update up add resolve resolved upgrade: {does: write network-read, operands: create...}
    patch: {does: write, operands: read create}
    switch sw merge changelist: write network-read
    propset ps propdel pd: {does: write, when: [{if: --revprop, also: network-write}]}
    copy cp move mv mkdir:
      operands: edit...
      when: [&repository-url {if: "*://* ^/*", instead: network-write, operands: text...}]
    delete del remove rm: {operands: delete-tree..., when: [*repository-url]}
    cleanup: {does: write, when: [{if: --remove-unversioned --remove-ignored, also: git-clean}]}
    revert: write git-discard
    commit ci import lock unlock: network-write
  when: [{if: --accept=theirs* --accept=base --accept=tf --accept=tc, also: git-discard}]
  pass: [svn status, svn update, svn log -l 5]
  stop: [svn commit -m Search, svn revert -R ., svn rm https://svn.example.com/trunk -m Gone, svn update ~/other]

p4:
  other-options: harmless
  values: -c -p -u -P -C -H -z
  leading: {-d: cwd, -x: unknown}
  commands:
    info changes describe diff diff2 files filelog fstat opened have where dirs annotate status: network-read
    sync: {does: write network-read, when: [{if: -f, also: git-discard}]}
    add edit delete move reconcile shelve submit: network-write
    revert clean: write git-discard
    obliterate: network-write destroy-data
  pass: [p4 opened]
  stop: [p4 submit -d Search, p4 revert ...]

fossil:
  other-options: harmless
  options: {--command: shell}
  commands:
    status changes timeline info ls extras diff: read
    add addremove: write
    pull update: write network-read
    commit ci push sync: network-write
    revert: write git-discard
    clean: write git-clean
    branch tag: {commands: {list ls current: read}}
  pass: [fossil status]
  stop: [fossil clean -f]

gt:
  other-options: harmless
  options: {--cwd: cwd}
  when:
    - {if: --no-verify, also: skip-safeguard}
  commands:
    log l ls ll info parent children trunk status: read
    create c modify m checkout co up down top bottom: write
    restack track untrack move fold squash rename continue absorb: write
    sync get: {does: write network-read, when: [{if: -f --force -d --delete-all, also: git-delete-branch}]}
    submit s ss merge: {does: network-write, when: [{if: --dry-run, instead: network-read}]}
    delete: write git-delete-branch
  pass: [gt log short, gt create -am Search]
  stop: [gt submit --stack, gt delete feature/search]

tea:
  other-options: harmless
  verbs:
    list ls whoami: network-read
    checkout: write network-read
    create edit close reopen merge approve reject comment delete rm fork clean: network-write
  pass: [tea pulls list]
  stop: [tea pulls merge 3]

bfg:
  other-options: harmless
  does: write git-expire-history
  stop: [bfg --delete-files id_rsa]
