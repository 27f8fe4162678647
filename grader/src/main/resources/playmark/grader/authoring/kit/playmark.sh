#!/bin/sh
# Plays, grades and packs the game in this folder. Try: ./playmark --help
set -eu

# Java spells file names in the locale's encoding, and plain ASCII has no accents.
if [ "$(locale charmap 2>/dev/null)" = ANSI_X3.4-1968 ]; then
  export LC_ALL=C.UTF-8
fi

kit=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "$java" >/dev/null; then
  echo "playmark: needs a JDK, 17 or newer, on the PATH or in JAVA_HOME" >&2
  exit 3
fi
exec "$java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx512m -XX:-UsePerfData -XX:+ErrorFileToStderr \
  "-Dplaymark.kit=$kit" -jar "$kit/{{checker}}" "$@"
