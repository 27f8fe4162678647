title: The walls are tested against the frog's centre
rule: frog.walls
hint: >-
  A frog turns when its side reaches a wall: compare x - r and x + r, not x.
edits:
  - file: Frog.java
    find: 'feet.left() <= 0'
    replace: 'getX() <= 0'
  - file: Frog.java
    find: 'feet.right() >= Room.WIDTH'
    replace: 'getX() >= Room.WIDTH'
