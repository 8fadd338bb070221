# Linters that serve any language, security scanners, and the managers of git hooks.

.checker: &checker {does: read, other-options: harmless, operands: read...}
.install-hooks: &install-hooks write persistence

shellcheck checkbashisms bashate:
  <<: *checker
  values: -e --exclude -s --shell -f --format -S --severity -o --enable -P --source-path
  operands: print...
  pass: [shellcheck -x scripts/test.sh]
  stop: [shellcheck .env]

shfmt:
  does: nothing
  other-options: harmless
  syntax: single-dash
  values: -i --indent -ln
  operands: print...
  when: [{if: -l -f, operands: read...}, {if: -w --write, operands: edit...}]
  pass: [shfmt -i 2 -w scripts]
  stop: [shfmt -w ~/.bashrc]

yamllint hadolint editorconfig-checker checkmake vale proselint alex write-good htmlhint html-validate:
  <<: *checker
  values: -f --format -d --config-data --ignore
  options: {-c --config --config-file: read, -o --output: write}
  pass: [yamllint -s ., hadolint Dockerfile]
  stop: [hadolint -o ~/report.txt Dockerfile]

actionlint zizmor:
  <<: *checker
  syntax: single-dash
  options: {-shellcheck -pyflakes: shell}
  when: [{if: --fix -init-config, operands: edit..., default: .}]
  pass: [actionlint -color]
  stop: [zizmor --fix ../other]

markdownlint markdownlint-cli2 markdownlint-cli textlint rumdl remark cspell:
  <<: *checker
  does: execute
  options: {-c --config: run, -o --output --output-file: write}
  when: [{if: --fix fmt, operands: edit..., default: .}]
  pass: [markdownlint --fix docs]
  stop: [markdownlint --fix ../other]

mdformat yamlfmt taplo doctoc treefmt nixfmt alejandra sort-package-json:
  does: read
  other-options: harmless
  operands: edit...
  default: .
  pass: [taplo fmt, mdformat docs]
  stop: [mdformat ../other]

codespell typos misspell:
  <<: *checker
  values: -L --ignore-words-list -S --skip --exclude
  when: [{if: -w --write-changes, operands: edit..., default: .}]
  pass: [codespell -w docs]
  stop: [typos -w ../other]

lychee markdown-link-check linkchecker:
  <<: *checker
  does: read network-read
  options: {-o --output: write, --preprocess: shell}
  pass: [lychee README.md]
  stop: [lychee -o ~/links.txt README.md]

check-jsonschema ajv spectral redocly swagger-cli:
  <<: *checker
  does: execute network-read
  options: {-o --output --outfile --outDir: write}
  when: [{if: push login, also: network-write}]
  pass: [spectral lint api.yaml]
  stop: [redocly push api.yaml]

cloc tokei scc sloccount:
  <<: *checker
  options: {--out --report-file -o --output: write, --extract-with --vcs: shell}
  pass: [tokei src]
  stop: [cloc src --out ~/lines.txt]

ast-grep:
  <<: *checker
  values: -p --pattern -r --rewrite -l --lang --globs --inline-rules
  operands: print...
  when: [{if: -U --update-all -i --interactive new, operands: edit..., default: .}]
  pass: ["ast-grep run -p 'print($A)' -l python src"]
  stop: ["ast-grep run -p 'print($A)' -r 'log($A)' -U ../other"]

tree-sitter:
  other-options: harmless
  options: {-o --output: write}
  commands: {generate build test parse query highlight init: {does: build, operands: run...}, init-config: external-write}
  pass: [tree-sitter generate]
  stop: [tree-sitter init-config]

# Scanners

semgrep opengrep:
  <<: *checker
  does: read network-read
  flags: --json --sarif
  values: -c -f --config -e --pattern -l --lang --exclude --include
  options: {-o --output --json-output --sarif-output: write}
  when:
    - {if: -a --autofix, operands: edit..., default: .}
    - {if: ci publish login, unless: --dry-run, also: network-write}
    - {if: install-semgrep-pro logout, also: external-write}
  pass: [semgrep scan --config auto src]
  stop: [semgrep publish rules, semgrep --json -o ~/report.json]

gitleaks:
  <<: *checker
  options: {-r --report-path: write, -s --source: read}
  when: [{if: -v --verbose -r=- -r=/dev/stdout, unless: --redact, also: read-secret}]
  pass: [gitleaks detect --redact -v]
  stop: [gitleaks dir -v ., gitleaks detect -r -]

trufflehog:
  does: read network-read read-secret
  other-options: harmless
  stop: [trufflehog filesystem .]

detect-secrets:
  <<: *checker
  options: {--baseline: edit}
  when: [{if: audit, also: read-secret}]
  pass: [detect-secrets scan]
  stop: [detect-secrets audit .secrets.baseline]

