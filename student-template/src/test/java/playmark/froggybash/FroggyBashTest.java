package playmark.froggybash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.TestMatch;
import playmark.engine.Game;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;

class FroggyBashTest {
    private final Game game = new FroggyBash();
    private final ReadingWorld world = new ReadingWorld();
    private final TestMatch match = new TestMatch(game, world);

    @Test
    void theGameIsFoundAsAServiceAndNamesThingsAsScenariosSpellThem() {
        assertThat(Game.all()).extracting(Game::id).contains("froggy-bash");
        assertThat(game.board()).isEqualTo(Game.Board.free(300, 150, 60, 0.01));
        assertThat(game.sprites()).extracting(Game.Look::id).containsExactly("stream", "player", "frog");
        assertThat(game.gauges()).extracting(Game.Dial::id).containsExactly("time");
        assertThat(game.sounds()).containsExactly("theme");
        assertThat(game.keys()).containsExactly("a", "d", "left", "right", "l", "up", "m");
        assertThat(game.dice().stream().map(Die::name))
                .containsExactly("spawn-chance", "spawn-x", "spawn-heading", "spawn-fall", "spawn-size");
    }

    @Test
    void aMatchHasTheUsualTwoFrogsAndIsNotSpicy() {
        match.start();

        assertThat(world.frogs)
                .containsExactly(new StartingFrog(200, 30, 1.5, 1.4, 10), new StartingFrog(100, 30, -1.5, 1.4, 10));
        assertThat(Options.of(world).spicy()).isFalse();
    }

    @Test
    void aBoardAndTheOptionReachTheWorld() {
        match.board("x=50 y=60 vx=1 vy=2 r=3").option("spicy", "true").start();

        assertThat(world.frogs).containsExactly(new StartingFrog(50, 60, 1, 2, 3));
        assertThat(Options.of(world).spicy()).isTrue();
    }

    @Test
    void aBadFileOfFrogsIsRefusedWithItsPlace() {
        assertThat(game.isLevelFile("Frogs.txt")).isTrue();
        assertThat(game.isLevelFile("playthrough.yaml")).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> match.file("frogs.txt", "x=50").start())
                .withMessageStartingWith("frogs.txt:1:1: y is missing");
    }

    @Test
    void spicyIsTheOnlyOptionAndIsTrueOrFalse() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.checkOptions(Map.of("spicy", "yes")))
                .withMessage("spicy must be true or false, but is 'yes'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.checkOptions(Map.of("mild", "true")))
                .withMessage("unknown option 'mild'; expected one of: spicy");
    }

    @Test
    void leftIsTowardsSmallerX() {
        assertThat(Heading.LEFT.dx()).isEqualTo(-1);
        assertThat(Heading.RIGHT.dx()).isEqualTo(1);
    }

    private static final class ReadingWorld extends ArcadeWorld {
        private List<StartingFrog> frogs = List.of();

        @Override
        public GameStatus init() {
            frogs = StartingFrog.loadAll(this);
            return GameStatus.CONTINUE_GAME;
        }

        @Override
        public GameStatus move() {
            return GameStatus.CONTINUE_GAME;
        }

        @Override
        public void cleanUp() {}
    }
}
