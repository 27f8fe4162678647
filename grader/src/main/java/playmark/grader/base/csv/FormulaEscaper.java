package playmark.grader.base.csv;

import java.util.regex.Pattern;

/** Keeps a spreadsheet from running a cell as a formula, with a leading apostrophe that reading takes off again. */
final class FormulaEscaper {
    private static final Pattern RISKY = Pattern.compile("'*+\\s*+[=+@-]");
    private static final Pattern HARMLESS = Pattern.compile("-([0-9]+([.,][0-9]+)?)?");

    private FormulaEscaper() {}

    static String guard(String cell) {
        return isRisky(cell) ? "'" + cell : cell;
    }

    static String unguard(String cell) {
        return cell.startsWith("'") && isRisky(cell.substring(1)) ? cell.substring(1) : cell;
    }

    private static boolean isRisky(String cell) {
        return RISKY.matcher(cell).lookingAt() && !HARMLESS.matcher(cell).matches();
    }
}
