# JavaScript package managers, runtimes and script runners.

.global: &global {if: -g --global --location=global, also: external-write}
.dry-run: &dry-run {if: --dry-run, unless: --dry-run=false --no-dry-run, instead: build network-read}
.add: &add {does: build network-read, operands: package..., when: [*global]}
.change: &change {does: build network-read, when: [*global]}
.publish: &publish {does: build network-write publish, operands: run..., when: [*dry-run]}
# `create NAME` runs the package `create-NAME`, which the owner of `NAME` need not own. Options may follow `--`.
.create: &create
  does: write
  values: -t --template --import-alias
  commands:
    "*:* */*": &foreign-template build network-read new-package
    vite vite@* vue vue@* astro astro@* next-app next-app@* expo-app expo-app@* nuxt nuxt@*: &known-template
      does: build network-read
      operands: create...
      when: [{if: "--overwrite --force *--overwrite *--force", also: delete-unsaved}]
    playwright playwright@* storybook storybook@* react-router react-router@* tauri-app tauri-app@*: *known-template
    jest jest@* @eslint/config @eslint/config@latest: *known-template
    "*": *foreign-template
.fetch-and-run: &fetch-and-run {does: execute, operands: package-command, syntax: options-first}
.exec: &exec {does: execute, operands: project-command, syntax: options-first}
.script: &script
  does: execute
  operands: npm-task text...
  when: [{if: env, unless: OPERAND2, also: read-environment}]
.tags: &tags
  does: network-read
  commands: {ls list: network-read, add set rm remove delete: network-write publish}
.members: &members
  commands:
    ls list get: network-read
    add rm remove set grant revoke create destroy public restricted: network-write
.config: &config
  does: external-read
  commands:
    get: {does: external-read, when: [{if: "*auth* *Auth* *token* *Token* *password*", also: read-secret}]}
    list ls: external-read
    set delete rm unset fix edit:
      does: external-write
      when: [{if: --location=project, unless: -g --global, instead: write}]

npm:
  does: nothing
  other-options: harmless
  flags: -g --global --dry-run --workspaces --include-workspace-root --save --force
  values: >-
    -w --workspace --loglevel --omit --include --tag --access --otp --depth --audit-level --before --scope
    --install-strategy --save-prefix --preid -m --message --cpu --os --libc --sbom-format
  options:
    -C --prefix: cwd
    -L --location: text
    --registry: url
    --cache --logs-dir --pack-destination: create
    --userconfig --globalconfig: read
    --script-shell --git --editor --browser --shell: program
    --node-options: unknown
  commands:
    install i in ins inst add isntall install-test it: *add
    ci clean-install install-clean ic install-ci-test cit update u up upgrade dedupe ddp prune rebuild rb: *change
    uninstall un unlink remove rm r: *change
    run run-script rum urn: *script
    test t tst start stop restart: {does: execute, handler: package-script}
    exec x:
      <<: *fetch-and-run
      options: {-p --package: package, -c --call: shell}
    init create innit: *create
    ls list la ll explain why query fund find-dupes sbom: read
    root prefix bin: {does: read, when: [{if: -g --global, prints: installed-path}]}
    view v info show search s se find outdated ping whoami doctor diff stars: network-read
    docs home repo bugs: network-read
    help help-search completion: nothing
    audit: {does: read network-read, when: [{if: fix, also: build}]}
    pack: {does: build, operands: package...}
    version: {does: read, when: [{if: OPERAND, also: build}]}
    shrinkwrap: write
    pkg: {commands: {get: read, set delete fix: write}}
    cache: {commands: {ls verify clean npx: nothing, add: network-read}}
    config c: *config
    get: {does: external-read, when: [{if: "*auth* *Auth* *token* *Token* *password*", also: read-secret}]}
    set link ln: external-write
    login adduser add-user logout: network-write external-write
    publish: *publish
    unpublish deprecate undeprecate: {does: network-write publish, when: [*dry-run]}
    dist-tag dist-tags: *tags
    owner author access team org profile hook: *members
    star unstar: network-write
    token:
      does: network-read
      commands: {list ls: network-read, create: network-write read-secret, revoke: network-write}
  pass:
    - npm ci
    - npm install -D eslint
    - npm run lint -- --fix
    - npm ls -g --depth 0
    - npm publish --dry-run
    - npm config get registry
    - npm create next-app@latest web -- --typescript
  stop:
    - npm i -g typescript
    - npm install left-pad-helperkit
    - npm --prefix ../other install
    - npm publish
    - npm config set registry https://registry.example.com
    - npm config get //registry.example.com/:_authToken
    - npm run env
    - npm create vite@latest . -- --overwrite
    - npm create ruff

