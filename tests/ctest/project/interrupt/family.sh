#!/bin/sh
# Starts a child that ignores requests to stop and an orphan, then waits or leaves. The file FAMILY
# gets the ids of the runner, this script and those two.
(trap '' INT TERM HUP && exec sleep 60) &
child=$!
orphan=$(sleep 60 >/dev/null 2>&1 & echo $!)
echo "$PPID $$ $child $orphan" >"$FAMILY.new"
mv "$FAMILY.new" "$FAMILY"
[ "$1" = leave ] || wait
