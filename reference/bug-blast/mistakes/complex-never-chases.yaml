title: A Complex Zumi never chases
rule: complex.chase
hint: >-
  Your Complex Zumi wanders even when it smells the player and has a path. Check that the search runs, that it can
  succeed, and that its first step is the one taken.
edits:
  - file: ComplexZumi.java
    find: 'Optional<Direction> way = wayToPlayer();'
    replace: 'Optional<Direction> way = Optional.empty();'
