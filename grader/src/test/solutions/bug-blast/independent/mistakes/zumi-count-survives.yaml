title: The count of Zumi survives a death
rule: level.restart
hint: The world counts bugs as they come and go, and build does not reset the count.
edits:
  - file: MazeGame.java
    find: '    private int bonus;'
    replace: |2-
          private int bonus;
          private int bugsLeft;
  - file: MazeGame.java
    find: '        piece.enter();'
    replace: |2-
              piece.enter();
              if (piece.is(Trait.VERMIN)) {
                  bugsLeft++;
              }
  - file: MazeGame.java
    find: '    void escape() {'
    replace: |2-
          void bugDied() {
              bugsLeft--;
          }

          void escape() {
  - file: MazeGame.java
    find: 'count(Trait.VERMIN) == 0'
    replace: 'bugsLeft == 0'
  - file: Roamer.java
    find: '        game().playSound(SoundId.ENEMY_DIE);'
    replace: |2-
              game().bugDied();
              game().playSound(SoundId.ENEMY_DIE);
