title: Kills hurry the Zumi without limit
rule: zumi.anger
hint: >-
  A Zumi never waits less than half of the turns that it began with. Work that floor out when the Zumi is made, and
  keep it.
edits:
  - file: Zumi.java
    find: 'Math.max(fewestTicksPerMove, ticksPerMove - 1)'
    replace: 'ticksPerMove - 1'
