package playmark.grader.course.finalgrade;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.result.PointsMath;

/**
 * What a student is told beside the arithmetic.
 *
 * @param facts lines on what was graded, when it was due and handed in, and the slip days left
 * @param marks those of the items that are marked so far
 */
public record GradeDetails(List<String> facts, List<HandMark> marks) {
    public static final GradeDetails NONE = new GradeDetails(List.of(), List.of());

    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss zzz", Locale.US);

    /** {@code version} names the attempt or commit, or is empty. */
    public static GradeDetails of(
            String version, FinalGrade.Lateness lateness, StudentPolicyTerms terms, List<HandMark> marks) {
        List<String> facts = new ArrayList<>();
        if (!version.isEmpty()) {
            facts.add("Graded: " + version);
        }
        FinalGrade.Deadlines deadlines = lateness.deadlines();
        Instant submitted = lateness.submitted();
        if (deadlines != null
                && (submitted == null
                        ? lateness.late()
                        : submitted.isAfter(deadlines.usual().toInstant()))) {
            facts.add("Deadline: " + written(deadlines.usual()));
            facts.add("Extension: "
                    + (deadlines.own().isEqual(deadlines.usual()) ? "none" : "until " + written(deadlines.own())));
            facts.add("Handed in: "
                    + (submitted == null
                            ? "late, by the LMS"
                            : written(submitted.atZone(deadlines.usual().getZone()))));
        }
        if (terms.slipDays().budget() > 0) {
            facts.add(terms.slipDays().balanceAfter(terms.daysLate()));
        }
        return new GradeDetails(List.copyOf(facts), marks);
    }

    private static String written(ZonedDateTime time) {
        return TIME.format(time).replaceFirst(" Z$", " UTC");
    }

    /** The points marked by hand as a cell, which is empty if there are none. */
    public String handPoints() {
        return marks.isEmpty() ? "" : PointsMath.text(PointsMath.sum(marks, HandMark::points));
    }
}
