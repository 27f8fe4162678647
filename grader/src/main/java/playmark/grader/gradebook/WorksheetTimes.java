package playmark.grader.gradebook;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads the dates of an English worksheet. Only a month in words is taken, since 3/4 is two different days. */
final class WorksheetTimes {
    private static final DateTimeFormatter FORMAT = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .appendPattern("[EEEE ][d MMMM][MMMM d] uuuu [h:mm a][H:mm]")
            .toFormatter(Locale.ENGLISH)
            .withResolverStyle(ResolverStyle.STRICT);

    private WorksheetTimes() {}

    static @Nullable LocalDateTime parse(String cell) {
        try {
            return LocalDateTime.parse(cell.replaceAll("[,\\h]+", " "), FORMAT);
        } catch (DateTimeParseException unknown) {
            return null;
        }
    }
}
