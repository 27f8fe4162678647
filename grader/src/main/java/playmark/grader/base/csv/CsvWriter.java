package playmark.grader.base.csv;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;

/** Writes rows with commas, so that every cell stays text in a spreadsheet and {@link CsvTable} reads it back. */
public final class CsvWriter {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\n\t]]");

    private CsvWriter() {}

    /** For a program that imports it. */
    public static String of(List<List<String>> rows) {
        return of(rows, -1);
    }

    /** For a program that imports one column's text exactly as it stands. Only staff may have written that column. */
    public static String of(List<List<String>> rows, int verbatimColumn) {
        return of(rows, verbatimColumn, CSVFormat.RFC4180);
    }

    /** For a program that wants every cell in quotes. */
    public static String allQuoted(List<List<String>> rows) {
        return of(
                rows,
                -1,
                CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get());
    }

    private static String of(List<List<String>> rows, int verbatimColumn, CSVFormat format) {
        var text = new StringBuilder();
        for (List<String> row : rows) {
            Object[] cells = IntStream.range(0, row.size())
                    .mapToObj(column -> column == verbatimColumn ? row.get(column) : safe(row.get(column)))
                    .toArray();
            text.append(format.format(cells)).append("\r\n");
        }
        return text.toString();
    }

    /** For a person. Excel needs the byte-order mark to read accents. */
    public static String forSpreadsheet(List<String> header, Stream<List<String>> rows) {
        return "\uFEFF" + of(List.of(header)) + of(rows.toList());
    }

    /** The same, with a row for each item, from each column's name and its cell for an item. */
    public static <T> String forSpreadsheet(Map<String, Function<T, String>> columns, List<T> items) {
        return forSpreadsheet(
                List.copyOf(columns.keySet()),
                items.stream()
                        .map(item -> columns.values().stream()
                                .map(cell -> cell.apply(item))
                                .toList()));
    }

    private static String safe(String cell) {
        return FormulaEscaper.guard(CONTROL.matcher(cell).replaceAll("\uFFFD"));
    }
}
