# What `ambit run` keeps open. These are real paths, with ~ for the home folder.

# Writable in every mode. None holds programs that are on PATH, or settings.
cache-folders: >
  ~/.cache ~/.npm ~/.ccache ~/.cargo/registry ~/.cargo/git ~/.cargo/.package-cache ~/.cargo/.package-cache-mutate
  ~/.cargo/.global-cache ~/.m2/repository ~/.gradle/caches ~/.gradle/daemon ~/.gradle/native ~/.gradle/.tmp
  ~/.gradle/wrapper ~/go/pkg/mod ~/go/pkg/sumdb ~/.local/share/pnpm/store ~/.bun/install/cache ~/.yarn/berry/cache
  ~/.nuget/packages ~/.ivy2/cache ~/.hex/packages

# A confined tool could not make these itself, so each is made first if the folder above it is there.
made-cache-folders: ~/.cache ~/.npm ~/.cargo/registry ~/.cargo/git ~/.m2/repository ~/.gradle/caches

# Readable in every mode, besides installed software: few programs start without them.
needed-files: /etc /proc /sys /run/systemd/resolve /run/current-system ~/.gitconfig ~/.config/git

# What packages and the kernel put there, which is nobody's secret. A deny for any folder passes over these, so that
# `*.pem` leaves the certificate authorities alone.
package-folders: >
  /bin /sbin /lib /lib32 /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include /usr/share
  /usr/local/bin /usr/local/lib /usr/local/include /usr/local/share /nix/store /snap /etc/ssl/certs /etc/pki/tls/certs
  /etc/pki/ca-trust /etc/ca-certificates /proc /sys

open-devices: /dev/null /dev/zero /dev/full /dev/random /dev/urandom /dev/tty /dev/ptmx /dev/pts
