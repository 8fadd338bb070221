# Looking at files, changing their metadata, and the rarer ways to write or delete them.

stat gstat:
  other-options: harmless
  values: -c --format --printf
  operands: list...
  pass: [stat -c '%s %n' README.md, stat -f %z .env]
  stop: [stat /etc/shadow]

file:
  other-options: harmless
  values: -F --separator -e --exclude -P --parameter
  options: {-m --magic-file: read, -f --files-from: print}
  operands: read...
  when:
    - {if: -C --compile, also: write}
  pass: [file -b --mime-type build/app.o, file /usr/bin/env]
  stop: [file -f .env]

du gdu:
  other-options: harmless
  values: -d --max-depth -B --block-size -t --threshold --exclude -I --time-style
  options: {-X --exclude-from: read, --files0-from: print}
  operands: list...
  default: .
  pass: [du -sh node_modules ~/Documents, du -h -d 1]
  stop: [du -sh /var/lib]

dust:
  other-options: harmless
  values: -d --depth -n --number-of-lines -X --ignore-directory -e --filter -v --invert-filter
  operands: list...
  default: .
  pass: [dust -d 2]
  stop: [dust /var/lib]

tree:
  other-options: harmless
  values: -L -P -I -H -T --filelimit --charset --sort --timefmt
  options: {-o: write, --hintro --houtro: print, --gitfile --infofile: read}
  operands: list...
  default: .
  when:
    - {if: -R, also: unknown}
    - {if: --fromfile --fromtabfile, operands: print...}
  pass: [tree -L 2 -I node_modules, tree -a src -o /tmp/tree.txt]
  stop: [tree -o ~/tree.txt]

eza exa lsd namei lsattr getfacl mdls:
  other-options: harmless
  operands: list...
  default: .
  pass: [eza -la --tree src, getfacl README.md]
  stop: [eza /root]

fd fdfind:
  handler: fd
  other-options: harmless
  flags: -H --hidden -u --unrestricted -L --follow -l --list-details
  values: -e --extension -t --type -d --max-depth --min-depth --exact-depth -E --exclude -S --size -o --owner -j
    --threads -c --color --changed-within --changed-before --newer --older --max-results --and --format
    --path-separator --batch-size
  options:
    -x --exec -X --exec-batch: command
    -C --base-directory: cwd
    --search-path: list
    --ignore-file: read
  operands: text list...
  default: .
  pass: [fd -e py, fd -HI main src tests, fd -e py -x wc -l, "fd -e pyc -x rm {}"]
  stop: [fd -e md -x rm, fd -H env -X cat, fd . /etc, fd -e md | xargs rm]

locate plocate mlocate mdfind:
  other-options: harmless
  does: external-read
  pass: [locate libssl.so, mdfind -name Xcode]
  stop: [locate x > ~/found.txt]

which:
  other-options: harmless
  does: external-read
  prints: installed-path
  pass: [which -a python3 node, ls -l "$(which node)"]
  stop: [rm "$(which node)"]

whereis whatis apropos manpath:
  other-options: harmless
  does: external-read
  pass: [whereis gcc, apropos socket]
  stop: [whereis gcc > ~/where.txt]

man:
  other-options: harmless
  does: external-read
  values: -S -s --sections -M --manpath -L --locale
  options: {-P --pager: shell, -H --html: "unknown?", -C --config-file: unknown}
  when:
    - {if: "-l --local-file */*", operands: print...}
  pass: [man 2 open, man -P cat tar]
  stop: [man -l .env, man -P 'rm -rf notes' ls]

tldr:
  other-options: harmless
  does: network-read
  pass: [tldr tar]
  stop: [tldr tar > ~/tar.txt]

inotifywait inotifywatch fswatch:
  other-options: harmless
  values: -e --event -t --timeout --format --exclude --include
  options: {--outfile: write}
  operands: list...
  when:
    - {if: -o -d --daemon, also: unknown}
  pass: [inotifywait -r -e modify src]
  stop: [inotifywait --outfile ~/events.log src]

touch gtouch:
  other-options: harmless
  values: -d --date -t -A --time
  options: {-r --reference: list}
  operands: create...
  pass: [touch src/__init__.py, touch -d '1 hour ago' /tmp/marker]
  stop: [touch ~/.hushlogin, touch /etc/nologin]

mkfifo:
  values: -m --mode
  operands: create...
  pass: [mkfifo /tmp/pipe]
  stop: [mkfifo ~/pipe]

chmod gchmod:
  flags: -c --changes -f --silent --quiet -v --verbose -h -H -L -P --preserve-root --no-preserve-root
  options: {--reference: list}
  operands: text create...
  # A mode such as -x looks like an option, and then every operand is a file.
  when:
    - {if: -R --recursive, operands: text permissions-tree...}
    - {if: --reference -r -w -x -X -s -t -N, operands: create...}
    - {if: [-R --recursive, --reference -r -w -x -X -s -t -N], operands: permissions-tree...}
  pass: [chmod +x scripts/test.sh, chmod -x scripts/test.sh, chmod 600 .env, chmod -R u+w build]
  stop: [chmod 644 ~/Documents/taxes.txt, chmod -x ~/bin/tool, chmod +x .git/hooks/pre-commit]
  deny: [chmod -R 777 /, chmod -R -w ~]

