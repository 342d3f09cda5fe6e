# Runs the command $1 in a process group of its own, which Ctrl-C does not reach. Ends with the
# command's status, and kills the whole group when the command ends, when this script is told to
# end, or when the JVM is gone. Java alone cannot find the children of a process that has died.
trap '' INT
trap 'kill -KILL -- "-${bot:-$!}"; kill -- "-$watch"; wait' EXIT
set -m

bash -c "$1" &
bot=$!
exec </dev/null >/dev/null 2>&1

(
  trap exit TERM
  while kill -0 $PPID; do sleep 1; done
  kill $$
) &
watch=$!

wait "$bot"
