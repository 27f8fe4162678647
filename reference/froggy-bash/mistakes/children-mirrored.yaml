title: The children's velocities are mirror images
rule: frog.children
hint: >-
  The first child's vx is vx - 0.25, but the second's is -(vx + 0.25). Mind the brackets.
edits:
  - file: Frog.java
    find: '-(vx + CHILD_KICK)'
    replace: '-(vx - CHILD_KICK)'
