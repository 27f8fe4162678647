title: A blocked mouse turns and steps in the same tick
rule: mouse.blocked
hint: >-
  A blocked mouse spends its tick on turning. Its first step in the new heading is on the next tick.
edits:
  - file: Mouse.java
    find: 'if (!tryStep(heading.dx() * SPEED, heading.dy() * SPEED)) {'
    replace: 'if (!tryStep(heading.dx() * SPEED, heading.dy() * SPEED)) { turn(); tryStep(heading.dx() * SPEED, heading.dy() * SPEED); } else if (!isAlive()) {'
