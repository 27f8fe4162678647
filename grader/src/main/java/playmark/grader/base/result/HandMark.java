package playmark.grader.base.result;

import java.util.List;

/** The points that staff gave for one item, and what they said of it. */
public record HandMark(String item, String title, double points, double max, List<Remark> remarks) {
    /**
     * A deduction, a comment, or both.
     *
     * @param file the source's path, or empty if it is about the whole work
     * @param code the line as the marker saw it
     */
    public record Remark(String file, int line, String code, String text) {
        /** Such as {@code Player.java:31}, or empty. */
        public String place() {
            return file.isEmpty() ? "" : file.substring(file.lastIndexOf('/') + 1) + ":" + line;
        }
    }

    /** Such as {@code Style: 8 / 10}. */
    public String heading() {
        return title + ": " + PointsMath.outOf(points, max);
    }
}
