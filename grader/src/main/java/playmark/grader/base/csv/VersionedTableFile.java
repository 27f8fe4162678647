package playmark.grader.base.csv;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import playmark.grader.base.read.FormatVersion;
import playmark.grader.base.write.AtomicFileWriter;

/** A table that Playmark keeps for itself. Each row starts with its format. */
public record VersionedTableFile(int format, List<String> columns) {

    /** Refuses a file that is damaged, or of a later format. */
    public List<CsvRow> read(Path file) {
        CsvTable table = CsvTable.read(file, FormatVersion.KEY);
        table.rows().forEach(row -> FormatVersion.upTo(format, row.cell(0), row.file(), row.number()));
        List<String> header = startingWith(FormatVersion.KEY, columns);
        if (!table.header().cells().equals(header)) {
            throw table.header().problem("this record must have the header " + String.join(",", header));
        }
        return table.rows();
    }

    public String cell(CsvRow row, String column) {
        return row.cell(1 + columns.indexOf(column));
    }

    public void write(Path file, Stream<List<String>> rows) {
        AtomicFileWriter.write(
                file,
                CsvWriter.forSpreadsheet(
                        startingWith(FormatVersion.KEY, columns),
                        rows.map(row -> startingWith(String.valueOf(format), row))));
    }

    private static List<String> startingWith(String first, List<String> cells) {
        return Stream.concat(Stream.of(first), cells.stream()).toList();
    }
}
