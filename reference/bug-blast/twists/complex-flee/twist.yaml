title: Complex Zumi flee while the player has more sprayers
rules:
  complex.flee:
    after: complex.wander
    milestone: chase
    weight: 12
    needs: [complex.smell, goodie.more-sprayers]
    text: |
      While the player's more-sprayers timer is above 0, a Complex Zumi that acts and smells the
      player flees, whether or not there is a path between them. It tries left, right, up and down, in that order, and
      takes the first step that is not blocked (`zumi.blocked`) and that increases its distance from the player: the
      difference in x plus the difference in y, both without sign. If there is no such step, it stays put. Either way it
      rolls no die, and its own direction is unchanged. One that does not smell the player wanders as usual.
edits:
  - file: HANDOUT.md
    find: 'When a Complex Zumi acts and smells the player, it looks'
    replace: |-
      Unless it flees (`complex.flee`), a Complex Zumi that acts and smells the player
        looks
  - file: HANDOUT.md
    find: 'does not smell the player, or has no path, acts'
    replace: |-
      does not smell the player, or would chase but has no path,
        acts
  - file: ComplexZumi.java
    find: '/** A Zumi that chases a player whom it can smell and reach, and otherwise wanders. */'
    replace: |-
      /** A Zumi that chases a player whom it can smell and reach, flees one with more sprayers, and otherwise wanders. */
  - file: ComplexZumi.java
    find: 'protected void makeMove() {'
    replace: |-
      protected void makeMove() {
              Player player = getWorld().getPlayer();
              if (player.hasMoreSprayers() && smells(player)) {
                  flee(player);
                  return;
              }
  - file: ComplexZumi.java
    find: 'private boolean smells(Player player) {'
    replace: |-
      private void flee(Player player) {
              for (Direction away : Direction.values()) {
                  if (leadsAway(away, player) && !getWorld().blocksZumiAt(getX() + away.dx(), getY() + away.dy())) {
                      step(away);
                      return;
                  }
              }
          }

          /** A step leads away unless the player is somewhere ahead along its axis. */
          private boolean leadsAway(Direction way, Player player) {
              int ahead = way.dx() * (player.getX() - getX()) + way.dy() * (player.getY() - getY());
              return ahead <= 0;
          }

          private boolean smells(Player player) {
add:
  src/test/java/bugblast/FleeTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertTrue;

    import org.junit.jupiter.api.Test;
    import playmark.bugblast.Dice;
    import playmark.bugblast.Direction;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.SpriteId;
    import playmark.bugblast.TestGame;

    class FleeTest {
        private final StudentWorld world = new StudentWorld();
        private final TestGame game = new TestGame(world);

        private void actOnce(String... rows) {
            game.option(LevelOption.TICKS_PER_COMPLEX_ZUMI_MOVE, 1).dice(Dice.DIRECTION, Direction.DOWN);
            game.option(LevelOption.COMPLEX_ZUMI_SEARCH_DISTANCE, 3).maze(rows).start();
            world.getPlayer().grantMoreSprayers(10);
            game.waitTicks(1);
        }

        @Test
        void runsFromThePlayerOnEitherSide() {
            actOnce("# c @ c", "#######");

            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 1, 1));
            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 7, 1));
        }

        @Test
        void stepsAsideWhenTheWayBackIsBlocked() {
            actOnce("#@ c#", "#####");

            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 3, 2));
        }

        @Test
        void runsUpOrDownACorridor() {
            actOnce("#c#", "#@#", "#c#", "# #", "###");

            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 1, 5));
            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 1, 1));
        }

        @Test
        void staysPutWhenCornered() {
            actOnce("#####", "#@ c#", "#####");

            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 3, 1));
        }

        @Test
        void ignoresAPlayerOutOfRange() {
            actOnce("#@   c", "######");

            assertTrue(game.shows(SpriteId.COMPLEX_ZUMI, 5, 1));
        }
    }
