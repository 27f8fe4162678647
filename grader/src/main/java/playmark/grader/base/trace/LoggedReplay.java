package playmark.grader.base.trace;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import playmark.stage.Deed;
import playmark.stage.Shown;

/**
 * The calls and the printing towards the end of a script. It explains, and never scores.
 *
 * @param calls the latest of each kind and for each object, oldest first
 * @param complete false if the replay failed or there were too many calls, so that a call's absence proves nothing
 */
public record LoggedReplay(List<Call> calls, List<Line> printed, boolean complete) implements Serializable {
    /** Nothing was learnt. */
    public static final LoggedReplay NOTHING = new LoggedReplay(List.of(), List.of(), false);

    public Optional<Call> last(Predicate<Call> wanted) {
        return calls.stream().filter(wanted).reduce((earlier, later) -> later);
    }

    /**
     * One call into the skeleton.
     *
     * @param object the id of the object that it is about, or -1
     * @param argument the points, the change of lives, the sound, the outcome, {@code gauge=number}, or the method
     *     that changed a pose
     * @param place the student's lines that made it, innermost first
     */
    public record Call(int tick, Deed deed, int object, double x, double y, String argument, List<SourceLine> place)
            implements Serializable {
        public boolean isAt(Shown shown) {
            return x == shown.x() && y == shown.y();
        }
    }

    /** One line that the student's code printed. */
    public record Line(int tick, String text) implements Serializable {}
}
