# The tool chains of further languages. Code given on the command line is unknown.

.fetch: &fetch build network-read
.project: &project {does: build network-read, operands: run...}
.add: &add {does: build network-read, operands: package...}
.exec: &exec {does: execute, operands: project-command, syntax: options-first}
.needs-script: &needs-script {unless: OPERAND -v -V, also: unknown}
.compiler: &compiler {does: build, other-options: harmless, syntax: single-dash, operands: run...}

# Erlang, Elixir and Gleam

mix:
  does: build
  other-options: harmless
  values: --only --exclude --include --seed
  commands:
    test compile format credo dialyzer xref coveralls* sobelow: *project
    docs: {does: build, options: {-o --output: write}}
    deps deps.* hex.outdated hex.info hex.search hex.audit hex.build: *fetch
    # A release is only assembled on disk.
    release release.init phx.digest assets.*: {does: build, options: {--path: write}}
    new phx.new: {does: build network-read, operands: create}
    run: {does: build, operands: run text..., options: {-e --eval: unknown}}
    ecto.drop ecto.reset ecto.rollback ash.reset ash.rollback ash.tear_down: build destroy-data
    hex.publish hex.retire hex.owner: {does: network-write publish, when: [{if: --dry-run, instead: build}]}
    local.* archive.install archive.uninstall escript.install escript.uninstall: external-write
    hex.user hex.config hex.repo hex.organization: external-write
    ash_*.drop ash_*.rollback: build destroy-data
    igniter.install: *add
    cmd: {operands: shell, syntax: options-first}
    eval: unknown
    do:
      does: build
      operands: task...
      when: [{if: "ecto.drop* ecto.reset* ecto.rollback* ash* hex.* archive.* cmd eval run", also: unknown}]
    "*": {does: build, operands: task text...}
  pass: [mix deps.get, mix test --only search, mix ecto.migrate, mix release]
  stop: [mix ecto.reset, mix hex.publish, mix archive.install hex phx_new, mix ash_postgres.drop]

elixir iex escript:
  does: execute
  flags: -v --no-halt
  values: --sname --name --cookie
  options: {-r: run, -S: command, -e --eval: unknown}
  syntax: options-first
  operands: run text...
  when: [{unless: OPERAND -v -S, also: unknown}]
  pass: [elixir scripts/report.exs, iex -S mix test]
  stop: [elixir ~/other/tool.exs]

elixirc erlc dialyzer:
  <<: *compiler
  options: {-o --output_plt: write, -I -pa: list}
  pass: [erlc -o build src/search.erl]
  stop: [elixirc -o ~/ebin lib/search.ex]

rebar3:
  does: build network-read
  other-options: harmless
  when: [{if: hex publish, also: network-write publish}, {if: local, also: external-write}, {if: shell, also: unknown}]
  pass: [rebar3 eunit]
  stop: [rebar3 hex publish]

gleam:
  other-options: harmless
  commands:
    build check test run dev format fix clean deps update remove export new: *project
    add: *add
    docs: {commands: {build: build, publish remove: network-write publish}}
    publish hex: network-write publish
  pass: [gleam test]
  stop: [gleam publish]

# Haskell, OCaml and their kin

cabal:
  other-options: harmless
  options:
    --builddir --installdir -o --output-directory -d --destdir: write
    --project-dir: cwd
    -w --with-compiler: program
  commands:
    build test run bench haddock configure freeze sdist check init get v2-build v2-test v2-run: *fetch
    v2-haddock v2-bench v2-configure v2-freeze new-build new-test new-run: *fetch
    clean v2-clean: {does: write, options: {--builddir: delete-tree}}
    update v2-update list info outdated list-bin path: network-read
    exec: *exec
    install v2-install user-config: network-read external-write
    upload: network-write publish
  pass: [cabal test all]
  stop: [cabal upload --publish, cabal install hlint]

