#!/bin/sh
# Gradescope runs a copy of this for each submission. Keep the seconds below the assignment's timeout.
seconds=570
root=${PLAYMARK_ROOT:-/autograder}
exec sh "$root/source/playmark/grade.sh" "$root" "$root/results/results.json" "$seconds" \
  gradescope "$root/submission" --metadata "$root/submission_metadata.json" \
  --late-penalty '{{penalty}}' --grace-minutes '{{grace}}' --time-zone '{{zone}}'
