title: Destroyed bricks grow back
rules:
  brick.regrow:
    after: spray.bricks
    milestone: sprayers
    weight: 12
    needs: [spray.bricks]
    text: |
      A brick that spray destroys on tick T grows back on tick T + 180<!--$(regrowTicks)-->, just
      after the dead are removed: a new destroyable brick appears on its square, silently. If anything living is on the
      square then (the player, a Zumi, a sprayer, spray or a goodie), the brick waits, and appears at that point of the
      first tick that leaves the square empty. It is like any other brick, and grows back again if destroyed. `init`
      forgets all the bricks that were waiting.
figures:
  regrowTicks: {value: 180, constant: BrickGap.REGROW_TICKS, range: {min: 150, max: 260, step: 5}}
edits:
  - file: HANDOUT.md
    find: 'the square is floor from then on.'
    replace: 'the square is floor until the brick grows back.'
  - file: HANDOUT.md
    find: '5. It removes the dead.'
    replace: '5. It removes the dead. Then the bricks that are due grow back (`brick.regrow`).'
  - file: StudentWorld.java
    find: 'private final List<Actor> actors = new ArrayList<>();'
    replace: |-
      private final List<Actor> actors = new ArrayList<>();

          /** The squares whose bricks have yet to grow back. */
          private final List<BrickGap> gaps = new ArrayList<>();
  - file: StudentWorld.java
    find: 'levelFinished = false;'
    replace: |-
      levelFinished = false;
              gaps.clear();
  - file: StudentWorld.java
    find: 'removeDead();'
    replace: |-
      removeDead();
              gaps.removeIf(BrickGap::tryToClose);
  - file: StudentWorld.java
    find: 'public int countSprayers() {'
    replace: |-
      /** Notes that the brick on a square was destroyed, so that it grows back. */
          public void leaveGapAt(int x, int y) {
              gaps.add(new BrickGap(this, x, y));
          }

          public boolean isEmptyAt(int x, int y) {
              return !player.isAt(x, y) && livingActorsAt(x, y).isEmpty();
          }

          public int countSprayers() {
  - file: DestroyableBrick.java
    find: 'die();'
    replace: |-
      die();
              getWorld().leaveGapAt(getX(), getY());
  - file: mistakes/dead-stay-on-screen.yaml
    find: 'alsoBreaks: ['
    replace: 'alsoBreaks: [brick.regrow, '
add:
  src/main/java/bugblast/BrickGap.java: |
    package bugblast;

    /** The square of a destroyed brick. It is no actor, since it is not drawn and stands in nobody's way. */
    final class BrickGap {
        private static final int REGROW_TICKS = 180;

        private final StudentWorld world;
        private final int x;
        private final int y;
        private int ticksLeft = REGROW_TICKS;

        BrickGap(StudentWorld world, int x, int y) {
            this.world = world;
            this.x = x;
            this.y = y;
        }

        /** Ends a tick, and returns whether the brick grew back in it. */
        boolean tryToClose() {
            if (ticksLeft > 0) {
                ticksLeft--;
                return false;
            }
            if (!world.isEmptyAt(x, y)) {
                return false;
            }
            world.addActor(new DestroyableBrick(world, x, y));
            return true;
        }
    }
  src/test/java/bugblast/BrickGapTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;
    import static org.junit.jupiter.api.Assertions.assertTrue;
    import static playmark.skeleton.Key.DOWN;
    import static playmark.skeleton.Key.RIGHT;
    import static playmark.skeleton.Key.SPACE;
    import static playmark.skeleton.Key.UP;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;

    class BrickGapTest {
        private static final int FUSE = 40 /* $(fuse) */;
        private static final int SPRAY_LIFETIME = 3 /* $(sprayLifetime) */;
        private static final int REGROW_TICKS = 180 /* $(regrowTicks) */;

        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        private void destroyTheBrick() {
            game.press(SPACE, UP, RIGHT).waitTicks(FUSE - 3);
        }

        @Test
        void aBrickGrowsBackOnTime() {
            game.maze("#@*", "###").start();
            destroyTheBrick();

            game.waitTicks(REGROW_TICKS - 1);
            assertEquals(0, game.count(SpriteId.DESTROYABLE_BRICK));

            game.waitTicks(1);
            assertTrue(game.shows(SpriteId.DESTROYABLE_BRICK, 2, 1));
        }

        @Test
        void aBrickWaitsForThePlayerToLeave() {
            game.maze("#@*", "###").start();
            destroyTheBrick();

            game.waitTicks(SPRAY_LIFETIME).press(DOWN).waitTicks(REGROW_TICKS);
            assertEquals(0, game.count(SpriteId.DESTROYABLE_BRICK));

            game.press(UP);
            assertEquals(1, game.count(SpriteId.DESTROYABLE_BRICK));
        }

        @Test
        void aRestartForgetsTheGaps() {
            game.maze("#@*", "###").start();
            destroyTheBrick();
            game.press(DOWN);
            destroyTheBrick();

            game.waitTicks(REGROW_TICKS - 1);

            assertEquals(0, game.count(SpriteId.DESTROYABLE_BRICK));
        }
    }
