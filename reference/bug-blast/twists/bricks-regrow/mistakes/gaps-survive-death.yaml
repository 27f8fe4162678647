title: Bricks that were waiting to grow back survive a restart
rule: brick.regrow
hint: >-
  A brick comes back too early after a death. Forget the waiting bricks each time the level is built.
edits:
  - file: StudentWorld.java
    find: 'gaps.clear();'
    replace: ''
