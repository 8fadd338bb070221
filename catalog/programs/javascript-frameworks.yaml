# The command-line tools of web and desktop frameworks.
# `npx @scope/cli` is looked up by its scope, so that is a name too.

.cli: &cli {does: nothing, other-options: harmless}
.build: &build {does: build, operands: run...}
.scaffold: &scaffold {does: build network-read, operands: create...}
.add: &add {does: build network-read, operands: package...}

next:
  <<: *cli
  values: -p --port -H --hostname
  options: {-o --output-file --outdir: write, --experimental-upload-trace: unknown}
  commands:
    dev build start lint export typegen experimental-analyze: *build
    info: external-read
    telemetry: {does: nothing, when: [{if: enable disable --enable --disable, also: external-write}]}
  pass: [next build, next dev -p 3001]
  stop: [next build ../other]

nuxt nuxi:
  <<: *cli
  options: {--cwd: cwd, --dotenv: read}
  commands:
    dev build generate preview prepare typecheck analyze cleanup test add info:
      <<: *build
      when: [{if: --tunnel, also: network-write}]
    init: {<<: *scaffold, when: [{if: -f --force, also: delete-unsaved}]}
    upgrade: *scaffold
    module: {commands: {add: *add, search: network-read}}
  pass: [nuxi typecheck]
  stop: [nuxi dev --tunnel]

astro:
  <<: *cli
  options: {--root: cwd, --config: run, --outDir: delete-tree}
  commands:
    dev build preview check sync info: build
    add: build network-read
    db: {commands: {verify: network-read, push execute: network-write deploy}}
    telemetry: external-write
    preferences: {commands: {list get: external-read}}
  pass: [astro check]
  stop: [astro db push --remote, astro build --outDir notes]

svelte-kit svelte-package remix react-router react-scripts craco vue-cli-service vinxi redwood:
  <<: *cli
  options: {--config: run, --dest -o --output: delete-tree}
  commands:
    sync dev start serve build watch test lint routes typegen reveal inspect: build
    vite:dev vite:build test:unit test:e2e: build
    deploy: network-write deploy
  pass: [svelte-kit sync, react-scripts test --watchAll=false]
  stop: [vue-cli-service build --dest ~/site, vue-cli-service build --dest notes]

ng angular:
  <<: *cli
  values: -c --configuration --project --base-href --port
  options: {--output-path: delete-tree, --directory: write, --karma-config --proxy-config: run}
  commands:
    build b serve s dev test t e2e e lint generate g extract-i18n cache: build
    version v: read
    run: {does: build, operands: task}
    new n: *scaffold
    add update: *add
    config analytics: {does: write, when: [{if: -g --global, also: external-write}]}
    deploy: network-write deploy
  pass: [ng test --watch=false, ng generate component search]
  stop: [ng deploy, ng build --output-path notes, npx @angular/cli new ~/web]

nest nestjs:
  <<: *cli
  options: {-c --config -p --path: run, -e --exec: program, --directory: write}
  commands: {build start generate g: build, info i: read, new n: *scaffold, add: *add}
  pass: [nest start --watch]
  stop: [nest new ~/api]

ember:
  <<: *cli
  options: {-o --output-path: delete-tree}
  commands:
    build b serve s test t generate g: build
    new init: *scaffold
    install i: *add
    deploy deploy:*: network-write deploy
  pass: [ember test]
  stop: [ember deploy production]

gatsby:
  <<: *cli
  commands: {develop build serve clean info: build, new: {<<: *scaffold, operands: create package}}
  pass: [gatsby build]
  stop: [gatsby new ~/site]

docusaurus:
  <<: *cli
  options: {--out-dir: delete-tree, --config: run}
  commands:
    start build serve clear swizzle write-translations write-heading-ids docs:version: *build
    deploy: network-write deploy
  pass: [docusaurus build]
  stop: [docusaurus deploy]

vitepress vuepress eleventy slidev:
  <<: *build
  other-options: harmless
  values: --base --port
  options: {--outDir --dest --out: delete-tree, --output: write, --config --input: run}
  when: [{if: --tunnel, also: network-write}]
  pass: [vitepress build docs]
  stop: [eleventy --output ~/site]

hexo:
  <<: *cli
  options: {--cwd: cwd}
  commands:
    generate g: {does: build, when: [{if: -d --deploy, also: network-write deploy}]}
    server s clean new list publish: build
    deploy d: network-write deploy
  pass: [hexo generate]
  stop: [hexo generate --deploy]

