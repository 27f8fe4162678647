package playmark.grader.term;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import playmark.grader.award.Grade;
import playmark.grader.input.Format;
import playmark.grader.input.TextFile;
import playmark.grader.output.AtomicFile;
import playmark.grader.report.PlainText;
import playmark.grader.table.Csv;
import playmark.grader.table.Line;
import playmark.grader.table.Table;

/** The sources to which each patch, adjustment and timestamp first applied, so that none outlives them unnoticed. */
public final class RulingsRecord {
    private static final int FORMAT = 1;
    private static final List<String> HEADER = List.of(Format.KEY, "kind", "student", "row", "submission");

    private record First(String kind, String student, String submission) {}

    private final Path file;
    /** A row that is gone stays here, since one run without the policy must not make it look new. */
    private final Map<String, First> byKey = new LinkedHashMap<>();

    private RulingsRecord(Path file) {
        this.file = file;
    }

    /** Reads the record in a results folder's history, and refuses a damaged one. */
    public static RulingsRecord read(Path history) {
        var record = new RulingsRecord(history.resolve("rulings.csv"));
        if (Files.exists(record.file)) {
            Table table = Table.read(record.file, Format.KEY);
            table.rows().forEach(row -> Format.upTo(FORMAT, row.cell(0), TextFile.name(record.file), row.number()));
            if (!table.header().cells().equals(HEADER)) {
                throw table.header().problem("a record of rulings has the header " + String.join(",", HEADER));
            }
            for (Line row : table.rows()) {
                record.byKey.put(row.cell(3), new First(row.cell(1), row.cell(2), row.cell(4)));
            }
        }
        return record;
    }

    /** Records the rows that are new, and returns a warning for each whose submission has changed. */
    public List<String> review(List<Ruling> rulings, List<Grade> grades) {
        Map<String, String> hashes = new HashMap<>();
        grades.forEach(grade -> hashes.put(grade.handin(), grade.stamp().submission()));
        return review(rulings, hashes);
    }

    List<String> review(List<Ruling> rulings, Map<String, String> hashes) {
        int known = byKey.size();
        List<String> warnings = new ArrayList<>();
        for (Ruling ruling : rulings) {
            String now = hashes.getOrDefault(ruling.handin(), "");
            // The grader could not read this one, so a later run must say what the row applies to.
            if (now.isEmpty() && !ruling.handin().isEmpty()) {
                continue;
            }
            First first = byKey.computeIfAbsent(ruling.key(), any -> new First(ruling.kind(), ruling.student(), now));
            if (!now.isEmpty() && !first.submission().equals(now)) {
                warnings.add(PlainText.safe(warning(ruling)));
            }
        }
        if (byKey.size() > known) {
            write();
        }
        return warnings;
    }

    private String warning(Ruling ruling) {
        return "Warning: " + ruling.place() + ": the submission of " + ruling.student() + " has changed since this "
                + ruling.kind() + " first applied"
                + (ruling.isPatch() ? ", and the old patched copy is still graded in its place" : "")
                + ". Remove or update the row. If it still holds, delete its line in " + TextFile.name(file) + ".";
    }

    private void write() {
        Stream<List<String>> rows = byKey.entrySet().stream().map(entry -> {
            First first = entry.getValue();
            return List.of(String.valueOf(FORMAT), first.kind(), first.student(), entry.getKey(), first.submission());
        });
        AtomicFile.write(
                file, Csv.forSpreadsheet(Stream.concat(Stream.of(HEADER), rows).toList()));
    }
}
