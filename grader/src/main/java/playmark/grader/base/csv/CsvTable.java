package playmark.grader.base.csv;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A CSV file as a person or a spreadsheet saved it: in any common encoding, split by commas, semicolons or tabs, and
 * perhaps with a {@code sep=} line, a title above the header and empty rows. A file may have up to 16 MB.
 *
 * @param rows those below the header that are not empty; none is wider than the header
 */
public record CsvTable(CsvRow header, List<CsvRow> rows) {
    /** Reads a file whose header is the first row to name one of these columns. */
    public static CsvTable read(Path file, String... columns) {
        return read(
                file,
                "a header with the column " + String.join(" or ", columns),
                line -> named(line, columns).length > 0);
    }

    /** Reads a file whose header is the first row to pass a test. {@code wanted} describes it, for an error. */
    public static CsvTable read(Path file, String wanted, Predicate<CsvRow> isHeader) {
        return CsvTableReader.read(file, wanted, isHeader);
    }

    /** The column with one of these names, whatever its letter case, accents, spacing and punctuation. */
    public OptionalInt find(String... names) {
        int[] found = named(header, names);
        if (found.length > 1) {
            throw header.problem("columns " + (found[0] + 1) + " and " + (found[1] + 1) + " both give '" + names[0]
                    + "'; remove one");
        }
        return Arrays.stream(found).findFirst();
    }

    /** Like {@link #find}, for a column that must be there. */
    public int column(String... names) {
        return find(names).orElseThrow(() -> header.problem("the header has no column '" + names[0] + "'"));
    }

    /** How many columns there are. */
    public int width() {
        return header.width();
    }

    /** Only a text's letters and digits, in lower case and without accents, for comparing what people typed. */
    public static String key(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }

    /**
     * Which of several names another stands for: the same one, or else the only one that differs in no letter or number.
     * So {@code pair1} is {@code Pair 1}, but {@code Group 1.1} is never {@code Group 11}.
     */
    public static Optional<String> meant(String name, Collection<String> names) {
        if (names.contains(name)) {
            return Optional.of(name);
        }
        List<String> alike = names.stream()
                .filter(other ->
                        key(other).equals(key(name)) && numbersIn(other).equals(numbersIn(name)))
                .distinct()
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static String numbersIn(String name) {
        return name.replaceAll("\\P{N}+", " ").strip();
    }

    private static int[] named(CsvRow line, String... names) {
        List<String> keys = Arrays.stream(names).map(CsvTable::key).toList();
        return IntStream.range(0, line.cells().size())
                .filter(column -> keys.contains(key(line.cell(column))))
                .toArray();
    }
}