stack:
  other-options: harmless
  values: --resolver --ghc-options --test-arguments --ta
  options: {--stack-yaml: run, --exec: shell, --local-bin-path: write, --package: package}
  commands:
    build test run bench haddock clean purge setup init new sdist update: *fetch
    path ls list-dependencies query ide dot: read
    exec: *exec
    install upgrade config: network-read external-write
    upload: network-write publish
  when: [{if: --copy-bins --copy-compiler-tool, also: external-write}, {if: "*://*", also: new-package}]
  pass: [stack test --fast]
  stop: [stack install]

ghc runghc runhaskell:
  <<: *compiler
  options: {-o -odir -hidir -outputdir: write, -e -pgmF: unknown}
  when: [{if: --interactive, also: unknown}]
  pass: [ghc -O2 -o build/app src/Main.hs]
  stop: [ghc -o ~/bin/app src/Main.hs]

hlint ormolu fourmolu stylish-haskell ocamlformat elm-format erlfmt:
  does: read
  other-options: harmless
  options: {-o --output: write, -m --mode: text}
  operands: edit...
  when: [{if: --check -m=check, operands: read...}]
  pass: [ormolu --mode inplace src/Main.hs]
  stop: [ocamlformat -i ../other/main.ml]

dune:
  other-options: harmless
  options: {--root: cwd, --build-dir --prefix --destdir: write}
  commands:
    build test runtest fmt promote promotion init describe pkg: build
    clean: {does: write, options: {--build-dir: delete-tree}}
    exec: *exec
    install uninstall: {does: build, when: [{unless: --prefix, also: external-write}]}
  pass: [dune build @all, dune exec ./bin/main.exe]
  stop: [dune install]

opam:
  other-options: harmless
  values: --switch
  commands:
    list show info search lint: external-read
    var: {does: external-read, when: [{if: "*=*", also: external-write}]}
    env: {does: external-read, prints: settings}
    update: network-read
    exec: *exec
    install: {does: build network-read, operands: package..., when: [{unless: --deps-only, also: external-write}]}
    switch: {does: external-read, when: [{if: OPERAND, unless: list show list-available, also: external-write}]}
    init remove upgrade pin reinstall repository: network-read external-write
    publish: network-write publish
  pass: [opam install . --deps-only, opam exec -- dune build]
  stop: [opam switch create 5.2.0]

ocamlc ocamlopt ocamlfind ocamlbuild coqc agda idris2:
  <<: *compiler
  flags: -opaque -open -output-obj
  options: {-o: write, -I: list, -pp -ppx: shell}
  when: [{if: install remove --install, also: external-write}]
  pass: [ocamlfind ocamlopt -package str src/main.ml -o build/app]
  stop: [ocamlopt src/main.ml -o ~/bin/app]

lake:
  other-options: harmless
  options: {-d --dir: cwd}
  commands:
    build test lint update clean exe init new: *fetch
    env: *exec
    upload: network-write publish
  when: [{if: [cache, put put!], also: network-write}]
  pass: [lake build]
  stop: [lake upload v1]

elm:
  other-options: harmless
  options: {--output --docs: write}
  commands: {make init reactor bump diff: *project, install: *add, publish: network-write publish}
  pass: [elm make src/Main.elm --output build/app.js]
  stop: [elm publish]

spago rescript:
  does: build
  other-options: harmless
  commands: {build test run bundle clean format docs watch: *fetch, install: *add, publish: network-write publish}
  pass: [spago test]
  stop: [spago publish]

# Systems languages

zig:
  other-options: harmless
  syntax: single-dash
  values: -target -O -D --test-filter --summary
  options: {-p --prefix --cache-dir -femit-bin -o: write, --build-file: run, --test-cmd: program}
  commands:
    build: {does: build network-read, operands: task...}
    test run build-exe build-lib build-obj: {does: build, operands: run...}
    cc c++ translate-c ast-check: {does: read write, operands: read...}
    fmt: {operands: edit...}
    init: write
    fetch: {does: write network-read, operands: package}
    version env targets zen: nothing
  pass: [zig build test -Doptimize=ReleaseSafe, zig fmt src]
  stop: [zig build --prefix /usr/local]

nim:
  other-options: harmless
  syntax: single-dash
  options: {-o --out --outdir: unknown, --eval: unknown}
  commands: {c cpp js r compile check doc e: {does: build, operands: run text...}}
  pass: [nim c -r src/main.nim]
  stop: [nim r ~/other/tool.nim]

