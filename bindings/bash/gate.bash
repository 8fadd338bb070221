#!/bin/bash
# Usage: gate.bash MODE < COMMANDS
# Prints the required mode and the block message of each NUL-terminated command.
set -euo pipefail
# shellcheck source=bindings/bash/ambit.bash
source "$(dirname "$0")/ambit.bash"

while LC_ALL=C IFS='' read -r -d '' line; do
  ambit_gate "$1" "$line" || (($? == 1)) || {
    echo "$ambit_message" >&2
    exit 1
  }
  printf '%s\t%s\n' "$ambit_required" "$ambit_message"
done
