package bugblast;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import playmark.bugblast.Level;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;

/**
 * Owns the actors and runs each tick.
 *
 * <p>The list of actors never leaves this class. An actor that needs to know about its surroundings asks a question,
 * such as {@link #blocksZumiAt}, so only the world has to remember that the dead count as nothing.
 */
public class StudentWorld extends GameWorld {
    /** Every actor but the player, oldest first. */
    private final List<Actor> actors = new ArrayList<>();

    private Level level;
    private Player player;
    private int bonus;
    private boolean exitsShown;
    private boolean levelFinished;

    @Override
    public GameStatus init() {
        Optional<Level> loaded;
        try {
            loaded = Level.load(this, String.format(Locale.ROOT, "level%02d.dat", getLevel()));
        } catch (BadLevelException e) {
            return GameStatus.LEVEL_ERROR;
        }
        if (loaded.isEmpty()) {
            return getLevel() == 0 ? GameStatus.NO_FIRST_LEVEL : GameStatus.PLAYER_WON;
        }
        build(loaded.get());
        return GameStatus.CONTINUE_GAME;
    }

    private void build(Level newLevel) {
        level = newLevel;
        bonus = getOption(LevelOption.LEVEL_BONUS);
        exitsShown = false;
        levelFinished = false;
        // Every maze has one player. It is made here and put in its place when its square comes up.
        player = new Player(this, 0, 0);
        // Actors take turns in the file's reading order, and the file starts with the top row.
        for (int y = Level.HEIGHT - 1; y >= 0; y--) {
            for (int x = 0; x < Level.WIDTH; x++) {
                fillSquare(x, y);
            }
        }
    }

    private void fillSquare(int x, int y) {
        switch (level.getContentsOf(x, y)) {
            case PLAYER -> player.moveTo(x, y);
            case PERMANENT_BRICK -> addActor(new PermanentBrick(this, x, y));
            case DESTROYABLE_BRICK -> addActor(new DestroyableBrick(this, x, y));
            case SIMPLE_ZUMI -> addActor(new SimpleZumi(this, x, y));
            case COMPLEX_ZUMI -> addActor(new ComplexZumi(this, x, y));
            case EXIT -> addActor(new Exit(this, x, y));
            case EMPTY -> {}
        }
    }

    @Override
    public GameStatus move() {
        showStatusLine();
        giveTurns();
        if (!player.isAlive()) {
            playSound(SoundId.PLAYER_DIE);
            decLives();
            return GameStatus.PLAYER_DIED;
        }
        if (levelFinished) {
            playSound(SoundId.FINISHED_LEVEL);
            increaseScore(bonus);
            return GameStatus.FINISHED_LEVEL;
        }
        removeDead();
        bonus = Math.max(0, bonus - 1);
        showExitsIfClear();
        return GameStatus.CONTINUE_GAME;
    }

    private void showStatusLine() {
        // Without Locale.ROOT, some computers would print the numbers in another script's digits.
        setGameStatText(String.format(
                Locale.ROOT,
                "Score: %08d  Level: %02d  Lives: %03d  Bonus: %6d",
                getScore(),
                getLevel(),
                getLives(),
                bonus));
    }

    private void giveTurns() {
        player.doSomething();
        // A turn can add actors. A for-each loop would throw; counting reaches the newcomers in this same tick.
        for (int i = 0; i < actors.size(); i++) {
            giveTurn(actors.get(i));
        }
    }

    private void giveTurn(Actor actor) {
        if (actor.isAlive() && player.isAlive() && !levelFinished) {
            actor.doSomething();
        }
    }

    private void removeDead() {
        for (Iterator<Actor> each = actors.iterator(); each.hasNext(); ) {
            Actor actor = each.next();
            if (!actor.isAlive()) {
                actor.removeFromScreen();
                each.remove();
            }
        }
    }

    private void showExitsIfClear() {
        if (!exitsShown && living(Actor::isEnemy).isEmpty()) {
            exitsShown = true;
            playSound(SoundId.REVEAL_EXIT);
            for (Actor actor : actors) {
                actor.onMazeCleared();
            }
        }
    }

    @Override
    public void cleanUp() {
        player.removeFromScreen();
        for (Actor actor : actors) {
            actor.removeFromScreen();
        }
        actors.clear();
    }

    public Player getPlayer() {
        return player;
    }

    /** Returns the value that the current level gives to an option. */
    public int getOption(LevelOption option) {
        return level.getOptionValue(option);
    }

    /** Adds an actor, which takes its turns after all the others. */
    public void addActor(Actor actor) {
        actors.add(actor);
    }

    /** Ends the level, as won, when the current turn is over. */
    public void finishLevel() {
        levelFinished = true;
    }

    /** Sprays every living actor on a square, apart from the player. */
    public void sprayActorsAt(int x, int y) {
        for (Actor actor : livingActorsAt(x, y)) {
            actor.onSprayed();
        }
    }

    public boolean blocksPlayerAt(int x, int y, boolean walkThrough) {
        return anyAt(x, y, actor -> actor.blocksPlayer(walkThrough));
    }

    public boolean blocksZumiAt(int x, int y) {
        return anyAt(x, y, Actor::blocksZumi);
    }

    public boolean preventsDroppingAt(int x, int y) {
        return anyAt(x, y, Actor::preventsDropping);
    }

    public boolean isSprayProofAt(int x, int y) {
        return anyAt(x, y, Actor::isSprayProof);
    }

    public boolean shieldsSquaresBehindAt(int x, int y) {
        return anyAt(x, y, Actor::shieldsSquaresBehind);
    }

    public boolean hasEnemyAt(int x, int y) {
        return anyAt(x, y, Actor::isEnemy);
    }

    public int countSprayers() {
        return living(Actor::countsAsSprayer).size();
    }

    /**
     * Answers {@link #blocksZumiAt} for the whole board, as {@code blocked[x][y]}. This takes one pass over the actors,
     * where a search that asked about each square would take hundreds.
     */
    public boolean[][] mapZumiObstacles() {
        boolean[][] blocked = new boolean[Level.WIDTH][Level.HEIGHT];
        for (Actor actor : living(Actor::blocksZumi)) {
            blocked[actor.getX()][actor.getY()] = true;
        }
        return blocked;
    }

    private boolean anyAt(int x, int y, Predicate<Actor> question) {
        for (Actor actor : livingActorsAt(x, y)) {
            if (question.test(actor)) {
                return true;
            }
        }
        return false;
    }

    private List<Actor> livingActorsAt(int x, int y) {
        return living(actor -> actor.isAt(x, y));
    }

    /** Returns a new list, so a loop over it is safe even if a sprayed Zumi adds a goodie to the world. */
    private List<Actor> living(Predicate<Actor> question) {
        List<Actor> found = new ArrayList<>();
        for (Actor actor : actors) {
            if (question.test(actor) && actor.isAlive()) {
                found.add(actor);
            }
        }
        return found;
    }
}
