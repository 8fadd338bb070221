# JavaScript compilers, test runners, linters and bundlers. Their configuration files are code.

.builder: &builder {does: build, other-options: harmless, operands: run...}
.linter: &linter {does: execute, other-options: harmless, operands: read...}
.fix: &fix {if: --fix --fix-suggestions --fix-dangerously, operands: edit..., default: .}

# Compilers and loaders

tsc tsgo vue-tsc tspc:
  <<: *linter
  values: -t --target -m --module --moduleResolution --lib --jsx --types
  options:
    -p --project: run
    --outDir --outdir --outFile --outfile --declarationDir --tsBuildInfoFile --generateTrace: write
    --generateCpuProfile: write
  operands: run...
  syntax: single-dash
  when: [{unless: --noEmit -v, also: write}]
  pass: [tsc --noEmit -p ., tsc -b]
  stop: [tsc --outDir ../other/lib]

tsx ts-node ts-node-esm ts-node-dev tsnd vite-node jiti esno babel-node:
  does: execute
  other-options: harmless
  values: -O --compiler-options --compilerOptions --conditions --include --exclude --ignore
  options:
    -e --eval -p --print: javascript
    -r --require --import --loader: run
    -P --project --tsconfig --env-file: read
    --cwd --dir: cwd
  syntax: options-first
  commands:
    watch: {does: execute, operands: run text...}
    "*": {does: execute, operands: run text...}
  when: [{unless: OPERAND -e -p -v --test, also: unknown}]
  pass: [tsx src/index.ts --port 3000, tsx watch src/index.ts]
  stop: [ts-node ~/other/tool.ts]

nodemon:
  does: execute
  other-options: harmless
  values: -w --watch -e --ext -i --ignore -d --delay -s --signal
  options: {-x --exec: shell, --config -r --require: run, --cwd: cwd}
  operands: run text...
  pass: [nodemon src/index.js]
  stop: ["nodemon --exec 'npm publish'"]

babel swc:
  <<: *builder
  options: {-o --out-file -d --out-dir: write, --config-file: run}
  operands: print...
  when:
    - {if: [--delete-dir-on-start, -d], except: "-d=dist* -d=build* -d=./dist* -d=./build* -d=/tmp/*", also: unknown}
  pass: [babel src -d build]
  stop: [swc src -d ~/lib]

tsc-alias:
  <<: *builder
  options: {-p --project -r --replacer: run, --outDir --dir: write}
  pass: [tsc-alias -p tsconfig.json]
  stop: [tsc-alias --outDir ~/lib]

sass node-sass lessc:
  does: read
  other-options: harmless
  values: -s --style -I --load-path
  options: {-o --output: write, --plugin --importer --functions: run}
  operands: print write...
  when: [{if: "*:/* *:..* *:~*", also: unknown}]
  pass: [sass src/app.scss build/app.css]
  stop: [sass src/app.scss ~/app.css]

postcss tailwindcss:
  <<: *builder
  options: {-i --input: read, -o --output -d --dir: write, -c --config: run, --cwd: cwd}
  pass: [tailwindcss -i src/app.css -o build/app.css --minify]
  stop: [postcss src/app.css -o ~/app.css]

terser uglifyjs uglify-js cleancss html-minifier-terser:
  does: nothing
  other-options: harmless
  options: {-o --output --output-dir --name-cache: write}
  operands: print...
  pass: [terser src/app.js -o build/app.min.js]
  stop: [terser src/app.js -o ~/app.js]

node-gyp:
  <<: *builder
  does: build network-read
  options: {-C --directory: cwd, --python --make: program, --devdir: create}
  pass: [node-gyp rebuild]
  stop: [node-gyp rebuild -C ../other]

# Tests

vitest:
  <<: *builder
  values: -t --testNamePattern --reporter --project --pool --environment --shard --exclude --mode
  options:
    -c --config --dir: run
    -r --root: cwd
    --outputFile --outputFile.json --outputFile.junit --outputFile.html: write
    --coverage.reportsDirectory: delete-tree
  flags: --coverage --run
  pass: [vitest run src --coverage, vitest run -t '/api returns']
  stop: [vitest run --outputFile ~/report.json]

jest:
  <<: *builder
  flags: --coverage --watch --cache
  values: -t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns -w --maxWorkers
  options:
    -c --config --rootDir --roots --globalSetup --globalTeardown --setupFiles --runner: run
    --outputFile --coverageDirectory --cacheDirectory: write
  when: [{if: [--clearCache, --cacheDirectory], also: unknown}]
  pass: [jest --ci --coverage]
  stop: [jest --rootDir ../other]

mocha _mocha:
  <<: *builder
  values: -g --grep -f --fgrep -R --reporter -t --timeout -u --ui
  options: {-r --require --config --file: run}
  pass: [mocha -g /search/ tests]
  stop: [mocha -r ~/other/setup.js]

ava tap uvu jasmine karma qunit cucumber-js wdio testcafe web-test-runner wtr stryker tsd:
  <<: *builder
  values: -m --match --grep --filter --tags --name
  options: {--config --require --import: run, --output-file --output-dir: write}
  pass: [ava tests, karma start --single-run]
  stop: [jasmine ~/other/spec.js]

