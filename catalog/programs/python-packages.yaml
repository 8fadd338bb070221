# Python's installers, environment managers and packaging tools.

.run: &run {does: execute, operands: project-command, syntax: options-first}
.add: &add {does: build network-read, operands: package...}
.publish: &publish
  does: network-write publish
  when: [{if: --dry-run, instead: read network-read}]
.pip-options: &pip-options
  -r --requirement --requirements: read
  -c --constraint --constraints --cert --client-cert --override --overrides: read
  -e --editable: package
  -t --target --prefix --root --src -d --dest -w --wheel-dir --report --log --cache-dir: write
  -i --index-url --extra-index-url --index --default-index: url
.global: &global {if: --user --system --break-system-packages, also: external-write}
.system-python: &system-python {if: "--python=/usr/* --python=/opt/* --python=../*", also: external-write}
.pip-install: &pip-install
  <<: *add
  options: *pip-options
  when:
    - *global
    - *system-python
    - {if: -r=http*, also: new-package}
    - {if: --dry-run, instead: build network-read}

pip:
  does: nothing
  other-options: harmless
  flags: --pre
  values: >-
    --timeout --retries --proxy --trusted-host --platform --python-version --implementation --abi --only-binary
    --no-binary --upgrade-strategy --progress-bar -C --config-settings -f --find-links --format --group
    --root-user-action --use-feature --exists-action
  options: {--python: program, --log --cache-dir: write}
  commands:
    install: *pip-install
    download wheel lock: {<<: *add, options: *pip-options}
    uninstall: {does: write, options: *pip-options, when: [*global]}
    list show freeze check inspect debug: {does: external-read, flags: -f}
    index search: network-read
    hash: {operands: read...}
    help completion: nothing
    cache: {does: nothing, when: [{if: [purge remove, --cache-dir], also: unknown}]}
    config:
      commands: {list get debug: external-read, set unset edit: external-write}
  pass: [pip install -r requirements.txt, pip install -e ., pip3 list --outdated, pip install pytest]
  stop:
    - pip install fuzzy-search-helperkit
    - pip install --user pytest
    - pip install --target ~/lib -r requirements.txt
    - pip config set global.index-url https://example.com

uv:
  does: nothing
  other-options: harmless
  flags: --dev --locked --frozen --no-sync --script --check --all --no-project
  values: >-
    --extra --group --only-group --no-group --no-extra --package --optional --color --resolution
    --prerelease --exclude-newer --link-mode --index-strategy --python-platform --python-version --format
    -P --upgrade-package --reinstall-package --refresh-package --no-install-package --only-binary --no-binary
    -f --find-links --python-preference --bump --name --torch-backend -C --config-setting
  options:
    --directory --project: cwd
    --cache-dir: create
    -o --output-file --out-dir: write
    --config-file --env-file --with-requirements: read
    --index --default-index --index-url --extra-index-url: url
    -w --with --with-editable: package
    -p --python: text
  commands:
    run:
      <<: *run
      when:
        - {if: "http://* https://*", unless: OPERAND2, also: network-execute run-download}
        - {if: "--with-requirements=http*", also: new-package}
        - {if: -s --script, operands: script}
        - {if: -m --module, operands: python-module}
    sync lock remove export: {does: build network-read, options: {--script: edit}}
    add:
      <<: *add
      values: --rev --tag --branch -m --marker --bounds
      options: {-r --requirements: read, --script: edit}
    workspace: {commands: {list dir metadata: read}}
    tree audit: read network-read
    version: {does: read, when: [{if: OPERAND --bump, also: write}]}
    format: {does: build, operands: edit...}
    init: {does: nothing, operands: create, default: ., values: --description --vcs --build-backend}
    venv: {does: network-read, operands: create, default: .venv, when: [{if: -c --clear, operands: delete-tree}]}
    build:
      does: build network-read
      operands: run
      when: [{if: [--clear, -o], except: "-o=dist* -o=build* -o=./dist* -o=./build* -o=/tmp/*", also: unknown}]
    publish: *publish
    pip:
      commands:
        install: *pip-install
        sync: {does: build network-read, operands: read..., options: *pip-options, when: [*global, *system-python]}
        compile: {does: build network-read, operands: read..., options: *pip-options}
        uninstall: {does: write, when: [*global, *system-python]}
        list show freeze check tree: external-read
    tool:
      commands:
        run: &uvx
          does: execute
          operands: package-command
          syntax: options-first
          options: {--from -w --with --with-editable: package, --directory --project: cwd, --env-file: read}
          when: [{if: --from, operands: project-command}]
        list dir: external-read
        install upgrade uninstall update-shell: network-read external-write
    python:
      commands:
        list find dir: external-read
        pin: {does: write, when: [{if: --global, also: external-write}]}
        install upgrade uninstall update-shell: network-read external-write
    self: {commands: {version: nothing, update: network-read external-write}}
    auth: {commands: {token: read-secret, login logout: external-write, dir: nothing}}
    cache: {commands: {dir size: nothing, clean prune: {does: nothing, options: {--cache-dir: delete-tree}}}}
    help generate-shell-completion: nothing
  pass: [uv sync --all-extras, uv run --extra dev pytest -q, uv add --dev ruff, uv pip install -e ., uv venv]
  stop:
    - uv publish
    - uv tool install ruff
    - uv add fuzzy-search-helperkit
    - uv pip install --system pytest
    - uv pip install -p /usr/bin/python3 pytest
    - uv cache clean --cache-dir notes

