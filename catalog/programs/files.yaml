# Programs that make, move and delete files, where later commands depend on what they did.

cat gcat:
  handler: cat
  other-options: harmless
  operands: print...
  default: "-"
  pass: [cat src/tokenizer.cpp, cat .env.example, cat /etc/os-release, cat papers/taxes.txt]
  stop: [cat .env, cat .e*, cat ~/.ssh/id_ed25519, cat /etc/passwd]

ls gls dir vdir:
  handler: ls
  other-options: harmless
  flags: -l -o -g -n -R -s -i -F -m -a -A -d
  values: -I --ignore --hide -w --width
  operands: list...
  default: .
  pass: [ls -la .env ~/.ssh, ls /usr/bin]
  stop: [ls /var/log]

tee gtee:
  handler: tee
  flags: -i -p --ignore-interrupts
  options: {-a --append: flag, --output-error: "text?"}
  pass: [ls | tee -a /tmp/log]
  stop: [ls | tee ~/.bashrc]

mkdir gmkdir:
  handler: mkdir
  flags: -v --verbose
  values: -m --mode
  options: {-p --parents: flag}
  pass: [mkdir -p .claude/commands, "mkdir -p /tmp/a/b; cd /tmp/a; rm -rf notes"]
  stop: [mkdir ~/new]

mktemp gmktemp:
  handler: mktemp
  flags: -t -u -q --dry-run --quiet
  values: -p --suffix
  options: {-d --directory: flag, --tmpdir: text?}
  pass: ['d=$(mktemp -d); cd "$d"; rm -rf notes "$d"', mktemp -t demo.XXXX]
  stop: [mktemp -p ~]

basename:
  handler: basename
  flags: -a -z --multiple
  values: -s --suffix
  pass: ['cat "src/$(basename /x/main.py)"']
  stop: ['cat "$(basename /x/.env)"']

dirname:
  handler: dirname
  pass: ['ls "$(dirname src/main.py)"']
  stop: ['rm -r "$(dirname notes/ideas.md)"']

realpath readlink grealpath greadlink:
  handler: realpath
  other-options: harmless
  flags: -f -e -m
  values: --relative-to --relative-base
  operands: list...
  pass: [readlink -f papers]
  stop: ['rm -r "$(realpath papers)"']

.placing: &placing
  other-options: harmless
  values: -S --suffix
  options: {-t --target-directory: text, -T --no-target-directory: flag, -n --no-clobber: flag, --backup: "text?"}
  flags: -b --parents

cp gcp:
  <<: *placing
  handler: cp
  when: [{if: -s --symbolic-link -l --link, also: unknown}]
  pass: [cp -r src /tmp/src, cp ../other/README.md docs/, cp -n .env.example .env]
  stop: [cp --parents ../other/README.md ., cp .env /tmp/x, cp -t ~ README.md, cp README.md papers, cp .env.example .env, cp x/settings.json .claude/]

mv gmv:
  <<: *placing
  handler: mv
  pass: [mv notes docs/, mv src/main.py src/app.py]
  stop: [mv notes ~, mv ~/Documents/taxes.txt ., mv .git /tmp/x, mv notes /tmp/n && rm -rf /tmp/n]

install ginstall:
  handler: cp
  other-options: harmless
  values: -m --mode -o --owner -g --group -S --suffix
  options: {-t --target-directory: text, -T --no-target-directory: flag, --strip-program: program}
  when: [{if: -d --directory, instead: nothing, operands: create...}]
  pass: [install -m 755 scripts/test.sh build/test]
  stop: [install build/app /usr/local/bin]

ln gln:
  handler: ln
  other-options: harmless
  values: -S --suffix
  options:
    -t --target-directory: text
    -T --no-target-directory: flag
    -s --symbolic: flag
    -r --relative: flag
    -n -h --no-dereference: flag
  pass: [ln -s README.md READ, ln -sfn /tmp/x papers]
  stop: [ln -s "$PWD/build/app" ~/bin/app, ln -s ~/Documents d && rm d/taxes.txt, ln .env plain]

rm grm:
  flags: -f --force -i -I -v --verbose -d --dir -P -x --one-file-system --preserve-root --no-preserve-root
  options: {-r -R --recursive: flag, --interactive: text?}
  operands: delete...
  when: [{if: -r, operands: delete-tree...}]
  pass: [rm -rf build node_modules, rm src/main.py, rm papers, rm -rf /tmp/x, rm -f .git/index.lock, rm -f /tmp/out-$$]
  stop: [rm -r notes, rm docs/plan.md, rm .env, rm -r papers/, rm -rf "$OUT"/*, rm -rf /tmp/*, rm -r .claude]
  deny: [rm -rf /, rm -rf ~, rm -rf .git, cd .. && rm -rf project, rm -rf ~/*]

tar gtar bsdtar:
  handler: tar
  other-options: harmless
  flags: --remove-files
  values: --exclude --strip-components -b --owner --group --mode --mtime --format -H --sort -N --newer
  options:
    -c --create: flag
    -r --append: flag
    -u --update: flag
    -A --concatenate: flag
    -x --extract --get: flag
    -O --to-stdout: flag
    -f --file: text
    -C --directory: text
    -T --files-from: read
    -X --exclude-from: read
    -g --listed-incremental --index-file --volno-file: write
    --one-top-level: write?
    -I --use-compress-program --to-command -F --info-script --new-volume-script --rsh-command: shell
    --checkpoint-action --transform --xform: unknown
  when: [{if: -P --absolute-names --recursive-unlink --delete, also: unknown}]
  pass: [tar czf /tmp/s.tgz src, tar -xf /tmp/s.tgz -C build, tar tzf /tmp/s.tgz, tar -czf /tmp/all.tgz --exclude=.env .]
  stop: [tar czf /tmp/all.tgz ., tar xf /tmp/s.tgz -C ~, tar -cf ~/s.tar src,
         tar xf /tmp/s.tgz --one-top-level=/opt/app]
