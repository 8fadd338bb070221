# Why a catalogued program has no command in commands.txt.
Its job is to change the system or other processes: >
  add-apt-repository addgroup adduser apt apt-add-repository apt-get apt-key badblocks blkdiscard chage chattr chfn
  chpasswd chroot chsh delgroup deluser dpkg-reconfigure e2fsck fsck fstrim gpasswd groupadd groupdel groupmod halt
  hwclock killall ldconfig locale-gen losetup mke2fs mkfs mkfs.ext2 mkfs.ext3 mkfs.ext4 mknod mkswap mount nsenter passwd
  pkill poweroff reboot renice resize2fs rtcwake runuser setcap shutdown skill su sudo swapoff swapon tc telinit
  tune2fs umount unshare update-ca-certificates update-rc.d useradd userdel usermod vipw wipefs
It needs a daemon, a device, an account or a host that the test does not have: >
  arp aws blkid bq clusterdb corepack cpan createdb createuser dbus-send dmesg docker dropdb dropuser gcloud gio gpg
  gsettings gsutil hostnamectl ifconfig initdb jcmd jinfo jmap journalctl jps jstack jstat kubectl localectl logger
  loginctl micromamba mvn networkctl npx nvcc perf pg_basebackup pg_ctl pg_ctlcluster pg_dropcluster pg_dump
  pg_dumpall pg_isready pg_restore pgbench psql reindexdb route scp service sftp ssh ssh-add ssh-copy-id ssh-keyscan
  systemctl systemd-analyze systemd-run terraform timedatectl vacuumdb
It needs a terminal or a desktop: clangd ex open reset tabs tmux vi view vim watch xdg-open zless zmore
It is slow under strace, or needs a whole project or a profile of its own: >
  bear callgrind_annotate cg_annotate clang-check clippy-driver convert cpack dmypy dpkg-buildpackage dsymutil gprof
  heaptrack javadoc jdeps jlink jpackage lld llvm-cov llvm-profdata ms_print msginit mypy mypyc py.test
  run-clang-tidy rustdoc scan-build stubtest
