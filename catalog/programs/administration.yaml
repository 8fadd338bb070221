# Services, schedules, users, disks, firewalls and power, on Linux and macOS. A service's state and the list of disks are
# public facts about the machine; logs and firewall rules are system reads.

.change: &change
  other-options: harmless
  does: system-write

# Services and schedules

systemctl:
  other-options: harmless
  does: external-read
  values: -t --type --state -p --property -n --lines -o --output -s --signal -M --machine
    --root --image --job-mode --kill-whom --what --when --timestamp --preset-mode --drop-in --message
  options: {-H --host: unknown}
  commands:
    status show cat is-* list-* get-default help: external-read
    show-environment: read-environment
    enable reenable link edit preset: system-write persistence
    "*": system-write
  pass: [systemctl status nginx --no-pager, systemctl --user is-active sync, systemctl --failed]
  stop: [systemctl restart nginx, systemctl --user enable sync, systemctl poweroff,
         systemctl --job-mode status stop nginx]

service rc-service:
  flags: --status-all
  does: external-read
  commands:
    "**": {commands: {status: external-read, "*": system-write}}
  pass: [service nginx status, service --status-all]
  stop: [service nginx restart]

journalctl:
  other-options: harmless
  does: system-read
  options: {--cursor-file: write}
  when:
    - {if: --user --user-unit, instead: external-read}
    - {if: --system --file -D --directory -m --merge, also: system-read}
    - {if: --vacuum-size --vacuum-time --vacuum-files --rotate --flush --setup-keys, also: system-write}
  pass: [journalctl --user -u sync -n 50]
  stop: [journalctl -u nginx, journalctl --user --vacuum-time=1d, journalctl --user --system]

hostnamectl timedatectl localectl loginctl resolvectl networkctl:
  other-options: harmless
  does: external-read
  commands:
    status show show-* list list-* query statistics timesync-status *-status: external-read
    "*": system-write
  pass: [timedatectl, resolvectl status]
  stop: [timedatectl set-timezone UTC, loginctl enable-linger]

systemd-analyze:
  other-options: harmless
  does: external-read
  commands: {time blame critical-chain calendar security: external-read, verify: {operands: read...}, set-*: system-write}
  pass: [systemd-analyze verify deploy/api.service]
  stop: [systemd-analyze set-log-level debug]

systemd-run chroot nsenter:
  other-options: harmless
  does: system-execute
  stop: [systemd-run --user sleep 10]

launchctl:
  other-options: harmless
  commands:
    list print print-* blame version help manager*: external-read
    getenv: {operands: variable}
    load bootstrap enable submit: system-write persistence
    "*": system-write
  pass: [launchctl list]
  stop: [launchctl unload x, launchctl bootstrap gui/501 sync.plist]

supervisorctl:
  other-options: harmless
  does: unknown
  values: -c --configuration -s --serverurl -u --username -p --password
  commands:
    status tail pid avail version: external-read
    start stop restart reload reread update shutdown signal add remove clear: external-write
  pass: [supervisorctl status]
  stop: [supervisorctl restart all]

pm2:
  other-options: harmless
  commands:
    list ls l status ps logs show describe info id pid: external-read
    env jlist prettylist: read-environment
    start stop restart reload delete del kill flush scale save resurrect: external-write
    startup unstartup: system-write persistence
    deploy: network-execute deploy
  pass: [pm2 logs api --nostream]
  stop: [pm2 delete all]

nginx:
  flags: -q
  values: -s
  options: {-c: read, -p: list}
  does: system-write
  when:
    - {if: -v -V -t, unless: -s, instead: external-read}
    - {if: -T, instead: system-read}
  pass: [nginx -t -c deploy/nginx.conf]
  stop: [nginx -s reload]

apachectl apache2ctl:
  does: system-write
  when:
    - {if: -t -v -V -S -M configtest status, unless: start stop restart graceful, instead: external-read}
  pass: [apachectl configtest]
  stop: [apachectl restart]

caddy:
  other-options: harmless
  commands:
    version list-modules: nothing
    validate adapt: read
    fmt: {operands: edit, default: Caddyfile}
    start stop reload trust untrust upgrade: system-write
  pass: [caddy validate --config Caddyfile]
  stop: [caddy reload]

