package playmark.grader.base.dates;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import playmark.grader.base.read.FileLine;
import playmark.grader.base.read.InputException;

/** Checks a deadline that is written where no policy, and so no time zone, is at hand. */
public final class DeadlineSyntaxCheck {
    private DeadlineSyntaxCheck() {}

    /** Throws unless it can be read in some time zone. It may name its own by an abbreviation, such as PST. */
    public static void check(String written, FileLine place) {
        try {
            new DateTimeReader(Optional.of(ZoneOffset.UTC)).deadline(written, place);
        } catch (InputException bad) {
            if (ZoneId.getAvailableZoneIds().stream().noneMatch(id -> readsIn(ZoneId.of(id), written, place))) {
                throw bad;
            }
        }
    }

    private static boolean readsIn(ZoneId zone, String written, FileLine place) {
        try {
            new DateTimeReader(Optional.of(zone)).deadline(written, place);
            return true;
        } catch (InputException bad) {
            return false;
        }
    }
}
