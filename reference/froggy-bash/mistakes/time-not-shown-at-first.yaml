title: The time is not shown until the first tick
rule: time.count
hint: >-
  init shows the full time, before any tick has been played.
edits:
  - file: StudentWorld.java
    find: 'show(GaugeId.TIME, TIME_LIMIT);'
    replace: ''
