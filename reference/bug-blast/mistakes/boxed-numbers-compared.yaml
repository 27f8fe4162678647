title: Boxed numbers are compared with ==
rule: zumi.timer
hint: >-
  Your Zumi never move when their wait is longer than 127 ticks. Between two Integer objects, == asks whether they are
  the same object, which is reliable only for small values; use plain int.
edits:
  - file: Zumi.java
    find: 'private final int ticksPerMove;'
    replace: 'private final Integer ticksPerMove;'
  - file: Zumi.java
    find: 'private int ticksWaited;'
    replace: 'private Integer ticksWaited = 0;'
  - file: Zumi.java
    find: 'this.ticksPerMove = ticksPerMove;'
    replace: 'this.ticksPerMove = Math.max(1, ticksPerMove);'
  - file: Zumi.java
    find: 'if (ticksWaited >= ticksPerMove) {'
    replace: 'if (ticksWaited == ticksPerMove) {'
