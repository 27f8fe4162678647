title: The floor is tested against the frog's centre
rule: frog.floor
hint: >-
  A frog bounces when its lowest point, y + r, is at the floor or below it.
edits:
  - file: Frog.java
    find: 'feet.bottom() >= Room.FLOOR'
    replace: 'getY() >= Room.FLOOR'
