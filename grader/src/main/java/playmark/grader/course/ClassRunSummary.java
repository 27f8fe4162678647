package playmark.grader.course;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import playmark.grader.course.gradebook.ClassResults;

/**
 * What a finished run has to tell the TA.
 *
 * @param reused how many submissions needed nothing compiled or replayed
 * @param moved a line for each grade that differs from the last finished run's
 * @param wantedTimes the rows of timestamps.csv that would settle a hold, if any would
 * @param advice what to upload, and what to look at first
 */
public record ClassRunSummary(
        ClassResults results, int reused, List<String> moved, Optional<Path> wantedTimes, List<String> advice) {}
