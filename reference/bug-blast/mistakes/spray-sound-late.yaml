title: The spray's sound is a tick late
rule: sprayer.fuse
hint: >-
  The sound comes a tick after the spray appears. Play it in the turn in which the sprayer goes off.
edits:
  - file: BugSprayer.java
    find: 'getWorld().playSound(SoundId.SPRAY);'
    replace: 'getWorld().noteSpray();'
  - file: StudentWorld.java
    find: 'private boolean exitsShown;'
    replace: |-
      private boolean exitsShown;
          private int spraysToPlay;
  - file: StudentWorld.java
    find: 'public Player getPlayer() {'
    replace: |-
      public void noteSpray() {
              spraysToPlay++;
          }

          public Player getPlayer() {
  - file: StudentWorld.java
    find: 'giveTurns();'
    replace: |-
      for (; spraysToPlay > 0; spraysToPlay--) {
                  playSound(SoundId.SPRAY);
              }
              giveTurns();
