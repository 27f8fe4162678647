title: An extra frog comes before the turns, and moves on that tick
edits:
  - file: StudentWorld.java
    find: |-
      giveFrogsTurns();
              if (Options.of(this).spicy()) {
                  Spawner.maybeSpawn(this, tick);
              }
    replace: |-
      if (Options.of(this).spicy()) {
                  Spawner.maybeSpawn(this, tick);
              }
              giveFrogsTurns();
