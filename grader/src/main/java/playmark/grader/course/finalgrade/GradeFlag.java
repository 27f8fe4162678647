package playmark.grader.course.finalgrade;

import playmark.stage.Ids;

/**
 * Something about a grade that staff should look at. It changes no points, but some kinds hold the grade back.
 *
 * @param detail what was found and, if it holds the grade, what would settle it
 */
public record GradeFlag(Kind kind, String detail) {

    /** In the order in which they are listed. */
    public enum Kind {
        UNKNOWN_LATENESS(true, "Lateness is not known"),
        UNKNOWN_ORDER(true, "A group's uploads differ, and the later is not known"),
        DRAFT(true, "Left as a draft"),
        OTHER_GAME(true, "Handed in another game"),
        UNCONFIRMED_ADJUSTMENT(true, "An adjustment may not be meant"),
        PATCH_UNGRADABLE(true, "The patched copy cannot be graded"),
        PATCH_INCOMPLETE(true, "The patched copy lacks tests"),
        UNCERTAIN_ZERO(true, "A zero may be wrong"),
        GROUP_DIFFERS(true, "Canvas would give a group one grade"),
        SOURCES_NEEDED(true, "The work must be exported again"),
        NO_COMMIT_IN_TIME(true, "No commit is in time"),
        MARKS_CONFLICT(true, "Marks disagree"),
        MARKS_OUTDATED(true, "Other sources were marked, as before a resubmission"),
        UNMARKED(true, "Not yet marked by hand"),
        UNGRADABLE(false, "Cannot be graded"),
        MISSING(false, "Handed in nothing"),
        EXCUSED(false, "Excused"),
        OLD_WORK(false, "Follows other rules than this term's"),
        CONFLICT(false, "Conflicting uploads"),
        EARLIER_VERSION(false, "Later attempts or commits were not graded"),
        LAPSED(false, "Rows that lapsed with a resubmission"),
        NOT_ON_ROSTER(false, "Not on the roster"),
        OUTDATED_KIT(false, "Packed with an outdated kit"),
        NOT_IN_EXPORT(false, "Not in this export, so graded from an earlier one");

        private final boolean holds;
        private final String heading;

        Kind(boolean holds, String heading) {
            this.holds = holds;
            this.heading = heading;
        }

        /** Whether the student gets no grade, upload or feedback until staff settle it. */
        public boolean holds() {
            return holds;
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
