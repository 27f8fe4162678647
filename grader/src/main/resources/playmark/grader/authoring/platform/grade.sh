#!/bin/sh
# grade.sh ROOT RESULT SECONDS PLATFORM SUBMISSION [OPTION...]
# Grades one submission. RESULT is left with a grade, or else with what says that the grader failed.
# ROOT holds the package and the result.
set -u
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
root=$1 result=$2 seconds=$3
shift 3

# This stands unless a finished grade replaces it. A package has none where a missing result is what says so.
umask 022
mkdir -p "$(dirname -- "$result")"
rm -f "$result"
[ ! -f "$here/crashed.txt" ] || cp "$here/crashed.txt" "$result" || exit 1

# The workers' copy of the code, which has no assignment in it, must be somewhere that they can read.
cache=$(mktemp -d) || exit 0
chmod 755 "$cache"
mode=$(stat -c %a "$root")
trap 'rm -rf "$cache"; [ "$(id -u)" != 0 ] || chmod "$mode" "$root"' EXIT
if [ "$(id -u)" = 0 ]; then
  chmod go-rwx "$root" || exit 0
  PLAYMARK_WORKER_USER=$(id -u nobody):$(id -g nobody)
  export PLAYMARK_WORKER_USER
fi

# It stops itself before the platform does, since the platform's own timeout is a zero with no explanation.
cd / || exit 0
end=$(($(date +%s) + seconds))
for attempt in 1 2; do
  left=$((end - $(date +%s)))
  [ "$left" -gt 0 ] || break
  # The flags after the first line spare threads, of which Autolab allows 100 for all the jobs that run at once.
  XDG_CACHE_HOME=$cache LC_ALL=C.UTF-8 timeout -k 5 "$left" "${JAVA_HOME:+$JAVA_HOME/bin/}java" \
    -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms32m -Xmx224m -XX:-UsePerfData -XX:+ErrorFileToStderr \
    -XX:+IgnoreUnrecognizedVMOptions -XX:CICompilerCount=1 -XX:-UseNotificationThread -XX:-MethodFlushing \
    -Xrs -XX:+DisableAttachMechanism \
    -jar "${PLAYMARK_JAR:-$here/playmark.jar}" grade-for "$@" --assignment "$here/assignment" --out "$result" && break
  echo "playmark: the grader failed on attempt $attempt, with exit status $?" >&2
done
[ ! -f "$result" ] || chmod go+r "$result"
exit 0
