title: Sprayers dropped with more sprayers on reach farther
rules:
  sprayer.strong:
    after: goodie.more-sprayers
    milestone: goodies
    weight: 12
    needs: [goodie.more-sprayers, sprayer.reach]
    text: |
      A sprayer that is dropped while the more-sprayers timer is above 0 is strong: each of its
      four arms has 3<!--$(reach + 1)--> squares. Only the moment of the drop counts, so a strong sprayer stays strong
      when the power ends, and one dropped earlier never becomes so. In all else it is like any sprayer: it looks the
      same, and bricks end its arms in the same way.
edits:
  - file: HANDOUT.md
    find: 'lets the arm through.'
    replace: 'lets the arm through. Some sprayers have longer arms (`sprayer.strong`).'
  - file: BugSprayer.java
    find: 'private static final int REACH = 2;'
    replace: |-
      private static final int REACH = 2;

          private int reach = REACH;
  - file: BugSprayer.java
    find: 'distance <= REACH'
    replace: 'distance <= reach'
  - file: BugSprayer.java
    find: '/** A sprayer only waits. */'
    replace: |-
      /** Makes each arm a square longer than usual. */
          public void strengthen() {
              reach = REACH + 1;
          }

          /** A sprayer only waits. */
  - file: Player.java
    find: 'world.addActor(new BugSprayer(world, getX(), getY()));'
    replace: |-
      BugSprayer sprayer = new BugSprayer(world, getX(), getY());
                  if (hasMoreSprayers()) {
                      sprayer.strengthen();
                  }
                  world.addActor(sprayer);
  - file: MoreSprayersGoodie.java
    find: 'limit of sprayers for a while.'
    replace: 'limit of sprayers for a while, and makes the new ones strong.'
add:
  src/test/java/bugblast/StrongSprayerTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertFalse;
    import static org.junit.jupiter.api.Assertions.assertTrue;
    import static playmark.skeleton.Key.RIGHT;
    import static playmark.skeleton.Key.SPACE;
    import static playmark.skeleton.Key.UP;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;

    class StrongSprayerTest {
        private static final int FUSE = 40 /* $(fuse) */;
        private static final int REACH = 2 /* $(reach) */;

        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        @Test
        void aSprayerDroppedWithThePowerReachesASquareFarther() {
            game.maze("#@", "##").start();
            world.getPlayer().grantMoreSprayers(2);

            game.press(SPACE, UP, RIGHT).waitTicks(FUSE - 3);

            assertTrue(game.shows(SpriteId.SPRAY, 2 + REACH, 1));
            assertFalse(game.shows(SpriteId.SPRAY, 3 + REACH, 1));
        }

        @Test
        void aSprayerDroppedBeforeThePowerDoesNot() {
            game.maze("#@", "##").start().press(SPACE, UP, RIGHT);
            world.getPlayer().grantMoreSprayers(2 * FUSE);

            game.waitTicks(FUSE - 3);

            assertTrue(game.shows(SpriteId.SPRAY, 1 + REACH, 1));
            assertFalse(game.shows(SpriteId.SPRAY, 2 + REACH, 1));
        }
    }
