# Ambit for agents written in Bash. Source this file; the ambit program must be on PATH.

# Usage: ambit_gate ALLOWED COMMAND [OPTION...]
# Judges COMMAND under the four-digit mode ALLOWED, without running it. The options are those of `ambit mode`.
# Returns 0 if it may run, 1 if it is blocked, and more if it could not be judged. Sets ambit_required to the
# mode that it needs, and ambit_message to the block message or the error.
# shellcheck disable=SC2034
ambit_gate() {
  local output status=0
  output=$(command ambit mode --allowed "$1" "${@:3}" -- "$2" 2>&1) || status=$?
  ambit_required=${output:0:4} ambit_message=''
  case $status in
    0) ;;
    1) output=${output:5} ambit_message=${output%%$'\n'*} ;;
    *) ambit_required='' ambit_message=$output ;;
  esac
  return "$status"
}
