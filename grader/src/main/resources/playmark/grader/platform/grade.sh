#!/bin/sh
# grade.sh ROOT RESULT SECONDS PLATFORM SUBMISSION [OPTION...]
# Grades one submission. Whatever happens, RESULT is left valid. ROOT holds the package and the result.
set -u
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
root=$1 result=$2 seconds=$3
shift 3

# This blames the grader, and stands unless a finished grade replaces it.
umask 022
mkdir -p "$(dirname -- "$result")"
cp "$here/crashed.txt" "$result" || exit 1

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
XDG_CACHE_HOME=$cache LC_ALL=C.UTF-8 timeout -k 5 "$seconds" "${JAVA_HOME:+$JAVA_HOME/bin/}java" \
  -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms32m -Xmx224m -XX:-UsePerfData -XX:+ErrorFileToStderr \
  -jar "$here/playmark.jar" grade-for "$@" --assignment "$here/assignment" --out "$result" ||
  echo "playmark: the grader failed, with exit status $?" >&2
chmod go+r "$result"
exit 0
