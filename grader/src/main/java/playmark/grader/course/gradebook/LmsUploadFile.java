package playmark.grader.course.gradebook;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.text.Phrases;

/** A file for an LMS, or none if it cannot be made, and what the TA should know either way. */
final class LmsUploadFile {
    private static final int MOST_NAMED = 5;

    private final List<String> warnings = new ArrayList<>();
    private @Nullable String csv;

    void warn(String warning) {
        warnings.add("Warning: " + warning);
    }

    /** Warns of something that is true of these names, if there are any. */
    void warn(String warning, List<String> names) {
        if (!names.isEmpty()) {
            warn(warning + " (" + names.size() + "): " + String.join("; ", Phrases.firstLines(names, MOST_NAMED)));
        }
    }

    void note(String line) {
        warnings.add(line);
    }

    void scaled(double from, double to) {
        note("The upload's grades are scaled from " + PointsMath.text(from) + " to the LMS's maximum of "
                + PointsMath.text(to) + ".");
    }

    void warnOfGraderErrors(ClassResults results) {
        warn(
                "the upload has no grade for these, since the grader failed on them",
                results.rowsThatAre(RawResult.Status.GRADER_ERROR).stream()
                        .map(GradebookRow::names)
                        .toList());
    }

    void setCsv(String text) {
        csv = text;
    }

    @Nullable
    String csv() {
        return csv;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }
}
