package playmark.grader.base.dates;

import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import playmark.grader.base.read.FileLine;
import playmark.text.Spelling;

/** Time zones by name or by offset. */
public final class TimeZoneReader {
    private static final Pattern OFFSET =
            Pattern.compile("(?i)(?:UTC|GMT)? ?([+-])([0-9]{1,2})(?::?([0-9]{2}))?|Z|UTC|GMT");

    private TimeZoneReader() {}

    public static ZoneId named(String written, FileLine place) {
        String name = written.strip().replace('\u2212', '-');
        List<String> ids = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        return offset(name, place)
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
    static Optional<ZoneOffset> offset(String text, FileLine place) {
        Matcher offset = OFFSET.matcher(text);
        if (!offset.matches()) {
            return Optional.empty();
        }
        if (offset.group(1) == null) {
            return Optional.of(ZoneOffset.UTC);
        }
        int sign = offset.group(1).equals("-") ? -1 : 1;
        int minutes = offset.group(3) == null ? 0 : Integer.parseInt(offset.group(3));
        try {
            return Optional.of(ZoneOffset.ofHoursMinutes(sign * Integer.parseInt(offset.group(2)), sign * minutes));
        } catch (DateTimeException e) {
            throw place.problem("no time zone has the offset " + text);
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