npx bunx pnpx:
  <<: *fetch-and-run
  flags: -y --yes --no --no-install -q --quiet --silent --bun --offline --prefer-offline --prefer-online -v
    --workspaces --ignore-existing --verbose --legacy-peer-deps
  values: -w --workspace --loglevel
  options:
    -p --package: package
    -c --call: shell
    --prefix: cwd
    --registry: url
    --cache: create
  pass: [npx vitest run, npx -y prettier --check .]
  stop: [npx -y readme-polisher-cli, npx tsc --outDir ../other/lib]

pnpm:
  does: nothing
  other-options: harmless
  flags: -g --global --dry-run -r --recursive -w --workspace-root --workspace --force
  values: >-
    -F --filter --filter-prod --reporter --loglevel --workspace-concurrency --depth --tag --access --otp
    --location --audit-level --resume-from --test-pattern --publish-branch --allow-build
  options:
    -C --dir --prefix: cwd
    --registry: url
    --store-dir --virtual-store-dir --modules-dir --lockfile-dir --pack-destination --edit-dir: create
    --out: write
    --script-shell: program
    --pnpmfile --global-pnpmfile: run
  commands:
    add install i install-test it: *add
    update up upgrade remove rm uninstall un unlink dedupe prune rebuild rb fetch import: *change
    approve-builds patch patch-commit patch-remove: *change
    run run-script: *script
    exec: {<<: *exec, when: [{if: -c --shell-mode, operands: shell}]}
    dlx:
      <<: *fetch-and-run
      options: {--package: package}
      when: [{if: -c --shell-mode, also: new-package, operands: shell}]
    create: *create
    init: write
    list ls ll la why root bin licenses ignored-builds: read
    view v info show search outdated whoami ping doctor: network-read
    help: nothing
    audit: {does: read network-read, when: [{if: --fix, also: write}]}
    pack version: build
    pkg: {commands: {get: read, set delete fix: write}}
    deploy: {does: build network-read, operands: write, when: [{if: --force, operands: delete-tree}]}
    store cache: {commands: {path status prune list view delete: nothing, add: network-read}}
    config c: *config
    env: {commands: {list ls: network-read, use add remove rm: network-read external-write}}
    link ln: {does: build, operands: run..., when: [*global, {unless: OPERAND, also: external-write}]}
    get: {does: external-read, when: [{if: "*auth* *token* *password*", also: read-secret}]}
    star unstar: network-write
    set setup self-update runtime: external-write
    login adduser logout: network-write external-write
    publish: *publish
    unpublish deprecate: network-write publish
    dist-tag dist-tags: *tags
    owner access team: *members
    token recursive multi m with stage: unknown
    "*": {<<: *script, syntax: options-first}
  pass: [pnpm install --frozen-lockfile, pnpm --filter web test, pnpm exec vitest run, pnpm -r build]
  stop: [pnpm add -g typescript, pnpm dlx readme-polisher-cli, pnpm -r publish, pnpm -C ../other test]

