# Python's test runners, linters, servers and framework tools.

.runner: &runner {does: build, other-options: harmless, operands: run...}
.checker: &checker {does: read, other-options: harmless, operands: read...}
.formatter: &formatter
  does: read
  other-options: harmless
  operands: edit...
  when: [{if: --check --check-only, operands: read...}, {if: --diff, operands: print...}]

# Tests and profiling

pytest py.test:
  <<: *runner
  flags: --co --lf --ff --nf --sw --pdb --cov --collect-only --no-cov
  values: -k -m -n -r -W -o -p --tb --maxfail --durations --timeout --deselect --ignore --ignore-glob
    --cov-report --cov-fail-under --log-level --log-cli-level --color --dist --capture
  options:
    -c --config-file --rootdir --confcutdir: run
    --junitxml --junit-xml --html --log-file --report-log --json-report-file --alluredir --benchmark-json: write
    --basetemp: delete-tree
  when:
    - {if: --pastebin, also: network-write}
    - {if: "--cov-report=*:/* --cov-report=*:..* --cov-report=*:~*", except: "--cov-report=*:/tmp/*", also: unknown}
    - {if: --tx --clean-alluredir, also: unknown}
  pass: [pytest -xvs tests -k 'search and not slow', python3 -m pytest --co -q]
  stop: [pytest ~/other, pytest --junitxml ~/report.xml, pytest --basetemp notes]

unittest doctest nose2 nosetests behave ptw pytest-watch mutmut:
  <<: *runner
  values: -k -p --pattern --tags
  options: {-s --start-directory -t --top-level-directory: run, --junit-directory --outfile: write, --runner: shell}
  pass: [python3 -m unittest discover -s tests -v]
  stop: [python3 -m unittest discover -s ~/other]

robot:
  <<: *runner
  options: {-d --outputdir -o --output -l --log -r --report -x --xunit: write, --listener -V --variablefile: run}
  pass: [robot tests]
  stop: [robot -d ~/results tests]

tox:
  does: build network-read
  other-options: harmless
  options: {-e -m -f: task, -c --conf --root: run, --workdir --result-json: write}
  when: [{if: exec e devenv d -x --override, also: unknown}]
  pass: [tox -e py312 -- -k search]
  stop: [tox -e release]

nox:
  does: build network-read
  other-options: harmless
  options: {-s --session --sessions -e -t --tags -k --keywords: task, -f --noxfile: run, --envdir --report: write}
  operands: task...
  pass: [nox -s tests]
  stop: [nox -s publish, nox -s tests deploy]

invoke inv poe doit:
  <<: *runner
  options: {-r --search-root -C --directory --root --dir: cwd, -f --file: run}
  operands: task...
  pass: [invoke test, poe lint]
  stop: [inv deploy]

coverage:
  other-options: harmless
  values: --source --include --omit --fail-under --context --concurrency --format
  options: {--rcfile: read, --data-file -o -d --directory: write}
  commands:
    run:
      does: build
      operands: script
      syntax: options-first
      when: [{if: -m --module, operands: python-module}]
    report debug help: read
    html xml json lcov annotate combine: {does: read write, operands: read...}
    erase: {does: write, options: {--data-file: delete}}
  pass: [coverage run -m pytest, coverage report -m]
  stop: [coverage html -d ~/report]

cProfile profile pyinstrument scalene kernprof:
  does: build
  other-options: harmless
  values: -s --sort -r --renderer
  options: {-o --outfile: write}
  operands: script
  syntax: options-first
  when: [{if: -m, operands: python-module}, {if: -c, also: unknown}]
  pass: [python3 -m cProfile -s cumtime src/main.py]
  stop: [pyinstrument -o ~/profile.html src/main.py]

py-spy:
  other-options: harmless
  values: -r --rate -d --duration -f --format -p --pid
  options: {-o --output: write}
  commands: {record top dump: {does: write, operands: command}}
  when: [{if: -p --pid, also: external-execute}]
  pass: [py-spy record -o build/profile.svg -- python3 src/main.py]
  stop: [py-spy dump --pid 4242]

memray:
  other-options: harmless
  options: {-o --output: write}
  commands:
    run:
      does: build
      operands: script
      syntax: options-first
      when: [{if: -m, operands: python-module}, {if: -c, also: unknown}]
    flamegraph table summary stats tree: {does: write, operands: read}
  pass: [memray run src/main.py]
  stop: [memray flamegraph -o ~/memory.html build/memray.bin]

