# find's options and tests, GNU and BSD. Its actions are in its handler.
find-flags: >
  -H -L -P -E -X -s -x -d -O1 -O2 -O3 -a -and -depth -xdev -mount -noleaf -daystart -nowarn -warn -true -prune -quit
  -ignore_readdir_race
find-tests: -empty -false -executable -readable -writable -nouser -nogroup -acl -xattr
find-tests-with-value: >
  -name -iname -path -ipath -wholename -iwholename -regex -iregex -regextype -lname -ilname -type -xtype -size
  -perm -user -group -uid -gid -links -inum -samefile -fstype -maxdepth -mindepth -atime -ctime -mtime -Btime
  -amin -cmin -mmin -Bmin -used -anewer -cnewer -newer* -flags

# As the command of -exec, these do what -delete does.
deleting-programs: rm grm unlink shred srm trash
