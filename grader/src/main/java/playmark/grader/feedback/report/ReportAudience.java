package playmark.grader.feedback.report;

import playmark.grader.base.text.ShellQuoting;

/**
 * Where a terminal report will be read.
 *
 * @param command grades the same submission again there, when {@code --only} is added to it
 * @param page the path of {@code report.html} from there
 * @param hasHidden whether that command can run hidden scenarios
 * @param onward what to grade after full marks, as a sentence, or empty
 */
public record ReportAudience(String command, String page, boolean hasHidden, boolean colour, String onward) {
    /** A student who is sent the report with its page, and has the kit. */
    public static final ReportAudience AT_HOME = new ReportAudience("./playmark grade .", "report.html", false, false);

    /** One who has nothing to go on to. */
    public ReportAudience(String command, String page, boolean hasHidden, boolean colour) {
        this(command, page, hasHidden, colour, "");
    }

    String again(String check) {
        return command + " --only " + ShellQuoting.of(check);
    }
}
