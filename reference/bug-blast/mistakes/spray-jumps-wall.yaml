title: Spray jumps over a permanent brick
rule: sprayer.reach
hint: >-
  Leaving out the square of a permanent brick is not enough. The whole arm ends there, so the square behind it gets no
  spray either.
edits:
  - file: BugSprayer.java
    find: 'if (getWorld().shieldsSquaresBehindAt(x, y)) {'
    replace: 'if (getWorld().shieldsSquaresBehindAt(x, y) && !getWorld().isSprayProofAt(x, y)) {'
