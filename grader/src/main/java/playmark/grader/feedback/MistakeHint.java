package playmark.grader.feedback;

/** A mistake of the assignment's catalogue, as a student is told of it. */
public record MistakeHint(String id, String title, String hint) {}
