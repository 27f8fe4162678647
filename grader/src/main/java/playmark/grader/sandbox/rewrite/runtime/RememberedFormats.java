package playmark.grader.sandbox.rewrite.runtime;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers what {@code String.format} gave for plain values. A game formats its status line on every tick, with the same
 * few numbers in most scenarios, and JDK 17 takes longer over that than over the rest of a quiet tick.
 */
public final class RememberedFormats {
    private static final int MOST_TEXTS = 8_192;
    private static final int LONGEST = 120;
    private static final int MOST_VALUES = 12;
    private static final Map<List<Object>, String> TEXTS = new ConcurrentHashMap<>();

    private RememberedFormats() {}

    @ReplacesJdkMethod(String.class)
    public static String format(String pattern, Object[] values) {
        return format(Locale.getDefault(Locale.Category.FORMAT), pattern, values);
    }

    @ReplacesJdkMethod(value = String.class, instance = true)
    public static String formatted(String pattern, Object[] values) {
        return format(pattern, values);
    }

    @ReplacesJdkMethod(String.class)
    @SuppressWarnings({"AnnotateFormatMethod", "UnnecessaryStringConstructor"}) // Each result must be a new object.
    public static String format(@Nullable Locale locale, String pattern, Object @Nullable [] values) {
        if (locale == null || values == null || values.length > MOST_VALUES || !isPlain(pattern)) {
            return String.format(locale, pattern, values);
        }
        List<Object> key = new ArrayList<>(values.length + 2);
        key.add(locale);
        key.add(pattern);
        for (Object value : values) {
            if (!isPlain(value)) {
                return String.format(locale, pattern, values);
            }
            key.add(value);
        }
        String known = TEXTS.get(key);
        if (known != null) {
            return new String(known);
        }
        String text = String.format(locale, pattern, values);
        if (text.length() <= LONGEST) {
            if (TEXTS.size() >= MOST_TEXTS) {
                TEXTS.clear();
            }
            TEXTS.put(key, text);
        }
        return text;
    }

    /** Any other value may change, or may run the student's code as it is formatted. */
    private static boolean isPlain(@Nullable Object value) {
        return value instanceof Integer || (value instanceof String text && text.length() <= LONGEST);
    }
}
