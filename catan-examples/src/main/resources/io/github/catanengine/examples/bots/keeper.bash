# Runs the command $1 in a process group of its own, which Ctrl-C does not reach. Ends with the
# command's status, and kills the whole group when the command ends, when this script is told to
# end, or when the JVM is gone. Java alone cannot find the children of a process that has died.
bot='' told=''
trap '' INT
trap 'told=yes; [ -z "$bot" ] || kill -KILL -- "-$bot"' TERM HUP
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

[ -n "$told" ] || wait "$bot"
status=$?
kill -KILL -- "-$bot"
kill -- "-$watch"
wait
exit $status
