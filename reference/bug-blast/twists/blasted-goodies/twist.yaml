title: A sprayer that goes off destroys the goodies in its reach
rules:
  goodie.blast:
    after: goodie.lifetime
    milestone: goodies
    weight: 12
    needs: [goodie.drop, sprayer.reach]
    text: |
      When a sprayer goes off, every goodie that already lies on a square to which it gives spray
      dies at once, in the sprayer's turn, with no sound, points or effect. Only that moment counts: spray that is
      already there harms no goodie. So a goodie outlasts the spray that killed its Zumi, but not the next sprayer to
      reach it, even one of the same chain.
edits:
  - file: HANDOUT.md
    find: |-
      It has no effect on goodies
        or exits.
    replace: |-
      Its turns have no effect on
        goodies (but see `goodie.blast`) or exits.
  - file: HANDOUT.md
    find: 'Spray does not shorten its life.'
    replace: |-
      Lying in spray does not shorten
        its life, though a sprayer that goes off can end it (`goodie.blast`).
  - file: Actor.java
    find: '/** Reacts to the maze being clear of enemies. Most actors do not care. */'
    replace: |-
      /** Reacts to a sprayer going off within reach of this square. Most actors are unharmed. */
          public void onBlasted() {}

          /** Reacts to the maze being clear of enemies. Most actors do not care. */
  - file: StudentWorld.java
    find: 'public int countSprayers() {'
    replace: |-
      /** Hits every living actor on a square with the blast of a sprayer that is going off. */
          public void blastActorsAt(int x, int y) {
              livingActorsAt(x, y).forEach(Actor::onBlasted);
          }

          public int countSprayers() {
  - file: BugSprayer.java
    find: 'private void makeSpray(int x, int y) {'
    replace: |-
      private void makeSpray(int x, int y) {
              getWorld().blastActorsAt(x, y);
  - file: Goodie.java
    find: 'protected abstract void takeEffect();'
    replace: |-
      protected abstract void takeEffect();

          @Override
          public void onBlasted() {
              die();
          }
  - file: mistakes/dead-stay-on-screen.yaml
    find: 'alsoBreaks: ['
    replace: 'alsoBreaks: [goodie.blast, '
add:
  src/test/java/bugblast/BlastTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;
    import static org.junit.jupiter.api.Assertions.assertFalse;
    import static org.junit.jupiter.api.Assertions.assertTrue;
    import static playmark.skeleton.Key.RIGHT;
    import static playmark.skeleton.Key.SPACE;
    import static playmark.skeleton.Key.UP;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;

    class BlastTest {
        private static final int FUSE = 40 /* $(fuse) */;

        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        @Test
        void aSprayerDestroysOnlyTheGoodiesThatItReaches() {
            game.option(LevelOption.GOODIE_LIFETIME_IN_TICKS, 1000).maze("#@", "##").start();
            world.addActor(new ExtraLifeGoodie(world, 3, 1));
            world.addActor(new ExtraLifeGoodie(world, 4, 1));

            game.press(SPACE, UP, RIGHT).waitTicks(FUSE - 3);

            assertFalse(game.shows(SpriteId.EXTRA_LIFE, 3, 1));
            assertTrue(game.shows(SpriteId.EXTRA_LIFE, 4, 1));
            assertEquals(0, world.getScore());
        }
    }
