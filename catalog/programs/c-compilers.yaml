# C, C++ and Fortran compilers, binutils, analysers and debuggers.

.inspector: &inspector {other-options: harmless, operands: print...}

cc c++ gcc g++ clang clang++ gfortran flang nvcc hipcc icx icpx mpicc mpicxx emcc em++ tcc sdcc:
  handler: compile
  does: read
  other-options: harmless
  syntax: single-dash
  flags: -MD -MMD -MP -M -MM -E -S -c -fsyntax-only -openmp --coverage -save-temps -gsplit-dwarf
  values: -x -D -U -l -MT -MQ -target -arch -framework -Xlinker -Xclang -Xassembler -Xpreprocessor -std -mllvm
  options:
    -o --output: write
    -MF -MJ -dumpdir -dumpbase -aux-info -J -odir --output-directory --serialize-diagnostics: write
    -ftime-trace -fdump-tree-all -fopt-info -foptimization-record-file: write?
    -W: text?
    -I -L -F -isystem -iquote -idirafter -isysroot --sysroot: list
    -include -imacros: print
    -T: read
    -B -fplugin -fpass-plugin -specs --specs --config --gcc-toolchain: run
    --ld-path -ccbin: program
    -wrapper: unknown
  operands: read...
  when:
    - {if: OPERAND, unless: -o -E -M -MM -fsyntax-only, also: write}
    - {if: -E, operands: print...}
    - {if: -Xclang=-load -Xlinker=-o -Xlinker=-plugin, also: unknown}
  pass:
    - g++ -std=c++20 -O2 -Wall -I/usr/include -o build/app src/tokenizer.cpp
    - gcc -x c++ -fsyntax-only src/tokenizer.cpp
    - arm-none-eabi-gcc -mcpu=cortex-m4 -c src/main.c
    - clang++-17 --version
  stop: [gcc src/main.c -o /usr/local/bin/app, cc -o ~/bin/app src/main.c, cc -E -x c .env, "cc a.c -Wl,-Map=../other/map",
         cc -aux-info ~/protos -c a.c, cc -E -include .env -x c /dev/null]

as ld ld.lld ld.gold ld.bfd lld mold llc opt llvm-as llvm-dis llvm-link:
  does: read write
  other-options: harmless
  syntax: single-dash
  values: -f -m -e -z -soname -rpath -dynamic-linker
  options: {-o --output -Map: write, -L -I: list, -T --script: read, -plugin -load -load-pass-plugin: run, -run: unknown}
  operands: read...
  pass: [as src/boot.s -o build/boot.o]
  stop: [ld -o ~/bin/app build/app.o]

nasm yasm:
  does: read write
  other-options: harmless
  syntax: single-dash
  values: -f -F -D -U
  options: {-o -l -Z -MF: write, -I: list, -P: print}
  operands: print...
  pass: [nasm -f elf64 src/boot.asm -o build/boot.o]
  stop: [nasm -l ~/boot.lst src/boot.asm, nasm -E .env]

ar llvm-ar gcc-ar:
  other-options: harmless
  flags: -c -s -u -v -D -U -o -T
  options: {--plugin: run, --output: write}
  does: unknown
  operands: text...
  # The operation may also be written with a dash.
  when:
    - {if: -t, instead: nothing, operands: read text...}
    - {if: -x, instead: write, operands: read text...}
    - {if: -r -q -d, instead: nothing, operands: edit print...}
    - {if: -a -b -i -m -M -N, also: unknown}
  commands:
    t tv tO tvO: {operands: read text...}
    p: {operands: print text...}
    x xv xo: {does: write, operands: read text...}
    r rc rcs rcsv rv rs cr crs cru crv cq q qc d s rvs rcv rcu rsc csr rcsD crsD rcD qcs: {operands: edit print...}
  pass: [ar rcs build/libapp.a build/app.o, ar t /usr/lib/libc.a, ar -rcs build/libapp.a build/app.o]
  stop: [ar rcs /usr/local/lib/libapp.a build/app.o, ar -rcs ~/libapp.a build/app.o]

ranlib llvm-ranlib strip llvm-strip patchelf install_name_tool dsymutil upx:
  other-options: harmless
  values: -R -K -N --set-rpath --add-rpath --set-interpreter --set-soname --add-needed
  options: {-o --output: write}
  operands: edit...
  when: [{if: --print-rpath --print-needed --print-interpreter --print-soname, operands: read...}]
  pass: [strip build/app.o, patchelf --print-rpath /usr/bin/ls]
  stop: [strip /usr/bin/ls]

objcopy llvm-objcopy:
  other-options: harmless
  values: -O --output-target -I --input-target -B -j --only-section -R --remove-section --gap-fill --pad-to
  options: {--dump-section --add-section --update-section: unknown}
  operands: print write
  when: [{unless: OPERAND2, operands: edit}]
  pass: [arm-none-eabi-objcopy -O binary build/app.elf build/app.bin]
  stop: [objcopy -O binary build/app.elf ~/app.bin]

