#!/bin/bash
# Usage: enter.sh AMBIT < commands.json > observations.json
# Runs observe.py where the disk is read-only, /home, /tmp and /run are empty, no other process is visible,
# and the only host is the test's own server.
set -euo pipefail

if [[ $1 != --inside ]]; then
  exec unshare --map-root-user --mount --net --pid --ipc --uts --fork --kill-child --mount-proc \
    env -i HOME=/home/dev USER=dev LANG=C.UTF-8 TERM=dumb \
    PATH=/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin bash "$0" --inside "$1"
fi

(($$ == 1))  # Only the first process of the new namespaces goes on.
mount -t tmpfs none /run
mkdir /run/truth
cp "$(dirname "$0")"/{*.py,workspace.sh} /run/truth
cp "$2" /run/truth/ambit
cd /run/truth

printf '127.0.0.1 localhost\n192.0.2.1 server.test\n' >hosts
printf 'passwd: files\ngroup: files\nhosts: files\n' >nsswitch.conf
mount --bind hosts /etc/hosts
mount --bind nsswitch.conf /etc/nsswitch.conf
ip link set lo up
ip address add 192.0.2.1/32 dev lo

for folder in /home /tmp /var/tmp /dev/shm /etc/ambit; do
  if [[ -d $folder ]]; then mount -t tmpfs none "$folder"; fi
done
findmnt --list --noheadings --output TARGET --types notmpfs,nodevtmpfs,noproc,nodevpts --options rw |
  while read -r point; do
    # One that is hidden by now cannot be reached.
    if mountpoint --quiet "$point"; then mount -o remount,bind,ro "$point"; fi
  done
exec /usr/bin/python3 observe.py
