# Tracers, and programs that run another command many times or under watch.

strace ltrace dtruss:
  syntax: options-first
  other-options: harmless
  values: -e -s -P -a -S -I -b -U -X -O --trace --signal --status --trace-path --string-limit
  options: {-o --output: write, -p --attach: text, -E --env -u --user --inject --fault: text}
  operands: command
  when: [{if: -p, also: external-execute}, {if: -E -u -e=inject* -e=fault* -o=|* -o=!*, also: unknown}]
  pass: [strace -f -e trace=openat -o /tmp/trace ./build/app]
  stop: [strace -p 4242, strace rm -r notes, strace --attach=4242, strace --trace file rm -r notes]

rr:
  syntax: options-first
  commands: {record: {operands: command}, ls ps dump: external-read}
  pass: [rr record ./build/app]
  stop: [rr record rm -r notes]

entr:
  syntax: options-first
  flags: -a -c -d -n -p -r -z
  options: {-s: shell}
  operands: command
  pass: [ls src/* | entr -c make test]
  stop: [ls src/* | entr -s 'npm publish']

parallel:
  handler: parallel
  syntax: options-first
  flags: -k --keep-order --bar --progress --eta --tag --line-buffer -u --ungroup --will-cite -0 --null -r
  values: -j --jobs -P --halt --timeout --retries --delay
  options: {--joblog: write}
  pass: ["parallel -j4 wc -l ::: src/*", "find src -name '*.py' | parallel 'ruff check {}'"]
  stop: ["parallel rm -r ::: build notes", "echo notes | parallel 'rm -r {}'"]

script:
  flags: -q --quiet -e --return -f --flush -a --append
  options: {-c --command: shell}
  operands: write command
  default: typescript
  when: [{if: -c, operands: write}, {unless: -c OPERAND2, also: unknown}, {unless: -c, default: ""}]
  pass: [script -qec 'npm test' /dev/null, script -q /dev/null npm test]
  stop: [script -qc 'rm -r notes' /dev/null]
