package playmark.grader.course.gradebook;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.text.Phrases;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.policy.LmsColumn;
import playmark.text.Spelling;

/**
 * The column of an LMS's gradebook that an upload fills. An LMS keeps an assignment's maximum whatever a file says, so
 * the grades are scaled to it.
 *
 * @param name as the TA or the assignment gives it
 * @param known what the roster, or the name's own form, says of it
 */
record UploadColumn(String name, Optional<LmsColumn> known, double from, double max) {
    private static final int MOST_NAMED = 6;

    /** Nothing, and a warning, if there can be no upload. */
    static Optional<UploadColumn> of(ClassResults results, LmsUploadOptions uploads, LmsUploadFile upload) {
        String name = uploads.column(results.column());
        List<LmsColumn> listed = uploads.columnsOf(results.lms());
        Optional<LmsColumn> known = listed.isEmpty()
                ? LmsColumn.of(results.lms(), name)
                : uploads.knownColumn(results.lms(), results.column());
        double max = known.map(each -> each.pointsPossible().orElse(results.maxScore()))
                .orElse(results.maxScore());
        if (known.isEmpty() && !listed.isEmpty()) {
            upload.warn("there is no upload, since the gradebook in roster.csv has no single column '" + name + "'. "
                    + advice(name, listed));
            return Optional.empty();
        }
        if (max == 0) {
            upload.warn("there is no upload, since '" + name + "' is out of 0. Give it points in "
                    + results.lms().title() + ", and export the gradebook again.");
            return Optional.empty();
        }
        return Optional.of(new UploadColumn(name, known, results.maxScore(), max));
    }

    private static String advice(String name, List<LmsColumn> listed) {
        Function<LmsColumn, String> spelling =
                LmsColumn.of(listed.get(0).lms(), name).isPresent() ? LmsColumn::heading : LmsColumn::title;
        List<String> nearest =
                Spelling.allNearest(name, listed.stream().map(spelling).toList());
        String options = listed.stream()
                .filter(each -> nearest.contains(spelling.apply(each)))
                .map(each -> "'" + each.heading() + "'")
                .collect(Collectors.joining(" or "));
        return options.isEmpty()
                ? "Give one of its headings to --column: "
                        + Phrases.list(
                                listed.stream()
                                        .map(each -> "'" + each.heading() + "'")
                                        .toList(),
                                MOST_NAMED) + "."
                : "Did you mean --column " + options + "?";
    }

    String heading() {
        return known.map(LmsColumn::heading).orElse(name);
    }

    String cellOf(FinalGrade grade) {
        return PointsMath.text(PointsMath.scaled(grade.score(), from, max));
    }

    /** Gives an upload its text, and says what its grades are out of. */
    void complete(LmsUploadFile upload, String csv, LmsKind lms) {
        upload.setCsv(csv);
        if (max != from) {
            upload.scaled(from, max);
        } else if (known.filter(each -> each.pointsPossible().isPresent()).isEmpty()) {
            upload.note("The upload is out of " + PointsMath.text(max) + ". If '" + name + "' has another maximum in "
                    + lms.title() + ", save " + lms.title()
                    + "'s gradebook export as roster.csv and run again: the grades are then scaled.");
        }
    }
}
