package playmark.grader.assignment.scenario;

/**
 * The tick that {@code change} and {@code heard} count from.
 *
 * @param words its name in a message
 */
public record BaselineTick(int tick, String words) {
    /** Stands before tick 0, so that a sound of the first {@code init} is heard. */
    public static final BaselineTick START = new BaselineTick(-1, "the start");
}
