# Task runners, file watchers and version managers.

.install: &install network-read external-write
.exec: &exec {does: execute, operands: project-command, syntax: options-first}
.settings: &settings {does: external-read, prints: settings}
.show-or-set: &show-or-set {does: external-read, when: [{if: OPERAND, also: external-write}]}

make gmake bmake mingw32-make:
  does: build
  other-options: harmless
  values: -W --what-if -o --old-file
  options:
    -C --directory: cwd
    -f --file --makefile -I --include-dir: run
    -j --jobs -l --load-average -O --output-sync: text?
    -E --eval: unknown
    DESTDIR= PREFIX= prefix=: create
    SHELL=: program
  operands: make-task...
  when:
    - {if: install uninstall install-strip altinstall modules_install, unless: DESTDIR=* PREFIX=* prefix=*, also: external-write}
    - {if: flash upload, also: system-write}
    - {if: -f=- -f=/dev/stdin, also: unknown}
    - {if: -n --dry-run --just-print --recon -q --question, instead: execute, operands: text...}
  pass: [make -j8, make test V=1, make -n deploy, make install DESTDIR=/tmp/stage]
  stop: [make deploy, make install, make -C ../other]

just:
  does: build
  other-options: harmless
  values: --color --dump-format --list-heading --list-prefix
  options:
    -f --justfile: run
    -d --working-directory: cwd
    -E --dotenv-path: read
    --shell --chooser: program
    -c --command --shell-arg: unknown
  operands: just-task...
  when:
    - {if: -l --list --summary -s --show --dump -n --dry-run --variables, instead: execute, operands: text...}
    - {if: -g --global-justfile, also: external-execute}
  pass: [just test, just --show deploy]
  stop: [just deploy, just -f ../other/justfile build]

task go-task:
  does: build
  other-options: harmless
  values: -o --output -C --concurrency
  options: {-d --dir: cwd, -t --taskfile: run}
  operands: task...
  when:
    - {if: -l --list -a --list-all --summary -n --dry --status, instead: execute, operands: text...}
    - {if: -g --global, also: external-execute}
    - {if: -t=http*, also: network-execute run-download}
    - {if: -i --init, operands: create}
  pass: [task lint test, task --list]
  stop: [task deploy]

earthly:
  does: build network-read
  other-options: harmless
  operands: task text...
  when:
    - {if: --push, also: network-write publish}
    - {if: prune bootstrap config account secret*, also: unknown}
    - {if: "*.com/*+* *.org/*+*", also: new-package}
  pass: [earthly +test]
  stop: [earthly --push +image]

watchexec:
  does: read
  flags: -r --restart -c --clear -q --quiet -p --postpone --no-vcs-ignore
  values: -e --exts -f --filter -i --ignore -d --debounce -s --signal
  options: {-w --watch: list, --workdir: cwd}
  operands: shell
  syntax: options-first
  pass: [watchexec -e py pytest]
  stop: [watchexec npm publish]

hyperfine:
  other-options: harmless
  values: -w --warmup -r --runs -m --min-runs -M --max-runs -n --command-name -u --time-unit --style --sort
  options:
    -p --prepare -s --setup -c --cleanup -C --conclude --reference: shell
    --export-json --export-csv --export-markdown --export-asciidoc --export-orgmode --output: write
    --input: read
    -S --shell: program
    -L --parameter-list -P --parameter-scan: unknown
  operands: shell...
  pass: ["hyperfine -w 3 'ls src' 'ls docs'"]
  stop: ["hyperfine --prepare 'rm -rf notes' 'make test'"]

foreman honcho overmind hivemind:
  other-options: harmless
  options: {-f --procfile: run, -e --env: read, -d --root: cwd}
  commands: {start s check: execute, run: *exec}
  pass: [foreman start -f Procfile.dev]
  stop: [foreman run npm publish]

# Version managers. What they install lies outside the project and serves other projects too.

