title: The search treats sprayers as floor
rule: complex.chase
hint: >-
  Sprayers block a Zumi just as bricks do, so the search for a path must go round them too.
edits:
  - file: StudentWorld.java
    find: 'living(Actor::blocksZumi)'
    replace: 'living(Actor::shieldsSquaresBehind)'
