package playmark.grader.term;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import playmark.grader.gradebook.Listed;
import playmark.grader.intake.Handin;
import playmark.grader.intake.Student;

/** One human being, however many lists name them. */
final class Person {
    private final boolean enrolled;
    private final List<Handin> uploads = new ArrayList<>();
    private Student student;
    private @Nullable Listed listed;

    Person(Student student, boolean enrolled) {
        this.student = student;
        this.enrolled = enrolled;
    }

    Student student() {
        return student;
    }

    boolean isEnrolled() {
        return enrolled;
    }

    /** The submissions that the export gives as theirs. */
    List<Handin> uploads() {
        return uploads;
    }

    /** Their row of Moodle's worksheet. */
    Optional<Listed> listed() {
        return Optional.ofNullable(listed);
    }

    void setListed(@Nullable Listed row) {
        listed = row;
    }

    /**
     * Takes in what the LMS says of them. Its id wins, since grades go back by it.
     *
     * @param itsName whether its spelling of the name wins too
     */
    void learn(Student known, boolean itsName) {
        student = new Student(
                itsName ? either(known.name(), student.name()) : either(student.name(), known.name()),
                either(known.lmsId(), student.lmsId()),
                either(student.studentNumber(), known.studentNumber()),
                either(student.email(), known.email()));
    }

    /** Such as {@code Student A (3143)}. */
    String label() {
        String id = either(
                student.lmsId(),
                either(
                        student.email(),
                        uploads.isEmpty()
                                ? student.studentNumber()
                                : uploads.get(0).id()));
        return id.isEmpty() ? student.name() : student.name() + " (" + id + ")";
    }

    private static String either(String first, String second) {
        return first.isBlank() ? second : first;
    }
}
