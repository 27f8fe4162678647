title: Angles run anticlockwise
rule: player.facing
hint: >-
  y grows downward and angles run clockwise, so down is 90 and up is 270.
edits:
  - file: Direction.java
    find: 'Math.atan2(dy, dx)'
    replace: 'Math.atan2(-dy, dx)'