dub shards: &systems-packager
  does: build
  other-options: harmless
  commands: &systems-commands
    build test run check clean update init describe lint list: *fetch
    add fetch: *add
    install: {does: build network-read, when: [{if: OPERAND --prefix, also: external-write}]}
    publish: network-write publish
  pass: [dub test]
  stop: [shards install --prefix ~/lib]

# These install the project itself, into the home folder.
nimble fpm:
  <<: *systems-packager
  commands:
    <<: *systems-commands
    install:
      does: build network-read external-write
      when: [{if: -d --depsOnly, unless: OPERAND, instead: build network-read}]
  pass: [nimble install -d]
  stop: [nimble publish, fpm install]

crystal odin:
  other-options: harmless
  options: {-o --output: write}
  commands: {build run spec test check docs tool: {does: build, operands: run...}, version env: nothing}
  pass: [crystal spec]
  stop: [crystal build src/app.cr -o ~/bin/app]

# Scripting and scientific languages

lua luajit tclsh racket guile:
  does: execute
  flags: -v -W
  options: {-e -c: unknown}
  syntax: options-first
  operands: run text...
  when: [*needs-script]
  pass: [lua5.4 tests/run.lua]
  stop: [lua ~/other/tool.lua]

luac luacheck selene stylua:
  does: read
  other-options: harmless
  options: {-o: write}
  operands: edit...
  pass: [stylua --check .]
  stop: [stylua ../other]

busted prove bats shellspec:
  does: build
  other-options: harmless
  values: -f --filter -j --jobs -t --tags
  options: {-I: run, -C --directory: cwd, -e --exec: unknown, --output: write}
  operands: run...
  pass: [prove -lr t, bats tests]
  stop: [bats ~/other/tests]

luarocks:
  other-options: harmless
  options: {--tree: write}
  commands:
    list show search path which lint: external-read network-read
    test pack init: *fetch
    install build make remove: {<<: *add, when: [{unless: --tree, also: external-write}]}
    upload: network-write publish
  pass: [luarocks make --tree lua_modules]
  stop: [luarocks install busted]

cpanm cpan:
  does: build network-read
  other-options: harmless
  options: {-l --local-lib -L --local-lib-contained: write}
  operands: package...
  when: [{unless: -l -L, also: external-write}]
  pass: [cpanm -L local --installdeps .]
  stop: [cpanm Mojolicious]

carton dzil:
  other-options: harmless
  commands: {install update check build test clean: *fetch, exec run: *exec, release: network-write publish}
  pass: [carton exec prove -l t]
  stop: [dzil release]

perltidy perlcritic:
  other-options: harmless
  syntax: single-dash
  options: {-o: write}
  operands: edit...
  pass: [perlcritic lib]
  stop: [perltidy -b ../other/tool.pl]

Rscript:
  does: execute
  other-options: harmless
  options: {-e: r}
  syntax: options-first
  operands: run text...
  pass: [Rscript analysis/fit.R --seed 1, "Rscript -e 'devtools::test()'"]
  stop: [Rscript ~/other/fit.R]

R:
  flags: -q --quiet --vanilla --no-save --no-restore --slave -s --no-echo
  options: {-f --file: run, -e: r}
  does: unknown
  commands:
    CMD:
      other-options: harmless
      commands:
        build check Rd2pdf SHLIB: {does: build, operands: run..., options: {-o --output: write}}
        BATCH: {does: build, operands: run write}
        config: nothing
        INSTALL REMOVE:
          does: build
          options: {-l --library: write}
          operands: run...
          when: [{unless: -l, also: external-write}]
  when: [{if: -e -f, unless: OPERAND, instead: execute}]
  pass: [R CMD check --as-cran .]
  stop: [R CMD INSTALL .]

