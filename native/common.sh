# shellcheck shell=bash
# Shared by the build scripts, which source it. Paths are relative to the project's root.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "${BASH_SOURCE[0]}")/.."

have() {
  command -v "$1" >/dev/null
}

# refresh OUTPUT INPUT... -- COMMAND...
# Runs COMMAND to make OUTPUT, unless the same command has already made it from the same inputs.
refresh() {
  local output=$1 inputs=() stamp key
  shift
  while [[ $1 != -- ]]; do
    inputs+=("$1")
    shift
  done
  shift
  stamp=target/stamps/${output//\//_}
  key=$({ echo "$@" && cat "$script" "${inputs[@]}"; } | cksum)
  [[ -e $output && -e $stamp && $(<"$stamp") == "$key" ]] && return
  mkdir -p target/stamps "$(dirname "$output")"
  rm -f "$output"
  echo "Compiling $output" >&2
  "$@"
  echo "$key" >"$stamp"
}

# Runs a command in the background, at most one a core. Follow the last one with finish.
start() {
  while (($(jobs -pr | wc -l) >= $(nproc))); do
    sleep 0.05
  done
  "$@" &
  started+=($!)
}

finish() {
  local job status=0
  for job in ${started[@]+"${started[@]}"}; do
    wait "$job" || status=1
  done
  started=()
  return $status
}

# prune SUFFIX FOLDER SOURCE...: removes each FOLDER/NAME.SUFFIX whose NAME.cu is not among the sources.
prune() {
  local suffix=$1 folder=$2 file
  shift 2
  for file in "$folder"/*."$suffix"; do
    [[ " $* " == *"/$(basename "$file" ".$suffix").cu "* ]] || rm "$file"
  done
}

script=native/$(basename "$0")
