title: Extra frogs are timed by a clock
rule: spicy.timing
hint: >-
  Count ticks. A clock makes the game depend on how fast it is run, and the grader runs it far faster than a display
  does.
edits:
  - file: StudentWorld.java
    find: 'private int tick;'
    replace: |-
      private int tick;
          private long lastSpawn = System.currentTimeMillis();
  - file: StudentWorld.java
    find: |-
      if (Options.of(this).spicy()) {
                  Spawner.maybeSpawn(this, tick);
    replace: |-
      if (Options.of(this).spicy() && System.currentTimeMillis() - lastSpawn >= 7000) {
                  lastSpawn = System.currentTimeMillis();
                  Spawner.maybeSpawn(this, 0);
