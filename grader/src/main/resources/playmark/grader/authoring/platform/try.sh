#!/bin/sh
# try SUBMISSION: lays out a temporary folder as the platform does, runs the package there, and prints the result.
set -eu
platform='{{platform}}'
if [ $# != 1 ] || [ ! -e "$1" ]; then
  echo "usage: $0 SUBMISSION, which is a folder or an archive" >&2
  exit 2
fi
package=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd)
PLAYMARK_ROOT=$(mktemp -d)
export PLAYMARK_ROOT
root=$PLAYMARK_ROOT
export PLAYMARK_TRY_DIGEST="$root/digest.txt"
trap 'rm -rf "$root"' EXIT

case $platform in
  gradescope)
    mkdir "$root/submission" "$root/results"
    cp -R "$package" "$root/source"
    cp -RH -- "$1" "$root/submission/"
    cp "$package/run_autograder" "$root/"
    echo '{"created_at": "2020-01-01T00:00:00Z", "assignment": {"due_date": "2020-01-01T00:00:00Z"}}' \
      >"$root/submission_metadata.json"
    (cd "$root" && ./run_autograder)
    if [ ! -f "$root/results/results.json" ]; then
      echo 'There is no result. Gradescope would say "The autograder failed to execute correctly".' >&2
      exit 3
    fi
    cat "$root/results/results.json"
    ;;
  prairielearn)
    mkdir "$root/student"
    cp -R "$package/tests" "$root/tests"
    cp -RH -- "$1" "$root/student/"
    PLAYMARK_IMAGE="$package/image" "$root/tests/run"
    cat "$root/results/results.json"
    ;;
  autolab)
    cp "$package/autograde.tar" "$root/"
    cp "$package/autograde-Makefile" "$root/Makefile"
    cp -RH -- "$1" "$root/handin.zip"
    (cd "$root" && make --no-print-directory && cat grader.log >&2)
    ;;
esac

# Standard output is the platform's result alone, for scripts to read.
if [ -f "$PLAYMARK_TRY_DIGEST" ]; then
  echo >&2
  cat "$PLAYMARK_TRY_DIGEST" >&2
fi
