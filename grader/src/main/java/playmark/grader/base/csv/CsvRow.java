package playmark.grader.base.csv;

import java.util.List;
import java.util.regex.Pattern;
import playmark.grader.base.read.InputException;

/**
 * A row of a table that knows its place.
 *
 * @param number the line of the file on which the row starts, counted from 1
 */
public record CsvRow(String file, int number, List<String> cells) {
    private static final Pattern SPACE = Pattern.compile("[\\h\\u200B&&[^ ]]");

    /** A cell without the space around it. It is empty if the row ends sooner. */
    public String cell(int column) {
        return column < cells.size()
                ? SPACE.matcher(cells.get(column)).replaceAll(" ").strip()
                : "";
    }

    /** An exception to throw for a fault in this row. */
    public InputException problem(String cause) {
        return new InputException(file, number, cause);
    }

    /** How many cells there are up to the last that holds something. */
    int width() {
        int width = cells.size();
        while (width > 0 && cell(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }
}
