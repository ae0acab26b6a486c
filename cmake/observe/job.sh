#!/bin/sh
# sh job.sh SECONDS FOLDER COMMAND...: runs a launcher in FOLDER, and cancels it after SECONDS or
# on an interrupt. A scheduler's client that is killed outright leaves its job in the queue, so it is
# asked to end; and as it may be the child of a wrapper script, so is every process below.
limit=$1
cd "$2" || exit
shift 2

family() {
  echo "$1"
  grep -ls "^PPid:.$1\$" /proc/[0-9]*/status | cut -d/ -f3 | while read -r child; do
    family "$child"
  done
}

is_running() { grep -qs '^State:.[^Z]' "/proc/$1/status"; }

cancel() {
  trap '' INT TERM HUP
  members=$(family "$job")
  # shellcheck disable=SC2086 # a list of numbers
  kill $members 2>/dev/null
  tenths_left=150
  for member in $members; do
    while is_running "$member" && [ $((tenths_left -= 1)) -gt 0 ]; do sleep 0.1; done
    ! is_running "$member" || kill -s KILL "$member"
  done
  printf '\n@gpuprobe:cancelled\n'
  exit 1
}

sleep "$limit" &
clock=$!
{
  "$@"
  status=$?
  kill "$clock"
  exit "$status"
} &
job=$!
trap 'kill "$clock" 2>/dev/null; cancel' INT TERM HUP
if wait "$clock" 2>/dev/null; then cancel; fi
wait "$job"
