# Filters and viewers. Where GNU and BSD disagree on whether an option takes a value, it is listed as a flag: the
# value is then judged as one more input file, which hides nothing.

.filter: &filter
  other-options: harmless
  operands: print...

head ghead:
  <<: *filter
  flags: -NUMBER
  values: -n --lines -c --bytes
  when:
    - {unless: -c --bytes, prints: lines}
  pass: [head -20 README.md, head -n 5 src/main.py docs/plan.md, head -c 100 /dev/urandom]
  stop: [head .env, head -n1 ~/.ssh/id_ed25519]

tail gtail:
  <<: *filter
  flags: -NUMBER
  values: -n --lines -c --bytes -b -s --sleep-interval --pid --max-unchanged-stats
  when:
    - {unless: -c --bytes -b, prints: lines}
  pass: [tail -n +2 README.md, tail -f /tmp/server.log, tail -5 README.md]
  stop: [tail -n 3 .env, tail /var/log/syslog]

tac gtac:
  <<: *filter
  values: -s --separator
  when:
    - {unless: -s --separator, prints: lines}
  pass: [tac README.md]
  stop: [tac .env]

sort gsort:
  <<: *filter
  values: -k --key -t --field-separator -S --buffer-size --parallel --batch-size --sort
  options:
    -o --output: write
    -T --temporary-directory: create
    --random-source: read
    --compress-program: program
    --files0-from: unknown
  prints: lines
  pass: [sort -t / -k2 -rn README.md, sort -uo requirements.txt requirements.txt]
  stop: [sort .env, sort -o ~/Documents/taxes.txt README.md]

uniq guniq:
  other-options: harmless
  values: -f --skip-fields -s --skip-chars -w --check-chars
  operands: print write
  when:
    - {unless: -c --count, prints: lines}
  pass: [sort README.md | uniq -c, uniq -f 1 README.md /tmp/unique.txt]
  stop: [uniq README.md ~/Documents/taxes.txt]

shuf gshuf:
  <<: *filter
  values: -n --head-count -i --input-range
  options: {-o --output: write, --random-source: read}
  when:
    - {if: -e --echo, operands: text...}
    - {if: -i --input-range, prints: name}
  pass: [shuf -n 3 README.md, shuf -i 2000-9000 -n 1]
  stop: [shuf -o ~/list.txt README.md]

nl:
  <<: *filter
  values: -b --body-numbering -d --section-delimiter -f --footer-numbering -h --header-numbering -i --line-increment
    -l --join-blank-lines -n --number-format -s --number-separator -v --starting-line-number -w --number-width
  pass: [nl -ba src/main.py, nl -w 3 -s / README.md]
  stop: [nl -ba .env]

cut gcut:
  <<: *filter
  handler: cut
  values: -b --bytes -c --characters -d --delimiter -f --fields --output-delimiter
  pass: [cut -d / -f1 README.md, cut -c1-80 README.md]
  stop: [cut -d= -f2 .env]

paste gpaste:
  <<: *filter
  values: -d --delimiters
  pass: [ls | paste -sd / -]
  stop: [paste README.md .env]

join:
  <<: *filter
  values: -a -e -j -o -t -v -1 -2
  pass: [join -t / -1 2 README.md requirements.txt]
  stop: [join README.md .env]

column:
  <<: *filter
  values: -c --output-width -s --separator -o --output-separator -N --table-columns -R --table-right -H --table-hide
  pass: [column -t -s / README.md]
  stop: [column -t .env]

comm rev tsort fold fmt expand unexpand pr ptx look lam ul colcrt vis unvis:
  <<: *filter
  pass: [comm -12 README.md requirements.txt, fold -w 80 -s README.md, rev README.md]
  stop: [rev .env]

tr gtr col colrm rs:
  other-options: harmless
  does: nothing
  pass: [echo a/b | tr / -, tr -d '\n' < README.md]
  stop: [tr a-z A-Z < .env]

wc gwc:
  other-options: harmless
  options: {--files0-from: unknown}
  operands: read...
  when:
    - {unless: OPERAND, prints: name}
  pass: [wc -l README.md src/main.py, wc -c .env]
  stop: [wc -l /var/log/auth.log]

