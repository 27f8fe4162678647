package playmark.grader.base.csv;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;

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
        var text = new StringBuilder();
        for (List<String> row : rows) {
            Object[] cells = IntStream.range(0, row.size())
                    .mapToObj(column -> column == verbatimColumn ? row.get(column) : safe(row.get(column)))
                    .toArray();
            text.append(CSVFormat.RFC4180.format(cells)).append("\r\n");
        }
        return text.toString();
    }

    /** For a person. Excel needs the byte-order mark to read accents. */
    public static String forSpreadsheet(List<List<String>> rows) {
        return "\uFEFF" + of(rows);
    }

    private static String safe(String cell) {
        return FormulaEscaper.guard(CONTROL.matcher(cell).replaceAll("\uFFFD"));
    }
}
