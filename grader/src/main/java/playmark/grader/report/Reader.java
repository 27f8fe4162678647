package playmark.grader.report;

/**
 * Where a terminal report will be read.
 *
 * @param command grades the same submission again there, when {@code --only} is added to it
 * @param page the path of {@code report.html} from there
 * @param hasHidden whether that command can run hidden scenarios
 * @param onward what to grade after full marks, as a sentence, or empty
 */
public record Reader(String command, String page, boolean hasHidden, boolean colour, String onward) {
    /** A student who is sent the report with its page, and has the kit. */
    public static final Reader AT_HOME = new Reader("./playmark grade .", "report.html", false, false);

    /** One who has nothing to go on to. */
    public Reader(String command, String page, boolean hasHidden, boolean colour) {
        this(command, page, hasHidden, colour, "");
    }

    String again(String check) {
        return command + " --only " + ShellWord.of(check);
    }
}
