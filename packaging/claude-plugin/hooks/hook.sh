#!/bin/sh
# Starts Ambit's hook. It looks in fixed folders, because a repository can set a hook's PATH.
for folder in "$HOME/.local/bin" /usr/local/bin /opt/homebrew/bin /home/linuxbrew/.linuxbrew/bin /usr/bin; do
  [ -x "$folder/ambit" ] && exec "$folder/ambit" hook claude
done
echo "The Ambit plugin cannot find the ambit program. Install it in ~/.local/bin, or disable the plugin." >&2
exit 2
