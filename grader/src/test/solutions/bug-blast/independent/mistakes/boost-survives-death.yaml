title: The more-sprayers power survives a death
rule: level.restart
hint: The world keeps the more-sprayers timer beside its count of sprayers, and build does not reset it.
edits:
  - file: MazeGame.java
    find: '    private int bonus;'
    replace: |2-
          private int bonus;
          private int boostLeft;
  - file: MazeGame.java
    find: '    void escape() {'
    replace: |2-
          void boost() {
              boostLeft = option(LevelOption.BOOSTED_SPRAYER_LIFETIME_TICKS);
          }

          void fadeBoost() {
              boostLeft = Math.max(0, boostLeft - 1);
          }

          boolean isBoosted() {
              return boostLeft > 0;
          }

          void escape() {
  - file: Hero.java
    find: '        game().getKey()'
    replace: |2-
              game().fadeBoost();
              game().getKey()
  - file: Hero.java
    find: 'has(Power.ARSENAL)'
    replace: 'game().isBoosted()'
  - file: Prize.java
    find: 'game().hero().grant(Hero.Power.ARSENAL);'
    replace: 'game().boost();'
