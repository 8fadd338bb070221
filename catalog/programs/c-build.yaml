# Build systems and package managers for C and C++.

.builder: &builder {does: build, other-options: harmless}
.installs: &installs {if: install uninstall install/*, also: external-write}

cmake ccmake:
  does: build
  other-options: harmless
  values: -D -U -G -T -A --preset --config --component --log-level
  flags: --fresh --clean-first --debug-output --trace
  options:
    -S -C -P --toolchain --build --open: run
    -B --graphviz --trace-redirect --profiling-output: write
    --install: run
    --prefix: write
    --install-prefix: text
    -t --target: task
    -j --parallel: text?
  operands: run...
  when:
    - {if: --install, unless: --prefix, also: external-write}
    - {if: -t, operands: task...}
    - {if: -t=install -t=uninstall -t=install/* install, also: external-write}
    - {if: -t=flash -t=upload, also: system-write}
    - {if: -E, also: unknown}
    - {if: [-E, echo capabilities sleep], instead: nothing, operands: text...}
    - {if: [-E, md5sum sha1sum sha256sum sha512sum compare_files], instead: nothing, operands: text read...}
    - {if: [-E, cat], instead: nothing, operands: text print...}
    - {if: [-E, make_directory touch], instead: nothing, operands: text create...}
    - {if: [-E, copy copy_if_different copy_directory], instead: nothing, operands: text source... destination}
    - {if: [-E, rm remove remove_directory], instead: nothing, operands: text delete-tree...}
    - {if: [-E, env chdir time rename tar create_* touch_nocreate copy_directory_if_*], also: unknown}
  pass:
    - cmake -S . -B build -G Ninja -DCMAKE_BUILD_TYPE=Debug
    - cmake --build build -j 8 --target app
    - cmake --install build --prefix /tmp/stage
    - cmake -E sha256sum README.md
  stop: [cmake --install build, cmake --build build --target install, cmake -B ~/build,
         cmake --build build --target all deploy, cmake -E cat .env]

ctest:
  <<: *builder
  syntax: single-dash
  flags: -LE -VV
  values: -R --tests-regex -E --exclude-regex -L -C --build-config --preset --timeout --repeat
  options:
    --test-dir: cwd
    -S --script: run
    -O --output-log --output-junit: write
    -D --dashboard: text
    -T --test-action: text
    --build-and-test: unknown
    --test-command: command
  when: [{if: -D -T=Submit, also: network-write}]
  pass: [ctest --test-dir build --output-on-failure -R search, ctest -T memcheck]
  stop: [ctest -D Nightly]

cpack:
  <<: *builder
  values: -G -C -D
  options: {-B: write, --config: run}
  pass: [cpack -G TGZ]
  stop: [cpack -B ~/packages]

ninja samu:
  <<: *builder
  values: -j -k -l -d -w -t
  options: {-C: cwd, -f: run}
  operands: task...
  when: [*installs]
  pass: [ninja -C build -j4 all, ninja -C build -t targets]
  stop: [ninja -C build install]

meson:
  does: nothing
  other-options: harmless
  values: -D --prefix --buildtype --backend --suite -j -t --libdir
  options: {-C: cwd, --cross-file --native-file: run}
  commands:
    setup configure: {does: build network-read, operands: create run}
    compile: {does: build, operands: task..., when: [*installs]}
    test: {does: build, options: {--wrapper: shell}}
    dist init format rewrite: build
    introspect: read
    wrap: build network-read
    subprojects:
      commands:
        download checkout packagefiles: build network-read
        update: {does: build network-read, when: [{if: --reset, also: git-discard}]}
        purge: {does: read, when: [{if: --confirm, also: delete-unsaved}]}
    install:
      does: build
      options: {--destdir: write}
      when: [{unless: --destdir -n --dry-run, also: external-write}]
    devenv: {operands: command, syntax: options-first}
  pass: [meson setup build --buildtype debug, meson test -C build]
  stop: [meson install -C build, meson compile -C build install, meson subprojects purge --confirm]
  unknown: [meson subprojects foreach git clean -fd]

configure autogen.sh autoreconf autoconf automake autoheader aclocal libtoolize:
  <<: *builder
  values: --prefix -I
  options: {-o --output --cache-file: write}
  operands: run...
  pass: [autoreconf -fi, ./configure --prefix=/usr/local CC=clang]
  stop: [autoreconf ../other]

bazel bazelisk:
  does: nothing
  other-options: harmless
  values: -c --compilation_mode --config -j --jobs --test_filter --output --define --platforms
  options:
    --output_base --output_user_root --disk_cache --profile --build_event_json_file --script_path: write
    --output_file --execution_log_json_file --build_event_text_file: write
    --bazelrc: run
    --run_under --workspace_status_command: shell
  commands:
    build test coverage fetch sync vendor clean mod: build network-read
    run:
      does: build network-read
      operands: task text...
      when: [{if: "*push* *.apply *.publish *.delete", also: network-write deploy}]
    query cquery aquery info dump analyze-profile: read
    version help shutdown: nothing
  pass: [bazel test //... --test_output=errors, "bazel run //tools:format"]
  stop: ["bazel run //app:push_image", "bazel run //app:deploy", bazel query //... --output_file ~/targets.txt]

buck2 buck pants please plz:
  other-options: harmless
  options: {--out: write}
  commands:
    build test lint fmt fix check package tailor clean generate-lockfiles: build network-read
    run: {does: build, operands: task text...}
    targets query cquery uquery audit log list dependencies: read
    publish: network-write publish
  pass: [buck2 build //..., "pants lint ::"]
  stop: ["pants publish ::"]

scons waf:
  <<: *builder
  values: -j --jobs
  options: {-C --directory: cwd, -f --file --sconstruct: run}
  operands: task...
  when: [*installs]
  pass: [scons -j4 target=template_debug]
  stop: [scons install]

xmake:
  does: build
  other-options: harmless
  options: {-P --project: cwd, -F --file: run, -o --installdir --buildir: write}
  commands:
    build b test config f clean c show format: build network-read
    run r: {does: build network-read, operands: task text...}
    project: {does: build, operands: write...}
    require: {does: build network-read, operands: package...}
    install i uninstall u: {does: build, when: [{unless: -o, also: external-write}]}
    global g update: external-write
  pass: [xmake f -m debug]
  stop: [xmake install, xmake run deploy]

qmake premake5 gn:
  <<: *builder
  syntax: single-dash
  options: {-o: write}
  operands: run...
  when: [{if: -set -unset -install, also: external-write}]
  pass: [qmake app.pro, gn gen build]
  stop: [qmake -o ~/Makefile app.pro]

conan:
  other-options: harmless
  syntax: single-dash
  values: -s --settings -o --options -c --conf -pr --profile -b --build -r --remote --format
  options: {-of --output-folder --deployer-folder --lockfile-out --out-file: write, --requires --tool-requires: package}
  commands:
    install build create test export export-pkg source: {does: build network-read, operands: run text...}
    lock new: build network-read
    search list graph inspect download: network-read
    version: nothing
    cache: {commands: {path ref clean check-integrity: nothing, backup-upload: network-write}}
    profile: {commands: {show list path: external-read, detect: external-write}}
    remote config: {commands: {list show home: external-read, "*": external-write}}
    remove: {does: nothing, when: [{if: -r --remote, also: network-write destroy-data}]}
    upload: network-write publish
  pass: [conan install . --build=missing -s build_type=Debug]
  stop: [conan upload app/1.0 -r central, conan remote add mine https://example.com, conan cache backup-upload]

vcpkg:
  other-options: harmless
  values: --triplet --host-triplet
  options: {--x-install-root --output-dir: write, --x-manifest-root: cwd, --overlay-ports: run}
  commands:
    install: {does: build network-read, when: [{if: OPERAND, also: external-write}]}
    add: {does: write, operands: text package...}
    new x-update-baseline format-manifest: write
    list search depend-info version help update: external-read
    remove upgrade integrate: external-write
  pass: [vcpkg install --triplet x64-linux]
  stop: [vcpkg integrate install]

# Interface compilers

protoc grpc_tools.protoc:
  does: read
  other-options: harmless
  options:
    -I --proto_path: list
    ? >
      -o --descriptor_set_out --dependency_out --cpp_out --java_out --python_out --pyi_out --go_out --go-grpc_out
      --js_out --grpc_out --grpc_python_out --csharp_out --ruby_out --php_out --kotlin_out --ts_out --dart_out
      --rust_out --objc_out --swift_out --doc_out --grpc-gateway_out --grpc-web_out --grpc-java_out --openapiv2_out
      --validate_out --mypy_out --ts_proto_out --es_out --connect-go_out --nanopb_out
    : write
    --plugin: unknown
  operands: read...
  # A generator's settings may stand before the folder.
  when: [{if: "-o=*:/* -o=*:~* -o=*:..*", also: unknown}]
  pass: [protoc -I proto --go_out=. proto/search.proto]
  stop: [protoc --cpp_out=../other proto/search.proto, protoc --doc_out=../other a.proto]
  unknown: ["protoc --go_out=paths=import:../other a.proto"]

buf:
  other-options: harmless
  values: --against
  options: {-o --output: write, --template: run}
  commands:
    lint breaking ls-files: read network-read
    build dep mod config export: build network-read
    generate: {does: build network-read, when: [{if: [--clean, -o], also: unknown}]}
    format: {does: read, operands: read, when: [{if: -w --write, operands: edit, default: .}]}
    push: network-write publish
  pass: [buf generate, buf format -w]
  stop: [buf push]
  unknown: [buf generate --clean -o notes]

flatc thrift capnp glslc glslangValidator:
  does: read write
  other-options: harmless
  syntax: single-dash
  options: {-o -out: write, -I: list}
  operands: read...
  pass: [flatc --cpp -o build schema.fbs]
  stop: [glslc src/sky.frag -o ~/sky.spv]