nyc c8:
  does: build
  other-options: harmless
  values: -r --reporter -x --exclude -n --include --lines --branches --functions --statements -e --extension
  options:
    -o --reports-dir --report-dir: write
    --temp-dir --temp-directory: delete-tree
    --cwd: cwd
    --require: run
  syntax: options-first
  commands:
    report check-coverage: build
    merge instrument: {does: build, operands: read write}
    "*": {does: build, operands: project-command}
  pass: [c8 -r text npm test, nyc report]
  stop: [nyc npm publish]

playwright playwright-core:
  does: nothing
  other-options: harmless
  values: >-
    -g --grep --grep-invert --project --reporter --workers -j --browser --device --viewport-size --timeout
    --wait-for-timeout --wait-for-selector --color-scheme --lang --timezone --user-agent --channel
  options: {-c --config: run, -o --output --save-storage --save-har: write}
  commands:
    test: {does: build, operands: run..., options: {--output: delete-tree}}
    merge-reports: {does: build, operands: run...}
    show-report show-trace: {does: read, operands: read...}
    install:
      does: network-read
      when: [{if: --with-deps chrome* msedge*, unless: --dry-run, also: system-write}]
    install-deps: {does: network-read system-write, when: [{if: --dry-run, instead: nothing}]}
    uninstall clear-cache: nothing
    screenshot pdf: {operands: url write}
    codegen open: {operands: url}
  pass: [playwright test --project chromium, playwright install chromium, playwright test --output test-results]
  stop: [playwright install --with-deps, playwright test --output notes]

cypress:
  other-options: harmless
  options: {-P --project: cwd, -s --spec -C --config-file: run}
  commands:
    run open: {does: build, when: [{if: --record, also: network-write}]}
    install: network-read
    verify info version cache: nothing
  pass: [cypress run --browser chrome]
  stop: [cypress run --record]

lighthouse:
  does: write
  other-options: harmless
  values: --output --only-categories --preset --form-factor --chrome-flags
  options: {--output-path: write, --config-path: run, --extra-headers: data}
  operands: url text...
  pass: ["lighthouse http://localhost:3000 --output json"]
  stop: ["lighthouse http://localhost:3000 --output-path ~/report.html"]

# Linters and formatters

eslint eslint_d oxlint xo standard tslint:
  <<: *linter
  flags: --cache
  values: --ext -f --format --rule --max-warnings --ignore-pattern
  options: {-c --config --rulesdir: run, -o --output-file --cache-location --suppressions-location: write}
  when: [*fix]
  pass: [eslint . --fix --max-warnings 0]
  stop: [eslint --fix ../other, eslint --cache --fix ../other]

stylelint:
  <<: *linter
  flags: --cache
  options: {-c --config --custom-formatter: run, -o --output-file --cache-location: write}
  when: [*fix]
  pass: [stylelint src/app.css --fix]
  stop: [stylelint --fix ~/other/app.css]

prettier:
  <<: *linter
  flags: --cache
  values: --parser --log-level --print-width --tab-width --trailing-comma --stdin-filepath
  options: {--config --plugin: run, --ignore-path: read, --cache-location: write}
  operands: print...
  when:
    - {if: -c --check -l --list-different, operands: read...}
    - {if: -w --write, operands: edit...}
  pass: [prettier --write ., prettier --check src]
  stop: [prettier --write ../other]

oxfmt:
  <<: *linter
  options: {-c --config: run, --ignore-path: read}
  when: [{unless: --check --list-different, operands: edit..., default: .}]
  pass: [oxfmt --check src]
  stop: [oxfmt ../other]

biome ultracite:
  does: nothing
  other-options: harmless
  options: {--config-path: read, --log-path --log-file --reporter-file: write}
  commands:
    check lint format ci search:
      does: read
      operands: read...
      when: [{if: --write --fix --apply --apply-unsafe, operands: edit..., default: .}]
    fix: {does: read, operands: edit..., default: .}
    init migrate: write
    version explain rage clean start stop doctor: nothing
  pass: [biome check --write .]
  stop: [biome format --write ../other]

dprint:
  other-options: harmless
  options: {-c --config: read, --plugins: package}
  commands:
    check output-file-paths output-resolved-config: {does: read, operands: read...}
    fmt init: {does: read, operands: edit..., default: .}
    upgrade: network-read external-write
  pass: [dprint fmt]
  stop: [dprint upgrade]

knip depcheck ts-prune publint attw size-limit type-coverage svelte-check syncpack sherif manypkg:
  <<: *builder
  options: {--config --tsconfig: run, --directory: cwd}
  when: [{if: exec run npm-tag, also: unknown}, {if: --allow-remove-files, also: delete-unknown}]
  pass: [knip --production, svelte-check --tsconfig ./tsconfig.json]
  stop: [knip --directory ../other, knip --fix --allow-remove-files]

