title: Frogs bounce off the top of the room
rule: frog.flight
hint: >-
  The room has no ceiling. A frog may rise out of sight, and gravity brings it back.
edits:
  - file: Frog.java
    find: 'vy += GRAVITY;'
    replace: 'vy = (getY() - radius <= 0 ? Math.abs(vy) : vy) + GRAVITY;'