split gsplit:
  handler: add-suffix
  other-options: harmless
  values: -a --suffix-length --additional-suffix -b --bytes -C --line-bytes -l --lines -n --number -t --separator -p
  options: {--filter: shell}
  operands: print write
  default: x
  pass: [split -l 1000 README.md /tmp/part-, split -b 1m README.md]
  stop: [split README.md ~/Documents/part-, split .env]

csplit:
  handler: add-suffix
  other-options: harmless
  values: -b --suffix-format -n --digits
  options: {-f --prefix: write}
  operands: print text...
  when:
    - {unless: -f, also: write}
  pass: [csplit -f /tmp/section README.md /^#/]
  stop: [csplit -f ~/section README.md 10]

iconv:
  <<: *filter
  values: -f --from-code -t --to-code
  options: {-o --output: write}
  pass: [iconv -f latin1 -t utf-8 README.md -o /tmp/readme.txt]
  stop: [iconv -t utf-8 README.md -o ~/readme.txt]

dos2unix unix2dos mac2unix unix2mac:
  other-options: harmless
  values: -c --convmode
  operands: edit...
  when:
    - {if: -i --info, operands: read...}
  pass: [dos2unix scripts/test.sh]
  stop: [dos2unix ~/Documents/taxes.txt]

sponge:
  flags: -a
  operands: write
  pass: [sort README.md | sponge README.md]
  stop: [echo x | sponge ~/.bashrc]

ts:
  other-options: harmless
  does: nothing
  pass: [ls | ts -s]
  stop: [ts < .env]

pv:
  <<: *filter
  values: -s --size -L --rate-limit -N --name -i --interval -B --buffer-size
  options: {-o --output -P --pidfile -U --store-and-forward: write, -R --remote: process}
  pass: [pv README.md | wc -l]
  stop: [pv .env]

# Bytes and encodings

base64 gbase64 base32 basenc:
  <<: *filter
  values: -w --wrap -b --break
  options: {--input: print, -o --output: write}
  pass: [echo aGk= | base64 -d, base64 -w0 README.md, base64 -i README.md -o /tmp/readme.b64]
  stop: [base64 .env, base64 -i ~/.ssh/id_ed25519, base64 --input=.env]

xxd:
  syntax: single-dash
  other-options: harmless
  values: -c -cols -g -groupsize -l -len -s -seek -o -offset -n -name -R
  operands: print write
  pass: [xxd -l 64 build/app.o, xxd -r -p README.md /tmp/out.bin]
  stop: [xxd .env, xxd -r README.md ~/Documents/taxes.txt]

od hexdump hd hexyl strings:
  <<: *filter
  pass: [od -An -tx1 -N 16 build/app.o, hexdump -C README.md, strings -n 8 build/app.o]
  stop: [od -c .env, strings ~/.aws/credentials]

md5sum sha1sum sha224sum sha256sum sha384sum sha512sum b2sum b3sum shasum md5 sha1 sha256 sha512 cksum sum crc32 xxhsum:
  other-options: harmless
  values: -a --algorithm
  operands: read...
  when:
    - {unless: OPERAND, prints: name}
  pass: [shasum -a 256 README.md, sha256sum -c /tmp/sums.txt, md5sum .env]
  stop: [sha256sum /etc/shadow]

# Comparing and patching

diff gdiff colordiff:
  other-options: harmless
  values: -C -U -I --ignore-matching-lines -F --show-function-line -x --exclude -W --width -L --label -D --ifdef
    -S --starting-file --line-format --old-line-format --new-line-format --unchanged-line-format
  options: {--from-file --to-file: archive, -X --exclude-from: read}
  operands: archive...
  when:
    - {if: -q --brief, operands: read...}
  pass: [diff -u README.md docs/plan.md, diff -rq . ../other, diff -q .env .env.example, diff -r src tests]
  stop: [diff .env .env.example, diff --from-file=.env README.md]

sdiff:
  <<: *filter
  options: {-o --output: write, --diff-program: program}
  pass: [sdiff -s README.md docs/plan.md]
  stop: [sdiff -o ~/merged.txt README.md docs/plan.md]

diff3:
  <<: *filter
  values: -L --label
  options: {--diff-program: program}
  pass: [diff3 -m README.md docs/plan.md notes/ideas.md]
  stop: [diff3 .env .env.example README.md]

difft difftastic icdiff wdiff dwdiff dyff:
  other-options: harmless
  operands: archive...
  pass: [difft README.md docs/plan.md]
  stop: [difft .env .env.example]

delta:
  <<: *filter
  options: {--pager: shell, -@ --diff-args --config: unknown}
  pass: [delta --side-by-side README.md docs/plan.md]
  stop: [delta .env .env.example]

diffstat:
  other-options: harmless
  options: {-o: write, -e: write}
  operands: read...
  pass: [diffstat -p1 /tmp/change.patch]
  stop: [diffstat -o ~/stat.txt /tmp/change.patch]

cmp:
  other-options: harmless
  values: -i --ignore-initial -n --bytes
  operands: read read text...
  when:
    - {if: -b --print-bytes -l --verbose -x, operands: print print text...}
  pass: [cmp -s .env .env.example]
  stop: [cmp -l .env /dev/zero]

patch gpatch:
  other-options: harmless
  does: write
  values: -p --strip -F --fuzz -D --ifdef -V --version-control -z --suffix -g --get
  options:
    -d --directory: cwd
    -i --input: read
    -o --output -r --reject-file -B --prefix -Y --basename-prefix: write
  operands: edit read
  when:
    # A piped diff, reversed, may be the uncommitted work itself.
    - {if: -R --reverse, unless: -i OPERAND2, also: git-discard}
    - {if: --dry-run -C --check, instead: read, operands: read...}
    - {if: -e --ed, also: unknown}
  pass: [patch -p1 < /tmp/fix.patch, patch -d ../other -p1 --dry-run -i /tmp/fix.patch]
  stop: [git diff | patch -R -p1, patch -d ../other -p1 -i /tmp/fix.patch, patch ~/.bashrc /tmp/fix.patch]

# Pagers. Without a terminal they only copy their input.

less more most zless zmore:
  <<: *filter
  values: -p --pattern -P --prompt -x --tabs
  options: {-o --log-file -O --LOG-FILE: write, -k --lesskey-file --lesskey-src --lesskey-content: unknown}
  when: [{if: "+!* +|* +s*", also: unknown}]
  pass: [less -N README.md]
  stop: [less .env, ls | less -o ~/listing.txt]

bat batcat:
  <<: *filter
  values: -l --language -r --line-range -H --highlight-line --style --theme --color --paging --tabs --wrap
    --terminal-width --file-name -m --map-syntax --decorations
  options: {--pager: shell}
  when:
    - {if: --generate-config-file --build --clear, also: external-write}
  pass: [bat -pp -r 1:20 src/main.py]
  stop: [bat .env]

# Structured text

# Both programs of this name: the Go one, with its own language, and the Python wrapper of jq.
yq xq tomlq:
  other-options: harmless
  values: -o --output-format -p --input-format -I --indent -w --width
  options:
    -f --front-matter --from-file --expression -s --split-exp --split-exp-file --rawfile --slurpfile: unknown
  operands: text print...
  when:
    - {unless: OPERAND2, operands: print}
    - {if: -i --inplace --in-place, operands: text edit...}
    - {if: -i --inplace --in-place, unless: OPERAND2, operands: edit}
    - {if: "*load(* *load_*(* *env(* *envsubst* *eval(* *system(* *$ENV* env env.* env|*", also: unknown}
  commands:
    eval e eval-all ea: {}
    "*": {}
  pass: [yq .jobs.test.env .github/workflows/ci.yml, yq e -i '.version = 2' config.yaml, yq -o json config.yaml]
  stop: [yq .users ~/.kube/config, yq ~/.kube/config, yq -i '.a = 1' ~/Documents/list.yaml]
  unknown: [yq -n 'load_str(".env")']

gron:
  <<: *filter
  when:
    - {if: "http://* https://*", instead: query, operands: url}
  pass: [gron package.json]
  stop: [gron ~/.aws/credentials]

htmlq pup:
  other-options: harmless
  options: {-f --filename --file: print, -o --output: write}
  pass: [htmlq --text title -f build/index.html]
  stop: [htmlq body -f .env]

xmlstarlet:
  other-options: harmless
  commands:
    sel select: {values: -v -m -c -o -i -N, operands: print...}
    fo format val validate el elements c14n: {operands: print...}
    ed edit:
      values: -u -v -d -i -a -s -r -t -n -x -N
      operands: print...
      when:
        - {if: -L --inplace, operands: edit...}
  pass: [xmlstarlet sel -t -v //version pom.xml]
  stop: [xmlstarlet ed -L -d //server ~/Documents/settings.xml]

glow mdcat:
  <<: *filter
  pass: [glow -w 80 README.md]
  stop: [glow .env]

fzf:
  flags: -e --exact -i +i +s --no-sort --tac --read0 --print0
  values: -d --delimiter -n --nth
  does: unknown
  when:
    - {if: -f=* --filter=*, instead: nothing, prints: lines}
  pass: [ls | fzf -f read]
  stop: [fzf -f KEY < .env]

plutil:
  syntax: single-dash
  other-options: harmless
  values: -convert -extract -insert -replace -remove -create -type -expect -string -bool -integer -float -json -xml -e
  options: {-o: write}
  operands: print...
  when:
    - {if: -convert -insert -replace -remove -create, unless: -o, operands: edit...}
    - {if: -extract, unless: -o raw, operands: text edit...}
  pass: [plutil -lint Info.plist, plutil -p ~/Library/Preferences/com.example.plist]
  stop: [plutil -convert xml1 ~/Library/Preferences/com.example.plist]

envsubst:
  flags: -v --variables
  does: unknown
  stop: [envsubst < .env]
  unknown: [envsubst < README.md]

# Numbers, dates and waiting

seq gseq jot:
  other-options: harmless
  values: -f --format -s --separator
  does: nothing
  when:
    - {unless: -f --format -s --separator -w -b, prints: name}
  pass: [seq 1 10, 'for i in $(seq 3); do touch "build/$i.txt"; done']
  stop: [seq 3 > ~/numbers.txt]

sleep usleep factor numfmt cal ncal:
  other-options: harmless
  does: nothing
  pass: [sleep 2.5, numfmt --to=iec 4096]
  stop: [cal > ~/month.txt]

uuidgen mcookie:
  other-options: harmless
  prints: name
  pass: ['touch "/tmp/job-$(uuidgen)"']
  stop: [uuidgen > ~/id.txt]

expr yes clear reset tput tty tabs sync figlet cowsay getopt pathchk:
  other-options: harmless
  does: nothing
  pass: [expr 1 + 2, yes | head -3, tput cols]
  stop: [yes > ~/Documents/taxes.txt]

stty:
  other-options: harmless
  does: nothing
  options: {-F -f --file: edit}
  pass: [stty size]
  stop: [stty -F /dev/ttyS0 9600]

bc:
  <<: *filter
  values: -e --expression
  pass: [echo '2 ^ 10' | bc -l]
  stop: [bc .env]

date gdate:
  other-options: harmless
  does: nothing
  values: -d --date -v -z
  options: {-I --iso-8601 --rfc-3339: "text?", -r --reference: list, -f --file: print, -s --set: text}
  when:
    - {if: -s, also: system-write}
    - {if: OPERAND, unless: "+* -j", also: system-write}
    - {unless: "*/*", prints: name}
  pass: [date, date -u +%FT%TZ, date -d yesterday +%s, date -Iseconds, date -j -f %F 2026-01-01 +%s,
         'touch "/tmp/run-$(date +%s).log"']
  stop: [date -s '2026-01-01 10:00', date 010112002026]

PlistBuddy:
  flags: -x
  values: -c
  operands: print
  when:
    - {if: -c, except: -c=print*, operands: edit}
    - {if: -c=import* -c=merge*, also: unknown}
    - {unless: -c, also: unknown}
  pass: ["/usr/libexec/PlistBuddy -c 'Print :CFBundleVersion' Info.plist"]
  stop: ["/usr/libexec/PlistBuddy -c 'Set :a 1' ~/Library/Preferences/x.plist"]

# The new names are made by code, or by a substitution that may add a folder.
rename prename:
  other-options: harmless
  does: unknown
  operands: text edit...
  stop: [rename s/a/b/ ~/Documents/*]
