#!/bin/sh
# Students read all that this prints, so the log goes to a file. Keep the seconds below the autograder's timeout.
seconds=570
root=$(pwd)
sh "$root/playmark/grade.sh" "$root" "$root/result.txt" "$seconds" autolab "$root/handin.zip" >grader.log 2>&1
cat result.txt 2>/dev/null || cat playmark/crashed.txt
