title: A fleeing Zumi never steps out of line with the player
rule: complex.flee
hint: >-
  A step out of the player's row or column increases the distance too, so it counts as fleeing.
edits:
  - file: ComplexZumi.java
    find: 'return ahead <= 0;'
    replace: 'return ahead < 0;'
