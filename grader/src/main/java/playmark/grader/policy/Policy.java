package playmark.grader.policy;

import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import playmark.grader.lateness.LatePolicy;

/**
 * What a policy folder says, with rows in the order of their files. A {@code student} is the text as written, and a
 * file's rows never conflict under one spelling. Whoever knows the class must resolve it, and refuse an unknown student
 * or check, and rows that conflict under two spellings of one student.
 *
 * @param deadline takes the place of the assignment's or the milestone's
 * @param canvasColumns the assignments in the roster, if that is a Canvas gradebook
 * @param warnings complete lines to show, each of which starts with its file
 */
public record Policy(
        Optional<ZoneId> zone,
        Optional<Instant> deadline,
        LatePolicy late,
        List<Voided> voided,
        boolean neverLower,
        HiddenFeedback hiddenFeedback,
        List<Enrolled> roster,
        List<CanvasColumn> canvasColumns,
        List<Membership> groups,
        List<Timestamp> timestamps,
        List<Extension> extensions,
        List<Adjustment> adjustments,
        List<Patch> patches,
        List<String> warnings) {

    /** The policy of a folder with nothing in it. */
    public static final Policy EMPTY = new Policy(
            Optional.empty(),
            Optional.empty(),
            LatePolicy.NONE,
            List.of(),
            false,
            HiddenFeedback.SCORE,
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of(),
            List.of());

    /** A check whose points go to everyone who was graded. */
    public record Voided(Place place, String check, String reason) {}

    /** Somebody on the roster. {@code id} is the LMS's. What the roster does not say is empty. */
    public record Enrolled(Place place, String name, String id, String email, String studentNumber) {}

    /** An assignment in Canvas's gradebook, under a heading such as {@code Project 3 (48213)}. */
    public record CanvasColumn(String heading, OptionalDouble pointsPossible) {
        /** The heading without its id. */
        public String title() {
            return heading.substring(0, heading.lastIndexOf('(')).strip();
        }
    }

    /** A student's place in a group. All members have the same spelling of {@code group}. */
    public record Membership(Place place, String group, String student) {}

    /** When a student handed in. */
    public record Timestamp(Place place, String student, Instant submitted) {}

    /** A student's own deadline or, if that is empty, so many more days. See {@link Policy#extended}. */
    public record Extension(Place place, String student, Optional<Instant> deadline, int days, String reason) {}

    /** Points to add, or to take off if they are negative. A student may have several. */
    public record Adjustment(Place place, String student, double points, String reason) {}

    /** A mended copy to grade in place of a submission. {@code path} exists, and {@code penalty} is in points. */
    public record Patch(Place place, String student, Path path, double penalty, String reason) {}

    /** Reads and checks every file in a folder. A folder that does not exist is {@link #EMPTY}. */
    public static Policy read(Path dir) {
        return PolicyFolder.read(dir);
    }

    /** The moment meant by a deadline that was written elsewhere, such as in assignment.yaml, in this policy's zone. */
    public Instant deadlineOf(String written, Place place) {
        return new Dates(zone).deadline(written, place);
    }

    /** The deadline under an extension. More days keep the time of day, even if the clocks change in between. */
    public Instant extended(Extension extension, Instant usual) {
        return extension
                .deadline()
                .orElseGet(() -> usual.atZone(zone.orElse(ZoneOffset.UTC))
                        .plusDays(extension.days())
                        .withLaterOffsetAtOverlap()
                        .toInstant());
    }
}
