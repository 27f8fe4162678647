package playmark.engine;

import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;
import playmark.stage.Input;
import playmark.stage.Setup;
import playmark.stage.Stage;
import playmark.stage.Witness;

/** Calls a world's {@code init}, {@code move} and {@code cleanUp} in the order that the rules give. */
public final class GameController {
    private static final Set<GameStatus> FROM_INIT = EnumSet.of(
            GameStatus.CONTINUE_GAME, GameStatus.NO_FIRST_LEVEL, GameStatus.PLAYER_WON, GameStatus.LEVEL_ERROR);
    private static final Set<GameStatus> FROM_MOVE =
            EnumSet.of(GameStatus.CONTINUE_GAME, GameStatus.PLAYER_DIED, GameStatus.FINISHED_LEVEL);

    private final GameWorld world;
    private final Stage stage;
    private final Consumer<Frame> watcher;
    private boolean over;

    /** Takes charge of a new world. The watcher gets a frame after each {@code init} and each {@code move}. */
    public GameController(GameWorld world, Setup setup, Consumer<Frame> watcher) {
        this.world = world;
        this.stage = Backstage.stageOf(world);
        this.watcher = watcher;
        stage.prepare(setup);
    }

    /** Has all that the world does to its stage from now on told to a witness. */
    public void setWitness(Witness witness) {
        stage.setWitness(witness);
    }

    /** Builds the first level. */
    public void start() {
        report(true, world.init());
    }

    /** Plays one tick, and builds the level that follows a death or a finish. Does nothing once the game is over. */
    public void tick(Input input) {
        if (over) {
            return;
        }
        stage.beginTick(input);
        GameStatus status = world.move();
        stage.endTick();
        report(false, status);
        if (status == GameStatus.CONTINUE_GAME && !over) {
            return;
        }
        if (status == GameStatus.FINISHED_LEVEL) {
            stage.nextLevel();
        }
        world.cleanUp();
        if (!over) {
            report(true, world.init());
        }
    }

    public boolean isOver() {
        return over;
    }

    /** For each sprite that has been on screen, the names of the classes that drew it. */
    public Map<String, Set<String>> drawnBy() {
        return stage.drawnBy();
    }

    private void report(boolean init, @Nullable GameStatus status) {
        Set<GameStatus> allowed = init ? FROM_INIT : FROM_MOVE;
        if (status == null || !allowed.contains(status)) {
            throw new WrongStatusException(
                    (init ? "init()" : "move()") + " returned " + status + ", but may return only one of " + allowed);
        }
        if (!init
                && stage.isOneMatch()
                && status != GameStatus.CONTINUE_GAME
                && stage.panel().outcome().isEmpty()) {
            throw new WrongStatusException(
                    "move() returned " + status + ", but a match ends only with: return endGame(outcome);");
        }
        Frame frame = new Frame(
                stage.tick(),
                init,
                status,
                stage.score(),
                stage.lives(),
                stage.level(),
                stage.text(),
                stage.takeSounds(),
                stage.screen(),
                stage.panel());
        over = frame.endsGame();
        watcher.accept(frame);
    }
}
