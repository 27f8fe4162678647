title: Simple Zumi turn Complex when the bonus runs out
rules:
  zumi.moult:
    after: complex.wander
    milestone: chase
    weight: 12
    needs: [level.bonus, complex.wander]
    text: |
      When a tick leaves the bonus at 0, every living Simple Zumi moults, oldest first, at the end of
      that tick: it leaves the screen at once, and a new Complex Zumi appears on its square. So with a `levelBonus` of
      30 they moult on tick 30, and with one of 0 on tick 1. Moulting is no kill: it brings no sound, points or goodie,
      and affects no other Zumi. The Complex Zumi is new in every way. It rolls its own direction, has the level's full
      N for its kind, and goes to the back of the line, behind any spray that is already there. It is made after the
      tick's turns, so it counts its own from 1 starting in the next tick.
edits:
  - file: HANDOUT.md
    find: '6. It takes 1 off the bonus, unless that is 0.'
    replace: |-
      6. It takes 1 off the bonus, unless that is 0. If the bonus is now 0, the Simple Zumi moult (`zumi.moult`).
  - file: Actor.java
    find: '/** Reacts to the maze being clear of enemies. Most actors do not care. */'
    replace: |-
      /** Reacts to a tick ending with no bonus left. Most actors do not care. */
          public void onTimeUp() {}

          /** Reacts to the maze being clear of enemies. Most actors do not care. */
  - file: StudentWorld.java
    find: 'showExitsIfClear();'
    replace: |-
      announceIfTimeIsUp();
              showExitsIfClear();
  - file: StudentWorld.java
    find: 'private void showExitsIfClear() {'
    replace: |-
      private void announceIfTimeIsUp() {
              if (bonus <= 0) {
                  living(any -> true).forEach(Actor::onTimeUp);
                  removeDead();
              }
          }

          private void showExitsIfClear() {
  - file: SimpleZumi.java
    find: |-
      return POINTS;
          }
    replace: |-
      return POINTS;
          }

          @Override
          public void onTimeUp() {
              die();
              getWorld().addActor(new ComplexZumi(getWorld(), getX(), getY()));
          }
  - file: SimpleZumi.java
    find: 'takes no notice of the player.'
    replace: 'takes no notice of the player, and moults into a Complex one when the bonus runs out.'
  - file: mistakes/dead-stay-on-screen.yaml
    find: 'alsoBreaks: ['
    replace: 'alsoBreaks: [zumi.moult, '
add:
  src/test/java/bugblast/MoultTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;
    import static org.junit.jupiter.api.Assertions.assertTrue;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;

    class MoultTest {
        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        @Test
        void aSimpleZumiTurnsComplexOnTheTickThatEmptiesTheBonus() {
            game.option(LevelOption.LEVEL_BONUS, 3).maze("#@ s", "####").start();

            game.waitTicks(2);
            assertEquals(0, game.count(SpriteId.COMPLEX_ZUMI));

            game.waitTicks(1);
            assertEquals(0, game.count(SpriteId.SIMPLE_ZUMI));
            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 3, 1));
            assertEquals(0, world.getScore());
        }
    }
