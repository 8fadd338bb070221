#!/bin/bash
# Usage: enter.sh < commands.json > observations.json, with a copy of ambit beside it
# Runs observe.py where the disk is read-only, /home, /tmp and /run are empty, no device or other process is
# visible, and the only host is the test's own server.
set -euo pipefail

if [[ ${1-} != --inside ]]; then
  ((EUID != 0))  # Root would still own the machine's files in the new namespaces.
  exec unshare --map-root-user --mount --net --pid --ipc --uts --fork --kill-child --mount-proc \
    env -i HOME=/home/dev USER=dev LANG=C.UTF-8 TERM=dumb GCE_METADATA_HOST=localhost GCE_METADATA_ROOT=localhost \
    GCE_METADATA_IP=127.0.0.1 PATH=/usr/local/bin:/usr/bin:/bin:/usr/local/sbin:/usr/sbin:/sbin bash "$0" --inside
fi

(($$ == 1))  # Only the first process of the new namespaces goes on.
mount -t tmpfs none /run
cp -r "$(dirname "$0")" /run/truth
cd /run/truth

printf '127.0.0.1 localhost %s\n192.0.2.1 server.test\n' "$HOSTNAME" >hosts
printf 'passwd: files\ngroup: files\nhosts: files\n' >nsswitch.conf
printf 'root:x:0:0::/root:/bin/bash\ndev:x:1000:1000::/home/dev:/bin/bash\n' >passwd
printf 'root:x:0:\ndev:x:1000:\n' >group
for file in hosts nsswitch.conf passwd group; do mount --bind "$file" "/etc/$file"; done
ip link set lo up
ip address add 192.0.2.1/32 dev lo

mkdir -p dev/{pts,shm}
for device in null zero random urandom tty; do
  touch "dev/$device"
  mount --bind "/dev/$device" "dev/$device"
done
mount -t devpts -o ptmxmode=666 none dev/pts
ln -s pts/ptmx /proc/self/fd dev
ln -s fd/0 dev/stdin
ln -s fd/1 dev/stdout
ln -s fd/2 dev/stderr
mount --rbind dev /dev

for folder in /home /tmp /var/tmp /etc/ambit; do
  if [[ -d $folder ]]; then mount -t tmpfs none "$folder"; fi
done
findmnt --list --noheadings --output TARGET --types notmpfs,nodevtmpfs,noproc,nodevpts --options rw |
  while read -r point; do
    # One that is hidden by now cannot be reached.
    if mountpoint --quiet "$point"; then mount -o remount,bind,ro "$point"; fi
  done
exec setpriv --no-new-privs /usr/bin/python3 observe.py
