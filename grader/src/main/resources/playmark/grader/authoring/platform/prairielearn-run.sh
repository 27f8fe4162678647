#!/bin/sh
# PrairieLearn runs this for each submission. Keep the seconds below the timeout in info.json.
seconds=570
root=${PLAYMARK_ROOT:-/grade}
export PLAYMARK_JAR="{{jar}}"
exec sh "$root/tests/playmark/grade.sh" "$root" "$root/results/results.json" "$seconds" prairielearn "$root/student"
