package playmark.grader.assignment;

/** A date as {@code assignment.yaml} has it. It is kept as text, since its time zone may be in a course's policy. */
public record WrittenDeadline(String text, int line) {}
