package cellar;

import cellar.piece.Scene;
import java.util.Optional;
import playmark.arcade.ArcadeWorld;
import playmark.arcade.Outcome;
import playmark.basementwarfare.Arena;
import playmark.basementwarfare.GaugeId;
import playmark.basementwarfare.Options;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;

/** The world: joins the controller to the scene and its referee. */
public final class CellarDuel extends ArcadeWorld {
    private final Scene scene = new Scene(this);
    private Referee referee;

    @Override
    public GameStatus init() {
        Optional<Arena> arena;
        try {
            arena = Arena.load(this);
        } catch (BadLevelException bad) {
            return GameStatus.LEVEL_ERROR;
        }
        if (arena.isEmpty()) {
            return GameStatus.NO_FIRST_LEVEL;
        }
        Options options = Options.of(this);
        scene.populate(arena.get(), options.bullets());
        referee = new Referee(scene, options);
        display();
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public GameStatus move() {
        scene.advance();
        Optional<Outcome> outcome = referee.judge();
        display();
        return outcome.map(this::endGame).orElse(GameStatus.CONTINUE_GAME);
    }

    @Override
    public void cleanUp() {
        scene.clear();
    }

    private void display() {
        scene.displayDuellists();
        show(GaugeId.TIME, referee.secondsLeft());
        show(GaugeId.OVERTIME, scene.isGoldenShot() ? 1 : 0);
    }
}