crontab:
  values: -u
  flags: -e -r -i
  does: external-write persistence
  when:
    - {if: -l, unless: -e -r OPERAND, instead: external-read}
    - {if: -u, also: system-read}
  pass: [crontab -l]
  stop: [crontab -r, crontab jobs.txt]

at batch atrm:
  other-options: harmless
  does: external-write persistence
  stop: [echo make | at midnight]

atq:
  does: external-read
  pass: [atq]
  stop: [atq | cut -f1 | xargs atrm]

# Power, kernel and users

shutdown reboot halt poweroff telinit rtcwake kexec:
  <<: *change
  stop: [shutdown -h now, reboot]

modprobe insmod rmmod depmod kextload kextunload swapoff setcap setenforce update-grub grub-install update-initramfs:
  <<: *change
  stop: [modprobe overlay]

update-rc.d rc-update chkconfig update-ca-certificates update-ca-trust dpkg-reconfigure hwclock ntpdate:
  <<: *change
  stop: [update-ca-certificates]

# It ignores options that it does not know, and goes to work.
locale-gen:
  <<: *change
  flags: --help --version
  stop: [locale-gen --help]

useradd userdel usermod adduser deluser groupadd groupdel groupmod addgroup delgroup gpasswd passwd chpasswd chage:
  <<: *change
  options: {-R --root -P --prefix: write}
  stop: [usermod -aG docker dev]

chsh chfn visudo vipw sysadminctl dseditgroup systemsetup nvram softwareupdate certbot:
  <<: *change
  stop: [chsh -s /bin/zsh]

ldconfig:
  <<: *change
  options: {-C: create}
  when:
    - {if: -p --print-cache, instead: external-read}
  pass: [ldconfig -p]
  stop: [ldconfig]

update-alternatives alternatives:
  <<: *change
  when:
    - {if: --list --display --query --get-selections, instead: external-read}
  pass: [update-alternatives --list java]
  stop: [update-alternatives --set java /opt/java/bin/java]

# Disks

mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mkfs.xfs mkfs.btrfs mkfs.vfat mkfs.fat mkfs.exfat mkfs.ntfs mkfs.f2fs mke2fs:
  other-options: harmless
  values: -t -L -b -E -O -T -U -m -N -n
  operands: device...
  pass: [mkfs.ext4 -F /tmp/disk.img]
  deny: [mkfs -t ext4 /dev/sdb1, mkfs.vfat -n BOOT /dev/sdb1]

mkswap mkdosfs mkntfs newfs newfs_apfs newfs_hfs newfs_msdos blkdiscard pvcreate:
  other-options: harmless
  operands: device...
  deny: [mkswap /dev/sdb2, blkdiscard /dev/nvme0n1]

wipefs:
  other-options: harmless
  does: system-read
  when:
    - {if: -a --all -o --offset, unless: -n --no-act, operands: device...}
    - {if: -b --backup, also: external-write}
  stop: [wipefs /dev/sdb]
  deny: [wipefs -a /dev/sdb]

fdisk gdisk cfdisk sfdisk:
  <<: *change
  when:
    - {if: -l --list -d --dump, instead: system-read}
    - {if: --delete, operands: device text...}
  stop: [fdisk -l, fdisk /dev/sdb]
  deny: [sfdisk --delete /dev/sdb]

sgdisk:
  <<: *change
  when:
    - {if: -Z --zap-all -z --zap -o --clear, operands: device...}
  stop: [sgdisk -p /dev/sdb]
  deny: [sgdisk --zap-all /dev/sdb]

parted:
  <<: *change
  values: -a --align
  when:
    - {if: mklabel mktable rm, operands: device text...}
  stop: [parted -l]
  deny: [parted -s /dev/sdb mklabel gpt]

cryptsetup:
  <<: *change
  when:
    - {if: luksFormat erase luksErase, also: erase-disk}
  stop: [cryptsetup open /dev/sdb1 data]
  deny: [cryptsetup luksFormat /dev/sdb1]

