title: Each kill makes the surviving Zumi faster
rules:
  zumi.anger:
    after: zumi.score
    milestone: zumi
    weight: 12
    needs: [zumi.timer, spray.zumi]
    text: |
      Each time spray kills a Zumi, every other Zumi alive at that moment, of either kind and wherever
      it is, takes 1 off its own N (`zumi.timer`). N never falls below half of what it was when that Zumi was made,
      rounded up, so an N of 5 goes to 4, then to 3, and stays there. The Zumi keeps the turns that it has counted so
      far. A Zumi made later, as after a restart, has the level's full N.
edits:
  - file: HANDOUT.md
    find: |-
      Each Zumi counts its own turns from 1, and acts only when the count is a multiple of N: first on turn
        N, next on turn 2N. N is `ticks
    replace: |-
      Each Zumi counts its own turns from 1. On the turn that brings the count to N or more, it acts and
        starts counting again: so until `zumi.anger` changes N, it acts on turns N, 2N and so on. At first
        N is `ticks
  - file: HANDOUT.md
    find: 'Turns from one action of a Zumi to the next.'
    replace: 'Turns from one action of a Zumi to the next, before `zumi.anger` lowers it.'
  - file: Actor.java
    find: '/** Reacts to the maze being clear of enemies. Most actors do not care. */'
    replace: |-
      /** Reacts to an enemy being killed anywhere in the maze. Most actors do not care. */
          public void onEnemyKilled() {}

          /** Reacts to the maze being clear of enemies. Most actors do not care. */
  - file: StudentWorld.java
    find: 'public int countSprayers() {'
    replace: |-
      /** Tells every living actor that an enemy was killed. */
          public void reportKill() {
              living(any -> true).forEach(Actor::onEnemyKilled);
          }

          public int countSprayers() {
  - file: Zumi.java
    find: 'private final int ticksPerMove;'
    replace: |-
      private final int fewestTicksPerMove;
          private int ticksPerMove;
  - file: Zumi.java
    find: 'this.ticksPerMove = ticksPerMove;'
    replace: |-
      this.ticksPerMove = ticksPerMove;
              fewestTicksPerMove = (ticksPerMove + 1) / 2;
  - file: Zumi.java
    find: 'world.playSound(SoundId.ENEMY_DIE);'
    replace: |-
      world.playSound(SoundId.ENEMY_DIE);
              world.reportKill();
  - file: Zumi.java
    find: 'private Goodie goodieFor(int kindRoll) {'
    replace: |-
      @Override
          public void onEnemyKilled() {
              ticksPerMove = Math.max(fewestTicksPerMove, ticksPerMove - 1);
          }

          private Goodie goodieFor(int kindRoll) {
  - file: mistakes/boxed-numbers-compared.yaml
    find: 'private final int ticksPerMove;'
    replace: 'private int ticksPerMove;'
  - file: mistakes/boxed-numbers-compared.yaml
    find: 'private final Integer ticksPerMove;'
    replace: 'private Integer ticksPerMove;'
  - file: mistakes/zumi-one-tick-slow.yaml
    find: 'rule: zumi.timer'
    replace: |-
      rule: zumi.timer
      alsoBreaks: [zumi.anger]
  - file: mistakes/zumi-moves-at-once.yaml
    find: 'rule: zumi.timer'
    replace: |-
      rule: zumi.timer
      alsoBreaks: [zumi.anger]
add:
  src/test/java/bugblast/AngerTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertTrue;
    import static playmark.skeleton.Key.RIGHT;
    import static playmark.skeleton.Key.SPACE;
    import static playmark.skeleton.Key.UP;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.Dice;
    import playmark.bugblast.Direction;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;

    class AngerTest {
        private static final int FUSE = 40 /* $(fuse) */;

        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        @Test
        void aKillBringsTheNextStepForwardByATick() {
            game.option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 2 * FUSE).dice(Dice.DIRECTION, Direction.UP);
            game.maze("#s@      s", "##########").start().press(SPACE, UP, RIGHT);

            game.waitTicks(2 * FUSE - 5);
            assertTrue(game.shows(SpriteId.SIMPLE_ZUMI, 9, 1));

            game.waitTicks(1);
            assertTrue(game.shows(SpriteId.SIMPLE_ZUMI, 9, 2));
        }

        @Test
        void theWaitStopsFallingAtHalfRoundedUp() {
            game.option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 5).dice(Dice.DIRECTION, Direction.UP);
            game.maze("#@ s", "####").start();
            for (int kill = 0; kill < 4; kill++) {
                world.reportKill();
            }

            game.waitTicks(6);

            assertTrue(game.shows(SpriteId.SIMPLE_ZUMI, 3, 3));
        }
    }
