title: Zumi eat the goodies that they step on
rules:
  zumi.eat:
    after: goodie.pickup
    milestone: goodies
    weight: 12
    needs: [goodie.drop, zumi.walk]
    text: |
      A Zumi of either kind that steps onto a square, for whatever reason, eats every goodie that lies
      there. They die at once, in the Zumi's turn, with no sound, points or effect, and the Zumi is unchanged. Only a
      step eats: a Zumi that stays where it is leaves a goodie on its own square alone.
edits:
  - file: HANDOUT.md
    find: 'Zumi do not pick goodies up.'
    replace: 'Zumi do not pick goodies up, but eat them (`zumi.eat`).'
  - file: HANDOUT.md
    find: 'A goodie that nobody picks up stays'
    replace: 'A goodie that nobody picks up or eats stays'
  - file: Actor.java
    find: '/** Reacts to the maze being clear of enemies. Most actors do not care. */'
    replace: |-
      /** Reacts to a Zumi stepping onto this square. Most actors are no food. */
          public void onBitten() {}

          /** Reacts to the maze being clear of enemies. Most actors do not care. */
  - file: StudentWorld.java
    find: 'public int countSprayers() {'
    replace: |-
      /** Lets a Zumi that is stepping onto a square eat what it can there. */
          public void biteActorsAt(int x, int y) {
              livingActorsAt(x, y).forEach(Actor::onBitten);
          }

          public int countSprayers() {
  - file: Zumi.java
    find: 'protected void step(Direction way) {'
    replace: |-
      protected void step(Direction way) {
              getWorld().biteActorsAt(getX() + way.dx(), getY() + way.dy());
  - file: Goodie.java
    find: 'protected abstract void takeEffect();'
    replace: |-
      protected abstract void takeEffect();

          @Override
          public void onBitten() {
              die();
          }
  - file: zumi/over-a-goodie.yaml
    find: 'walk onto goodies, and leave them there'
    replace: 'walk onto goodies, which are then gone'
  - file: zumi/over-a-goodie.yaml
    find: 'needs: [goodie.drop, '
    replace: 'needs: [goodie.drop, zumi.eat, '
  - file: zumi/over-a-goodie.yaml
    find: '- press: space up up up right right right'
    replace: |-
      - press: space up up up right right right
        - until: {extra-life: [[1, 1]], walk-through: [[1, 1]], more-sprayers: [[1, 1]]}
          needs: goodie.kind
          limit: $(4 * fuse)
        - wait: 3
          always: {extra-life: [[1, 1]], walk-through: [[1, 1]], more-sprayers: [[1, 1]]}
  - file: zumi/over-a-goodie.yaml
    find: |-
      always: {extra-life: [[1, 1]], walk-through: [[1, 1]], more-sprayers: [[1, 1]]}
        - expect
    replace: |-
      always: {extra-life: [], walk-through: [], more-sprayers: []}
        - expect
  - file: survivors.yaml
    find: |2-
        StudentWorld.giveTurn, 1 of 6 branches: >-
          An actor that is dead when its turn comes. Only spray kills others, and the Zumi and bricks that it kills are older,
          so they have had their turn.

      spills:
    replace: |-

      spills:
  - file: mistakes/dead-stay-on-screen.yaml
    find: 'alsoBreaks: ['
    replace: 'alsoBreaks: [zumi.eat, '
add:
  src/test/java/bugblast/HungerTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;
    import static org.junit.jupiter.api.Assertions.assertFalse;
    import static org.junit.jupiter.api.Assertions.assertTrue;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.Dice;
    import playmark.bugblast.Direction;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;

    class HungerTest {
        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        @Test
        void aZumiEatsOnlyWhatItStepsOn() {
            game.option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 1).dice(Dice.DIRECTION, Direction.RIGHT);
            game.maze("#@ s", "####").start();
            world.addActor(new ExtraLifeGoodie(world, 4, 1));
            world.addActor(new ExtraLifeGoodie(world, 5, 1));

            game.waitTicks(1);

            assertFalse(game.shows(SpriteId.EXTRA_LIFE, 4, 1));
            assertTrue(game.shows(SpriteId.EXTRA_LIFE, 5, 1));
            assertEquals(0, world.getScore());
        }

        @Test
        void aZumiEatsOnItsWayUpToo() {
            game.option(LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE, 1).dice(Dice.DIRECTION, Direction.UP);
            game.maze("#@ s", "####").start();
            world.addActor(new MoreSprayersGoodie(world, 3, 2));

            game.waitTicks(1);

            assertEquals(0, game.count(SpriteId.MORE_SPRAYERS));
        }
    }
