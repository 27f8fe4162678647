package playmark.grader.policy;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Optional;
import playmark.grader.input.InputException;

/** Checks a deadline that is written where no policy, and so no time zone, is at hand. */
public final class Deadlines {
    private Deadlines() {}

    /** Throws unless it can be read in some time zone. It may name its own by an abbreviation, such as PST. */
    public static void check(String written, Place place) {
        try {
            new Dates(Optional.of(ZoneOffset.UTC)).deadline(written, place);
        } catch (InputException bad) {
            if (ZoneId.getAvailableZoneIds().stream().noneMatch(id -> readsIn(ZoneId.of(id), written, place))) {
                throw bad;
            }
        }
    }

    private static boolean readsIn(ZoneId zone, String written, Place place) {
        try {
            new Dates(Optional.of(zone)).deadline(written, place);
            return true;
        } catch (InputException bad) {
            return false;
        }
    }
}
