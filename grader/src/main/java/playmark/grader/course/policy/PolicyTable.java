package playmark.grader.course.policy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import playmark.grader.base.csv.CsvRow;
import playmark.grader.base.csv.CsvTable;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.TypedNumberReader;

/** One of a policy's tables. A column goes by several names, the best first, since an LMS's export has many. */
record PolicyTable(CsvTable table) {
    private static final String[] STUDENT = {
        "student",
        "canvas user id",
        "identifier",
        "lms id",
        "email",
        "email address",
        "student email",
        "student id",
        "student number",
        "user id",
        "submission id",
        "student name",
        "full name",
        "name",
        "member",
        "id",
        "account",
        "username",
        "github username"
    };

    /** Reads a table with a row a student. {@code header} is its usual one, for an error. */
    static PolicyTable ofStudents(Path file, String header) {
        return read(file, header, STUDENT);
    }

    /** The header is the first row to name one of these columns, and another: a title has one cell. */
    static PolicyTable read(Path file, String header, String... names) {
        List<String> keys = Arrays.stream(names).map(CsvTable::key).toList();
        return new PolicyTable(CsvTable.read(file, "a header such as " + header, line -> {
            List<String> cells = keysOf(line);
            return cells.size() > 1 && cells.stream().anyMatch(keys::contains);
        }));
    }

    private static List<String> keysOf(CsvRow line) {
        return line.cells().stream()
                .map(CsvTable::key)
                .filter(key -> !key.isEmpty())
                .toList();
    }

    /** Leaves out a repeated header, as when two files were joined. */
    List<CsvRow> rows() {
        List<String> header = keysOf(table.header());
        return table.rows().stream()
                .filter(line -> !keysOf(line).equals(header))
                .toList();
    }

    OptionalInt find(String... names) {
        return Arrays.stream(names)
                .flatMapToInt(name -> table.find(name).stream())
                .findFirst();
    }

    int column(String... names) {
        return find(names).orElseGet(() -> table.column(names[0]));
    }

    int studentColumn() {
        return column(STUDENT);
    }

    OptionalInt reasonColumn() {
        return find("reason", "reasons", "why", "comment", "comments", "note", "notes", "explanation");
    }

    /** The start of the hash of the sources that a row is about, or nothing if it does not say. */
    String forSubmission(CsvRow line) {
        String written = cell(line, find("for_submission"));
        String hash = written.toLowerCase(Locale.ROOT).replaceFirst("^#", "");
        if (!written.isEmpty() && !hash.matches("[0-9a-f]{8,64}")) {
            throw line.problem(
                    "for_submission must be # and at least 8 characters of the gradebook's 'submission', such as #4571fa85, but is '"
                            + written + "'");
        }
        return hash;
    }

    static String student(CsvRow line, int column) {
        return identifier(line, filled(line, column, "student"));
    }

    /** Undoes what Moodle and spreadsheets do to an id, and refuses one whose digits may be lost. */
    static String identifier(CsvRow line, String written) {
        String plain = TypedNumberReader.plain(written);
        String cell = plain.matches("[0-9]+") ? plain : written;
        if (cell.matches("#N/A|#[A-Z/0]+[!?]")) {
            throw line.problem("'" + cell + "' is a spreadsheet's error, not a student");
        }
        if (cell.matches("(?i)[0-9]([.,][0-9]+E\\+?|E\\+)[0-9]+|[0-9]{1,3}([., ][0-9]{3})+")) {
            throw line.problem("a spreadsheet has turned an id into the number '" + cell
                    + "'; format the column as text, and enter the id again");
        }
        return cell.replaceFirst("^=\"(.*)\"$", "$1")
                .replaceFirst("^'?([0-9]+)(?:[.,]00?)?$", "$1")
                .replaceFirst("^" + MoodleWords.PARTICIPANT + " ?([0-9]+)$", "$1");
    }

    static String filled(CsvRow line, int column, String what) {
        if (line.cell(column).isEmpty()) {
            throw line.problem("this row has no " + what);
        }
        return line.cell(column);
    }

    static String cell(CsvRow line, OptionalInt column) {
        return column.isPresent() ? line.cell(column.getAsInt()) : "";
    }

    static FileLine placeOf(CsvRow line) {
        return new FileLine(line.file(), line.number());
    }

    /** What is left of a name when letter case and spacing do not count. */
    static String folded(String name) {
        return TypedNumberReader.plain(name).toLowerCase(Locale.ROOT);
    }

    /** Keeps a student's first row. A later one must have the same value, or it is {@code STUDENT conflict on line N}. */
    static <T> List<T> oncePerStudent(
            List<T> rows,
            Function<T, FileLine> place,
            Function<T, String> student,
            Function<T, ?> value,
            String conflict) {
        Map<String, T> first = new LinkedHashMap<>();
        for (T row : rows) {
            T earlier = first.putIfAbsent(folded(student.apply(row)), row);
            if (earlier != null && !value.apply(earlier).equals(value.apply(row))) {
                throw place.apply(row)
                        .problem("'" + student.apply(row) + "' " + conflict + " on line "
                                + place.apply(earlier).line() + "; keep one of the rows");
            }
        }
        return List.copyOf(first.values());
    }
}
