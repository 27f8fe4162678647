package playmark.grader.course.copies;

/** Two submissions, by their ids, and why they are listed together. */
public record SimilarPair(String first, String second, String evidence) {}
