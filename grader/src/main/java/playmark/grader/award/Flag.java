package playmark.grader.award;

import playmark.stage.Ids;

/**
 * Something about a grade that staff should look at. It changes no points.
 *
 * @param detail what was found, and what was done about it
 */
public record Flag(Kind kind, String detail) {
    /** In the order in which they are listed. */
    public enum Kind {
        OTHER_GAME("Handed in another game"),
        UNGRADABLE("Cannot be graded"),
        MISSING("Handed in nothing"),
        CONFLICT("Conflicting uploads"),
        UNKNOWN_LATENESS("Lateness unknown, so no penalty; give the times in timestamps.csv"),
        PATCH_UNGRADABLE("The patched copy cannot be graded"),
        NOT_ON_ROSTER("Not on the roster"),
        OUTDATED_KIT("Packed with an outdated kit"),
        NOT_IN_EXPORT("Not in this export, so the earlier grade and feedback are kept");

        private final String heading;

        Kind(String heading) {
            this.heading = heading;
        }

        public String heading() {
            return heading;
        }

        /** Such as {@code outdated-kit}. */
        public String id() {
            return Ids.of(name());
        }
    }
}
