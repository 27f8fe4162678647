title: A constructor calls an overridden method
rule: zumi.score
hint: Roamer's constructor stores bounty(), which Stalker answers from a field that is not yet set.
edits:
  - file: Roamer.java
    find: 'LevelOption pace, int points)'
    replace: 'LevelOption pace)'
  - file: Roamer.java
    find: 'MOVE, 100)'
    replace: 'MOVE)'
  - file: Roamer.java
    find: '    private int waited;'
    replace: |2-
          private int waited;
          private final int points;
  - file: Roamer.java
    find: '        this.breed = breed;'
    replace: |2-
              this.breed = breed;
              points = bounty();
  - file: Roamer.java
    find: '    void act() {'
    replace: |2-
          int bounty() {
              return 100;
          }

          void act() {
  - file: Roamer.java
    find: 'breed.points()'
    replace: 'points'
  - file: Stalker.java
    find: 'MOVE, 500);'
    replace: |-
      MOVE);

          private int bounty = 500;
  - file: Stalker.java
    find: '    private boolean smells('
    replace: |2-
          @Override
          int bounty() {
              return bounty;
          }

          private boolean smells(