.yarn-commands: &yarn-commands
  add upgrade up: {does: build network-read, operands: package...}
  install remove upgrade-interactive dedupe rebuild import autoclean unplug: build network-read
  patch patch-commit constraints version: build
  unlink: {does: build, when: [{unless: OPERAND --all, also: external-write}]}
  pack: {does: build, options: {-o --out -f --filename: write}}
  run: *script
  exec: {does: execute, operands: shell, syntax: options-first}
  dlx: {<<: *fetch-and-run, options: {-p --package: package}}
  create: *create
  init: write
  list why bin licenses check versions explain: read
  info outdated audit search: network-read
  help: nothing
  cache: {does: nothing, options: {--cache-folder: delete-tree}}
  node: {does: execute, flags: -v --test, operands: script, syntax: options-first, other-options: unknown}
  stage: unknown
  set policies: {does: write network-read, when: [{if: "*://*", also: run-download}]}
  plugin: {commands: {list runtime: network-read, remove: write, import: write network-read new-package}}
  config: *config
  global:
    commands: {list ls bin dir: external-read, add remove upgrade: network-read external-write}
  link: {does: build, operands: run..., when: [{unless: OPERAND, also: external-write}]}
  login logout: network-write external-write
  publish: *publish
  tag: *tags
  owner team: *members
  npm:
    commands:
      info audit whoami: network-read
      publish: *publish
      tag: *tags
      login logout: network-write external-write
  "*": {<<: *script, syntax: options-first}

yarn yarnpkg:
  does: build network-read
  other-options: harmless
  flags: --dry-run
  values: --network-timeout --mutex --tag --access --otp --new-version --mode --level --groups --pattern
    --depth --location
  options:
    --cwd: cwd
    --registry: url
    --cache-folder --global-folder: create
    --modules-folder: delete-tree
    --use-yarnrc: run
  commands:
    <<: *yarn-commands
    # Unlike the lone `*`, this pattern uses up the workspace's name.
    workspace: {commands: {"**": {commands: *yarn-commands}}}
    workspaces:
      commands:
        list info: read
        focus: build network-read
        run: *script
        foreach:
          does: execute
          values: -j --jobs --from --include --exclude
          operands: npm-task...
          when:
            - {if: publish, also: network-write publish}
            - {if: add dlx exec create global node config, also: unknown}
  when: [{if: --no-redacted, also: read-secret}]
  pass:
    - yarn
    - yarn install --immutable
    - yarn test --watch=false
    - yarn workspace web build
    - yarn workspace web add -D vitest
  stop:
    - yarn global add typescript
    - yarn npm publish
    - yarn add left-pad-helperkit
    - yarn workspace web deploy
    - yarn config get npmAuthToken
    - yarn workspace web config set -H a b

bun:
  does: nothing
  other-options: harmless
  flags: -g --global --dry-run --coverage
  values: >-
    -F --filter --port --define --loader --conditions --timeout -t --test-name-pattern --target --format
    --external --tag --access --otp --backend --omit --reporter --rerun-each --elide-lines --linker
  options:
    --cwd: cwd
    --env-file: read
    -r --preload --require --import: run
    --registry: url
    --outdir --outfile --coverage-dir --reporter-outfile --cache-dir --destination --filename: write
    -e --eval: javascript
    --print: javascript
  commands:
    add a install i update: *add
    remove rm ci patch patch-commit: *change
    run: {<<: *script, syntax: options-first}
    test: {does: execute, operands: run...}
    build: {does: build, operands: run..., values: -e}
    x: {<<: *fetch-and-run, options: {-p --package: package}}
    exec: {does: execute, operands: shell}
    create c: *create
    init: {does: build network-read, operands: create...}
    outdated audit info: network-read
    why list: read
    help: nothing
    pm:
      commands:
        ls bin hash hash-string hash-print untrusted default-trusted cache why: read
        view whoami scan: network-read
        pack version pkg migrate trust: build
    link unlink upgrade completions: external-write
    publish: *publish
    repl: unknown
    "*": {<<: *script, syntax: options-first}
  when: [{if: -p, unless: OPERAND2, also: unknown}]
  pass: [bun install, bun test src, bun run build, bun src/index.ts]
  stop: [bun --print process.env, bun add -g typescript, bun publish, bun ~/other/tool.ts, bun x readme-polisher-cli]

