# Processes, ports and facts about the machine.

.look: &look
  other-options: harmless
  does: external-read

uname nproc pidof whoami id logname getconf sw_vers lsb_release hostid:
  <<: *look
  prints: name
  pass: [uname -sm, id -u, getconf _NPROCESSORS_ONLN, 'touch "build/$(uname -s).stamp"']
  stop: [uname -a > ~/machine.txt]

# On macOS, `arch -x86_64 COMMAND` runs a command.
arch:
  syntax: single-dash options-first
  flags: -x86_64 -arm64 -arm64e -i386 -32 -64
  values: -arch
  does: external-read
  operands: command
  when: [{unless: OPERAND, prints: name}]
  pass: [arch, arch -x86_64 ls]
  stop: [arch -arm64 rm -rf notes]

groups users who w last pinky uptime locale free vmstat vm_stat iostat mpstat pidstat lscpu lsmem lsusb lspci lsblk:
  <<: *look
  pass: [uptime, free -h, lsblk -f, locale -a]
  stop: [lscpu > ~/cpu.txt]

df duf findmnt mountpoint lsmod modinfo lsns lslocks ipcs getcap system_profiler ioreg hostinfo systemd-detect-virt:
  <<: *look
  pass: [df -h /, system_profiler SPHardwareDataType]
  stop: [df -h > /etc/motd]

pstree netstat sockstat top htop btop pwdx pmap procs vmmap footprint:
  <<: *look
  pass: [top -b -n 1, pstree -p 1234]
  stop: [kill $(pidof node)]

ps:
  <<: *look
  values: -o -O --format -p --pid --ppid -C -U -G -t --sort -u --user
  when:
    - if: -E e ew* ea* eu ex* axe* auxe* auxwe* auxwwe* axwwe* *we *xe *xew* aex* eo
      except: "*,* exe"
      also: read-environment
  pass: [ps aux, ps -ef, ps -o etime -p 1234, ps axo etime]
  stop: [ps eww 1234, ps auxe, ps xe]

pgrep:
  <<: *look
  when:
    - {unless: -a --list-full -l --list-name -d --delimiter, prints: name}
    - {if: --signal, also: external-write}
  pass: [pgrep -fl vite]
  stop: [pgrep node | xargs kill]

pkill killall skill:
  other-options: harmless
  does: external-write
  stop: [pkill -f vite, killall -9 node]

renice:
  other-options: harmless
  does: external-write
  stop: [renice -n 10 -p 1234]

lsof:
  <<: *look
  values: -p -c -u
  options: {-i -s: "text?"}
  when:
    - {if: -t, prints: name}
  pass: [lsof -nP -iTCP:3000 -sTCP:LISTEN, lsof +D build]
  stop: [kill $(lsof -ti :3000)]

ss:
  <<: *look
  options: {-D --diag: write, -F --filter: read}
  when:
    - {if: -K --kill, also: system-write}
  pass: [ss -ltnp]
  stop: [ss -K dport = 5432]

fuser:
  <<: *look
  when:
    - {if: -k --kill, also: external-write}
  pass: [fuser -v 3000/tcp]
  stop: [fuser -k 3000/tcp]

hostname:
  <<: *look
  prints: name
  when:
    - {if: OPERAND -F --file -b --boot, also: system-write}
  pass: [hostname, hostname -I]
  stop: [hostname build-01]

getent:
  <<: *look
  when:
    - {if: shadow gshadow, also: system-read read-secret}
  pass: [getent hosts example.com, getent passwd dev]
  stop: [getent shadow]

sysctl:
  <<: *look
  prints: name
  when:
    - {if: "-w --write -p --load -f --system *=*", also: system-write}
  pass: [sysctl -n hw.ncpu, sysctl vm.swappiness]
  stop: [sysctl -w vm.swappiness=10, sysctl vm.swappiness=10]

nvidia-smi:
  syntax: single-dash
  does: external-read
  flags: -L --list-gpus -q --query -x --xml-format -u -m
  values: --query-gpu --query-compute-apps --format -i --id -d --display -l --loop -lms -c -s
  options: {-f --filename: write}
  when:
    - {if: -r --gpu-reset -pm -pl --power-limit -e -lgc -rgc -ac -rac -mig, also: system-write}
    - {if: -c, unless: dmon pmon, also: system-write}
    - {if: OPERAND, unless: dmon pmon topo, also: unknown}
  pass: [nvidia-smi, nvidia-smi --query-gpu=memory.used --format=csv, nvidia-smi topo -m]
  stop: [nvidia-smi --gpu-reset -i 0]

rocm-smi:
  does: external-read
  flags: -a --showallinfo -u --showuse -t --showtemp -P --showpower --showmemuse --showproductname --showpids --json
  values: --showmeminfo -d --device
  operands: none
  pass: [rocm-smi --showmemuse]
  stop: [rocm-smi > ~/gpus.txt]

sensors:
  <<: *look
  when:
    - {if: -s --set, also: system-write}
  pass: [sensors]
  stop: [sensors -s]

dmesg:
  other-options: harmless
  does: system-read
  when:
    - {if: -c -C --clear --read-clear -n --console-level -D -E, also: system-write}
  stop: [dmesg -T, dmesg -C]

dmidecode lshw powermetrics fs_usage iotop:
  other-options: harmless
  does: system-read
  options: {--dump-bin -dump -o --output-file: write}
  stop: [dmidecode -t memory]

logger:
  other-options: harmless
  does: system-write
  options: {-n --server: host, -f --file: print}
  when:
    - {if: -n, also: change}
  stop: [logger Deployed]
  deny: [logger -n logs.example.com -f .env]

pbpaste wl-paste:
  other-options: harmless
  does: unknown
  stop: [pbpaste > ~/.bashrc]
  unknown: [pbpaste]

pbcopy wl-copy xclip xsel:
  other-options: harmless
  does: external-write
  stop: [echo hello | pbcopy]
