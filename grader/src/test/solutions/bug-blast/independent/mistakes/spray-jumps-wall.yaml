title: Spray jumps over a permanent brick
rule: sprayer.reach
hint: The arm skips a permanent brick with continue, and ends only at a destroyable one or the board's edge.
edits:
  - file: Canister.java
    find: 'import playmark.bugblast.SoundId;'
    replace: |-
      import playmark.bugblast.Level;
      import playmark.bugblast.SoundId;
  - file: Canister.java
    find: |2-
                  if (!game().holds(target, Trait.UNBREAKABLE)) {
                      game().add(new Mist(game(), target));
                  }
    replace: |2-
                  if (target.x() < 0 || target.x() >= Level.WIDTH || target.y() < 0 || target.y() >= Level.HEIGHT) {
                      return;
                  }
                  if (game().holds(target, Trait.UNBREAKABLE)) {
                      continue;
                  }
                  game().add(new Mist(game(), target));