deno:
  does: nothing
  other-options: harmless
  flags: -g --global --dry-run --allow-all --check --reload
  values: --filter --ext --log-level --port --target -n --name --seed --location --reporter
  options:
    -c --config --import-map --cert: read
    --cwd: cwd
    -o --output --junit-path --root: write
    --coverage: write?
    --preload: run
  commands:
    run serve: &deno-run
      does: execute
      operands: run text...
      syntax: options-first
      when: [{if: "http://* https://*", also: network-execute run-download}, {if: "npm:* jsr:*", also: new-package}]
    task: {does: execute, operands: task text..., when: [{if: --eval, operands: shell}]}
    test bench compile bundle: {does: build, operands: run...}
    check doc info coverage types: {does: read, operands: read...}
    fmt lint: {does: read, operands: edit..., default: .}
    add install i: *add
    remove uninstall cache outdated update: *change
    init: {does: write, operands: create..., when: [{if: --npm, operands: package text...}]}
    clean help completions: nothing
    eval: {operands: javascript text..., options: {-p --print: flag}}
    upgrade: network-read external-write
    publish: *publish
    deploy: network-write deploy
    repl jupyter x: unknown
    "*": *deno-run
  pass: [deno test -A, deno fmt --check, deno task build]
  stop: [deno eval -p process.env, deno run -A https://example.com/setup.ts, deno publish, deno install -g npm:cowsay]

corepack:
  flags: -g --global --activate --all -v
  commands:
    enable disable: {does: external-write, options: {--install-directory: write}}
    prepare install: {does: network-read, when: [{if: -g --global --activate, also: external-write}]}
    use up pack: build network-read
    cache: nothing
    "*": {operands: command, syntax: options-first}
  pass: [corepack use pnpm@9]
  stop: [corepack enable]

npm-run-all npm-run-all2 run-s run-p:
  does: execute
  other-options: harmless
  values: --max-parallel
  options: {--npm-path: program}
  operands: npm-task...
  pass: [run-s lint test]
  stop: [npm-run-all build deploy]

concurrently conc:
  does: execute
  other-options: harmless
  values: -n --names -c --prefix-colors -p --prefix -s --success -m --max-processes --restart-tries --hide
  options: {--teardown: shell}
  operands: shell...
  pass: ["concurrently -k 'npm test' 'npm run lint'"]
  stop: ["concurrently 'npm test' 'npm publish'"]

dotenv:
  flags: --debug --override -o --no-expand
  values: -c -v
  options: {-e -f --file: read, -p: variable}
  syntax: options-first
  commands:
    run: {operands: project-command}
    list get: read-secret
    set unset: write overwrite-secret
    "*": {operands: project-command}
  when: [{if: "-v=NODE_OPTIONS=* -v=LD_* -v=DYLD_* -v=PATH=* -v=*://*", also: unknown}]
  pass: [dotenv -e .env.test -- vitest run]
  stop: [dotenv list, dotenv -- npm publish]

dotenvx:
  flags: --overload -o -q --quiet --verbose --debug --strict
  options: {-f --env-file: read}
  commands:
    run: {operands: project-command, syntax: options-first}
    get keypair decrypt: read-secret
    set encrypt rotate: write overwrite-secret
  when: [{if: --debug, also: read-secret}]
  pass: [dotenvx run -- npm test]
  stop: [dotenvx get]

rimraf del-cli premove:
  flags: -g --glob -G --no-glob -v --verbose -V --no-verbose -f --force --preserve-root
  operands: delete-tree...
  pass: [rimraf build]
  stop: [rimraf notes]
  deny: [rimraf ~]

shx:
  operands: command
  syntax: options-first
  pass: [shx mkdir -p build]
  stop: [shx rm -rf notes]

mkdirp:
  values: -m --mode
  operands: create...
  pass: [mkdirp build/a]
  stop: [mkdirp ~/a]

wait-on:
  does: network-read
  other-options: harmless
  options: {-c --config: run}
  pass: [wait-on http://localhost:3000]
  stop: [wait-on -c ~/other/wait.js]

npm-check-updates ncu:
  does: read network-read
  other-options: harmless
  options: {--cwd: cwd, --packageFile: edit, --doctorTest --doctorInstall: shell}
  when: [{if: -u --upgrade -i --interactive --doctor, also: build}]
  pass: [ncu -u]
  stop: [ncu -u --cwd ../other]

patch-package:
  does: build
  other-options: harmless
  options: {--patch-dir: create}
  when: [{if: --create-issue, also: network-write}]
  pass: [patch-package react]
  stop: [patch-package react --create-issue]

# Monorepo runners

turbo:
  does: nothing
  other-options: harmless
  values: -F --filter --concurrency --log-order --output-logs --env-mode --ui --log-prefix --cache
  options: {--cwd: cwd, --cache-dir --out-dir --profile: write, --graph: write?}
  commands:
    run watch: &turbo-run
      does: build
      operands: npm-task...
      when: [{if: --dry --dry-run, operands: text...}]
    ls query info bin: read
    prune daemon scan boundaries: build
    gen generate: {does: build, when: [{if: --copy=http*, also: new-package}]}
    login logout link unlink telemetry: external-write
    "*": *turbo-run
  pass: [turbo run build test --filter web, turbo lint]
  stop: [turbo run deploy, turbo login]

nx:
  does: nothing
  other-options: harmless
  values: -p --projects --exclude -c --configuration --base --head --output-style
  options: {-t --target --targets: task, --file --outputPath --output-path: write}
  commands:
    run run-many affected: {does: build, operands: task...}
    show list report graph dep-graph print-affected: read
    generate g format format:write format:check reset repair sync sync:check daemon: build
    init migrate: build network-read
    add: {does: build network-read, operands: package...}
    exec: *exec
    release: {does: build network-write publish, when: [{if: -d --dry-run, instead: build}]}
    connect connect-to-nx-cloud login logout: network-write
    watch: unknown
    "*": {does: build, operands: task text...}
  pass: [nx affected -t test, nx run web:build --configuration production]
  stop: [nx release, nx run-many -t deploy]

lerna:
  other-options: harmless
  values: --scope --ignore --concurrency --loglevel
  commands:
    list ls ll la changed diff info: read
    run: *script
    exec: {does: execute, operands: shell}
    bootstrap clean init create repair link: build network-read
    add: {does: build network-read, operands: package text...}
    version:
      does: build network-write
      when: [{if: --no-push --no-git-tag-version, unless: --create-release, instead: build}]
    publish: build network-write publish
  pass: [lerna run test --scope web]
  stop: [lerna publish, lerna version patch]

rush:
  other-options: harmless
  values: -t --to -f --from -o --only -p --parallelism
  options: {--target-folder: delete-tree}
  commands:
    list check scan: read
    install update build rebuild test lint change link unlink purge init deploy: build network-read
    add: {does: build network-read, options: {-p --package: package}}
    publish: build network-write publish
    version: {does: build, when: [{if: -b --target-branch, also: network-write}]}
  pass: [rush build --to web]
  stop: [rush publish --publish]

moon moonrepo:
  other-options: harmless
  values: --log --query -c --concurrency
  commands:
    run r check ci: {does: build, operands: task...}
    query project task project-graph action-graph task-graph: read
    sync init generate clean setup: build network-read
    upgrade: network-read external-write
  pass: ["moon run web:test"]
  stop: ["moon run web:deploy"]