osv-scanner grype syft:
  <<: *checker
  does: read network-read
  options: {--file --output-file: write, -o --output: text}
  when:
    - {if: fix, also: build}
    - {if: attest login, also: unknown}
    - {if: "-o=*=/* -o=*=~* -o=*=..* -o=/* -o=..*", except: "-o=*=/tmp/* -o=/tmp/*", also: unknown}
  pass: [osv-scanner -r .]
  stop: [grype . --file ~/report.txt]

snyk:
  other-options: harmless
  flags: --json --sarif
  options: {--json-file-output --sarif-file-output: write}
  commands:
    test: {does: build network-read, operands: run...}
    code monitor: network-write
    auth config: external-write
  when: [{if: --report, also: network-write}]
  pass: [snyk test]
  stop: [snyk monitor]

codeql:
  other-options: harmless
  options: {-o --output: write, -c --command: shell, -s --source-root: run}
  commands:
    database query pack:
      does: build network-read
      operands: text edit text...
      when: [{if: publish, also: publish}, {if: [create, --overwrite], operands: text delete-tree text...}]
    resolve version: external-read
    github: network-write
  pass: [codeql database create build/db --language cpp]
  stop: [codeql github upload-results]

sonar-scanner codecov codecovcli coveralls:
  does: read network-write
  other-options: harmless
  when: [{if: --dry-run, instead: read}]
  pass: [codecov --dry-run]
  stop: [sonar-scanner]

# Git hooks

pre-commit pre_commit prek:
  does: build network-read
  other-options: harmless
  options: {-c --config: run}
  commands:
    run autoupdate auto-update install-hooks migrate-config: build network-read
    validate-config validate-manifest sample-config list clean gc cache help: read
    try-repo: {does: build network-read, operands: package text...}
    install init-templatedir: *install-hooks
    uninstall: write skip-safeguard
  pass: [pre-commit run --all-files]
  stop: [pre-commit install, pre-commit uninstall]

lefthook hk overcommit:
  other-options: harmless
  commands:
    run check fix: build
    validate check-install dump version: read
    install add: *install-hooks
    uninstall: write skip-safeguard
  pass: [lefthook run pre-commit]
  stop: [lefthook uninstall]

husky simple-git-hooks:
  does: *install-hooks
  other-options: harmless
  stop: [husky init]

lint-staged pretty-quick nano-staged:
  does: build
  other-options: harmless
  options: {-c --config: run, --cwd: cwd}
  pass: [lint-staged --verbose]
  stop: [lint-staged --cwd ../other]

commitlint gitlint:
  does: execute
  other-options: harmless
  options: {-g --config: run, -d --cwd --target: cwd}
  when: [{if: install-hook, also: persistence}]
  pass: [commitlint --from HEAD~3]
  stop: [gitlint install-hook]

protolint solhint statix regal:
  <<: *checker
  values: -f --formatter --format --reporter
  options: {-c --config --config-file -config_path: read, -o --output-file -output_file: write}
  when: [{if: --fix -fix fix, operands: edit..., default: .}]
  syntax: single-dash
  pass: [solhint 'contracts/**/*.sol', statix check .]
  stop: [solhint --fix ../other/a.sol]

nixpkgs-fmt rufo jsonnetfmt:
  does: read
  other-options: harmless
  options: {-o --output-file: write}
  operands: edit...
  pass: [nixpkgs-fmt --check flake.nix]
  stop: [rufo ../other]

conftest:
  other-options: harmless
  values: -n --namespace -o --output --parser
  options: {-p --policy -d --data: read, -u --update: unknown}
  commands:
    test verify: {does: read, operands: read...}
    parse: {operands: print...}
    fmt: {operands: edit...}
    push: network-write publish
  pass: [conftest test -p policy k8s/app.yaml]
  stop: [conftest push registry.example.com/policies]

opa:
  other-options: harmless
  values: -f --format -r --run -t --target -e --entrypoint
  options: {-o --output: write}
  commands:
    test bench: {does: execute, operands: run...}
    check parse inspect: {operands: read...}
    fmt: {operands: print..., when: [{if: -w --write, operands: edit...}]}
    build: {does: write, operands: read...}
    version: nothing
  pass: [opa test -v policy, opa fmt -w policy]
  stop: [opa build -o ~/bundle.tar.gz policy]

slither:
  does: build
  other-options: harmless
  values: --detect --exclude --print --filter-paths --solc-remaps --compile-force-framework
  options: {--json --sarif --zip: write, --solc: program, --compile-custom-build: shell}
  operands: run...
  pass: [slither . --exclude-dependencies]
  stop: [slither . --json ~/report.json]

diff-cover:
  <<: *checker
  values: --compare-branch --fail-under
  options: {--html-report --json-report --markdown-report: write, --format: unknown}
  pass: [diff-cover coverage.xml --compare-branch=main]
  stop: [diff-cover coverage.xml --html-report ~/a.html]
