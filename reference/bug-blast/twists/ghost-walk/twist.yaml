title: Walk-through also takes the player through Simple Zumi
rules:
  goodie.ghost:
    after: goodie.walk-through
    milestone: goodies
    weight: 12
    needs: [goodie.walk-through, zumi.touch]
    text: |
      While the walk-through timer is above 0, Simple Zumi cannot kill the player: the player's check
      and the Zumi's own (`zumi.touch`) both find nothing, and each goes on with its turn as if the other were not
      there. Each check uses the timer as it is at that moment, so a player who still shares a square with one dies at
      the first check that finds the timer at 0. Complex Zumi and spray are as deadly as ever.
edits:
  - file: HANDOUT.md
    find: 'is fatal at the player''s next turn.'
    replace: |-
      is fatal at the player's next turn.
        The one exception is `goodie.ghost`.
  - file: HANDOUT.md
    find: |-
      if it shares its square with a Zumi, or with a destroyable brick while the walk-through
            timer is 0;
    replace: |-
      if it shares its square with a Complex Zumi, or with a Simple Zumi or a destroyable brick
            while the walk-through timer is 0;
  - file: Actor.java
    find: '/** Returns whether this actor is deadly to touch, and must be killed before the exits appear. */'
    replace: |-
      /** Returns whether this actor kills a player who shares its square. */
          public boolean isDeadlyTo(Player player) {
              return false;
          }

          /** Returns whether this actor must be killed before the exits appear. */
  - file: StudentWorld.java
    find: 'public boolean hasEnemyAt(int x, int y) {'
    replace: |-
      /** Returns whether a square holds an enemy that would kill the player as it now is. */
          public boolean hasEnemyAt(int x, int y) {
  - file: StudentWorld.java
    find: 'anyAt(x, y, Actor::isEnemy)'
    replace: 'anyAt(x, y, actor -> actor.isDeadlyTo(player))'
  - file: Zumi.java
    find: 'if (touchesPlayer()) {'
    replace: 'if (touchesPlayer() && isDeadlyTo(getWorld().getPlayer())) {'
  - file: Zumi.java
    find: 'private Direction rollDirection() {'
    replace: |-
      @Override
          public boolean isDeadlyTo(Player player) {
              return true;
          }

          private Direction rollDirection() {
  - file: SimpleZumi.java
    find: |-
      wander();
          }
    replace: |-
      wander();
          }

          @Override
          public boolean isDeadlyTo(Player player) {
              return !player.hasWalkThrough();
          }
  - file: Player.java
    find: 'walkThroughTicks > 0);'
    replace: 'hasWalkThrough());'
  - file: Player.java
    find: 'private void wearOffPowers() {'
    replace: |-
      public boolean hasWalkThrough() {
              return walkThroughTicks > 0;
          }

          private void wearOffPowers() {
  - file: WalkThroughWallsGoodie.java
    find: 'destroyable bricks for'
    replace: 'destroyable bricks and Simple Zumi for'
  - file: orders/7-zumi-kills-at-once.yaml
    find: 'if (touchesPlayer()) {'
    replace: 'if (touchesPlayer() && isDeadlyTo(getWorld().getPlayer())) {'
add:
  src/test/java/bugblast/GhostTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertEquals;
    import static org.junit.jupiter.api.Assertions.assertTrue;
    import static playmark.skeleton.Key.RIGHT;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;
    import playmark.skeleton.GameStatus;

    class GhostTest {
        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        @Test
        void walkThroughPassesASimpleZumiButNotAComplexOne() {
            game.maze("#@s c", "#####").start();
            world.getPlayer().grantWalkThrough(10);

            game.press(RIGHT, RIGHT);
            assertTrue(game.shows(SpriteId.PLAYER, 3, 1));

            game.press(RIGHT);
            assertEquals(GameStatus.PLAYER_DIED, game.status());
        }

        @Test
        void aSimpleZumiKillsOnceWalkThroughHasRunOut() {
            game.maze("#@s", "###").start();
            world.getPlayer().grantWalkThrough(3);

            game.press(RIGHT).waitTicks(1);
            assertEquals(3, world.getLives());

            game.waitTicks(1);
            assertEquals(2, world.getLives());
        }
    }