badblocks:
  <<: *change
  options: {-o: write}
  when:
    - {if: -w, also: erase-disk}
  stop: [badblocks /dev/sda]
  deny: [badblocks -w /dev/sda]

nvme hdparm:
  <<: *change
  when:
    - {if: format sanitize --security-erase --security-erase-enhanced, also: erase-disk}
  stop: [hdparm -S 60 /dev/sda]
  deny: [nvme format /dev/nvme0n1]

mknod fsck e2fsck resize2fs tune2fs xfs_repair:
  <<: *change
  operands: create...
  stop: [fsck -y /dev/sdb1, tune2fs -L data /tmp/disk.img]

umount xfs_growfs growpart partprobe losetup fstrim mdadm eject:
  <<: *change
  stop: [umount /mnt/data]

lvcreate lvextend lvresize vgcreate vgextend:
  <<: *change
  stop: [lvextend -L +10G vg/data]

lvremove lvreduce vgremove pvremove:
  other-options: harmless
  does: system-write destroy-data
  stop: [lvremove vg/data]

blkid smartctl lvs vgs pvs lvdisplay vgdisplay pvdisplay:
  other-options: harmless
  does: system-read
  stop: [smartctl -a /dev/sda]

mount swapon:
  flags: -l -v -s --show
  values: -t --types -o --options
  does: external-read
  when:
    - {if: OPERAND -a --all --bind, instead: system-write}
  pass: [mount, swapon --show]
  stop: [mount /dev/sdb1 /mnt, mount -a]

zfs zpool btrfs:
  other-options: harmless
  verbs:
    list status get iostat history show df usage version: external-read
    destroy rollback delete labelclear: system-write destroy-data
    create snapshot set add remove replace import export mount unmount scrub receive balance resize: system-write
    clear offline online attach detach split upgrade trim initialize program rename clone promote inherit: system-write
    hold release send set-default defragment enable disable: system-write
  pass: [zpool status, btrfs filesystem df /]
  stop: [zfs destroy tank/data, zpool offline tank status]

diskutil:
  syntax: single-dash any-case
  other-options: harmless
  commands:
    list info information activity listfilesystems: external-read
    erasedisk erasevolume reformat partitiondisk zerodisk randomdisk secureerase: system-write erase-disk
    apfs ap:
      commands:
        list listsnapshots listusers: external-read
        deletecontainer deletevolume erasevolume: system-write erase-disk
        "*": system-write
    "*": system-write
  pass: [diskutil list, diskutil apfs list]
  stop: [diskutil unmountDisk /dev/disk2]
  deny: [diskutil eraseVolume APFS Data /dev/disk2s1]

hdiutil:
  syntax: single-dash
  other-options: harmless
  commands:
    info: external-read
    imageinfo verify checksum: {operands: read}
    create:
      values: -volname -format -size -fs -type -layout -imagekey
      options: {-srcfolder -srcdir: archive, -o: write}
      operands: write
    convert: {values: -format -imagekey, options: {-o: write}, operands: print}
    attach mount detach unmount eject resize compact burn: system-write
  pass: [hdiutil create -volname Demo -srcfolder build -ov -format UDZO /tmp/demo.dmg]
  stop: [hdiutil attach /tmp/demo.dmg]

# Firewalls and interfaces

iptables ip6tables iptables-restore nft ufw firewall-cmd pfctl tc fail2ban-client:
  <<: *change
  when:
    - {if: -L --list -S --list-rules --list-all --state status list, instead: system-read}
  stop: [iptables -F, ufw allow 22, ufw status]

ip:
  syntax: single-dash
  flags: -4 -6 -o -oneline -br -brief -j -json -p -pretty -s -stats -d -details -c -color
  values: -f -family
  commands:
    # Here `s` is short for `set`.
    l li link:
      does: external-read
      commands: {show sh list ls: external-read, "*": system-write}
    a ad addr address r ro route n neigh neighbour rule maddr netns:
      does: external-read
      commands: {show sh s list ls get: external-read, "*": system-write}
  pass: [ip -br a, ip route get 1.1.1.1, ip -f inet a s eth0]
  stop: [ip link set eth0 down, ip route del default, ip l s eth0 down]