uvx:
  <<: *uvx
  flags: >-
    -q --quiet -v --verbose --isolated --offline --refresh -n --no-cache -U --upgrade --no-progress --no-config
    --native-tls --no-python-downloads --managed-python --no-env-file
  values: -p --python --prerelease --color
  pass: [uvx ruff check .]
  stop: [uvx readme-polisher-cli, uvx twine upload dist/a.whl]

pipx:
  other-options: harmless
  values: --python --pip-args
  commands:
    list environment: external-read
    run:
      does: execute
      operands: package-command
      options: {--spec: package}
      syntax: options-first
      when: [{if: --spec, operands: project-command}]
    install* uninstall* upgrade* reinstall* inject uninject ensurepath pin unpin: network-read external-write
  pass: [pipx run black --check ., pipx list]
  stop: [pipx install black]

poetry:
  does: nothing
  other-options: harmless
  values: -G --group -E --extras --with --without --only --source --python --format -f -r --repository
  options: {-C --directory -P --project: cwd, -o --output: write}
  commands:
    install sync lock update remove export build: build network-read
    add: *add
    run: *run
    show check about list help debug: read
    search: network-read
    version: {does: read, when: [{if: OPERAND, also: write}]}
    init: write
    new: {operands: create}
    env: {commands: {info list activate: external-read, use remove: write}}
    source: {commands: {show: read, add remove: write}}
    cache: nothing
    config:
      does: external-read
      when:
        - {if: OPERAND2 --unset --migrate, also: external-write}
        - {if: --local, instead: write}
        - {if: pypi-token* http-basic*, also: read-secret}
    self: {commands: {show: external-read, add remove update install lock sync: network-read external-write}}
    publish: *publish
    python: {commands: {list: external-read, install remove: network-read external-write}}
  when: [{if: [--clean, -o], except: "-o=dist* -o=build* -o=./dist* -o=./build* -o=/tmp/*", also: unknown}]
  pass: [poetry install --with dev, poetry run pytest, poetry config virtualenvs.in-project true --local]
  stop: [poetry publish --build, poetry self add poetry-plugin-export]

pdm:
  does: nothing
  other-options: harmless
  values: -G --group --without --python -f --format
  options: {-p --project: cwd, -o --output: write}
  commands:
    install sync lock update remove export init use fix import test lint: build network-read
    build: {does: build network-read, options: {-d --dest: delete-tree}}
    venv: {commands: {list activate: external-read, create remove: write, purge: external-write}}
    add: *add
    run: *run
    list info: read
    show search outdated: network-read
    cache: nothing
    config:
      does: external-read
      when: [{if: OPERAND2 -d --delete, also: external-write}, {if: "*password*", also: read-secret}]
    self python: {commands: {list: external-read, add remove update install: network-read external-write}}
    publish: network-write publish
  when: [{if: -g --global, also: external-write}]
  pass: [pdm install, pdm run pytest]
  stop: [pdm publish, pdm add -g ruff]

pipenv:
  does: read
  other-options: harmless
  values: --python --categories
  options: {-r --requirements: read, -e --editable: package}
  commands:
    install update upgrade: *add
    sync lock uninstall clean: build network-read
    run: *run
    graph requirements verify scripts: read
    check scan audit: read network-read
  when: [*global, {if: --rm, also: write}, {if: --envs, also: read-environment}]
  pass: [pipenv install --dev, pipenv run pytest]
  stop: [pipenv install --system]

hatch:
  other-options: harmless
  flags: +WORD
  values: -e --env -t --target -p --project
  commands:
    run: *run
    test fmt clean version dep check: build network-read
    env: {commands: {show find: read, create remove prune: build network-read, run: *run}}
    build new: {does: build network-read, operands: create...}
    status project: read
    config:
      commands: {show find: external-read, set restore update: external-write}
      when: [{if: -a --all, also: read-secret}]
    python self: {commands: {show find: external-read, install remove update: network-read external-write}}
    publish: network-write publish
  pass: [hatch test, hatch build]
  stop: [hatch publish, "hatch run docs:deploy", hatch env run -- rm -r notes]

rye:
  other-options: harmless
  options: {--pyproject: run}
  commands:
    sync lock remove build fmt lint test pin version: build network-read
    add: *add
    run: *run
    show list: read
    install uninstall self: network-read external-write
    publish: network-write publish
  pass: [rye sync]
  stop: [rye publish]