objdump llvm-objdump readelf llvm-readelf llvm-readobj dwarfdump llvm-dwarfdump otool pahole:
  <<: *inspector
  values: -j --section -M
  pass: [objdump -d build/app.o, readelf -Ws /usr/bin/ls]
  stop: [objdump -s -b binary .env]

nm llvm-nm size llvm-size bloaty ldd addr2line llvm-addr2line llvm-symbolizer:
  other-options: harmless
  operands: read...
  pass: [nm -C build/app.o, ldd /usr/bin/ls]
  stop: [size /boot/vmlinuz]

pkg-config pkgconf llvm-config python3-config c++filt llvm-cxxfilt:
  does: external-read
  other-options: harmless
  options: {--log-file: write}
  prints: name
  pass: [pkg-config --cflags --libs zlib]
  stop: [pkgconf --log-file ~/pkg.log zlib]

bison yacc flex lex re2c ragel gperf:
  does: read write
  other-options: harmless
  options:
    -o --output --outfile --output-file --header-file --report-file --file-prefix: write
    --defines --header: write?
  operands: read...
  pass: [bison -d -o build/parser.c src/parser.y]
  stop: [flex -o ~/lexer.c src/lexer.l]

swig:
  does: read write
  other-options: harmless
  syntax: single-dash
  options: {-o -oh -outdir -MF -xmlout: write}
  operands: read...
  pass: [swig -python -outdir build src/app.i]
  stop: [swig -python -outdir ~/lib src/app.i]

ccache:
  does: nothing
  flags: -s --show-stats -z --zero-stats -p --show-config -c --cleanup -C --clear -v --verbose -V --print-stats
  values: -k --get-config -M --max-size -o --set-config
  operands: command
  syntax: options-first
  when: [{if: -M --max-size -o --set-config, also: external-write}]
  pass: [ccache -s, ccache gcc -c src/main.c]
  stop: [ccache -M 20G]

# Analysers and formatters

clang-format:
  does: nothing
  other-options: harmless
  syntax: single-dash
  values: -style --style --assume-filename
  options: {--files -files: unknown}
  operands: print...
  when: [{if: -i, unless: -n --dry-run, operands: edit...}]
  pass: [clang-format -i src/tokenizer.cpp, clang-format --dry-run -Werror src/tokenizer.cpp]
  stop: [clang-format -i ../other/main.cpp]

clang-tidy run-clang-tidy clang-check clangd include-what-you-use iwyu_tool.py:
  does: read
  other-options: harmless
  syntax: single-dash
  values: -checks --checks -header-filter --header-filter -j --config -extra-arg --extra-arg
  options:
    -p -I --config-file: read
    -export-fixes --export-fixes --store-check-profile: write
    -load --load: run
    -clang-tidy-binary -clang-apply-replacements-binary: program
  operands: read...
  when: [{if: -fix --fix -fix-errors --fix-errors --fix-notes, operands: edit..., default: .}]
  pass: [clang-tidy -p build src/tokenizer.cpp --fix]
  stop: [clang-tidy --fix ../other/main.cpp, clang-tidy --fix-notes ../other/main.cpp]

cppcheck cpplint flawfinder lizard:
  does: read
  other-options: harmless
  values: -D -U -j
  options:
    -I -i: list
    --output-file --cppcheck-build-dir --plist-output --checkers-report -o: write
    --addon: run
    --addon-python: program
    --clang: program?
  operands: read...
  when: [{if: -E, operands: print...}]
  pass: [cppcheck --enable=all src]
  stop: [cppcheck --output-file=/etc/report src, cppcheck -E .env]

astyle cmake-format gersemi buildifier:
  other-options: harmless
  operands: edit...
  pass: [buildifier -r .]
  stop: [astyle ../other/main.cpp]

scan-build bear compiledb intercept-build:
  does: build
  flags: -v --status-bugs --keep-empty --append
  options: {-o --output: write}
  operands: command
  syntax: options-first
  pass: [bear -- make -j4]
  stop: [scan-build make deploy]

ctags etags universal-ctags cscope gtags:
  does: read write
  other-options: harmless
  options: {-f -o: write}
  operands: read...
  pass: [ctags -R src]
  stop: [ctags -f ~/tags src]

gcov gcovr lcov genhtml grcov:
  does: read write
  other-options: harmless
  values: -e --exclude --filter
  options:
    -o --output --output-file --output-directory --output-path: write
    --html --html-details --xml --json --cobertura: write?
    --html-nested --sonarqube --lcov --csv --txt --coveralls --jacoco --json-summary --markdown: write?
    --gcov-executable --gcov-tool: program
  operands: read...
  when:
    - {if: --remove --extract, operands: text...}
    # A report's path may also be the next word.
    - {if: --html --html-nested, operands: edit...}
  pass: [lcov --capture -d build -o build/coverage.info]
  stop: [genhtml build/coverage.info -o ~/coverage, gcovr --sonarqube ../other/coverage.xml]

