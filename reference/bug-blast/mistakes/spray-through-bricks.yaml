title: Spray passes through destroyable bricks
rule: sprayer.reach
hint: >-
  A destroyable brick gets spray, but it also ends that arm. The square behind it should get none.
edits:
  - file: BugSprayer.java
    find: 'if (getWorld().shieldsSquaresBehindAt(x, y)) {'
    replace: 'if (getWorld().isSprayProofAt(x, y)) {'
