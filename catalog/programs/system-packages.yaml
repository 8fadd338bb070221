# The operating system's package managers.

.install: &install system-write network-read

apt apt-get aptitude nala:
  other-options: harmless
  values: -t --target-release
  options: {-o --option -c --config-file: unknown}
  commands:
    list search info show showsrc policy depends rdepends why changelog check help: external-read
    download source: write network-read
    update clean autoclean edit-sources: *install
    install reinstall upgrade full-upgrade dist-upgrade build-dep satisfy remove purge autoremove autopurge:
      does: *install
      when:
        - {if: -s --simulate --dry-run --just-print --no-act, instead: external-read}
  pass: [apt list --installed, apt-get install -s jq]
  stop: [apt-get install -y jq, apt update]

apt-cache dpkg-query:
  other-options: harmless
  does: external-read
  when:
    - {if: gencaches, also: system-write}
  pass: [apt-cache policy jq, dpkg-query -W jq]
  stop: [apt-cache gencaches]

apt-mark apt-key apt-file:
  other-options: harmless
  commands: {show* list search find finger: external-read, "*": system-write}
  pass: [apt-mark showhold]
  stop: [apt-mark hold jq]

add-apt-repository apt-add-repository installer do-release-upgrade unattended-upgrade:
  other-options: harmless
  does: *install
  stop: [add-apt-repository universe]

dpkg dpkg-deb:
  does: system-write
  flags: -i --install -r --remove -P --purge --configure -a --unpack --add-architecture --root-owner-group
  when:
    - if: >-
        -l --list -L --listfiles -s --status -S --search -p --get-selections --print-architecture --compare-versions
        --print-foreign-architectures -V --verify -C --audit
      instead: external-read
    - {if: -c --contents -I --info -f --field, instead: nothing, operands: read text...}
    - {if: -x --extract -X -R --raw-extract -e --control, instead: write, operands: read write}
    - {if: -b --build, instead: nothing, operands: edit write}
  pass: [dpkg -l jq, dpkg --print-architecture, dpkg-deb -x /tmp/jq.deb /tmp/jq]
  stop: [dpkg -i /tmp/jq.deb]

dnf dnf5 yum microdnf tdnf zypper:
  other-options: harmless
  values: --enablerepo --disablerepo --repo --releasever -x --exclude --installroot -d -e
  options: {--setopt -c --config: unknown}
  commands:
    list info search se provides whatprovides repolist repoquery repoinfo check-update deplist repos lr: network-read
    history group module: {does: network-read, commands: {list info: network-read, "*": *install}}
    "*": *install
  pass: [dnf list installed, zypper search jq]
  stop: [dnf install -y jq]

rpm:
  other-options: harmless
  does: system-write
  options: {--pipe: shell, -E --eval -D --define: unknown}
  when:
    - {if: -q --query -V --verify -K --checksig, unless: --setperms --setugids --restore, instead: external-read}
  pass: [rpm -qa]
  stop: [rpm -ivh /tmp/jq.rpm]

pacman yay paru:
  other-options: harmless
  does: *install
  when:
    - {if: -Q --query -T --deptest, instead: external-read}
    - {if: [-S --sync, -s --search -i --info -l --list], unless: -y --refresh -u -c -R, instead: network-read}
  pass: [pacman -Qi jq, pacman -Ss jq]
  stop: [pacman -Syu, pacman -Rs jq]

apk pkg port opkg:
  other-options: harmless
  values: -p --root -X --repository
  commands:
    info search list policy version installed outdated contents deps: network-read
    "*": *install
  pass: [apk info jq]
  stop: [apk add jq, port install jq]

snap flatpak mas winget choco scoop:
  other-options: harmless
  commands:
    list info find search show version outdated remotes services connections: network-read
    run: external-execute
    "*": *install
  pass: [snap list, flatpak search gimp]
  stop: [snap install go, flatpak uninstall org.gimp.GIMP]

emerge xbps-install xbps-remove:
  other-options: harmless
  does: *install
  stop: [emerge jq]

pkgutil:
  flags: --pkgs --pkg-info --files --file-info --check-signature --payload-files --only-files
  does: external-read
  when:
    - {if: --forget, also: system-write}
    - {if: --expand --expand-full --flatten, operands: read write}
  pass: [pkgutil --pkgs]
  stop: [pkgutil --forget com.example.tool]

