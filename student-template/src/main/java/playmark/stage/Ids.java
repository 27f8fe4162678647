package playmark.stage;

import java.util.Locale;

/** Spells enum constants as files and traces do. */
public final class Ids {
    private Ids() {}

    /** Turns {@code SIMPLE_ZUMI} into {@code simple-zumi}. */
    public static String of(String constantName) {
        return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
