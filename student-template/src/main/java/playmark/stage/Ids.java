package playmark.stage;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Spells enum constants as files and traces do. */
public final class Ids {
    private Ids() {}

    /** Turns {@code SIMPLE_ZUMI} into {@code simple-zumi}. */
    public static String of(String constantName) {
        return constantName.toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Spells each of some constants. */
    public static List<String> all(Enum<?>... constants) {
        return Arrays.stream(constants).map(constant -> of(constant.name())).toList();
    }
}
