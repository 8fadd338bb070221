# Why a catalogued program has no command in commands.txt.
It stops or restarts the machine, so it is not run in any form: halt poweroff reboot rtcwake shutdown telinit
It reads no --help or --version, and every run rewrites the system's locales: locale-gen
