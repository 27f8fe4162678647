package arcade.maze;

/** A number of turns that runs out. */
final class Countdown {
    private int left;

    Countdown(int turns) {
        left = turns;
    }

    /** Uses up a turn, and says whether it was the last. */
    boolean tick() {
        left--;
        return left <= 0;
    }

    void cut() {
        left = 0;
    }
}
