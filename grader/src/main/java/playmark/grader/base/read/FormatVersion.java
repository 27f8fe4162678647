package playmark.grader.base.read;

/** The version of a stored file. One that names none is of format 1, and one from a later release is never guessed at. */
public final class FormatVersion {
    /** The key, field or column that holds it. */
    public static final String KEY = "format";

    private FormatVersion() {}

    /** Refuses a format, as written at some line of a file, that is later than the newest known. */
    public static void upTo(int newest, String format, String file, int line) {
        if (!format.matches("[1-9][0-9]{0,8}")) {
            throw new InputException(file, line, "'format' must be a whole number from 1, but is '" + format + "'");
        }
        if (Integer.parseInt(format) > newest) {
            throw new InputException(file, line, tooNew(Integer.parseInt(format), newest));
        }
    }

    /** Why a file cannot be read. */
    public static String tooNew(int format, int newest) {
        return "format " + format + " needs a newer Playmark; this one reads format " + newest;
    }
}
