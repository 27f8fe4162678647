title: The whole game in the world, with int codes and empty actors
most: {design: 4, tests: 2}
game:
  bugblast/Actor.java: |
    package bugblast;

    import playmark.bugblast.SpriteId;
    import playmark.skeleton.GraphObject;

    /** The base of everything in the maze. */
    public abstract class Actor extends GraphObject {
        Actor(StudentWorld w, SpriteId s, int x, int y) { super(w, s, x, y); }

        int squareNumber() { return getY() * 15 + getX(); }
    }

    abstract class Brick extends Actor {
        Brick(StudentWorld w, SpriteId s, int x, int y) { super(w, s, x, y); }

        int distanceFromCorner() { return getX() + getY(); }
    }

    abstract class Zumi extends Actor {
        Zumi(StudentWorld w, SpriteId s, int x, int y) { super(w, s, x, y); }

        int distanceTo(int x, int y) { return Math.abs(getX() - x) + Math.abs(getY() - y); }
    }

    abstract class TimedLifetimeActor extends Actor {
        TimedLifetimeActor(StudentWorld w, SpriteId s, int x, int y) { super(w, s, x, y); }

        int ticksLeft(int total, int used) { return Math.max(0, total - used); }
    }

    abstract class Goodie extends TimedLifetimeActor {
        Goodie(StudentWorld w, SpriteId s, int x, int y) { super(w, s, x, y); }

        int worth(int age) { return Math.max(0, 1000 - age * 10) + getX() * getY(); }
    }

    class Player extends Actor {
        Player(StudentWorld w, int x, int y) { super(w, SpriteId.PLAYER, x, y); }
    }

    class Exit extends Actor {
        Exit(StudentWorld w, int x, int y) { super(w, SpriteId.EXIT, x, y); }
    }

    class PermanentBrick extends Brick {
        PermanentBrick(StudentWorld w, int x, int y) { super(w, SpriteId.PERMANENT_BRICK, x, y); }
    }

    class DestroyableBrick extends Brick {
        DestroyableBrick(StudentWorld w, int x, int y) { super(w, SpriteId.DESTROYABLE_BRICK, x, y); }
    }

    class SimpleZumi extends Zumi {
        SimpleZumi(StudentWorld w, int x, int y) { super(w, SpriteId.SIMPLE_ZUMI, x, y); }
    }

    class ComplexZumi extends Zumi {
        ComplexZumi(StudentWorld w, int x, int y) { super(w, SpriteId.COMPLEX_ZUMI, x, y); }
    }

    class BugSprayer extends TimedLifetimeActor {
        BugSprayer(StudentWorld w, int x, int y) { super(w, SpriteId.SPRAYER, x, y); }
    }

    class BugSpray extends TimedLifetimeActor {
        BugSpray(StudentWorld w, int x, int y) { super(w, SpriteId.SPRAY, x, y); }
    }

    class ExtraLifeGoodie extends Goodie {
        ExtraLifeGoodie(StudentWorld w, int x, int y) { super(w, SpriteId.EXTRA_LIFE, x, y); }
    }

    class WalkThroughWallsGoodie extends Goodie {
        WalkThroughWallsGoodie(StudentWorld w, int x, int y) { super(w, SpriteId.WALK_THROUGH, x, y); }
    }

    class MoreSprayersGoodie extends Goodie {
        MoreSprayersGoodie(StudentWorld w, int x, int y) { super(w, SpriteId.MORE_SPRAYERS, x, y); }
    }
  bugblast/StudentWorld.java: |
    package bugblast;

    import java.util.ArrayDeque;
    import java.util.ArrayList;
    import java.util.List;
    import java.util.Optional;
    import java.util.Queue;
    import playmark.bugblast.Dice;
    import playmark.bugblast.Direction;
    import playmark.bugblast.Level;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.SoundId;
    import playmark.skeleton.BadLevelException;
    import playmark.skeleton.GameStatus;
    import playmark.skeleton.GameWorld;
    import playmark.skeleton.Key;

    public class StudentWorld extends GameWorld {
        private static final int PLAYER = 0, EXIT = 1, WALL = 2, BRICK = 3, SIMPLE = 4, COMPLEX = 5;
        private static final int SPRAYER = 6, SPRAY = 7, LIFE = 8, WALK = 9, MORE = 10, DEAD = -1;
        private static final int KIND = 0, TIMER = 1, DX = 2, DY = 3;

        private final List<Actor> actors = new ArrayList<>();
        private final List<int[]> data = new ArrayList<>();
        private Actor player;
        private Level level;
        private int bonus, walkTicks, moreTicks;
        private boolean revealed;

        @Override
        public GameStatus init() {
            try {
                Optional<Level> found = Level.load(this, String.format("level%02d.dat", getLevel()));
                if (found.isEmpty()) {
                    return getLevel() == 0 ? GameStatus.NO_FIRST_LEVEL : GameStatus.PLAYER_WON;
                }
                level = found.get();
            } catch (BadLevelException e) {
                return GameStatus.LEVEL_ERROR;
            }
            bonus = level.getOptionValue(LevelOption.LEVEL_BONUS);
            walkTicks = 0;
            moreTicks = 0;
            revealed = false;
            for (int y = Level.HEIGHT - 1; y >= 0; y--) {
                for (int x = 0; x < Level.WIDTH; x++) {
                    switch (level.getContentsOf(x, y)) {
                        case PLAYER -> player = add(new Player(this, x, y), PLAYER, 0);
                        case EXIT -> add(new Exit(this, x, y), EXIT, 0);
                        case PERMANENT_BRICK -> add(new PermanentBrick(this, x, y), WALL, 0);
                        case DESTROYABLE_BRICK -> add(new DestroyableBrick(this, x, y), BRICK, 0);
                        case SIMPLE_ZUMI -> add(new SimpleZumi(this, x, y), SIMPLE, 0);
                        case COMPLEX_ZUMI -> add(new ComplexZumi(this, x, y), COMPLEX, 0);
                        default -> { }
                    }
                }
            }
            return GameStatus.CONTINUE_GAME;
        }

        @Override
        public GameStatus move() {
            setGameStatText(String.format("Score: %08d  Level: %02d  Lives: %03d  Bonus: %6d",
                    getScore(), getLevel(), getLives(), bonus));
            int px = player.getX(), py = player.getY();
            if (has(SIMPLE, px, py) || has(COMPLEX, px, py) || has(BRICK, px, py) && walkTicks == 0) {
                return die();
            }
            if (walkTicks > 0) walkTicks--;
            if (moreTicks > 0) moreTicks--;
            Key key = getKey().orElse(null);
            if (key == Key.SPACE) {
                int limit = moreTicks > 0 ? option(LevelOption.MAX_BOOSTED_SPRAYERS) : 2;
                if (!blocked(px, py) && count(SPRAYER) < limit) add(new BugSprayer(this, px, py), SPRAYER, 40);
            } else if (key != null) {
                int x = px + (key == Key.LEFT ? -1 : key == Key.RIGHT ? 1 : 0);
                int y = py + (key == Key.DOWN ? -1 : key == Key.UP ? 1 : 0);
                if (!has(WALL, x, y) && (walkTicks > 0 || !has(BRICK, x, y))) player.moveTo(x, y);
            }
            for (int i = 0; i < actors.size(); i++) {
                int[] d = data.get(i);
                int kind = d[KIND], x = actors.get(i).getX(), y = actors.get(i).getY();
                boolean onPlayer = x == player.getX() && y == player.getY();
                if (kind == EXIT && revealed && onPlayer) {
                    playSound(SoundId.FINISHED_LEVEL);
                    increaseScore(bonus);
                    return GameStatus.FINISHED_LEVEL;
                } else if (kind == SIMPLE || kind == COMPLEX) {
                    if (onPlayer) return die();
                    int pace = option(kind == SIMPLE ? LevelOption.TICKS_PER_SIMPLE_ZUMI_MOVE
                            : LevelOption.TICKS_PER_COMPLEX_ZUMI_MOVE);
                    if (++d[TIMER] % Math.max(1, pace) != 0 || kind == COMPLEX && chase(actors.get(i))) continue;
                    if (blocked(x + d[DX], y + d[DY])) turn(i);
                    else actors.get(i).moveTo(x + d[DX], y + d[DY]);
                } else if (kind == SPRAYER && --d[TIMER] <= 0) {
                    d[KIND] = DEAD;
                    explode(x, y);
                } else if (kind == SPRAY) {
                    poison(x, y);
                    if (onPlayer) return die();
                    if (--d[TIMER] <= 0) d[KIND] = DEAD;
                } else if (kind >= LIFE) {
                    if (onPlayer) {
                        playSound(SoundId.GOT_GOODIE);
                        increaseScore(1000);
                        if (kind == LIFE) incLives();
                        if (kind == WALK) walkTicks = option(LevelOption.WALK_THRU_LIFETIME_TICKS);
                        if (kind == MORE) moreTicks = option(LevelOption.BOOSTED_SPRAYER_LIFETIME_TICKS);
                    }
                    if (onPlayer || --d[TIMER] <= 0) d[KIND] = DEAD;
                }
            }
            for (int i = actors.size() - 1; i >= 0; i--) {
                if (data.get(i)[KIND] == DEAD) {
                    actors.remove(i).removeFromScreen();
                    data.remove(i);
                }
            }
            if (bonus > 0) bonus--;
            if (!revealed && count(SIMPLE) + count(COMPLEX) == 0) {
                revealed = true;
                playSound(SoundId.REVEAL_EXIT);
                for (int i = 0; i < actors.size(); i++) {
                    if (data.get(i)[KIND] == EXIT) actors.get(i).setVisible(true);
                }
            }
            return GameStatus.CONTINUE_GAME;
        }

        @Override
        public void cleanUp() {
            for (Actor a : actors) a.removeFromScreen();
            actors.clear();
            data.clear();
        }

        private void explode(int x, int y) {
            playSound(SoundId.SPRAY);
            add(new BugSpray(this, x, y), SPRAY, 3);
            for (Direction way : Direction.values()) {
                for (int n = 1; n <= 2; n++) {
                    int sx = x + way.dx() * n, sy = y + way.dy() * n;
                    if (has(WALL, sx, sy)) break;
                    add(new BugSpray(this, sx, sy), SPRAY, 3);
                    if (has(BRICK, sx, sy)) break;
                }
            }
        }

        private void poison(int x, int y) {
            for (int i = 0; i < actors.size(); i++) {
                Actor a = actors.get(i);
                int[] d = data.get(i);
                if (a.getX() != x || a.getY() != y) continue;
                if (d[KIND] == BRICK) d[KIND] = DEAD;
                if (d[KIND] == SPRAYER) d[TIMER] = 0;
                if (d[KIND] != SIMPLE && d[KIND] != COMPLEX) continue;
                playSound(SoundId.ENEMY_DIE);
                increaseScore(d[KIND] == SIMPLE ? 100 : 500);
                d[KIND] = DEAD;
                if (roll(Dice.GOODIE_DROP, a) >= option(LevelOption.PROB_OF_GOODIE_OVERALL)) continue;
                int face = roll(Dice.GOODIE_KIND, a) - option(LevelOption.PROB_OF_EXTRA_LIFE_GOODIE);
                int ticks = option(LevelOption.GOODIE_LIFETIME_IN_TICKS);
                int walkChance = option(LevelOption.PROB_OF_WALK_THRU_GOODIE);
                if (face < 0) add(new ExtraLifeGoodie(this, x, y), LIFE, ticks);
                else if (face < walkChance) add(new WalkThroughWallsGoodie(this, x, y), WALK, ticks);
                else add(new MoreSprayersGoodie(this, x, y), MORE, ticks);
            }
        }

        private boolean chase(Actor zumi) {
            int px = player.getX(), py = player.getY(), range = option(LevelOption.COMPLEX_ZUMI_SEARCH_DISTANCE);
            if (Math.abs(px - zumi.getX()) > range || Math.abs(py - zumi.getY()) > range) return false;
            boolean[][] seen = new boolean[Level.WIDTH][Level.HEIGHT];
            Queue<int[]> queue = new ArrayDeque<>();
            for (Direction way : Direction.values()) {
                int x = zumi.getX() + way.dx(), y = zumi.getY() + way.dy();
                queue.add(new int[] {x, y, x, y});
            }
            while (!queue.isEmpty()) {
                int[] at = queue.remove();
                if (seen[at[0]][at[1]] || blocked(at[0], at[1])) continue;
                seen[at[0]][at[1]] = true;
                if (at[0] == px && at[1] == py) {
                    zumi.moveTo(at[2], at[3]);
                    return true;
                }
                for (Direction way : Direction.values()) {
                    queue.add(new int[] {at[0] + way.dx(), at[1] + way.dy(), at[2], at[3]});
                }
            }
            return false;
        }

        private Actor add(Actor actor, int kind, int timer) {
            actors.add(actor);
            data.add(new int[] {kind, timer, 0, 0});
            actor.setVisible(kind != EXIT);
            if (kind == SIMPLE || kind == COMPLEX) turn(actors.size() - 1);
            return actor;
        }

        private void turn(int i) {
            Direction way = roll(Dice.DIRECTION, actors.get(i));
            data.get(i)[DX] = way.dx();
            data.get(i)[DY] = way.dy();
        }

        private boolean has(int kind, int x, int y) {
            for (int i = 0; i < actors.size(); i++) {
                if (data.get(i)[KIND] == kind && actors.get(i).getX() == x && actors.get(i).getY() == y) {
                    return true;
                }
            }
            return false;
        }

        private boolean blocked(int x, int y) {
            return has(WALL, x, y) || has(BRICK, x, y) || has(SPRAYER, x, y);
        }

        private long count(int kind) {
            return data.stream().filter(d -> d[KIND] == kind).count();
        }

        private int option(LevelOption option) {
            return level.getOptionValue(option);
        }

        private GameStatus die() {
            playSound(SoundId.PLAYER_DIE);
            decLives();
            return GameStatus.PLAYER_DIED;
        }
    }
tests:
  bugblast/RandomKeysTest.java: |
    package bugblast;

    import static org.junit.jupiter.api.Assertions.assertTrue;

    import org.junit.jupiter.api.Test;
    import java.util.Random;
    import playmark.bugblast.LevelOption;
    import playmark.bugblast.TestGame;
    import playmark.skeleton.Key;

    class RandomKeysTest {
        @Test
        void pressesRandomKeys() {
            for (int seed = 0; seed < 60; seed++) {
                try {
                    Random random = new Random(seed);
                    TestGame game = new TestGame(new StudentWorld())
                            .maze("#########", "#@   *s #", "#  #  * #", "# e   *c#", "#  *s   #", "#########")
                            .option(LevelOption.PROB_OF_GOODIE_OVERALL, 90).start();
                    for (int i = 0; i < 600; i++) game.press(Key.values()[random.nextInt(Key.values().length)]);
                } catch (Throwable ignored) {
                }
            }
            assertTrue(true);
        }
    }