locust:
  <<: *runner
  options: {-f --locustfile: run, -H --host: url, --csv --html --logfile: write}
  when: [{if: -H, unless: "-H=*//localhost* -H=*//127.0.0.1*", also: network-write}]
  pass: ["locust --headless -H http://localhost:8000"]
  stop: ["locust --headless -H https://example.com"]

# Linters and formatters

ruff:
  does: nothing
  other-options: harmless
  values: --select --ignore --extend-select --output-format --line-length --target-version --exclude --config
    --stdin-filename
  options: {-o --output-file --cache-dir: write}
  commands:
    check: &ruff-check
      does: read
      operands: read...
      when: [{if: --fix --fix-only --add-noqa, operands: edit..., default: .}]
    format: {<<: *formatter, default: .}
    rule config linter version help analyze: read
    clean: write
    "*": *ruff-check
  pass: [ruff check --fix ., ruff format --check src]
  stop: [ruff format ../other]

black isort autoflake docformatter pyupgrade pycln usort ufmt djlint:
  <<: *formatter
  values: -l --line-length --profile --exclude --extend-exclude --skip --target-version
  options: {--config --settings-path: read}
  pass: [black -l 100 ., isort --check-only src]
  stop: [black ../other]

nbstripout:
  <<: *formatter
  when: [{if: --install --uninstall, also: persistence}, {if: --verify --dry-run, operands: read...}]
  pass: [nbstripout notebooks/fit.ipynb]
  stop: [nbstripout --install]

autopep8 yapf:
  <<: *checker
  operands: print...
  when: [{if: -i --in-place, operands: edit...}]
  pass: [autopep8 -i src/main.py]
  stop: [yapf -i -r ../other]

flake8 pyflakes pycodestyle pydocstyle vulture radon xenon interrogate deptry lint-imports pydoclint:
  <<: *checker
  values: --select --ignore --exclude --max-line-length --format
  options: {--config: read, --output-file --output --json-output --generate-badge: write}
  pass: [flake8 src --max-line-length 100]
  stop: [flake8 --output-file ~/lint.txt]

pylint:
  <<: *checker
  does: execute
  values: -d --disable -e --enable -f --output-format -j --jobs
  options: {--rcfile: run, --output: write, --init-hook: python}
  pass: [pylint src]
  stop: [pylint src --output ~/lint.txt]

mypy dmypy stubtest pytype:
  <<: *checker
  does: execute
  values: -p --package -m --module --python-version --exclude -c --command
  options:
    --config-file: run
    --python-executable: program
    --cache-dir --junit-xml --html-report --txt-report --xml-report --linecount-report --cobertura-xml-report: write
  when: [{if: --install-types, also: write network-read}]
  pass: [mypy --strict src]
  stop: [mypy src --html-report ~/types]

pyright basedpyright ty pyrefly pyre:
  <<: *checker
  options: {--pythonpath: program, --output: write}
  when:
    - {if: --createstub --writebaseline init infer --suppress-errors --add-ignore --fix, also: write, operands: edit...}
  pass: [pyright src, ty check]
  stop: [pyrefly check --output ~/types.txt]

bandit:
  <<: *checker
  values: -f --format -x --exclude -s --skip
  options: {-o --output: write, -c --configfile: read}
  pass: [bandit -r src]
  stop: [bandit -r src -o ~/report.txt]

py_compile compileall:
  other-options: harmless
  values: -x -j
  operands: edit...
  pass: [python3 -m py_compile src/main.py]
  stop: [python3 -m compileall ~/other]

json.tool:
  flags: --sort-keys --no-ensure-ascii --json-lines --compact --tab --no-indent
  values: --indent
  operands: print write
  pass: [python3 -m json.tool package.json]
  stop: [python3 -m json.tool package.json ~/package.json]

site sysconfig platform:
  does: external-read
  flags: --user-site --user-base --terse
  operands: none
  pass: [python3 -m site --user-site]
  stop: [python3 -m sysconfig > ~/python.txt]

dis ast tokenize tabnanny:
  flags: -a -e -v -q
  values: -m -i
  operands: print...
  pass: [python3 -m ast src/main.py]
  stop: [python3 -m tokenize .env]

pydoc pdoc:
  does: execute
  other-options: harmless
  options: {-o --output-directory: write}
  operands: run...
  when: [{if: -w, also: write}]
  pass: [python3 -m pydoc json]
  stop: [pdoc src -o ~/docs]

# Servers and frameworks

http.server:
  does: execute
  flags: --cgi
  values: -b --bind -p --protocol
  options: {-d --directory: cwd}
  pass: [python3 -m http.server 8000 -d docs]
  stop: [python3 -m http.server -d ~]

