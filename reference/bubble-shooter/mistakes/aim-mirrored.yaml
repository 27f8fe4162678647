title: The cannon turns away from the pointer
rule: cannon.aim
alsoBreaks: [cannon.limit]
hint: >-
  y grows downward, so angles run clockwise: up and to the right is 315, and up and to the left is 225.
edits:
  - file: Cannon.java
    find: 'setAngle(UP + Math'
    replace: 'setAngle(UP - Math'