pixi:
  other-options: harmless
  values: -e --environment -f --feature -p --platform
  options: {--manifest-path: run}
  commands:
    install i update upgrade lock remove rm clean build reinstall: build network-read
    add a: *add
    run r: *run
    exec x: {does: execute, operands: package-command, options: {-s --spec: package}, syntax: options-first}
    init: {operands: create, default: .}
    list ls tree info shell-hook: read
    task: {commands: {list ls: read, add remove alias: write}}
    search: network-read
    global g: {commands: {list ls: external-read, "*": network-read external-write}}
    self-update auth: external-write
    upload: network-write publish
    config: {commands: {list ls: external-read}}
    workspace project: {verbs: {list ls get: read, add remove set: write}}
  pass: [pixi run test]
  stop: [pixi global install ruff]

conda mamba micromamba:
  does: nothing
  other-options: harmless
  values: -n --name -c --channel --solver
  commands:
    list info compare doctor: external-read
    search repoquery: network-read
    activate deactivate: nothing
    clean: {does: nothing, when: [{if: -f --force-pkgs-dirs, also: external-write}]}
    shell shell.*: {does: external-read, prints: settings, when: [{if: init reinit deinit, also: external-write persistence}]}
    # A named environment lies outside the project; one given by its prefix is judged by its place.
    create install update upgrade: &conda-change
      does: network-read
      options: {-p --prefix: write, -f --file: read}
      operands: package...
      when: [{unless: -p, also: external-write}, {if: --dry-run, instead: network-read, operands: text...}]
    remove uninstall rename: {<<: *conda-change, operands: text...}
    run: {<<: *run, options: {-p --prefix: list, --cwd: cwd}}
    env:
      commands:
        list: external-read
        export: &conda-export {does: external-read, options: {-f --file: write}}
        create update remove: *conda-change
    export: *conda-export
    config:
      does: external-write
      when: [{if: --show --show-sources --get --describe list, instead: external-read}]
    init: external-write persistence
    build: {does: build network-read, operands: run..., when: [{if: --token --user, also: network-write publish}]}
  pass: [conda env list, conda run -n ml pytest, conda env create -p ./.conda -f environment.yml]
  stop: [conda install -y numpy, conda env remove -n ml, conda init bash]

venv virtualenv:
  other-options: harmless
  values: --prompt -p --python
  operands: create...
  when: [{if: --clear, operands: delete-tree...}]
  pass: [python3 -m venv .venv]
  stop: [virtualenv ~/envs/project]

ensurepip:
  does: write
  flags: -U --upgrade --default-pip -v --altinstall
  when: [*global]
  pass: [python3 -m ensurepip --upgrade]
  stop: [python3 -m ensurepip --user]

pip-compile pip-sync:
  does: build network-read
  other-options: harmless
  options: {-o --output-file: write, --python-executable: program}
  operands: read...
  when: [*global]
  pass: [pip-compile requirements.in]
  stop: [pip-sync --user]

pipdeptree pip-licenses:
  does: external-read
  other-options: harmless
  options: {--output-file: write, --python: program}
  pass: [pipdeptree -p pytest]
  stop: [pip-licenses --output-file ~/licences.txt]

pip-audit safety:
  does: read network-read
  other-options: harmless
  options: {-r --requirement: read, -o --output --save-json: write}
  when: [{if: --fix, also: build}, {if: auth configure, also: external-write}]
  pass: [pip-audit -r requirements.txt]
  stop: [pip-audit -o ~/audit.json]

pyproject-build cibuildwheel:
  does: build network-read
  other-options: harmless
  options: {-o --outdir --output-dir: write}
  operands: run...
  pass: [pyproject-build --wheel]
  stop: [cibuildwheel --output-dir ~/wheels]

setup.py:
  does: build
  other-options: harmless
  options: {-d --dist-dir -b --build-base --build-lib --prefix --root --home --record --install-lib: write}
  operands: task...
  when:
    - {if: install, unless: --prefix, also: external-write}
    - {if: upload register upload_docs, also: network-write publish}
    - {if: --user, also: external-write}
  pass: [python3 setup.py build_ext --inplace]
  stop: [python3 setup.py sdist upload]

twine:
  other-options: harmless
  commands: {check: {operands: read...}, upload register: network-write publish}
  pass: [twine check dist/a.whl]
  stop: [twine upload dist/a.whl]

flit:
  other-options: harmless
  commands:
    build init: build
    install: {does: build network-read, when: [*global, *system-python]}
    publish: network-write publish
  pass: [flit build]
  stop: [flit publish]

maturin:
  other-options: harmless
  options: {-o --out --target-dir: write, -m --manifest-path: run}
  commands:
    build develop sdist: build network-read
    new init: {operands: create, default: .}
    publish upload: network-write publish
  pass: [maturin develop --release]
  stop: [maturin publish]

pyinstaller PyInstaller nuitka cython cythonize mypyc:
  does: build
  other-options: harmless
  options: {--distpath --workpath --specpath --output-dir -o --output-file: write}
  operands: run...
  pass: [pyinstaller --onefile src/main.py]
  stop: [pyinstaller src/main.py --distpath ~/bin]

cookiecutter copier:
  does: build network-read
  other-options: harmless
  options: {-o --output-dir: write}
  operands: run...
  when: [{if: "gh:* gl:* bb:* http* git@* git+*", also: new-package}]
  pass: [cookiecutter templates/service]
  stop: ["cookiecutter gh:someone/template"]
