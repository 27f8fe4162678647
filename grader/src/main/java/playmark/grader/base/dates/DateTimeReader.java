package playmark.grader.base.dates;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TypedNumberReader;

/**
 * Reads moments, to the second. One that could mean two things is refused.
 *
 * @param zone for a date that names none
 */
public record DateTimeReader(Optional<ZoneId> zone) {
    private static final Pattern WITH_TIME = Pattern.compile("(?i)(?<day>.*?)(?:[ ,]|(?<=[0-9])T)"
            + "(?<hour>[0-9]{1,2})(?=:| ?[AP]\\.?M\\b)(?::(?<minute>[0-9]{2})(?::(?<second>[0-9]{2})(?:[.,][0-9]+)?)?)?"
            + "(?: ?(?<half>[AP])\\.? ?M\\b\\.?)? ?(?<zone>[-+A-Z(].*)?");
    private static final DateTimeFormatter ABBREVIATION = DateTimeFormatter.ofPattern("zzz", Locale.US);

    /** A day alone means its last second, and so does a minute. */
    public Instant deadline(String written, FileLine place) {
        Matcher parts = WITH_TIME.matcher(TypedNumberReader.plain(written));
        return read(written, place, true).plusSeconds(parts.matches() && parts.group("second") == null ? 59 : 0);
    }

    /** A day alone is an error, since it cannot tell whether work was late. */
    public Instant submitted(String written, FileLine place) {
        return read(written, place, false);
    }

    /** A day and a time of day with no zone. Anything else gives nothing, as does a day that is ambiguous. */
    public static Optional<LocalDateTime> onTheClock(String written) {
        Matcher parts = WITH_TIME.matcher(TypedNumberReader.plain(written));
        try {
            return parts.matches() && parts.group("zone") == null
                    ? Optional.of(local(parts, InputException::new))
                    : Optional.empty();
        } catch (InputException unreadable) {
            return Optional.empty();
        }
    }

    private Instant read(String written, FileLine place, boolean dayIsEnough) {
        Function<String, InputException> problem = cause -> place.problem("'" + written + "' " + cause);
        String text = TypedNumberReader.plain(written);
        Matcher parts = WITH_TIME.matcher(text);
        if (!parts.matches()) {
            LocalDate day = CalendarDayReader.read(text, problem);
            if (!dayIsEnough) {
                throw problem.apply("has no time of day; " + CalendarDayReader.EXAMPLE);
            }
            return day.plusDays(1).atStartOfDay(ownZone(problem)).toInstant().minusSeconds(1);
        }
        LocalDateTime local = local(parts, problem);
        if (parts.group("zone") == null) {
            return inZone(local, ownZone(problem), problem);
        }
        // Java writes a region in brackets after the offset, which says all that is needed.
        String named = parts.group("zone").replaceAll("(?<=[0-9Z])\\[[^\\[]*]$|^\\(|\\)$", "");
        if (named.contains("/")) {
            return inZone(local, TimeZoneReader.named(named, place), problem);
        }
        return local.toInstant(TimeZoneReader.offset(named, place)
                .or(() -> abbreviated(local, named))
                .orElseThrow(() -> problem.apply("ends in '" + named + "', which is not what the policy's timeZone is"
                        + " called on that day; leave it out, or write an offset such as -08:00")));
    }

    private static LocalDateTime local(Matcher parts, Function<String, InputException> problem) {
        return CalendarDayReader.read(parts.group("day"), problem)
                .atStartOfDay()
                .plus(sinceMidnight(parts, problem));
    }

    private static Duration sinceMidnight(Matcher parts, Function<String, InputException> problem) {
        int hour = number(parts.group("hour"));
        int minute = number(parts.group("minute"));
        int second = number(parts.group("second"));
        String half = parts.group("half");
        boolean hourExists = half == null ? hour < 24 || (hour == 24 && minute + second == 0) : hour >= 1 && hour <= 12;
        if (!hourExists || minute > 59 || second > 59) {
            throw problem.apply("does not exist: there is no such time of day");
        }
        int hours = half == null ? hour : hour % 12 + (half.equalsIgnoreCase("P") ? 12 : 0);
        return Duration.ofHours(hours).plusMinutes(minute).plusSeconds(second);
    }

    private static int number(@Nullable String digits) {
        return digits == null ? 0 : Integer.parseInt(digits);
    }

    private ZoneId ownZone(Function<String, InputException> problem) {
        return zone.orElseThrow(() -> problem.apply("has no time zone; set timeZone in the policy folder's policy.yaml,"
                + " or write a time with an offset, like 2026-03-08 23:59 -07:00"));
    }

    private static Instant inZone(LocalDateTime local, ZoneId zone, Function<String, InputException> problem) {
        List<ZoneOffset> offsets = zone.getRules().getValidOffsets(local);
        if (offsets.isEmpty()) {
            throw problem.apply("does not exist in " + zone + ": a daylight-saving change skips that time");
        }
        if (offsets.size() > 1) {
            throw problem.apply("happens twice in " + zone + ": a daylight-saving change repeats that time; add "
                    + offsets.get(0) + " for the first, or " + offsets.get(1) + " for the second");
        }
        return local.toInstant(offsets.get(0));
    }

    /** CST and its like name several zones, so only the policy's own zone may be abbreviated. */
    private Optional<ZoneOffset> abbreviated(LocalDateTime local, String name) {
        return zone.flatMap(own -> own.getRules().getValidOffsets(local).stream()
                .filter(offset -> name.equalsIgnoreCase(
                        ABBREVIATION.format(local.toInstant(offset).atZone(own))))
                .findFirst());
    }
}
