title: The children's velocities are mirror images
rule: frog.children
hint: >-
  The first child's vx is vx - $(childKick), but the second's is -(vx + $(childKick)). Mind the brackets.
edits:
  - file: Frog.java
    find: '-(vx + CHILD_KICK)'
    replace: '-(vx - CHILD_KICK)'
