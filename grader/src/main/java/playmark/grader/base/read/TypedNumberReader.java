package playmark.grader.base.read;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type them: with a decimal point or comma, and any dash for a minus. */
public final class TypedNumberReader {
    private static final Pattern NUMBER = Pattern.compile("([+-]?) ?([0-9]{1,9}(?:[.,][0-9]*)?|[.,][0-9]+)");
    private static final Pattern PERHAPS_THOUSANDS = Pattern.compile("[1-9][0-9]{0,2}[.,][0-9]{3}");

    private TypedNumberReader() {}

    /** {@code what} names the value in an error. */
    public static double read(String written, String what, FileLine place) {
        Matcher number = NUMBER.matcher(plain(written));
        if (!number.matches()) {
            throw place.problem(what + " must be a number, such as 2 or 1.5, but is '" + written + "'");
        }
        if (PERHAPS_THOUSANDS.matcher(number.group(2)).matches()) {
            throw place.problem("'" + written
                    + "' is ambiguous, since the mark may separate thousands; write at most two decimals");
        }
        // Adding 0 turns -0 into 0.
        return Double.parseDouble(number.group(1) + number.group(2).replace(',', '.')) + 0.0;
    }

    /** A text with ordinary digits, single ordinary spaces and hyphens for dashes. */
    public static String plain(String written) {
        return Normalizer.normalize(written, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\p{Pd}\u2212]", "-")
                .replaceAll("[\\s\\h]+", " ")
                .strip();
    }
}
