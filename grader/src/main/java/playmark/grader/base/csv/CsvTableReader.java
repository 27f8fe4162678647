package playmark.grader.base.csv;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;
import playmark.text.Decoding;

/** Tries each separator on a file, and keeps the one that gives the widest header. */
final class CsvTableReader {
    private static final int LIMIT = 16 << 20;
    private static final String SEPARATORS = ",;\t";
    /** Each takes far more memory than its bytes. */
    private static final int MOST_CELLS = 1_000_000;

    private static final int WIDEST_SPREADSHEET = 16_384;

    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"\n])\"?[,;\t]*(?=\n)");

    private CsvTableReader() {}

    /** The header and the rows below it under one separator, as far as they could be read. */
    private record Attempt(List<CsvRow> lines, @Nullable InputException fault) {
        int width() {
            return lines.isEmpty() ? 0 : lines.get(0).width();
        }
    }

    static CsvTable read(Path file, String wanted, Predicate<CsvRow> isHeader) {
        String name = TextFileReader.name(file);
        String text = text(file);
        Matcher stated = SEPARATOR_LINE.matcher(text);
        boolean isStated = stated.lookingAt();
        String body = isStated ? text.substring(stated.end()) : text;
        Attempt best = (isStated ? stated.group(1) : SEPARATORS)
                .chars()
                .mapToObj(separator -> attempt(name, body, (char) separator, isHeader))
                .max(Comparator.comparingInt(Attempt::width))
                .orElseThrow();
        if (best.lines().isEmpty()) {
            throw new InputException(name, 1, body.isBlank() ? "the file is empty" : "cannot find " + wanted);
        }
        if (best.fault() != null) {
            throw best.fault();
        }
        CsvRow header = best.lines().get(0);
        if (header.cells().stream().anyMatch(cell -> cell.matches("[0-9]+([.,][0-9]+)?"))) {
            throw header.problem("the header is missing: this row has a number where a column's name should be");
        }
        List<CsvRow> rows = List.copyOf(best.lines().subList(1, best.lines().size()));
        for (CsvRow row : rows) {
            if (row.width() > best.width()) {
                throw row.problem("this row has " + row.width() + " cells, but the header has " + best.width()
                        + "; put a value that holds the separator in double quotes");
            }
        }
        return new CsvTable(header, rows);
    }

    private static Attempt attempt(String name, String text, char separator, Predicate<CsvRow> isHeader) {
        CSVFormat format = CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .setTrailingData(false)
                .get();
        List<CsvRow> lines = new ArrayList<>();
        int number = 1;
        try (CSVParser parser = CSVParser.parse(text, format)) {
            for (CSVRecord record : parser) {
                var line = new CsvRow(
                        name,
                        number,
                        record.stream().map(FormulaEscaper::unguard).toList());
                if (line.width() > 0 && (!lines.isEmpty() || isHeader.test(line))) {
                    lines.add(line);
                }
                number = (int) parser.getCurrentLineNumber() + 1;
            }
            return new Attempt(lines, null);
        } catch (IOException | UncheckedIOException e) {
            String cause = "a quoted value is not closed, or has text after its closing quote";
            return new Attempt(lines, new InputException(name, number, cause));
        }
    }

    private static String text(Path file) {
        String text = Decoding.text(TextFileReader.bytes(file, LIMIT));
        if (text.indexOf(0) >= 0) {
            throw new InputException(
                    TextFileReader.name(file) + ": is not text; if it is a spreadsheet, save it as CSV");
        }
        if (text.lines().mapToLong(CsvTableReader::cellsAtMost).sum() > MOST_CELLS) {
            throw new InputException(file, "has more than the limit of 1,000,000 cells");
        }
        return text;
    }

    /** A spreadsheet may save any number of empty rows, which are not kept. */
    private static long cellsAtMost(String line) {
        long separators =
                line.chars().filter(each -> SEPARATORS.indexOf(each) >= 0).count();
        return separators == line.length() && separators < WIDEST_SPREADSHEET ? 0 : separators + 1;
    }
}
