# Paths are compared in lower case, with a slash at the end, and with ~ for the home folder. * spans anything.

temp-folders: /tmp /private/tmp /var/tmp /private/var/tmp /var/folders /private/var/folders /dev/shm

# Devices that hold nothing.
free-files: >
  /dev/null/ /dev/zero/ /dev/random/ /dev/urandom/ /dev/stdin/ /dev/stdout/ /dev/stderr/ /dev/tty/ /dev/fd/*
  /proc/self/fd/*

disks: >
  /dev/sd* /dev/hd* /dev/vd* /dev/xvd* /dev/nvme* /dev/mmcblk* /dev/disk* /dev/rdisk* /dev/mapper/* /dev/md*
  /dev/dm-* /dev/loop* /dev/root/ /dev/mem/

# External to read, and system to write.
installed-software: >
  /usr/* /opt/* /bin/* /sbin/* /lib/* /lib32/* /lib64/* /nix/* /snap/* /applications/* /library/* /system/*
  /home/linuxbrew/* /etc/alternatives/* /etc/os-release/ /etc/*-release/ /etc/debian_version/ /etc/issue/
  /etc/hostname/ /etc/timezone/ /etc/localtime/ /etc/shells/ /etc/mime.types/ /etc/ssl/certs/* /etc/ssl/cert.pem/
  /proc/cpuinfo/ /proc/meminfo/ /proc/version/ /proc/loadavg/ /proc/uptime/ /proc/stat/ /proc/mounts/
  /proc/swaps/ /proc/filesystems/ /proc/net/tcp*/ /proc/net/udp*/ /proc/*/status/ /proc/*/cmdline/
  /proc/*/limits/ /proc/*/cgroup/ /proc/*/comm/ /proc/*/stat/ /sys/devices/system/cpu/* /sys/fs/cgroup/*
  /.dockerenv/

system-folders: >
  / /etc/* /var/* /dev/* /proc/* /sys/* /boot/* /run/* /root/* /srv/* /private/* /home/* /users/* /cores/*

# Erasing one of these is the floor, as is erasing any folder directly in the root that is listed above.
vital-folders: >
  /usr/bin/ /usr/sbin/ /usr/lib/ /usr/lib64/ /usr/local/ /usr/share/ /usr/include/ /var/lib/ /var/log/
  /private/etc/ /private/var/ /system/library/ /opt/homebrew/ /nix/store/

# Where installers put programs for one user. A program run from here is judged by its name.
tool-folders: >
  ~/.local/bin/* ~/bin/* ~/.cargo/bin/* ~/go/bin/* ~/.bun/bin/* ~/.deno/bin/* ~/.nvm/* ~/.volta/* ~/.pyenv/*
  ~/.rbenv/* ~/.asdf/* ~/.sdkman/* ~/.rustup/* ~/.dotnet/* ~/.local/share/mise/* ~/.local/share/pnpm/*
  ~/.local/share/uv/* ~/.npm-global/* ~/.nix-profile/* ~/.ghcup/* ~/miniconda3/* ~/anaconda3/* ~/miniforge3/*
  ~/library/android/sdk/* ~/android/sdk/* ~/library/pnpm/* ~/.pub-cache/bin/*
  ~/.cargo/env/ ~/.deno/env/ ~/.docker/bin/* ~/.rvm/* ~/.foundry/bin/* ~/.opam/* ~/.elan/* ~/.juliaup/*
  ~/flutter/bin/* ~/.platformio/penv/* ~/.local/share/fnm/* ~/.pixi/bin/* ~/.gem/*/bin/*

agent-settings: >
  */.ambit/* ~/.config/ambit/* ~/.local/state/ambit/* /etc/ambit/*
  */.claude/ */.claude/settings*.json/ */.claude/hooks/* */.claude/agents/* ~/.claude/plugins/* */.claude.json/
  */.mcp.json/ */.codex/ */.codex/*.toml/ */.codex/hooks* */.codex/rules/* */.gemini/ */.gemini/settings.json/
  */.gemini/policies/* */.gemini/hooks/* */.gemini/agents/* */opencode.json/ */opencode.jsonc/ */.opencode/
  */.opencode/plugin* */.opencode/agent* ~/.config/opencode/* */.cursor/ */.cursor/hooks* */.cursor/cli*.json/
  */.cursor/permissions.json/ */.cursor/mcp.json/ ~/.config/cursor/cli*.json/
  ~/.copilot/ ~/.copilot/*.json/ ~/.copilot/hooks/*
  ~/.copilot/agents/* ~/.copilot/*plugins/* */.github/hooks/* */.github/copilot/*
  */.github/agents/* */.zed/settings.json/ ~/.config/zed/settings.json/ */.vscode/settings.json/

