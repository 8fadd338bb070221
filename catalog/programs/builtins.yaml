# The shell's builtins that leave its state alone. The interpreter itself knows cd, export, read, eval and their kin.

"true :":
  handler: succeed
  syntax: raw
  pass: ["true", ": > out.txt"]
  stop: [": > ~/.bashrc"]

"false wait disown fg bg times dirs help umask ulimit caller unalias suspend logout":
  does: nothing
  syntax: raw
  pass: [sleep 1 & wait, ulimit -n]
  stop: [dirs > ~/folders.txt]

# The options left out of these three run a command or write a file.
jobs:
  handler: jobs
  does: nothing
  flags: -l -n -p -r -s
  pass: [jobs -p, sleep 1 & kill $(jobs -p)]
  stop: [jobs > ~/jobs.txt]
  unknown: [jobs -x rm -r notes]

compgen:
  does: nothing
  flags: -a -b -c -d -e -f -g -j -k -s -u -v
  values: -A -G -X -P -S -o
  pass: [compgen -c, compgen -G 'src/*.py']
  stop: [compgen -c > ~/commands.txt]
  unknown: [compgen -C 'rm -r notes' x]

history:
  does: nothing
  flags: -c
  pass: [history 20]
  stop: [history > ~/history.txt]
  unknown: [history -w ~/.bashrc]

echo print:
  handler: echo
  syntax: raw
  pass: [echo "rm -rf /", 'echo "${API_KEY:+set}"']
  stop: [echo $GITHUB_TOKEN]

printf:
  handler: printf
  syntax: raw
  pass: ["printf '%s\\n' a b"]
  stop: ["printf '%s' \"$AWS_SECRET_ACCESS_KEY\""]

"test [":
  handler: test
  syntax: raw
  pass: [test -f .env, '[ -n "$API_KEY" ]']
  stop: [test -f /etc/sudoers]

pwd:
  handler: pwd
  flags: -L -P
  pass: [pwd -P]
  deny: [rm -rf "$(pwd)"]

type whence where:
  does: external-read
  syntax: raw
  pass: [type -a git]
  stop: [type git > ~/.bashrc]

hash:
  flags: -r -l -t -d
  does: external-read
  pass: [hash -r, hash git]
  stop: [hash > ~/paths]

alias:
  operands: unknown...
  flags: -p
  pass: [alias]
  stop: [alias > ~/.bashrc]
  unknown: [alias ls=rm]

command:
  flags: -p
  syntax: options-first
  operands: command
  when: [{if: -v -V, instead: external-read, operands: text..., prints: installed-path}]
  pass: [command -v sudo]
  stop: [command -p rm notes/ideas.md]

exec:
  flags: -c -l
  values: -a
  syntax: options-first
  operands: command
  pass: [exec 2>&1, exec ls]
  stop: [exec rm -r notes]

kill:
  other-options: harmless
  values: -s --signal
  operands: process...
  when:
    - {if: -l -L --list -0, instead: external-read, operands: text...}
    - {unless: OPERAND -l -L --list, also: external-write}
  pass: ["sleep 9 & kill -9 $!", kill %1, kill -0 4242]
  stop: [kill 4242, kill -TERM 1, kill -9 -1]

printenv:
  flags: "-0 --null"
  operands: variable...
  when: [{unless: OPERAND, also: read-environment}]
  pass: [printenv HOME]
  stop: [printenv, printenv NPM_TOKEN]
