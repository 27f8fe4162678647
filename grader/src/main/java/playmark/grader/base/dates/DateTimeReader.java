package playmark.grader.base.dates;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.TemporalAccessor;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TypedNumberReader;

/**
 * Reads moments, to the second. One that could mean two things is refused.
 *
 * @param zone for a date that names none
 */
public record DateTimeReader(Optional<ZoneId> zone) {
    private static final int LONGEST = 200;
    private static final String EXAMPLE = "write it like 2026-03-08 23:59, with a year of four digits";

    /** A day, a time of day and any zone. */
    private static final Pattern PARTS = Pattern.compile("(?i)(.*?)(?:[ ,]|(?<=[0-9])T)"
            + "([0-9]{1,2}(?=:| ?[AP]\\.?M\\b)(?::[0-9]{2})?(:[0-9]{2})?)(?:(?<=:..:..)[.,][0-9]+)?"
            + "(?: ?([AP])\\.? ?M\\b\\.?)? ?([-+A-Z(].*)?");

    /** For a day whose punctuation is spaces, and whose names have three letters. */
    private static final List<DateTimeFormatter> DAYS = Stream.of(
                    "uuuu M d", "uuuu MMM d", "d MMM uuuu", "MMM d uuuu", "M d uuuu", "d M uuuu")
            .map(day -> format("[EEE ]" + day + "[ EEE]").withResolverStyle(ResolverStyle.STRICT))
            .toList();

    private static final DateTimeFormatter TIME = format("[h[:mm[:ss]]a][H:mm[:ss]]");
    private static final DateTimeFormatter ZONE_ABBREVIATION = format("zzz");

    private static DateTimeFormatter format(String pattern) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern(pattern)
                .toFormatter(Locale.US);
    }

    /** A day alone means its last second, and so does a minute. */
    public Instant deadline(String written, FileLine place) {
        Matcher parts = partsOf(written, place);
        if (parts.matches()) {
            return moment(parts, place).plusSeconds(parts.group(3) == null ? 59 : 0);
        }
        LocalDate next = day(written, written, place).plusDays(1);
        return next.atStartOfDay(ownZone(written, place)).toInstant().minusSeconds(1);
    }

    /** A day alone is an error, since it cannot tell whether work was late. */
    public Instant submitted(String written, FileLine place) {
        Matcher parts = partsOf(written, place);
        if (!parts.matches()) {
            throw place.problem("'" + day(written, written, place) + "' has no time of day; " + EXAMPLE);
        }
        return moment(parts, place);
    }

    /** The same for a time that an LMS wrote, which is only unknown if it cannot be read. */
    public Optional<Instant> ifReadable(String written) {
        return ifReadable(written, this::submitted);
    }

    /** Likewise for a deadline. */
    public Optional<Instant> deadlineIfReadable(String written) {
        return ifReadable(written, this::deadline);
    }

    private static Optional<Instant> ifReadable(String written, BiFunction<String, FileLine, Instant> reader) {
        try {
            return Optional.of(reader.apply(written, new FileLine("", 1)));
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    private static Matcher partsOf(String written, FileLine place) {
        if (written.length() > LONGEST) {
            throw place.problem("'" + written + "' is not a date; " + EXAMPLE);
        }
        return PARTS.matcher(TypedNumberReader.plain(written));
    }

    private Instant moment(Matcher parts, FileLine place) {
        String written = parts.group();
        LocalDateTime local;
        try {
            TemporalAccessor time = TIME.parse(parts.group(2) + (parts.group(4) == null ? "" : parts.group(4) + "M"));
            local = day(parts.group(1), written, place)
                    .plus(time.query(DateTimeFormatter.parsedExcessDays()))
                    .atTime(LocalTime.from(time));
        } catch (DateTimeException e) {
            throw place.problem("'" + written + "' does not exist: there is no such time of day");
        }
        // Java writes a region in brackets after the offset, which says all that is needed.
        String named = Objects.toString(parts.group(5), "").replaceAll("(?<=[0-9Z])\\[[^\\[]*]$|^\\(|\\)$", "");
        if (named.isEmpty() || named.contains("/")) {
            return inZone(
                    local,
                    named.isEmpty() ? ownZone(written, place) : TimeZoneReader.named(named, place),
                    written,
                    place);
        }
        return local.toInstant(TimeZoneReader.offset(named)
                .or(() -> abbreviated(local, named))
                .orElseThrow(() -> place.problem(
                        "'" + written + "' ends in '" + named + "', which is not what the policy's timeZone is"
                                + " called on that day; leave it out, or write an offset such as -08:00")));
    }

    /** The order of day and month is never guessed. */
    private static LocalDate day(String text, String written, FileLine place) {
        String words = TypedNumberReader.plain(text)
                .toUpperCase(Locale.ROOT)
                .replaceAll("(?<=[0-9])(ST|ND|RD|TH)|\\b(AT|OF|THE)\\b|(?<=[A-Z]{3})[A-Z]+", "")
                .replaceAll("[ ,./@-]+", " ")
                .strip();
        SortedSet<LocalDate> readings = new TreeSet<>();
        boolean impossible = false;
        for (DateTimeFormatter spelling : DAYS) {
            try {
                readings.add(LocalDate.parse(words, spelling));
            } catch (DateTimeParseException e) {
                // It has a cause only if the text has this spelling.
                impossible |= e.getCause() != null;
            }
        }
        if (readings.size() > 1) {
            throw place.problem("'" + written + "' is ambiguous: it may be " + readings.first() + " or "
                    + readings.last() + "; write the year first, or the month's name");
        }
        if (readings.isEmpty()) {
            throw place.problem("'" + written
                    + (impossible
                            ? "' does not exist: check its day, month and weekday"
                            : "' is not a date; " + EXAMPLE));
        }
        return readings.first();
    }

    private ZoneId ownZone(String written, FileLine place) {
        return zone.orElseThrow(() ->
                place.problem("'" + written + "' has no time zone; set timeZone in the policy folder's policy.yaml,"
                        + " or write a time with an offset, like 2026-03-08 23:59 -07:00"));
    }

    private static Instant inZone(LocalDateTime local, ZoneId zone, String written, FileLine place) {
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        if (offsets.isEmpty()) {
            throw place.problem(
                    "'" + written + "' does not exist in " + zone + ": a daylight-saving change skips that time");
        }
        if (offsets.size() > 1) {
            throw place.problem(
                    "'" + written + "' happens twice in " + zone + ": a daylight-saving change repeats that time; add "
                            + offsets.get(0) + " for the first, or " + offsets.get(1) + " for the second");
        }
        return local.toInstant(offsets.get(0));
    }

    /** CST and its like name several zones, so only the policy's own zone may be abbreviated. */
    private Optional<ZoneOffset> abbreviated(LocalDateTime local, String name) {
        return zone.flatMap(own -> own.getRules().getValidOffsets(local).stream()
                .filter(offset -> name.equalsIgnoreCase(
                        ZONE_ABBREVIATION.format(local.toInstant(offset).atZone(own))))
                .findFirst());
    }
}
