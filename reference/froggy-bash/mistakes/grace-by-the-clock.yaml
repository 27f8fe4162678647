title: The opening grace is timed by a clock
rule: player.grace
hint: >-
  The grace is ticks 1 to $(grace), however long they take. Count ticks, and do not read a clock.
edits:
  - file: Player.java
    find: 'private int turns;'
    replace: |-
      private int turns;
          private final long born = System.currentTimeMillis();
  - file: Player.java
    find: 'turns > GRACE_TICKS'
    replace: 'System.currentTimeMillis() - born > $(floor(grace * 1000 / 60))'
