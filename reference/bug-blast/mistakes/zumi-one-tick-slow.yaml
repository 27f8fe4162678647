title: A Zumi moves every N + 1 ticks
rule: zumi.timer
hint: >-
  Your Zumi wait one turn too long between moves. The turn on which a Zumi moves counts as one of its N, so check
  where you count, compare and reset.
edits:
  - file: Zumi.java
    find: 'if (ticksWaited >= ticksPerMove) {'
    replace: 'if (ticksWaited > ticksPerMove) {'
