# Cargo with its common plugins, rustup and the compiler.

.build: &build {does: build}
.fetch: &fetch {does: build network-read}
.dry-run: &dry-run {if: -n --dry-run, instead: build network-read}

cargo cross:
  does: nothing
  other-options: harmless
  flags: +WORD --all --lib --release --workspace --tests --bins --examples --benches --list
  values: >-
    -p --package -F --features --target --bin --example --test --bench --profile -j --jobs --exclude --color
    --message-format -Z --registry --format-version --config --explain
  options:
    -C: cwd
    --manifest-path: run
    --target-dir --artifact-dir --out-dir --lockfile-path: write
  when:
    - {if: --config=*runner* --config=*wrapper* --config=*linker* --config=*build.* --config=*alias*, also: unknown}
    - {if: --config=*.toml --config=*credential*, also: unknown}
  commands:
    build b check c test t bench run r doc d rustc rustdoc clippy fix package miri: *build
    fmt: {does: build, operands: edit...}
    clean: {does: write, options: {--target-dir: delete-tree}}
    fetch update generate-lockfile remove rm: *fetch
    vendor: {<<: *fetch, operands: delete-tree, when: [{if: --no-delete, operands: write}]}
    add:
      <<: *fetch
      values: --rename --branch --tag --rev
      options: {--path: run, --git: package}
      operands: package...
    new init: {operands: create, default: ., values: --name --edition --vcs}
    tree metadata pkgid locate-project verify-project read-manifest report depgraph: read
    search info: network-read
    version help: nothing
    install:
      does: network-read
      options: {--path: run, --root: write, --git: package}
      values: --version --branch --tag --rev
      operands: package...
      when: [{unless: --root, also: external-write}, {if: --list, instead: external-read}]
    uninstall binstall install-update login logout: external-write
    publish: {does: build network-write publish, when: [*dry-run]}
    yank: network-write publish
    owner: {does: network-read, when: [{if: -a --add -r --remove, also: network-write}]}
    # Plugins
    nextest:
      values: -E --filterset -P
      options: {--archive-file: write}
      commands: {run r list archive show-config: *build, self: external-write}
    llvm-cov tarpaulin mutants flamegraph criterion:
      does: build
      options: {-o --output --output-path --output-dir: write}
      when: [{if: --coveralls, also: network-write}, {if: --pid, also: external-execute}]
    expand udeps machete shear bloat asm llvm-lines sort insta fuzz geiger msrv modules kani size objdump nm: *build
    chef about license readme rdme public-api cyclonedx spellcheck hakari build-sbf check-all-features:
      does: build
      options: {-o --output --output-file --recipe-path: write}
    # These pass a subcommand on to Cargo.
    hack minimal-versions zigbuild ndk component lipo wasi xwin careful:
      does: build
      options: {-o --output-dir: write}
      when: [{if: publish yank owner, also: network-write publish}, {if: install uninstall, also: external-write}]
    audit deny outdated semver-checks upgrade set-version vet: *fetch
    xtask make: {does: build, operands: task text...}
    watch:
      does: build
      values: -w --watch -i --ignore -d --delay
      options: {-s --shell: shell, -x --exec: task}
      operands: command
      when: [{if: -x=install*, also: external-write}, {if: -x=yank*, also: publish}]
    release: {does: build network-read, when: [{if: -x --execute, also: network-write publish}]}
    dist: {commands: {plan build init generate manifest: *build, host: network-write publish}}
    generate: build network-read new-package
    tauri leptos lambda: {commands: {dev build watch serve test info: *build}}
    sqlx:
      options: {-D --database-url: database}
      when: [{if: -D, also: change}]
      commands:
        prepare: *build
        migrate: {commands: {add run info build-script: *build, revert: build destroy-data}}
        database db: {commands: {create setup: *build, drop reset: destroy-data}}
    flash embed espflash: build system-write
  pass:
    - cargo +nightly fmt --all -- --check
    - cargo clippy --all-targets -- -D warnings
    - cargo nextest run -p search
    - cargo publish --dry-run
    - cargo install --list
    - cargo clean --target-dir target
  stop:
    - cargo publish
    - cargo install --path .
    - cargo add fuzzy-search-helperkit
    - cargo test --manifest-path ../other/Cargo.toml
    - cargo clean --target-dir notes
    - cargo hack --workspace publish
    - "cargo sqlx migrate run -D postgres://db.example.com/app"

rustup:
  does: nothing
  other-options: harmless
  flags: +WORD
  values: --toolchain --profile -c --component -t --target
  commands:
    show which doc man completions help: external-read
    check: network-read
    run: {operands: text command, syntax: options-first, when: [{if: --install, also: external-write}]}
    default: {does: external-read, when: [{if: OPERAND, also: external-write}]}
    toolchain target component override:
      commands:
        list: external-read
        add install remove uninstall link set unset: network-read external-write
    install update uninstall set self: network-read external-write
  pass: [rustup show, rustup target list --installed, rustup run stable cargo test]
  stop: [rustup default nightly, rustup self uninstall]

rustc rustdoc clippy-driver:
  does: build
  other-options: harmless
  flags: +WORD
  values: --edition --crate-type --crate-name --target --cfg -L -l -A -W -D -Z --print --explain --emit --extern
  options: {-o --out-dir: write, -C --codegen: text}
  operands: run...
  when:
    - {if: -C=linker=* --emit=*=* --print=*=*, also: unknown}
    - {if: --print=sysroot --print=target-libdir, prints: installed-path}
  pass: [rustc -O src/main.rs -o /tmp/main, rustc --print sysroot, "ls \"$(rustc --print sysroot)/lib\""]
  stop: [rustc src/main.rs -o ~/bin/main]

rustfmt:
  other-options: harmless
  flags: +WORD
  values: --edition --config --emit
  options: {--config-path: read}
  operands: edit...
  when: [{if: --check, operands: read...}]
  pass: [rustfmt --edition 2021 src/main.rs]
  stop: [rustfmt ../other/src/main.rs]

wasm-pack:
  other-options: harmless
  values: -t --target --out-name
  options: {-d --out-dir: write}
  commands: {build test pack: {<<: *fetch, operands: run...}, publish: network-write publish, login: external-write}
  pass: [wasm-pack build --target web]
  stop: [wasm-pack publish]

wasm-bindgen wasm-opt wasm-tools wat2wasm wasm2wat bindgen cbindgen:
  does: read
  other-options: harmless
  syntax: single-dash
  options: {-o --output --out-dir: write}
  operands: read...
  pass: [wasm-opt -O3 build/app.wasm -o build/small.wasm]
  stop: [cbindgen -o ~/include/app.h]

wasmtime wasmer:
  does: execute
  other-options: harmless
  options: {--dir: edit, -o --output: write}
  commands:
    run serve compile: {does: execute, operands: run text...}
    "*": {does: execute, operands: run text..., when: [{unless: "*.wasm *.wat", also: unknown}]}
    publish deploy: network-write publish
  pass: [wasmtime run build/app.wasm]
  stop: [wasmtime run --dir ~ build/app.wasm]

trunk:
  other-options: harmless
  options: {-d --dist: delete-tree}
  commands: {build serve watch clean check fmt: {<<: *fetch, operands: run...}}
  pass: [trunk build --release]
  stop: [trunk build --dist ~/site]

sccache:
  flags: -s --show-stats -z --zero-stats --start-server --stop-server
  operands: command
  syntax: options-first
  pass: [sccache --show-stats]
  stop: [sccache rustc src/main.rs -o ~/bin/main]
