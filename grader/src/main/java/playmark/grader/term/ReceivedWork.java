package playmark.grader.term;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import playmark.grader.gradebook.Worksheet;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Lms;
import playmark.grader.intake.Student;

/**
 * What is known of a class's submissions before any is graded.
 *
 * @param hashes names a submission's sources, if they can be read. It is asked only where the policy needs to know.
 * @param accountedFor whether every file of the export is known to be one of these submissions, and none is lacking
 * @param lmsCells what the LMS's gradebook holds for a student, or nothing
 */
public record ReceivedWork(
        Lms lms,
        List<Handin> handins,
        Function<Handin, Optional<String>> hashes,
        boolean accountedFor,
        @Nullable Worksheet worksheet,
        Function<Student, String> lmsCells) {

    @Nullable
    String hashOf(Handin handin) {
        return hashes.apply(handin).orElse(null);
    }
}
