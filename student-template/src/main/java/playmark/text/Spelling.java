package playmark.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds the name that a misspelt one was meant to be. It is our own because the skeleton has no dependencies. */
public final class Spelling {
    private static final int LONGEST_WORD = 60;
    private static final int MOST_LISTED = 30;

    private Spelling() {}

    /** Says, for example, {@code unknown key 'titel'; did you mean 'title'?}, or lists the names if none is near. */
    public static String unknown(String kind, String word, Collection<String> names) {
        String shown = word.length() > LONGEST_WORD ? word.substring(0, LONGEST_WORD) + "..." : word;
        String start = "unknown " + kind + " '" + shown + "'";
        return nearest(shown, names)
                .map(name -> start + "; did you mean '" + name + "'?")
                .orElseGet(() -> names.isEmpty() || names.size() > MOST_LISTED
                        ? start
                        : start + "; expected one of: "
                                + String.join(", ", names.stream().sorted().toList()));
    }

    /** The closest name, if at most half of the letters differ. */
    public static Optional<String> nearest(String word, Collection<String> names) {
        String lower = word.toLowerCase(Locale.ROOT);
        return names.stream()
                .sorted()
                .min(Comparator.comparingInt(name -> distance(lower, name.toLowerCase(Locale.ROOT))))
                .filter(name ->
                        2 * distance(lower, name.toLowerCase(Locale.ROOT)) <= Math.max(word.length(), name.length()));
    }

    /** The closest name and every other that is as close, for when a wrong guess would do harm. */
    public static List<String> allNearest(String word, Collection<String> names) {
        String lower = word.toLowerCase(Locale.ROOT);
        int least = nearest(word, names)
                .map(name -> distance(lower, name.toLowerCase(Locale.ROOT)))
                .orElse(-1);
        return names.stream()
                .filter(name -> distance(lower, name.toLowerCase(Locale.ROOT)) == least)
                .sorted()
                .toList();
    }

    /** A character as a message shows it: in quotes, or by its code if it may not be visible. */
    public static String symbol(int symbol) {
        if (symbol == ' ') {
            return "a space";
        }
        return symbol > ' ' && symbol <= '~' ? "'" + (char) symbol + "'" : String.format(Locale.ROOT, "U+%04X", symbol);
    }

    /** How many letters must be added, dropped or replaced to turn one text into the other. */
    public static int distance(String from, String to) {
        int[] row = new int[to.length() + 1];
        for (int j = 0; j < row.length; j++) {
            row[j] = j;
        }
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 1; j < row.length; j++) {
                int replace = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