julia:
  does: execute
  other-options: harmless
  values: -t --threads -p --procs
  options: {--project: run?, -L --load -J --sysimage: run, -e --eval -E --print: text, --machine-file: unknown}
  syntax: options-first
  operands: run text...
  when:
    - {unless: OPERAND -e -v, also: unknown}
    - if: -e
      except: [-e=using Pkg; Pkg.test(), -e=using Pkg; Pkg.instantiate(), -e=using Pkg; Pkg.status(),
        -e=using Pkg; Pkg.precompile(), -e=using Pkg; Pkg.instantiate(); Pkg.test(), -e=import Pkg; Pkg.test(),
        -e=import Pkg; Pkg.instantiate(), -e=using Pkg; Pkg.resolve(), -e=using Pkg; Pkg.build()]
      also: unknown
  pass: [julia --project=. test/runtests.jl, "julia --project -e 'using Pkg; Pkg.test()'"]
  stop: [julia ~/other/fit.jl]

octave octave-cli:
  does: execute
  flags: -q --quiet --no-gui -W --no-window-system -f --norc
  options: {--eval: unknown, -p --path: run}
  operands: run text...
  when: [*needs-script]
  pass: [octave --no-gui analysis/fit.m]
  stop: [octave ~/other/fit.m]

# Compilers and checkers that take source files and put what they make beside them.
solc dmd ldc2 gdc purs coffee antlr4 lean z3 cvc5: &plain-compiler
  does: build
  syntax: single-dash
  other-options: harmless
  options: {-o --output --output-dir: write}
  operands: run...
  pass: [solc --bin src/Token.sol]
  stop: [ldc2 -o ~/bin/app src/main.d]

gnatmake:
  <<: *plain-compiler
  options: {-o -D: write}
  pass: [gnatmake -D build src/main.adb]
  stop: [gnatmake -D ~/objects src/main.adb]

cobc:
  <<: *plain-compiler
  handler: add-suffix
  pass: [cobc -x -o build/app src/main.cob]
  stop: [cobc -x -o ~/bin/app src/main.cob]

ocaml swipl:
  does: execute
  operands: run text...
  syntax: options-first
  when: [{unless: OPERAND, also: unknown}]
  pass: [ocaml src/main.ml]
  stop: [swipl ~/other/main.pl]

java_home:
  does: external-read
  flags: -V --verbose -F --failfast
  values: -v --version -a --arch
  prints: installed-path
  pass: [/usr/libexec/java_home -v 17]
  stop: [/usr/libexec/java_home -V > ~/jdks.txt]

keytool:
  syntax: single-dash
  other-options: harmless
  values: -alias -storepass -keypass -storetype -keyalg -keysize -validity -dname
  options: {-keystore -file: read}
  does: external-read
  when: [{unless: -list -printcert, also: external-write}]
  pass: [keytool -list -keystore build/debug.keystore]
  stop: [keytool -importcert -cacerts -file ca.crt]

codesign:
  other-options: harmless
  values: --entitlements -i --identifier -o --options
  options: {-s --sign: text}
  operands: read...
  when: [{if: -s --remove-signature, operands: edit...}]
  pass: [codesign -dv build/App.app, codesign -f -s - build/app]
  stop: [codesign -f -s - /Applications/App.app]

haxe dafny mojo:
  does: build
  other-options: harmless
  syntax: single-dash
  options: {-o --output --js -js --cpp -cpp --hl -hl --jvm: write, --cmd -cmd --macro --eval: unknown}
  operands: run...
  when: [{if: repl, also: unknown}]
  pass: [haxe build.hxml, dafny verify src/Sort.dfy, mojo run src/main.mojo]
  stop: [mojo build -o ~/bin/app src/main.mojo]

elm-test elm-review:
  does: build network-read
  other-options: harmless
  values: --seed --fuzz --report --rules
  options: {--compiler --elm-format-path: program, --template: unknown}
  operands: run...
  when: [{if: install, operands: text package...}]
  pass: [elm-test --fuzz 100]
  stop: [elm-test ../other/tests]

raco:
  other-options: harmless
  options: {-o --dest: write, -e: unknown}
  commands:
    test make exe expand scribble: {does: build, operands: run...}
    pkg: {commands: {show: external-read, install update remove: external-write network-read}}
  pass: [raco test src]
  stop: [raco pkg install some-package]
