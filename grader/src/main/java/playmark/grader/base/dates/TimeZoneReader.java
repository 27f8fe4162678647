package playmark.grader.base.dates;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.TypedNumberReader;
import playmark.text.Spelling;

/** Time zones by name or by offset. */
public final class TimeZoneReader {

    private TimeZoneReader() {}

    public static ZoneId named(String written, FileLine place) {
        String name = TypedNumberReader.plain(written);
        List<String> ids = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        return offset(name)
                .map(ZoneId.class::cast)
                .or(() -> ids.stream()
                        .filter(name.replace(' ', '_')::equalsIgnoreCase)
                        .findFirst()
                        .map(ZoneId::of))
                .orElseThrow(() -> place.problem("unknown time zone '" + name + "'; "
                        + nearest(name, ids)
                                .map(id -> "did you mean '" + id + "'?")
                                .orElse("write a region and a city, such as America/Los_Angeles")));
    }

    /** The offset that a text such as {@code Z}, {@code -08:00} or {@code UTC+1} gives, if it is one. */
    static Optional<ZoneOffset> offset(String text) {
        String padded = text.toUpperCase(Locale.ROOT)
                .replaceFirst("^(UTC|GMT) ?", "")
                .replaceFirst("^([+-])([0-9]:?[0-9]{2})$", "$10$2");
        try {
            return Optional.of(ZoneOffset.of(padded.isEmpty() && !text.isEmpty() ? "Z" : padded));
        } catch (DateTimeException notAnOffset) {
            return Optional.empty();
        }
    }

    private static Optional<String> nearest(String name, List<String> ids) {
        // An abbreviation is a letter away from zones on other continents.
        if (name.matches("[A-Za-z]{0,3}[Tt]")) {
            return Optional.empty();
        }
        String city = "/" + name.substring(name.lastIndexOf('/') + 1).replace(' ', '_');
        return ids.stream()
                .filter(id -> id.toLowerCase(Locale.ROOT).endsWith(city.toLowerCase(Locale.ROOT)))
                .findFirst()
                .or(() -> Spelling.nearest(name, ids));
    }
}