storybook build-storybook start-storybook test-storybook:
  does: build
  other-options: harmless
  values: -p --port
  options: {-o --output-dir: delete-tree, -c --config-dir: run}
  commands: {dev build doctor info: build, init upgrade automigrate: build network-read, add: *add}
  pass: [storybook build]
  stop: [storybook build -o ~/site]

chromatic:
  does: build network-write
  other-options: harmless
  when: [{if: --dry-run, instead: build network-read}]
  pass: [chromatic --dry-run]
  stop: [chromatic]

shadcn shadcn-ui shadcn-vue shadcn-svelte:
  <<: *cli
  options: {-c --cwd: cwd, -p --path --output: write}
  commands:
    init add migrate build: {does: build network-read, when: [{if: "http* @*", also: new-package}]}
    diff view search list info docs: read network-read
  pass: [shadcn add button]
  stop: ["shadcn add https://example.com/widget.json"]

create-vite create-next-app create-react-app create-astro create-vue create-expo-app:
  <<: *scaffold
  other-options: harmless
  values: -t --template -e --example --import-alias
  when:
    - {if: --overwrite --force, also: delete-unsaved}
    - {if: -e=http* --example=http* --template=*/*, also: new-package}
  pass: [create-vite web --template react-ts]
  stop: [create-next-app ~/web, create-vite . --overwrite]

electron electron-vite:
  <<: *build
  other-options: harmless
  options: {-r --require -c --config: run, --outDir: delete-tree}
  pass: [electron .]
  stop: [electron ../other]

electron-builder:
  does: build network-read
  other-options: harmless
  options: {-p --publish: text, --projectDir --project: cwd}
  when: [{if: -p publish, unless: -p=never, also: network-write publish}]
  pass: [electron-builder --linux --publish never]
  stop: [electron-builder -p always]

electron-forge:
  <<: *cli
  commands: {start package make: *build, init import: *scaffold, publish: network-write publish}
  pass: [electron-forge make]
  stop: [electron-forge publish]

tauri tauri-apps:
  <<: *cli
  options: {-r --runner: program, -o --output: write}
  commands:
    dev build bundle icon init info migrate add remove permission capability: build network-read
    android ios: {commands: {init dev build: build network-read}}
  pass: [tauri build --debug]
  stop: [tauri icon -o ~/icons]

wails:
  <<: *cli
  syntax: single-dash
  options: {-o -d: write, -compiler: program}
  commands: {dev build generate init: build network-read, doctor version: external-read, update: external-write}
  pass: [wails build]
  stop: [wails update]

vsce ovsx:
  <<: *cli
  options: {-o --out: write}
  commands:
    ls: read
    package pack: build
    show search get: network-read
    publish unpublish: network-write publish
    login logout: external-write
  pass: [vsce package]
  stop: [vsce publish minor]

web-ext wxt:
  <<: *cli
  options: {-s --source-dir -c --config: run, -a --artifacts-dir: write, -f --firefox: program}
  commands: {build lint run zip prepare clean: build, sign submit: network-write publish}
  when: [{if: --keep-profile-changes, also: external-write}]
  pass: [web-ext lint]
  stop: [web-ext sign]

hardhat:
  <<: *cli
  values: --network --grep
  options: {--config: run}
  commands:
    compile build test clean coverage check node typechain run: *build
    flatten: {does: build, operands: print...}
    verify: network-write deploy
    deploy ignition: {does: network-write deploy, when: [{if: --network=hardhat --network=localhost, instead: build}]}
  when: [{if: --network, unless: --network=hardhat --network=localhost, also: network-write deploy}]
  pass: [hardhat test]
  stop: [hardhat run scripts/seed.js --network mainnet]

forge:
  <<: *cli
  values: --match-test --match-contract --mt --mc
  options: {--root: cwd, -o --out --report-file: write, -f --fork-url --rpc-url: url}
  commands:
    build b compile test t fmt coverage snapshot inspect tree remappings doc lint config bind geiger: *build
    init: *scaffold
    update: build network-read
    selectors: {commands: {list collision find: build, upload: network-write}}
    clean: {does: write, options: {-o --out: delete-tree}}
    script: {does: build, operands: run text..., when: [{if: --broadcast --resume, also: network-write deploy}]}
    install: *add
    create verify-contract: network-write deploy
  pass: [forge test -vvv]
  stop: [forge script script/Token.s.sol --broadcast]
