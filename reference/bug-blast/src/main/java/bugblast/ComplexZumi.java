package bugblast;

import java.util.Optional;
import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SpriteId;

/** A Zumi that chases a player whom it can smell and reach, and otherwise wanders. */
public class ComplexZumi extends Zumi {
    private static final int POINTS = 500;

    public ComplexZumi(StudentWorld world, int x, int y) {
        super(world, SpriteId.COMPLEX_ZUMI, x, y, world.getOption(LevelOption.TICKS_PER_COMPLEX_ZUMI_MOVE));
    }

    @Override
    protected void makeMove() {
        Optional<Direction> way = wayToPlayer();
        if (way.isPresent()) {
            step(way.get());
        } else {
            wander();
        }
    }

    private Optional<Direction> wayToPlayer() {
        Player player = getWorld().getPlayer();
        if (!smells(player)) {
            return Optional.empty();
        }
        return PathFinder.firstStep(getWorld().mapZumiObstacles(), this, player);
    }

    private boolean smells(Player player) {
        int range = getWorld().getOption(LevelOption.COMPLEX_ZUMI_SEARCH_DISTANCE);
        return Math.abs(player.getX() - getX()) <= range && Math.abs(player.getY() - getY()) <= range;
    }

    @Override
    protected int points() {
        return POINTS;
    }
}