madge depcruise dependency-cruiser jscpd:
  <<: *linter
  options: {--config --webpack-config: run, -i --image -f --output-to -o --output: write}
  pass: [madge --circular src]
  stop: [madge src --image ~/graph.svg]

license-checker:
  <<: *linter
  options: {--out --files: write}
  pass: [license-checker --summary]
  stop: [license-checker --out ~/licences.txt]

jscodeshift:
  <<: *builder
  options: {-t --transform: run}
  operands: edit...
  when: [{if: -t=http*, also: network-execute run-download}]
  pass: [jscodeshift -t scripts/rename.js src]
  stop: ["jscodeshift -t https://example.com/rename.js src"]

# Bundlers

vite:
  <<: *builder
  values: --base -m --mode --port -l --logLevel
  options: {-c --config: run, --outDir: delete-tree}
  pass: [vite build --base /app/, vite --port 5173, vite build --outDir dist]
  stop: [vite build --outDir ~/site, vite build --outDir notes --emptyOutDir]

webpack webpack-cli webpack-dev-server rspack rsbuild rslib:
  <<: *builder
  values: --mode --env --port --output-public-path
  options: {-c --config: run, -o --output-path: write, --json: write?}
  when: [{if: [--output-clean, -o], except: "-o=dist* -o=build* -o=./dist* -o=./build* -o=/tmp/*", also: unknown}]
  pass: [webpack --mode production]
  stop: [webpack -o ~/site]
  unknown: [webpack -o notes --output-clean]

rollup rolldown:
  <<: *builder
  options:
    -o --file -d --dir: write
    -i --input: run
    -p --plugin --configPlugin: run
    --watch.onStart --watch.onBundleStart --watch.onBundleEnd --watch.onEnd --watch.onError: shell
  pass: [rollup -c]
  stop: [rollup src/app.js -o ~/app.js]

esbuild:
  <<: *builder
  options: {--outfile --outdir --metafile --mangle-cache: write, --servedir: run}
  operands: print...
  pass: [esbuild src/app.ts --bundle --outfile=build/app.js]
  stop: [esbuild src/app.ts --outdir=../other]

tsup unbuild microbundle ncc parcel browserify:
  <<: *builder
  values: --format --public-url
  options:
    -d --out-dir --outDir --dist-dir -o --out --output --outfile --cache-dir: write
    --config: run
    --onSuccess --on-success: shell
  when: [{if: [--clean, -d], except: "-d=dist* -d=build* -d=./dist* -d=./build* -d=/tmp/*", also: unknown}]
  pass: [tsup src/index.ts --dts]
  stop: [parcel build src/index.html --dist-dir ~/site]

tsdown:
  <<: *builder
  values: -f --format
  options: {-d --out-dir: delete-tree, -c --config: run, --on-success: shell}
  pass: [tsdown src/index.ts -d dist]
  stop: [tsdown -d notes]

gulp grunt jake:
  <<: *builder
  options: {-f --gulpfile --gruntfile --jakefile --require: run, --cwd --base: cwd}
  operands: task...
  pass: [gulp build]
  stop: [grunt deploy]

# Generators

typedoc jsdoc api-extractor:
  <<: *builder
  options:
    --out --html: delete-tree
    --json -d --destination: write
    -c --config --configure --options --plugin: run
  pass: [typedoc src/index.ts --out build/docs]
  stop: [jsdoc src -d ~/docs]

graphql-codegen gql-gen orval openapi-ts relay-compiler lingui i18next plop hygen:
  <<: *builder
  options: {-c --config: run, -o --output --dest: write, --cwd: cwd}
  pass: [graphql-codegen --config codegen.ts]
  stop: [orval --output ~/client.ts]

openapi-typescript:
  does: read network-read
  other-options: harmless
  options: {-o --output: write}
  operands: read...
  pass: [openapi-typescript api.yaml -o src/api.ts]
  stop: [openapi-typescript api.yaml -o ~/api.ts]

svgo:
  does: read
  other-options: harmless
  options: {-o --output: write, -i --input -f --folder: edit, --config: run}
  operands: edit...
  pass: [svgo docs/logo.svg]
  stop: [svgo -f ~/Documents]

serve http-server live-server sirv json-server:
  does: execute
  other-options: harmless
  values: -p --port -l --listen -a --host
  operands: run...
  pass: [serve -s build -l 5000]
  stop: [http-server ~]

browserslist:
  does: read
  flags: --json --coverage --mobile-to-desktop
  values: --env
  when: [{if: --update-db, also: build network-read}]
  pass: [browserslist 'last 2 versions']
  stop: [browserslist > ~/browsers.txt]

flow:
  other-options: harmless
  commands: {check status focus-check coverage ls version start stop init: build}
  does: build
  pass: [flow check]
  stop: [cd ../other && flow init]

pa11y:
  does: nothing
  flags: -w --include-warnings --include-notices -d --debug
  values: -s --standard -r --reporter -e --runner -l --level -T --threshold -i --ignore -t --timeout
  options: {-S --screen-capture: write, -c --config: run}
  operands: url
  pass: ["pa11y http://localhost:3000"]
  stop: ["pa11y http://localhost:3000 -S ~/shot.png"]
