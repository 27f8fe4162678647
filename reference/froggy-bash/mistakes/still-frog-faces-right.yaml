title: A frog with a vx of 0 faces right
rule: frog.facing
hint: >-
  A frog is mirrored when vx is 0 too, and not only when it is negative.
edits:
  - file: Frog.java
    find: 'vx <= 0'
    replace: 'vx < 0'