brew:
  other-options: harmless
  does: external-read
  when:
    - {if: --prefix --cellar --repository --repo --caskroom, prints: installed-path}
  operands: text...
  commands:
    help commands config doctor dr list ls leaves deps uses missing tap-info formulae casks: external-read
    shellenv: {does: external-read, prints: settings}
    info abv search desc outdated cat log options livecheck fetch which-formula: network-read
    audit style: {does: network-read, when: [{if: --fix, also: *install}]}
    install reinstall upgrade uninstall remove rm autoremove cleanup:
      does: *install
      when:
        - {if: -n --dry-run, instead: network-read}
    update up link ln unlink pin unpin untap postinstall migrate update-reset test: *install
    tap: {does: external-read, when: [{if: OPERAND, also: *install}]}
    services:
      does: external-read
      commands: {list ls info: external-read, "*": system-write}
    bundle:
      does: *install
      options: {--file: read}
      commands:
        check list: {does: execute external-read, when: [{if: --install, also: *install}]}
        dump: {does: write, options: {--file: write}, when: [{if: -g --global, also: external-write}]}
        "*": *install
    "*":
      does: unknown
      when:
        - {if: --prefix --cellar --repository --repo --caskroom --cache, instead: external-read}
  pass: [brew list --versions, brew --prefix openssl, brew info jq, brew services list, brew upgrade --dry-run]
  stop: [brew install jq, brew services stop redis, brew bundle, brew tap someone/tools]

nix:
  other-options: harmless
  values: --extra-experimental-features --experimental-features --log-format -j --max-jobs --system
  options: {-o --out-link --profile --write-to: write, --option --store --builders --plugin-files: unknown}
  commands:
    help: nothing
    search path-info why-depends log derivation show-config hash: network-read
    build: {does: build network-read, when: [{if: "github:* gitlab:* git+* http*", also: new-package}]}
    eval fmt print-dev-env: build network-read
    config: {commands: {show check: external-read}}
    develop shell:
      does: build network-read
      options: {-c --command: command}
      when:
        - {if: "*:* nixpkgs#*", also: new-package}
    run:
      does: build network-read
      operands: task text...
      when:
        - {if: OPERAND, unless: . .#*, also: new-package}
        - {if: "*#deploy* *#publish* *#release*", also: deploy}
    flake:
      commands: {show metadata info check: execute network-read, lock update init: write network-read}
    profile registry:
      commands: {list history diff-closures: external-read, "*": external-write}
    store:
      commands: {ls cat info ping diff-closures: external-read, gc delete optimise repair: system-write}
    copy: network-write
    upgrade-nix: system-write
  pass: [nix build, nix flake check, nix develop -c ls]
  stop:
    - "nix run nixpkgs#cowsay"
    - "nix profile install nixpkgs#jq"
    - nix develop -c rm -rf notes
    - "nix build github:someone/tool"

nix-build nix-instantiate nix-shell:
  other-options: harmless
  does: build network-read
  options: {-o --out-link --add-root: write, --run --command: shell, --option: unknown}
  when:
    - {if: -p --packages *://*, also: new-package}
  pass: [nix-build -A app, nix-shell --run ls]
  stop: [nix-shell -p cowsay --run ls]

nix-env nix-channel nix-store:
  other-options: harmless
  does: external-write
  when:
    - {if: -q --query --list --list-generations, unless: -e --uninstall --gc --delete, instead: external-read}
  pass: [nix-env -q]
  stop: [nix-env -iA nixpkgs.jq, nix-store --gc]

nix-collect-garbage nixos-rebuild darwin-rebuild home-manager:
  other-options: harmless
  does: system-write
  commands:
    build dry-build: build network-read
    generations list-generations packages news: external-read
    "*": system-write
  when: [{if: --target-host --build-host, also: network-execute}]
  pass: [nixos-rebuild dry-build]
  stop: [nixos-rebuild switch, nix-collect-garbage -d]

chezmoi:
  other-options: harmless
  commands:
    status managed unmanaged doctor source-path verify: external-read
    apply update init add re-add edit forget: external-write
    destroy purge: external-write delete-outside
  pass: [chezmoi status]
  stop: [chezmoi apply]

stow:
  other-options: harmless
  does: external-write
  when:
    - {if: -n --no --simulate, instead: external-read}
  pass: [stow -nv zsh]
  stop: [stow zsh]
