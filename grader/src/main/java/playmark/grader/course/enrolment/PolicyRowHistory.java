package playmark.grader.course.enrolment;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.VersionedTableFile;
import playmark.grader.base.read.ContentHash;
import playmark.stage.Ids;

/** The sources to which each patch, adjustment, timestamp and typed mark first applied, so that none outlives them. */
public final class PolicyRowHistory {
    private static final VersionedTableFile FILE =
            new VersionedTableFile(1, List.of("kind", "student", "row", "submission"));

    /** A row of the policy that is written with one version of a submission in mind. */
    enum Kind {
        PATCH,
        ADJUSTMENT,
        TIMESTAMP,
        MARK
    }

    private record First(String kind, String student, String submission) {}

    private final Path file;
    /** A row that is gone stays here, since one run without the policy must not make it look new. */
    private final Map<String, First> byKey = new LinkedHashMap<>();

    private boolean grown;

    private PolicyRowHistory(Path file) {
        this.file = file;
    }

    /** Reads the record in a results folder's history, and refuses a damaged one. */
    public static PolicyRowHistory read(Path history) {
        var record = new PolicyRowHistory(history.resolve("rulings.csv"));
        if (Files.exists(record.file)) {
            for (CsvRow row : FILE.read(record.file)) {
                record.byKey.put(row.cell(3), new First(row.cell(1), row.cell(2), row.cell(4)));
            }
        }
        return record;
    }

    /**
     * Whether a row is about these sources: because it names them, or else because it first met them.
     *
     * @param forSubmission the start of the hash that the row names, or empty
     * @param hash of the sources; empty if nothing was handed in, and null if they cannot be read
     * @param cells what the row says. A row that changes is a new row, but one that moves is not.
     */
    boolean isAbout(Kind kind, ClassMember person, String forSubmission, @Nullable String hash, Object... cells) {
        if (hash == null || !forSubmission.isEmpty()) {
            return hash == null || hash.startsWith(forSubmission);
        }
        String id = Ids.of(kind.name());
        String key = new ContentHash()
                .add(id)
                .add(Stream.of(cells).map(String::valueOf).collect(Collectors.joining("\n")))
                .hex();
        First first = byKey.get(key);
        // A time may be written down before its work arrives.
        if (first == null || (kind == Kind.TIMESTAMP && first.submission().isEmpty())) {
            first = new First(id, person.label(), hash);
            byKey.put(key, first);
            grown = true;
        }
        return first.submission().equals(hash);
    }

    /** How a row names some sources. The mark keeps a spreadsheet from taking them for a number. */
    static String nameOf(@Nullable String hash) {
        return hash == null || hash.isEmpty() ? "" : "#" + hash.substring(0, Math.min(hash.length(), 8));
    }

    /** Stores the rows that were met for the first time. */
    public void write() {
        if (grown) {
            FILE.write(
                    file,
                    byKey.entrySet().stream()
                            .map(row -> List.of(
                                    row.getValue().kind(),
                                    row.getValue().student(),
                                    row.getKey(),
                                    row.getValue().submission())));
        }
    }
}
