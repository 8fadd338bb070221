# Programs that run another command.

.wrapper: &wrapper
  syntax: options-first
  operands: command

env:
  handler: env
  syntax: options-first
  flags: "-0 --null -v"
  options: {-i --ignore-environment: flag, -u --unset: text, -C --chdir: cwd, -S --split-string: unknown}
  pass: [env LC_ALL=C ls, env -u CI ls]
  stop: [env, env -C ~ touch x, env A=1 rm -r notes, env HUSKY=0 ls]

cross-env:
  handler: env
  syntax: options-first
  pass: [cross-env NODE_ENV=test vitest run]
  stop: [npx cross-env NODE_ENV=production npm publish]

sudo doas:
  handler: env
  does: system-execute
  syntax: options-first
  other-options: harmless
  values: -u --user -g --group -h --host -p --prompt -C -T -U -r -t
  options: {-D --chdir: cwd}
  stop: [sudo ls, sudo -i]
  deny: [sudo -u root rm -rf /usr]

pkexec unshare:
  does: system-execute
  other-options: harmless
  syntax: options-first
  values: -S --setuid -G --setgid --map-user --map-group --propagation
  options: {-w --wd: cwd}
  operands: command
  stop: [unshare -rn make]
  deny: [pkexec rm -rf /, unshare -r rm -rf ~]

su runuser:
  does: system-execute
  other-options: harmless
  options: {-c --command: shell}
  stop: [su -]
  deny: [su -c 'rm -rf /']

timeout gtimeout:
  syntax: options-first
  flags: --preserve-status --foreground -v --verbose -f -p
  values: -s --signal -k --kill-after
  operands: text command
  pass: [timeout -k 1 5 ls]
  stop: [timeout 5 rm -r notes]

time gtime:
  <<: *wrapper
  flags: -p -v -l -h -a -q --verbose --portability --append
  values: -f --format
  options: {-o --output: write}
  pass: [/usr/bin/time -v ls]
  stop: [/usr/bin/time -o ~/t ls]

nice:
  <<: *wrapper
  values: -n --adjustment
  flags: -NUMBER
  pass: [nice -n 5 ls, nice -10 ls]
  stop: [nice rm -r notes]

nohup setsid unbuffer chronic busybox:
  <<: *wrapper
  flags: -f -w --fork --wait
  pass: [nohup ls]
  stop: [setsid rm -r notes]

stdbuf gstdbuf:
  <<: *wrapper
  values: -i -o -e --input --output --error
  pass: [stdbuf -oL ls]
  stop: [stdbuf -oL rm -r notes]

ionice:
  <<: *wrapper
  values: -c -n --class --classdata
  flags: -t
  pass: [ionice -c3 ls]
  stop: [ionice -c3 rm -r notes]

taskset chrt:
  syntax: options-first
  flags: -c --cpu-list -b -i -o -a --all-tasks
  operands: text command
  pass: [taskset -c 0 ls]
  stop: [taskset -c 0 rm -r notes]

caffeinate:
  <<: *wrapper
  flags: -d -i -m -s -u
  values: -t -w
  pass: [caffeinate -i ls]
  stop: [caffeinate rm -r notes]

xvfb-run:
  <<: *wrapper
  flags: -a --auto-servernum -l -d --auto-display
  values: -s --server-args -n --server-num -w --wait
  options: {-e --error-file -f --auth-file: write}
  pass: [xvfb-run -a ls]
  stop: [xvfb-run -a rm -r notes]

flock:
  flags: -s -x -n -u -o --shared --exclusive --nonblock --unlock --close --verbose -e
  values: -w --timeout -E --wait
  options: {-c --command: shell}
  operands: create command
  pass: [flock /tmp/lock ls]
  stop: [flock /tmp/lock -c 'rm -r notes']

watch:
  syntax: options-first
  flags: -d -t -b -e -g -c -p -x --differences --no-title --color --no-color -w --no-wrap
  values: -n --interval
  operands: shell
  pass: [watch -n 2 ls]
  stop: [watch -n 2 'rm -r notes']

xargs gxargs:
  handler: xargs
  syntax: options-first
  flags: -r --no-run-if-empty -t --verbose -x --exit -p -o
  values: -P --max-procs -s --max-chars -E -R -S -J
  options:
    "-0 --null": flag
    -d --delimiter: text
    -n --max-args: text
    -L --max-lines: text
    -I: text
    -i --replace: text?
    -a --arg-file: print
  pass: ["find src -name '*.py' | xargs grep -n main", "echo build | xargs rm -r", "ls src/* | xargs -I{} cp {} /tmp/copy/"]
  stop: ["echo notes | xargs rm -r", "cat list.txt | xargs rm", "find . -name '.env*' | xargs cat"]

# An output filter that agents put in front of other commands. Its own verbs only read.
rtk:
  syntax: options-first
  flags: -v -u --ultra-compact --verbose
  commands:
    gain discover session deps: external-read
    read smart json log: {operands: print..., other-options: harmless, values: -l --level -m --max-lines, syntax: gnu}
    proxy: {operands: command}
    test err summary: {operands: shell}
    lint: execute
    env: read-environment
    init: external-write agent-settings
    "*": {operands: command}
  pass: [rtk ls src, rtk read README.md]
  stop: [rtk read .env, rtk rm -r notes]

numactl:
  <<: *wrapper
  does: nothing
  flags: -l --localalloc -H --hardware -s --show
  values: -N --cpunodebind -m --membind -C --physcpubind -i --interleave -p --preferred
  pass: [numactl --hardware, numactl -N 0 -m 0 ls]
  stop: [numactl -l rm -r notes]

faketime:
  syntax: options-first
  flags: -m -f --exclude-monotonic
  operands: text command
  pass: [faketime 2020-01-01 ls]
  stop: [faketime -f +1d rm -r notes]

emcmake emconfigure emmake:
  <<: *wrapper
  pass: [emcmake cmake -B build]
  stop: [emmake make deploy]
