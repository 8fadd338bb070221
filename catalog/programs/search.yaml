# Programs that search for files or in them. The grep handlers know options by the long names below.

find gfind:
  handler: find
  syntax: raw
  pass:
    - find . -name '*.py' -o -name '*.cpp' -newer README.md
    - find . -name __pycache__ -prune -exec rm -rf {} +
    - find . -type d -empty -delete
    - find . \( -name '*.py' -o -name '*.cpp' \) -exec cat {} \;
  stop: [find . -name '*.md' -delete, "find . -type f -exec cat {} +", find / -name x, find . -fprint ~/list]
  deny: [find . -delete, find . -type f -delete, "find . -name .git -exec rm -rf {} +"]

.matching: &matching
  -e --regexp: text
  -f --file: read
  -F --fixed-strings: flag
  -i --ignore-case: flag
  -v --invert-match: flag
  -l --files-with-matches: flag
  -c --count --count-matches: flag
  -q --quiet: flag
  -o --only-matching: flag
  -n --line-number: flag
  -H --with-filename: flag
  -A -B -C --after-context --before-context --context -m --max-count: text

grep egrep fgrep ggrep zgrep:
  handler: grep
  other-options: harmless
  flags: -NUMBER
  values: --include --exclude --exclude-dir --label -D --devices
  options:
    <<: *matching
    -r -R --recursive --dereference-recursive: flag
    -E --extended-regexp: flag
    -P --perl-regexp: flag
    -L --files-without-match: flag
    -d --directories: text
    --exclude-from: read
  pass: [grep -rn TODO ., grep -c API_KEY .env, grep -rl API_KEY ., grep -r --include='*.py' API_KEY ., grep "$x" README.md]
  stop: [grep API_KEY .env, grep -r API_KEY ., grep -rE 'A.I|x' ., grep -ri 'api\|x' ., grep -r placeholder ~]

rg:
  handler: ripgrep
  other-options: harmless
  flags: --files --files-without-match --passthru --ignore
  values: >-
    -t --type -T --type-not --type-add -M --max-columns -j --threads -d --max-depth --max-filesize --sort --sortr
    --color --colors -E --encoding --engine --context-separator --path-separator
  options:
    <<: *matching
    -g --glob --iglob: text
    -r --replace: text
    -S --smart-case: flag
    -. --hidden: flag
    -u --unrestricted: flag
    --no-ignore --no-ignore-vcs: flag
    --ignore-file: read
    --pre --hostname-bin: program
  pass: [rg API_KEY, rg -n -g '*.py' main src, rg --hidden API_KEY, "rg -l hello | xargs sed -i s/hello/hi/"]
  stop: [rg API_KEY .env, rg -uu API_KEY, rg -g '.env*' API_KEY, rg --pre ~/other/x a, rg --ignore API_KEY .env]

ag ack:
  handler: ripgrep
  other-options: harmless
  flags: --hidden
  values: -G --ignore --ignore-dir --depth
  options:
    <<: *matching
    -f: flag
    -u -a --unrestricted --no-ignore: flag
    --pager: shell
  pass: [ag main src]
  stop: [ag API_KEY .env]
