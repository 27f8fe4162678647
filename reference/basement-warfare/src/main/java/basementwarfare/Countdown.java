package basementwarfare;

/** A number of ticks that runs down to 0 and stays there. Every timed thing in the game is one of these. */
public class Countdown {
    /** The pace of the game. */
    public static final int TICKS_PER_SECOND = 60;

    private int ticksLeft;

    /** Starts over from a number of ticks. What was left is lost, so bonuses refresh and never add up. */
    public void set(int ticks) {
        ticksLeft = ticks;
    }

    public void tick() {
        ticksLeft = Math.max(0, ticksLeft - 1);
    }

    public boolean isRunning() {
        return ticksLeft > 0;
    }

    /** Rounds up, so that 0 is shown only when the time is over. */
    public int secondsLeft() {
        return (int) Math.ceil((double) ticksLeft / TICKS_PER_SECOND);
    }
}