llvm-cov llvm-profdata gprof callgrind_annotate cg_annotate ms_print:
  other-options: harmless
  syntax: single-dash
  flags: -object
  options: {-o -output --output -output-dir --output-dir: write}
  operands: read...
  pass: [llvm-profdata merge -sparse build/a.profraw -o build/a.profdata]
  stop: [llvm-cov show build/app -output-dir ~/coverage]

# Debuggers. Their own commands can run a shell, so only a usual few are understood.

gdb gdb-multiarch rust-gdb:
  does: execute
  syntax: single-dash
  flags: -q -quiet --quiet -batch --batch -nx -n -nh --nx -tui -return-child-result
  options:
    -x -command --command: run
    -c -core --core: read
    -cd: cwd
    -p -pid --pid: text
    -ex -iex -eval-command: text
    --args -args: command
  operands: run read
  when:
    - {if: -p, also: external-execute}
    # A second operand that is a number names a process.
    - {if: [OPERAND2, 1* 2* 3* 4* 5* 6* 7* 8* 9*], also: external-execute}
    # An expression can call a function.
    - {if: -ex=*$_shell* -ex=*if*(*, also: unknown}
    - if: -ex
      except: [-ex=r, -ex=run, -ex=c, -ex=continue, -ex=next, -ex=step, -ex=finish, -ex=up, -ex=q, -ex=quit,
        -ex=bt, -ex=bt *, -ex=backtrace, -ex=where, -ex=thread apply all bt, -ex=thread apply all bt full,
        -ex=info *, -ex=frame *, -ex=list *, -ex=b *, -ex=break *, -ex=catch throw, -ex=disassemble *,
        -ex=set pagination off, -ex=set confirm off, -ex=set print *, -ex=backtrace full,
        -ex=thread apply all backtrace, -ex=thread apply all backtrace full]
      also: unknown
  pass: [gdb -q -batch -ex run -ex bt --args build/app --verbose]
  stop: [gdb -p 4242, gdb -batch ~/other/app, gdb build/app 4242]
  unknown: ["gdb -batch -ex 'shell make' build/app", "gdb -batch -ex 'b main if unlink(\"a\")' build/app"]

lldb rust-lldb:
  does: execute
  flags: -b --batch -x --no-lldbinit -Q --source-quietly
  options:
    -s --source -f --file: run
    -c --core: read
    -p --attach-pid -n --attach-name: text
    -o --one-line -O --one-line-before-file -k --one-line-on-crash: text
  operands: command
  when:
    - {if: -p, also: external-execute}
    - if: -o
      except: [-o=r, -o=run, -o=c, -o=continue, -o=q, -o=quit, -o=bt, -o=bt all, -o=thread backtrace *,
        -o=frame variable, -o=b *]
      also: unknown
  pass: [lldb -b -o run -k bt -- build/app]
  stop: [lldb -p 4242]

valgrind: &profiler
  does: nothing
  other-options: harmless
  options:
    --log-file --xml-file --callgrind-out-file --massif-out-file --cachegrind-out-file --dhat-out-file -o: write
  operands: command
  syntax: options-first
  pass: [valgrind --leak-check=full ./build/app]
  stop: [valgrind --log-file=/var/log/app.log ./build/app]

heaptrack:
  <<: *profiler
  handler: add-suffix
  options: {-o --output: write}
  pass: [heaptrack -o /tmp/heap ./build/app]
  stop: [heaptrack -o ~/heap ./build/app]

perf:
  other-options: harmless
  values: -e --event -F --freq -r --repeat --call-graph -p --pid --sort
  options: {-o --output: write, -i --input: read, --objdump --addr2line: program}
  commands:
    stat record:
      does: write
      operands: command
      syntax: options-first
      options: {--pre --post: shell}
      when: [{if: -a --all-cpus, also: system-read}, {if: -p --pid, also: external-read}]
    report annotate diff list version evlist buildid-list: read
    script: {does: read, options: {-s --script: run}, when: [{if: OPERAND, also: unknown}]}
  pass: [perf stat -r 3 ./build/app, perf report --stdio]
  stop: [perf record -a sleep 5]
  unknown: [perf script record syscall-counts rm -r notes]

lipo:
  syntax: single-dash
  flags: -info -detailed_info -archs -create
  values: -thin -extract -remove -verify_arch
  options: {-o -output: write}
  operands: read...
  pass: [lipo -info build/app]
  stop: [lipo -create build/a build/b -output /usr/local/bin/app]