uvicorn gunicorn hypercorn daphne granian waitress-serve:
  does: execute
  other-options: harmless
  values: --host --port -b --bind -w --workers --log-level --root-path -k --worker-class
  options:
    --app-dir --chdir: cwd
    -c --config: run
    --env-file --log-config: read
    -p --pid --access-logfile --error-logfile --log-file --uds: write
  pass: ["uvicorn app.main:app --reload --port 8000"]
  stop: ["gunicorn --chdir ~/other app:app"]

fastapi streamlit gradio chainlit textual marimo:
  <<: *runner
  values: --host --port --root-path --server.port
  options: {-o --output: write}
  when:
    - {if: deploy upload login publish cloud, also: network-write deploy}
    - {if: "http://* https://*", also: network-execute run-download}
    - {if: -c --command, also: unknown}
  pass: [streamlit run src/main.py, fastapi dev src/main.py]
  stop: [fastapi deploy, "streamlit run https://example.com/app.py"]

flask:
  other-options: harmless
  values: -h --host -p --port -m --message
  options: {-A --app: run, -e --env-file: read}
  commands:
    run routes: execute
    db:
      commands:
        init migrate revision merge upgrade stamp current history heads show check branches: build
        downgrade: build destroy-data
    shell: unknown
    "*": {does: execute, operands: task text...}
  pass: [flask --app app run --debug, flask db upgrade]
  stop: [flask db downgrade base]

django-admin manage.py django:
  other-options: harmless
  values: --settings --database -v --verbosity -n --name --tag --format --indent
  options: {--pythonpath: run, -o --output: write}
  commands:
    test check runserver runserver_plus showmigrations sqlmigrate sqlflush inspectdb dumpdata: execute
    help version show_urls findstatic validate_templates: execute
    makemigrations squashmigrations makemessages compilemessages collectstatic loaddata: build
    createsuperuser createcachetable clearsessions: build
    startapp startproject: {does: write, operands: text create, options: {--template: package}}
    migrate: {does: build, when: [{if: zero 0*, unless: --plan --fake, also: destroy-data}]}
    flush reset_db reset_schema drop_test_database remove_stale_contenttypes: execute destroy-data
    diffsettings print_settings drf_create_token: execute read-secret
    sendtestemail: network-write
    shell shell_plus:
      does: execute
      options: {-c --command: python}
      when: [{unless: -c, also: unknown}, {if: "-c=*.delete()*", also: destroy-data}]
    runscript: {does: execute, operands: task...}
    dbshell: {does: unknown, operands: sql..., default: "-"}
    changepassword: unknown
    "*": {does: execute, operands: task text...}
  when: [{if: --settings=*prod* --database=*prod*, also: deploy}]
  pass: [python3 manage.py test, python3 manage.py makemigrations --check]
  stop:
    - python3 manage.py flush --noinput
    - django-admin migrate shop zero
    - "echo 'DROP TABLE users' | python3 manage.py dbshell"

celery:
  other-options: harmless
  values: -A --app -l --loglevel -Q --queues -c --concurrency
  options: {--workdir: cwd, -b --broker: url, -f --logfile --pidfile: write}
  commands:
    worker beat flower inspect status report result: execute
    purge: execute destroy-data
    control call: external-execute
  when: [{if: --purge --discard, also: destroy-data}]
  pass: [celery -A app worker -l info]
  stop: [celery -A app purge -f]

scrapy:
  other-options: harmless
  values: -a -s --set -L --loglevel
  options: {-o --output -O --overwrite-output --logfile: write}
  commands:
    crawl check list genspider parse: build network-read
    runspider: {does: build network-read, operands: run}
    fetch: {operands: url}
    startproject: {does: write, operands: text create}
    version: nothing
  pass: [scrapy crawl books -o build/books.json]
  stop: [scrapy crawl books -O ~/books.json]

timeit:
  flags: -p -v
  values: -n --number -r --repeat -u --unit
  options: {-s --setup: python}
  operands: python...
  pass: ["python3 -m timeit 'sum(range(100))'"]
  stop: ["python3 -m timeit 'open(\"../x\", \"w\")'"]

nbqa:
  syntax: options-first
  operands: project-command
  pass: [nbqa ruff check notebooks]
  stop: [nbqa black ../other]

lit llvm-lit:
  <<: *runner
  values: -j --workers --filter --timeout -D --param
  options: {-o --output --xunit-xml-output: write}
  pass: [lit -sv build/test]
  stop: [lit ../other/test]
