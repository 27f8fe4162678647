title: The match is lost a tick late
rule: time.limit
hint: >-
  The match is lost when the time reaches 0, not when it goes below.
edits:
  - file: StudentWorld.java
    find: 'tick == TIME_LIMIT'
    replace: 'tick > TIME_LIMIT'
