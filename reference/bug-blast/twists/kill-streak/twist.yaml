title: Kills in quick succession pay more
rules:
  zumi.streak:
    after: zumi.score
    milestone: zumi
    weight: 12
    needs: [zumi.score]
    text: |
      When spray kills a Zumi at most 80<!--$(streakTicks)--> ticks after it last killed one, or in
      the same tick, the kill continues a streak: after a kill on tick T, that is up to and including tick T +
      80<!--$(streakTicks)-->. Any other kill, and the first since `init`, starts a new streak. Along with the Zumi's
      own points, the second kill of a streak adds 1000<!--$(streakPoints)--> to the score, the third twice that, the
      fourth three times that, and so on. The kinds of Zumi make no difference.
figures:
  # Longer than any fuse, so that the scenarios need only one sprayer at a time.
  streakTicks: {value: 80, constant: KillStreak.MOST_TICKS_APART, range: {min: 75, max: 110}}
  streakPoints: {value: 1000, constant: KillStreak.POINTS, range: {min: 700, max: 1200, step: 50}}
edits:
  - file: HANDOUT.md
    find: 'sprays cover its square.'
    replace: 'sprays cover its square. A streak adds to these points (`zumi.streak`).'
  - file: StudentWorld.java
    find: 'private Player player;'
    replace: |-
      private Player player;
          private KillStreak streak;
  - file: StudentWorld.java
    find: 'exitsShown = false;'
    replace: |-
      exitsShown = false;
              streak = new KillStreak();
  - file: StudentWorld.java
    find: 'private void giveTurns() {'
    replace: |-
      private void giveTurns() {
              streak.countTick();
  - file: StudentWorld.java
    find: 'public int countSprayers() {'
    replace: |-
      /** Counts a kill towards the streak, and pays what that adds. */
          public void payForStreak() {
              increaseScore(streak.countKill());
          }

          public int countSprayers() {
  - file: Zumi.java
    find: 'world.increaseScore(points());'
    replace: |-
      world.increaseScore(points());
              world.payForStreak();
  - file: zumi/each-pays.yaml
    find: 'pay $(2 * simplePoints), and'
    replace: 'pay $(2 * simplePoints) and their streak, and'
  - file: zumi/each-pays.yaml
    find: 'rule: zumi.score'
    replace: |-
      rule: zumi.score
      needs: [zumi.streak]
  - file: zumi/each-pays.yaml
    find: 'score: $(2 * simplePoints),'
    replace: 'score: $(2 * simplePoints + streakPoints),'
add:
  src/main/java/bugblast/KillStreak.java: |
    package bugblast;

    /** Counts the kills that have followed one another quickly. */
    final class KillStreak {
        private static final int MOST_TICKS_APART = 80;
        private static final int POINTS = 1000;

        private int kills;
        private int ticksSinceKill;

        void countTick() {
            ticksSinceKill++;
        }

        /** Counts a kill, and returns what it earns beyond the Zumi's own points. */
        int countKill() {
            if (ticksSinceKill > MOST_TICKS_APART) {
                kills = 0;
            }
            ticksSinceKill = 0;
            kills++;
            return (kills - 1) * POINTS;
        }
    }
  src/test/java/bugblast/KillStreakTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;
    import static playmark.skeleton.Key.SPACE;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.TestGame;

    class KillStreakTest {
        private static final int FUSE = 40 /* $(fuse) */;
        private static final int SIMPLE_POINTS = 100 /* $(simplePoints) */;
        private static final int POINTS = 1000 /* $(streakPoints) */;
        private static final int MOST_TICKS_APART = 80 /* $(streakTicks) */;

        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        private void killTwoApart(int ticks) {
            game.maze("#@", "##").start();
            world.payForStreak();
            game.waitTicks(ticks);
            world.payForStreak();
        }

        @Test
        void eachKillOfAStreakAddsMoreThanTheLast() {
            game.maze("#s", "#@ss", "####").start();

            game.press(SPACE);
            world.getPlayer().moveTo(5, 5);
            game.waitTicks(FUSE);

            assertEquals(3 * SIMPLE_POINTS + 3 * POINTS, world.getScore());
        }

        @Test
        void aKillOnTheLastTickContinuesTheStreak() {
            killTwoApart(MOST_TICKS_APART);

            assertEquals(POINTS, world.getScore());
        }

        @Test
        void aLaterKillStartsANewStreak() {
            killTwoApart(MOST_TICKS_APART + 1);

            assertEquals(0, world.getScore());
        }
    }