mise rtx:
  does: nothing
  other-options: harmless
  values: -E --env -j --jobs
  options: {-C --cd: cwd}
  commands:
    run r watch w: {does: build, operands: mise-task text..., when: [{if: -n --dry-run, operands: text...}]}
    exec x:
      does: execute
      options: {-c --command: shell}
      operands: package... project-command
    which where: {does: external-read, prints: installed-path}
    ls list current doctor dr bin-paths version v help completion tool: external-read
    activate hook-env: *settings
    ls-remote latest outdated registry search: network-read
    tasks t task:
      does: read
      commands: {ls info deps validate: read, run r: {does: build, operands: mise-task text...}}
    config cfg settings plugins p alias tool-alias shell-alias:
      does: external-read
      commands: {ls list get: external-read, ls-remote: network-read, "*": external-write}
    install i: {does: read network-read, operands: package...}
    use u: {does: write network-read, operands: package..., when: [{if: -g --global, also: external-write}]}
    fmt lock: write
    reshim cache: nothing
    env e: execute read-environment
    set:
      does: write
      options: {--file: edit}
      when: [{unless: "*=*", also: read-environment}, {if: -g --global, also: external-write}]
    unset: {does: write, options: {-f --file: edit}, when: [{if: -g --global, also: external-write}]}
    token: read-secret
    trust: {does: external-write, when: [{if: --show, instead: external-read}]}
    uninstall unuse rm remove upgrade up prune self-update implode link sync global install-into: *install
    en shell sh generate tool-stub mcp: unknown
    "*": {does: build, operands: mise-task text...}
  pass: [mise run test, mise exec -- go test ./..., mise install, mise ls]
  stop: [mise use -g node@22, mise run deploy, mise exec -- npm publish, mise set API_KEY]

asdf:
  other-options: harmless
  commands:
    current list which where info version help shimversions reshim: external-read
    latest list-all plugin-list plugin-list-all: network-read
    exec: *exec
    install: {does: read network-read, when: [{if: OPERAND, also: external-write}]}
    local set: {does: write, when: [{if: -u --home -p --parent, also: external-write}]}
    plugin: {commands: {list: external-read, add remove update: *install}}
    global uninstall update plugin-add: *install
  pass: [asdf current, asdf install]
  stop: [asdf global nodejs 22.1.0]

nvm fnm:
  does: nothing
  other-options: harmless
  commands:
    use deactivate: nothing
    env: *settings
    ls list current which version: external-read
    ls-remote list-remote version-remote: network-read
    exec:
      values: --using
      syntax: options-first
      commands:
        1* 2* v1* v2* lts/* default stable: {operands: project-command}
        "*": {operands: command}
    run: {operands: text script, syntax: options-first}
    alias: {does: external-read, when: [{if: OPERAND2, also: external-write}]}
    install i: {does: read network-read, when: [{if: OPERAND --lts --latest, also: external-write}]}
    uninstall unalias default install-latest-npm reinstall-packages: *install
  pass: [nvm use 22, fnm list, nvm exec 22 npm test]
  stop: [nvm alias default 22, nvm exec 22 rm -r notes]

pyenv rbenv nodenv goenv jenv plenv:
  other-options: harmless
  commands:
    version versions version-name whence shims commands rehash shell latest help: external-read
    which prefix root: {does: external-read, prints: installed-path}
    # Without the dash, rbenv edits the shell's start-up file.
    init virtualenv-init: {<<: *settings, when: [{unless: "- --path", also: persistence}]}
    virtualenvs activate deactivate: external-read
    exec: *exec
    local: {does: read, when: [{if: OPERAND --unset, also: write}]}
    global: *show-or-set
    install: {does: *install, when: [{if: -l --list -L --list-all, instead: external-read}]}
    uninstall virtualenv virtualenv-delete update add remove: *install
  pass: [pyenv versions, rbenv local 3.3.0, pyenv install --list, "eval \"$(pyenv init -)\""]
  stop: [pyenv global 3.12, rbenv uninstall 3.1.0, rbenv init]

volta:
  other-options: harmless
  values: --node --npm --yarn --pnpm
  commands: {list which: external-read, pin fetch: write network-read, run: *exec, install uninstall setup: *install}
  pass: [volta pin node@22]
  stop: [volta install typescript]

sdk rvm:
  other-options: harmless
  commands:
    list ls current version home info use env: {does: external-read, when: [{if: --default install do, also: external-write}]}
    install i uninstall rm remove default upgrade selfupdate get implode: *install
  pass: [sdk current java]
  stop: [sdk install java 21-tem]

ghcup juliaup elan tfenv tgenv swiftly:
  other-options: harmless
  commands:
    list status show whereis which version-name list-remote: external-read
    toolchain: {commands: {list: external-read, install uninstall link: *install}}
    install add rm remove uninstall set default use update upgrade nuke self: *install
  pass: [ghcup list]
  stop: [juliaup default 1.10]

direnv:
  commands:
    status version: external-read
    hook: *settings
    reload: execute
    exec: {operands: run command, syntax: options-first}
    export dump: execute read-environment
    allow permit grant deny block revoke prune: external-write
  pass: [direnv status, direnv exec . make test]
  stop: [direnv allow]

devbox devenv:
  other-options: harmless
  commands:
    install update init generate build test: build network-read
    run: *exec
    add: {does: build network-read, operands: package...}
    info list search version: network-read
    global: *install
    shellenv: *settings
  pass: [devbox run test]
  stop: [devbox global add ripgrep]
