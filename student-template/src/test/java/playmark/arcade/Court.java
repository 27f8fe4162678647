package playmark.arcade;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import playmark.engine.Game;
import playmark.skeleton.Die;
import playmark.skeleton.GameStatus;
import playmark.skeleton.Sound;
import playmark.skeleton.Sprite;

/** The least game that moves freely, and a world whose tick the test writes. */
final class Court implements Game {
    static final Die<Integer> SPIN = Die.below("spin", 1000);

    enum Thing implements Sprite, Sound, Gauge {
        BALL,
        RED_STRIPE
    }

    static final class Ball extends ArcadeObject {
        Ball(ArcadeWorld world) {
            super(world, Thing.BALL, 1.5, 2.5, 4, 6);
        }
    }

    static TestMatch match(Function<ArcadeWorld, GameStatus> tick) {
        return new TestMatch(new Court(), new ArcadeWorld() {
            @Override
            public GameStatus init() {
                return GameStatus.CONTINUE_GAME;
            }

            @Override
            public GameStatus move() {
                return tick.apply(this);
            }

            @Override
            public void cleanUp() {
                pauseMusic();
            }
        });
    }

    @Override
    public String id() {
        return "court";
    }

    @Override
    public String title() {
        return "Court";
    }

    @Override
    public String studentPackage() {
        return "court";
    }

    @Override
    public Board board() {
        return Board.free(100, 50, 60, 0.01);
    }

    @Override
    public List<Look> sprites() {
        return List.of(
                Look.of(Thing.BALL, 'o', "ball"),
                Look.of(Thing.RED_STRIPE, '-', "stripe").asDecoration());
    }

    @Override
    public List<String> sounds() {
        return List.of();
    }

    @Override
    public List<String> keys() {
        return List.of();
    }

    @Override
    public List<Die<?>> dice() {
        return List.of(SPIN);
    }

    @Override
    public String art() {
        return "";
    }

    @Override
    public Map<String, String> defaultOptions() {
        return Map.of("sets", "3");
    }

    @Override
    public void checkOptions(Map<String, String> options) {}

    @Override
    public String levelFileName(int level) {
        return "court.txt";
    }

    @Override
    public boolean isLevelFile(String fileName) {
        return false;
    }

    @Override
    public void checkLevel(String fileName, String text) {}

    @Override
    public String inlineLevel(String board, Map<String, String> options) {
        return board;
    }
}