# What runs later without being asked.
start-up-files: >
  */.git/hooks/* */.git/config/ */.git/config.worktree/ */.git/modules/*/config/ */.git/modules/*/hooks/*
  ~/.gitconfig/ ~/.config/git/config/ ~/.bashrc/ ~/.bash_profile/ ~/.bash_login/ ~/.bash_logout/ ~/.profile/
  ~/.zshrc/ ~/.zshenv/ ~/.zprofile/ ~/.zlogin/ ~/.config/fish/* ~/.config/autostart/* ~/.config/systemd/*
  ~/library/launchagents/* ~/.ssh/authorized_keys/ ~/.ssh/config/ /etc/cron* /var/spool/cron/* /etc/profile*

# Folders that a build or an installer remakes. They count only where git does not track them.
remade-folders: >
  node_modules bower_components jspm_packages .pnpm-store vendor build builds build-* build_* *-build _build .build
  builddir cmake-build-* cmakefiles dist dist-* *-dist out target bin obj coverage htmlcov .nyc_output
  __pycache__ *.egg-info .eggs .venv venv .tox .nox .*cache .hypothesis .ipynb_checkpoints .next .nuxt .output
  .svelte-kit .astro .angular .vite .turbo .nx .expo .docusaurus storybook-static _site .gradle .cxx .dart_tool
  deriveddata pods deps zig-out zig-cache bazel-* .stack-work .terraform .pio test-results playwright-report
  *.dsym tmp .tmp

remade-files: >
  *.o *.obj *.a *.so *.dylib *.dll *.exe *.class *.pyc *.pyo *.beam *.hi *.gcda *.gcno *.profraw *.tsbuildinfo
  *.map *.log *.tmp *.swp *.pid *.orig *.rej *.aux *.whl *.vsix a.out .ds_store .coverage .coverage.* coverage.out
  coverage.xml lcov.info .*cache cmakecache.txt compile_commands.json nohup.out

database-files: "*.db *.sqlite *.sqlite3 *.duckdb *.rdb *.mdb"

# Other people's code and git's own data, where a search for secret files does not look.
unsearched-folders: >
  .git node_modules .venv venv site-packages __pycache__ .tox .gradle .next .cache Pods
  target _build DerivedData .mypy_cache .ruff_cache .turbo .dart_tool .terraform CMakeFiles

# The remade folders that hold nothing written by hand, even where git is not told to ignore them.
generated-folders: >
  node_modules __pycache__ *.egg-info .venv venv .tox .nox .*cache .next .nuxt .svelte-kit .turbo .gradle .dart_tool
  cmakefiles cmake-build-* htmlcov coverage .nyc_output build dist target _build zig-out test-results
  playwright-report

# Downloaded packages, which hold none of the user's secrets.
package-stores: >
  ~/go/pkg/* ~/.cargo/registry/* ~/.cargo/git/* ~/.m2/repository/* ~/.gradle/caches/* ~/.nuget/packages/*
  */node_modules/* */site-packages/*

# Ports at which a server on loopback is a database or a daemon, and not the project's own.
service-ports: 2375 2376 2379 5984 6333 7474 8086 8123 8200 8500 9200 15672