chown chgrp gchown:
  other-options: harmless
  values: --from
  options: {--reference: list}
  operands: text create...
  when:
    - {if: -R --recursive, operands: text permissions-tree...}
    - {if: --reference, operands: create...}
    - {if: [-R --recursive, --reference], operands: permissions-tree...}
  pass: [chown -R dev:dev build]
  stop: [chown dev /etc/hosts]
  deny: [chown -R dev /usr, chgrp -R staff ~]

chflags:
  flags: -f -h -v -H -L -P
  operands: text create...
  when:
    - {if: -R, operands: text permissions-tree...}
  pass: [chflags nouchg README.md]
  stop: [chflags nohidden ~/Library]

chattr:
  other-options: harmless
  does: system-write
  stop: [chattr +i README.md]

setfacl:
  other-options: harmless
  values: -m --modify -x --remove --set
  options: {-M --modify-file -X --remove-file --set-file: read, --restore: unknown}
  operands: create...
  when:
    - {if: -R --recursive, operands: permissions-tree...}
  pass: ["setfacl -m u:www:r README.md"]
  stop: ["setfacl -m u:www:r ~/Documents"]
  deny: ["setfacl -R -m u:www:rwx /"]

xattr:
  flags: -l -r -s -v -x -p
  operands: list...
  when:
    - {if: -d, operands: text create...}
    - {if: -w, operands: text text create...}
    - {if: -c, operands: create...}
  pass: [xattr -l build/app.o, xattr -d com.apple.quarantine build/app.o]
  stop: [xattr -cr /Applications/Tool.app]

truncate gtruncate:
  flags: -c --no-create -o --io-blocks
  values: -s --size
  options: {-r --reference: list}
  operands: write...
  when: [{if: -s=0* --size=0*, operands: delete...}]
  pass: [truncate -s 0 /tmp/server.log, truncate -s -1 docs/plan.md]
  stop: [truncate -s0 notes/ideas.md, truncate -s 0 .env, truncate -s 0 ~/Documents/taxes.txt,
         truncate -s 0K notes/ideas.md]

fallocate:
  other-options: harmless
  values: -l --length -o --offset
  operands: write...
  when: [{if: -p --punch-hole -z --zero-range -c --collapse-range, operands: delete...}]
  pass: [fallocate -l 10M /tmp/blob]
  stop: [fallocate -l 4G /swapfile, fallocate -p -l 1M notes/ideas.md]

dd gdd:
  options:
    if=: print
    of=: write
  # This empties the output.
  when: [{if: if=/dev/null, also: unknown}]
  pass: [dd if=/dev/zero of=/tmp/blob bs=1M count=10, dd if=build/app.o bs=1 skip=4 count=8]
  stop: [dd if=.env, dd if=/dev/zero of=papers/taxes.txt count=1]
  deny: [dd if=/dev/zero of=/dev/sda bs=1M, dd if=build/app.o of=/dev/rdisk2]
  unknown: [dd if=/dev/null of=notes/ideas.md]

shred gshred:
  other-options: harmless
  values: -n --iterations -s --size
  options: {--random-source: read}
  operands: delete...
  when:
    - {if: /dev/*, operands: device...}
  pass: [shred -u /tmp/scratch.txt]
  stop: [shred -u notes/ideas.md]
  deny: [shred -n 1 /dev/sda]

unlink:
  operands: delete
  pass: [unlink build/app.o, unlink papers]
  stop: [unlink notes/ideas.md]

link:
  operands: print write
  pass: [link README.md /tmp/readme]
  stop: [link .env /tmp/settings]

# It removes only empty folders, so nothing is lost.
rmdir:
  other-options: harmless
  operands: create...
  pass: [rmdir notes, rmdir -p build/a/b]
  stop: [rmdir ~/Documents]

trash trash-put srm:
  other-options: harmless
  operands: delete-tree...
  when:
    - {if: -e --empty -s --secure, also: delete-outside}
  pass: [trash build]
  stop: [trash notes, trash ~/Documents]

trash-empty trash-rm:
  other-options: harmless
  does: external-write delete-outside
  stop: [trash-empty]

ditto:
  other-options: harmless
  values: --arch --zlibCompressionLevel
  operands: archive... write
  pass: [ditto -c -k --keepParent build /tmp/build.zip]
  stop: [ditto build /Applications/Demo.app]

sd:
  other-options: harmless
  values: -f --flags -n --max-replacements
  operands: text text edit...
  when:
    - {if: -p --preview, operands: text text print...}
  pass: [sd hello goodbye src/main.py]
  stop: [sd a b ~/.bashrc, sd -p a b .env]

fdupes jdupes:
  flags: -r --recurse -S --size -m --summarize -1 --sameline -n --noempty -q --quiet -f --omitfirst -N --noprompt
  operands: list...
  when: [{if: -d --delete, operands: delete-tree...}]
  pass: [fdupes -rS src]
  stop: [fdupes -rdN notes]
