package playmark.grader.course.marks;

/** An entry with its marker, or the file that stands for one, and its id, which is slow to work out. */
public record SignedEntry<T extends MarkEntry>(String marker, T entry, String id) {
    public static <T extends MarkEntry> SignedEntry<T> of(String marker, T entry) {
        return new SignedEntry<>(marker, entry, entry.id());
    }
}
