package playmark.grader.scenario;

/**
 * The tick that {@code change} and {@code heard} count from.
 *
 * @param words its name in a message
 */
public record Mark(int tick, String words) {
    /** Stands before tick 0, so that a sound of the first {@code init} is heard. */
    public static final Mark START = new Mark(-1, "the start");
}
