title: A wall flips vx, whichever way the frog is going
rule: frog.walls
hint: >-
  A frog can touch a wall while it is already leaving it. Give vx the sign that points into the room, or the frog is
  turned back and shakes there.
edits:
  - file: Frog.java
    find: 'vx = Math.abs(vx);'
    replace: 'vx = -vx;'
  - file: Frog.java
    find: 'vx = -Math.abs(vx);'
    replace: 'vx = -vx;'
