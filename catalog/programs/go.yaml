# The Go tool chain and its usual companions.

.tool: &tool {does: build, other-options: harmless, syntax: single-dash, operands: run...}

go:
  does: nothing
  other-options: harmless
  syntax: single-dash
  values: >-
    -tags -ldflags -gcflags -asmflags -mod -p -run -skip -bench -benchtime -count -timeout -parallel -cpu -fuzz
    -fuzztime -covermode -coverpkg -buildmode -list -f -go -shuffle
  flags: -cover -failfast -fullpath -outdated
  options:
    -C: cwd
    -o -coverprofile -cpuprofile -memprofile -blockprofile -mutexprofile -trace -outputdir -pkgdir: write
    -modfile: edit
    -overlay: run
    -exec -toolexec: shell
    -vettool: program
  commands:
    build test generate fix: {does: build, operands: run...}
    vet: {does: read, operands: read..., when: [{if: -fix, operands: edit...}]}
    fmt: {does: read, operands: edit..., default: .}
    run:
      does: execute
      operands: run text...
      syntax: single-dash options-first
      when: [{if: "*@*", also: network-read, operands: package text...}]
    list: {does: read, when: [{unless: -f -json -m, prints: name}]}
    doc: read
    version help: nothing
    env: {does: nothing, prints: installed-path, when: [{if: -w -u, also: external-write}]}
    get: {does: build network-read, operands: package...}
    install: build network-read external-write
    clean:
      does: write
      operands: edit...
      when:
        - {if: -i, also: external-write}
        # No build remakes this: it holds the downloaded sources and tool chains of every project.
        - {if: -modcache, unless: -n, also: external-write delete-outside}
    mod:
      commands:
        graph why verify: read
        tidy download init: read write network-read
        edit: {does: read write, values: -replace -dropreplace -droprequire -module, operands: edit...}
        # The folder is emptied first.
        vendor: &vendor {does: read write network-read, options: {-o: delete-tree}}
    work: {commands: {init use edit sync: read write, vendor: *vendor}}
    tool:
      does: nothing
      commands:
        cover covdata: {does: read, options: {-html -func: read}}
        pprof trace: {does: read, operands: read..., options: {-output: write}}
        nm objdump buildid: {does: read, operands: read..., when: [{if: -w, operands: edit...}]}
        dist: {commands: {list env version: nothing}}
        "*": {does: execute, operands: project-command, syntax: single-dash options-first}
    telemetry: {does: external-read, when: [{if: OPERAND, also: external-write}]}
  when: [{if: -ldflags=*-extld*, except: -ldflags=*-extldflags*, also: unknown}]
  pass:
    - go test -race -run 'TestSearch/empty' ./...
    - go build -o /tmp/app ./cmd/app
    - go mod tidy
    - go tool cover -func=coverage.out
    - go env GOPATH
    - go clean -cache -testcache
    - go test $(go list ./... | grep -v /vendor/)
  stop:
    - go install ./cmd/app
    - go clean -modcache
    - go build -o ~/bin/app .
    - go env -w GOFLAGS=-mod=mod
    - go run example.com/someone/tool@latest
    - go get example.com/someone/library
    - go mod vendor -o notes
    - go mod edit -go 1.21 ../other/go.mod
    - go vet -fix ../other/...
  unknown: [go tool dist clean]

gofmt gofumpt goimports golines:
  does: nothing
  other-options: harmless
  values: -r -local -m --max-len
  options: {-cpuprofile: write, --base-formatter: shell}
  syntax: single-dash
  operands: print...
  when:
    - {if: -l, operands: read...}
    - {if: -l, unless: -d, prints: paths}
    - {if: [-l, .], unless: -d OPERAND2, prints: name}
    - {if: -w --write-output, operands: edit...}
  pass: [gofmt -s -w ., goimports -l ., "gofmt -l . | xargs gofmt -w"]
  stop: [gofmt -w ../other, "gofmt -l ../other | xargs gofmt -w"]

golangci-lint:
  does: nothing
  other-options: harmless
  values: --timeout -E --enable -D --disable --build-tags --new-from-rev --out-format --enable-only
  options:
    -c --config: read
    --output.text.path --output.json.path --output.html.path --output.sarif.path --output.checkstyle.path: write
    --output.junit-xml.path --cpu-profile-path --mem-profile-path --trace-path: write
  commands:
    run: {does: read, operands: read..., when: [{if: --fix, operands: edit..., default: .}]}
    fmt migrate: {does: read, operands: edit..., default: .}
    linters formatters config version cache help: read
  pass: [golangci-lint run --fix ./...]
  stop: [golangci-lint fmt ../other]

staticcheck revive golint errcheck ineffassign deadcode gocyclo gocognit gosec govulncheck benchstat:
  <<: *tool
  does: read
  options: {-out: write}
  operands: read...
  pass: [staticcheck ./..., govulncheck ./...]
  stop: [gosec -out ~/report.json ./...]

gopls:
  <<: *tool
  does: read
  options: {-logfile: write}
  operands: read...
  when: [{if: -w -write, operands: edit...}]
  pass: [gopls check main.go]
  stop: [gopls format -w ../other/main.go]

gotestsum:
  <<: *tool
  values: -f --format -run
  options: {--junitfile --jsonfile: write, --post-run-command: shell}
  when: [{if: --raw-command, operands: command}]
  pass: [gotestsum --format testname -- ./...]
  stop: [gotestsum --junitfile ~/report.xml]

ginkgo:
  <<: *tool
  values: --focus --skip --label-filter
  options: {--output-dir --junit-report --json-report: write, --after-run-hook: shell}
  pass: [ginkgo -r]
  stop: [ginkgo ../other]

mockgen mockery stringer wire swag oapi-codegen gqlgen controller-gen templ:
  <<: *tool
  options: {-destination -o -output --output: write, -source -config --config: read, -cmd --cmd: shell}
  when: [{if: "output:*=/* output:*=..*", also: unknown}]
  pass: [mockgen -source store.go -destination mocks/store.go, templ generate]
  stop: [swag init -o ~/docs]

air:
  <<: *tool
  options: {-c: run, --build.cmd --build.full_bin: shell, --build.bin: program, --root: cwd, --tmp_dir: delete-tree}
  pass: [air -c .air.toml]
  stop: [air -c ~/other/.air.toml]

dlv:
  other-options: harmless
  options: {--wd: cwd, --output: write, --init: run}
  commands:
    debug test exec trace: {does: build, operands: run text...}
    version: nothing
    attach connect: external-execute
  pass: [dlv test ./search]
  stop: [dlv attach 4242]

mage:
  <<: *tool
  options: {-d -w: cwd, -compile: write, -gocmd: program}
  operands: task...
  pass: [mage test]
  stop: [mage deploy]

tinygo:
  other-options: harmless
  syntax: single-dash
  options: {-o: write}
  commands:
    build test run: {does: build, operands: run...}
    version env targets info: nothing
    flash: build system-write
  pass: [tinygo build -o build/app.wasm -target wasm .]
  stop: [tinygo flash -target pico]