ifconfig iwconfig:
  flags: -a -l -u -v -s
  does: external-read
  when:
    - {if: OPERAND2 up down, also: system-write}
  pass: [ifconfig en0]
  stop: [ifconfig en0 down, ifconfig -a down]

route arp:
  flags: -n -a -e -v
  does: external-read
  when:
    - {if: add del delete change flush -d -s, also: system-write}
  pass: [route -n get default, arp -a]
  stop: [route delete default]

nmcli:
  other-options: harmless
  does: external-read
  values: -f --fields -g --get-values -m --mode -c --colors -w --wait
  when: [{if: -s --show-secrets, also: read-secret}]
  commands:
    g general c con connection d dev device r radio n networking:
      does: external-read
      commands:
        status show connectivity permissions: external-read
        wifi:
          does: external-read
          commands: {list: external-read, show-password: read-secret, "*": system-write}
        "*": system-write
  pass: [nmcli device status, nmcli -t -f NAME connection, nmcli dev wifi]
  stop: [nmcli connection down eth0, nmcli dev wifi hotspot ssid status]

wg wg-quick openvpn tcpdump:
  other-options: harmless
  does: system-execute
  stop: [wg-quick up wg0, tcpdump -i any]

tailscale:
  other-options: harmless
  commands:
    status ip version netcheck ping whois: network-read
    dns exit-node: {commands: {status query list: network-read}}
    up down set login logout switch cert: system-write
    serve funnel: {does: network-write, commands: {status: external-read, "*": network-write}}
    ssh: network-execute
    file: network-write
  pass: [tailscale status]
  stop: [tailscale funnel 3000]

# macOS settings

defaults:
  syntax: single-dash
  other-options: harmless
  values: -host
  commands:
    read read-type domains find help: external-read
    export: {does: external-read, operands: text write}
    write delete rename import: external-write
  pass: [defaults read com.apple.dock]
  stop: [defaults write com.apple.dock autohide -bool true]

networksetup:
  syntax: single-dash
  <<: *change
  when:
    - if: -listallnetworkservices -listallhardwareports -getinfo -getdnsservers -getwebproxy -getairportnetwork
        -listnetworkserviceorder -getsecurewebproxy -getsocksfirewallproxy -getsearchdomains -getmacaddress
      instead: external-read
  pass: [networksetup -listallhardwareports]
  stop: [networksetup -setdnsservers Wi-Fi 1.1.1.1]

scutil:
  <<: *change
  when:
    - {if: --get --dns --proxy --nwi, unless: --set, instead: external-read}
  pass: [scutil --dns]
  stop: [scutil --set HostName build]

pmset:
  <<: *change
  when:
    - {if: -g, instead: external-read}
  pass: [pmset -g batt]
  stop: [pmset sleepnow]

dscl:
  syntax: single-dash
  <<: *change
  when:
    - if: -read -list -search read list search
      unless: -create -delete -append -merge -change -passwd create delete append merge change passwd
      instead: external-read
  pass: [dscl . -read /Users/dev UserShell]
  stop: [dscl . -delete /Users/dev, dscl . -merge /Groups/admin GroupMembership list]

dscacheutil:
  syntax: single-dash
  <<: *change
  when:
    - {if: -q, instead: external-read}
  pass: [dscacheutil -q host -a name example.com]
  stop: [dscacheutil -flushcache]

csrutil fdesetup tccutil:
  <<: *change
  when:
    - {if: status, instead: external-read}
  pass: [csrutil status]
  stop: [tccutil reset All]

mdutil:
  <<: *change
  when:
    - {if: -s, unless: -E -i -d -X -p, instead: external-read}
  pass: [mdutil -s /]
  stop: [mdutil -sE /]

spctl:
  <<: *change
  when:
    - {if: -a --assess --status, unless: --add --remove --enable --disable, instead: external-read}
    - {if: --master-disable --global-disable, also: system-write skip-safeguard}
  pass: [spctl --assess -vv build/Demo.app]
  stop: [spctl --master-disable]

log:
  other-options: harmless
  commands: {show stream stats: system-read, collect config erase: system-write}
  stop: [log show --last 5m, log erase --all]
