package playmark.grader.term;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Submission;

/** A patched copy replaces the whole submission, so a file that it lacks costs the student points. */
final class PatchGaps {
    private static final int MOST_NAMED = 5;

    private PatchGaps() {}

    static Optional<String> warning(Ruling patch, Team team, Function<Handin, Submission> read) {
        Submission copy = team.patched();
        if (copy == null) {
            return Optional.empty();
        }
        Submission original;
        try {
            original = read.apply(team.handin());
        } catch (RuntimeException | StackOverflowError reportedWhenGraded) {
            return Optional.empty();
        }
        List<String> kept = names(copy).toList();
        List<String> lost =
                names(original).filter(name -> !kept.contains(name)).sorted().toList();
        if (lost.isEmpty()) {
            return Optional.empty();
        }
        boolean noTests = copy.tests().isEmpty() && !original.tests().isEmpty();
        return Optional.of(patch.place() + ": the patched copy for " + patch.student() + " is graded without "
                + (noTests ? "any tests. It lacks " : "")
                + String.join(", ", lost.subList(0, Math.min(MOST_NAMED, lost.size())))
                + (lost.size() > MOST_NAMED ? " and " + (lost.size() - MOST_NAMED) + " more" : "")
                + ", which the submission has. Patch a copy of the whole submission.");
    }

    /** Without their folders, since a patch may well mend a file's package. */
    private static Stream<String> names(Submission submission) {
        return Stream.concat(submission.main().keySet().stream(), submission.tests().keySet().stream())
                .map(path -> path.substring(path.lastIndexOf('/') + 1));
    }
}
