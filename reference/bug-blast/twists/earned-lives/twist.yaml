title: The score earns extra lives
rules:
  player.earned-life:
    after: player.death
    milestone: zumi
    weight: 12
    needs: [level.bonus, zumi.score]
    text: |
      The player gains one life, silently, for each multiple of 10000<!--$(pointsPerLife)-->
      that the score reaches or passes, 0 aside. Points of every kind count, the level's bonus included, and one payment
      may earn several lives. The life comes in the tick that pays the points, before `move` returns, even if that tick
      finishes the level or kills the player. Each multiple pays once in a whole game, whatever deaths and levels
      follow.
figures:
  # From 6200 to 12300, the bonus of status/next-level earns exactly one life.
  pointsPerLife: {value: 10000, constant: StudentWorld.POINTS_PER_LIFE, range: {min: 8000, max: 12000, step: 250}}
edits:
  - file: HANDOUT.md
    find: '8. It returns `CONTINUE_GAME`.'
    replace: |-
      8. It returns `CONTINUE_GAME`.

      At whichever step `move` returns, it has by then given the lives that the score has earned (`player.earned-life`).
  - file: StudentWorld.java
    find: '/** Every actor but the player, oldest first. */'
    replace: |-
      private static final int POINTS_PER_LIFE = 10000;

          /** Every actor but the player, oldest first. */
  - file: StudentWorld.java
    find: 'private boolean levelFinished;'
    replace: |-
      private boolean levelFinished;
          private int scoreForNextLife = POINTS_PER_LIFE;
  - file: StudentWorld.java
    find: 'if (!player.isAlive()) {'
    replace: |-
      giveEarnedLives();
              if (!player.isAlive()) {
  - file: StudentWorld.java
    find: 'increaseScore(bonus);'
    replace: |-
      increaseScore(bonus);
                  giveEarnedLives();
  - file: StudentWorld.java
    find: 'private void showStatusLine() {'
    replace: |-
      private void giveEarnedLives() {
              while (getScore() >= scoreForNextLife) {
                  incLives();
                  scoreForNextLife += POINTS_PER_LIFE;
              }
          }

          private void showStatusLine() {
  - file: status/next-level.yaml
    find: 'Lives: 003'
    replace: 'Lives: 004'
  - file: status/next-level.yaml
    find: 'less a few ticks.'
    replace: 'less a few ticks. It has earned a life.'
add:
  src/test/java/bugblast/EarnedLifeTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;
    import static playmark.skeleton.Key.RIGHT;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.TestGame;

    class EarnedLifeTest {
        private static final int POINTS_PER_LIFE = 10000 /* $(pointsPerLife) */;

        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        @Test
        void aLifeComesWhenTheScoreReachesTheMark() {
            game.maze("#@", "##").start();

            world.increaseScore(POINTS_PER_LIFE - 1);
            game.waitTicks(1);
            assertEquals(3, world.getLives());

            world.increaseScore(1);
            game.waitTicks(2);
            assertEquals(4, world.getLives());
        }

        @Test
        void aBonusCanEarnSeveralLivesAtOnce() {
            game.option(LevelOption.LEVEL_BONUS, 2 * POINTS_PER_LIFE + 10);

            game.maze("#@e", "###").start().waitTicks(1).press(RIGHT);

            assertEquals(5, world.getLives());
        }
    }
