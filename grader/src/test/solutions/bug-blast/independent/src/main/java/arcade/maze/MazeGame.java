package arcade.maze;

import arcade.maze.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import playmark.bugblast.Level;
import playmark.bugblast.LevelOption;
import playmark.bugblast.MazeEntry;
import playmark.bugblast.SoundId;
import playmark.skeleton.BadLevelException;
import playmark.skeleton.GameStatus;
import playmark.skeleton.GameWorld;

/** The world: it builds each level and runs its ticks. */
public class MazeGame extends GameWorld {
    private enum Phase {
        HUNTING,
        DOORS_OPEN,
        ESCAPED
    }

    private static final String STATUS = "Score: %08d  Level: %02d  Lives: %03d  Bonus: %6d";

    private static final Map<MazeEntry, BiFunction<MazeGame, Cell, Piece>> MAKERS = Map.of(
            MazeEntry.PERMANENT_BRICK, Wall::new,
            MazeEntry.DESTROYABLE_BRICK, Wall.Crumbly::new,
            MazeEntry.PLAYER, Hero::new,
            MazeEntry.SIMPLE_ZUMI, Roamer::new,
            MazeEntry.COMPLEX_ZUMI, Stalker::new,
            MazeEntry.EXIT, Door::new);

    /** Every piece in turn order: the hero, then the rest from oldest to newest. */
    private final List<Piece> pieces = new ArrayList<>();

    private Level plan;
    private Hero hero;
    private Phase phase;
    private int bonus;

    @Override
    public GameStatus init() {
        try {
            Optional<Level> found = Level.load(this, String.format(Locale.ROOT, "level%02d.dat", getLevel()));
            if (found.isEmpty()) {
                return getLevel() == 0 ? GameStatus.NO_FIRST_LEVEL : GameStatus.PLAYER_WON;
            }
            build(found.get());
            return GameStatus.CONTINUE_GAME;
        } catch (BadLevelException bad) {
            return GameStatus.LEVEL_ERROR;
        }
    }

    @Override
    public GameStatus move() {
        setGameStatText(String.format(Locale.ROOT, STATUS, getScore(), getLevel(), getLives(), bonus));
        // By index, since the list grows during the tick.
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (piece.inPlay()) {
                piece.play();
            }
            if (!hero.inPlay()) {
                playSound(SoundId.PLAYER_DIE);
                decLives();
                return GameStatus.PLAYER_DIED;
            }
            if (phase == Phase.ESCAPED) {
                playSound(SoundId.FINISHED_LEVEL);
                increaseScore(bonus);
                return GameStatus.FINISHED_LEVEL;
            }
        }
        endTick();
        return GameStatus.CONTINUE_GAME;
    }

    @Override
    public void cleanUp() {
        pieces.forEach(Piece::removeFromScreen);
        pieces.clear();
    }

    Hero hero() {
        return hero;
    }

    int option(LevelOption option) {
        return plan.getOptionValue(option);
    }

    void add(Piece piece) {
        piece.enter();
        if (piece instanceof Hero newHero) {
            hero = newHero;
            pieces.add(0, piece);
        } else {
            pieces.add(piece);
        }
    }

    void escape() {
        phase = Phase.ESCAPED;
    }

    long count(Trait trait) {
        return living().filter(piece -> piece.is(trait)).count();
    }

    boolean holds(Cell cell, Trait trait) {
        return livingAt(cell).anyMatch(piece -> piece.is(trait));
    }

    /** Whether a square has neither a brick nor a sprayer. */
    boolean isClear(Cell cell) {
        return livingAt(cell).noneMatch(piece -> piece.is(Trait.MASONRY) || piece.is(Trait.ARMED));
    }

    /** Sprays everything on a square, the hero last. */
    void poison(Cell cell) {
        // A copy, since a dying bug may add a prize.
        List<Piece> victims = livingAt(cell).filter(piece -> piece != hero).toList();
        victims.forEach(Piece::poison);
        if (hero.cell().equals(cell)) {
            hero.poison();
        }
    }

    private void build(Level level) {
        plan = level;
        phase = Phase.HUNTING;
        bonus = option(LevelOption.LEVEL_BONUS);
        for (int y = Level.HEIGHT - 1; y >= 0; y--) {
            for (int x = 0; x < Level.WIDTH; x++) {
                var maker = MAKERS.get(level.getContentsOf(x, y));
                if (maker != null) {
                    add(maker.apply(this, new Cell(x, y)));
                }
            }
        }
    }

    private void endTick() {
        List<Piece> dead = pieces.stream().filter(piece -> !piece.inPlay()).toList();
        dead.forEach(Piece::removeFromScreen);
        pieces.removeAll(dead);
        bonus = Math.max(0, bonus - 1);
        if (phase == Phase.HUNTING && count(Trait.VERMIN) == 0) {
            phase = Phase.DOORS_OPEN;
            playSound(SoundId.REVEAL_EXIT);
            for (Piece piece : pieces) {
                if (piece instanceof Door door) {
                    door.setVisible(true);
                }
            }
        }
    }

    private Stream<Piece> living() {
        return pieces.stream().filter(Piece::inPlay);
    }

    private Stream<Piece> livingAt(Cell cell) {
        return living().filter(piece -> piece.getX() == cell.x() && piece.getY() == cell.y());
    }
}
