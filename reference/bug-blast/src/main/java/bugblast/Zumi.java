package bugblast;

import playmark.bugblast.Dice;
import playmark.bugblast.Direction;
import playmark.bugblast.LevelOption;
import playmark.bugblast.SoundId;
import playmark.bugblast.SpriteId;

/**
 * A bug. This class decides when a Zumi moves and what its death brings; a subclass decides only where it moves and
 * what it is worth.
 */
public abstract class Zumi extends Actor {
    private final int ticksPerMove;
    private int ticksWaited;
    private Direction direction;

    protected Zumi(StudentWorld world, SpriteId sprite, int x, int y, int ticksPerMove) {
        super(world, sprite, x, y);
        this.ticksPerMove = ticksPerMove;
        direction = rollDirection();
    }

    /** Makes one move. It is called only on the turns when this Zumi is due to move. */
    protected abstract void makeMove();

    /** Returns what killing this Zumi pays. */
    protected abstract int points();

    @Override
    public void doSomething() {
        if (touchesPlayer()) {
            getWorld().getPlayer().die();
            return;
        }
        ticksWaited++;
        // With >= rather than ==, a level that asks for 0 ticks a move gets a move on every turn.
        if (ticksWaited >= ticksPerMove) {
            ticksWaited = 0;
            makeMove();
        }
    }

    /** Steps ahead or, if the way is blocked, spends the move on choosing a direction. */
    protected void wander() {
        if (getWorld().blocksZumiAt(getX() + direction.dx(), getY() + direction.dy())) {
            direction = rollDirection();
        } else {
            step(direction);
        }
    }

    protected void step(Direction way) {
        moveTo(getX() + way.dx(), getY() + way.dy());
    }

    private Direction rollDirection() {
        return getWorld().roll(Dice.DIRECTION, this);
    }

    @Override
    public boolean isEnemy() {
        return true;
    }

    @Override
    public void onSprayed() {
        die();
        StudentWorld world = getWorld();
        world.playSound(SoundId.ENEMY_DIE);
        world.increaseScore(points());
        int dropRoll = world.roll(Dice.GOODIE_DROP, this);
        if (dropRoll < world.getOption(LevelOption.PROB_OF_GOODIE_OVERALL)) {
            world.addActor(goodieFor(world.roll(Dice.GOODIE_KIND, this)));
        }
    }

    private Goodie goodieFor(int kindRoll) {
        StudentWorld world = getWorld();
        int extraLifeChance = world.getOption(LevelOption.PROB_OF_EXTRA_LIFE_GOODIE);
        int walkThroughChance = world.getOption(LevelOption.PROB_OF_WALK_THRU_GOODIE);
        if (kindRoll < extraLifeChance) {
            return new ExtraLifeGoodie(world, getX(), getY());
        }
        if (kindRoll < extraLifeChance + walkThroughChance) {
            return new WalkThroughWallsGoodie(world, getX(), getY());
        }
        return new MoreSprayersGoodie(world, getX(), getY());
    }
}
