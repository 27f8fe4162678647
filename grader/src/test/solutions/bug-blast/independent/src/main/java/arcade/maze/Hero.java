package arcade.maze;

import arcade.maze.grid.Cell;
import java.util.EnumMap;
import java.util.Map;
import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SpriteId;
import playmark.skeleton.Key;

/** The player. */
final class Hero extends Piece {
    /** A power, with the option that says how long it lasts. */
    enum Power {
        GHOST(LevelOption.WALK_THRU_LIFETIME_TICKS),
        ARSENAL(LevelOption.BOOSTED_SPRAYER_LIFETIME_TICKS);

        private final LevelOption duration;

        Power(LevelOption duration) {
            this.duration = duration;
        }
    }

    private static final int USUAL_LIMIT = 2;

    private final Map<Power, Integer> timers = new EnumMap<>(Power.class);

    Hero(MazeGame game, Cell at) {
        super(game, SpriteId.PLAYER, at);
    }

    void grant(Power power) {
        timers.put(power, game().option(power.duration));
    }

    @Override
    void play() {
        if (game().holds(cell(), Trait.VERMIN) || !fits(cell())) {
            retire();
            return;
        }
        timers.replaceAll((power, left) -> Math.max(0, left - 1));
        game().getKey().ifPresent(this::obey);
    }

    @Override
    void poison() {
        retire();
    }

    private void obey(Key key) {
        if (key == Key.SPACE) {
            dropCanister();
            return;
        }
        Cell target = switch (key) {
            case LEFT -> cell().toward(Direction.LEFT);
            case RIGHT -> cell().toward(Direction.RIGHT);
            case UP -> cell().toward(Direction.UP);
            case DOWN -> cell().toward(Direction.DOWN);
            default -> cell();
        };
        if (fits(target)) {
            goTo(target);
        }
    }

    private void dropCanister() {
        int limit = has(Power.ARSENAL) ? game().option(LevelOption.MAX_BOOSTED_SPRAYERS) : USUAL_LIMIT;
        if (game().isClear(cell()) && game().count(Trait.ARMED) < limit) {
            game().add(new Canister(game(), cell()));
        }
    }

    private boolean fits(Cell target) {
        return !game().holds(target, has(Power.GHOST) ? Trait.UNBREAKABLE : Trait.MASONRY);
    }

    private boolean has(Power power) {
        return timers.getOrDefault(power, 0) > 0;
    }
}
