package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import playmark.grader.app.mark.MarkStore;
import playmark.grader.app.mark.MarkerShare;
import playmark.grader.app.mark.MarkingServer;
import playmark.grader.app.web.LoopbackServer;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.TextFileReader;

@Command(name = "mark", description = "Opens a page on which to mark a graded class by hand.")
final class MarkCommand extends AssignmentSubcommand {
    private static final Pattern SHARE = Pattern.compile("([1-9][0-9]{0,2}) ?/ ?([1-9][0-9]{0,2})");

    @Parameters(paramLabel = "RESULTS", description = "The --out of grade-class.")
    private Path results;

    @Option(
            names = "--marker",
            paramLabel = "NAME",
            description = "Names your file of marks. Default: your login, and a tag for this machine.")
    private @Nullable String marker;

    @Option(
            names = "--section",
            paramLabel = "NAME",
            description = "Marks only this section of the roster. Repeatable.")
    private List<String> sections = new ArrayList<>();

    @Option(names = "--share", paramLabel = "K/N", description = "Marks only the Kth of N even shares, such as 1/3.")
    private String share = "1/1";

    @Option(names = "--anonymous", description = "Shows numbers in place of students' names.")
    private boolean anonymous;

    @Mixin
    private BrowserOptions browser;

    @Override
    public Integer call() {
        Matcher parts = SHARE.matcher(share);
        if (!parts.matches() || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new InputException("--share must be like 1/3, 2/3 or 3/3, but is '" + share + "'");
        }
        var own = new MarkerShare(sections, Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
        try (var marks = MarkStore.open(results, marker);
                LoopbackServer server = MarkingServer.start(marks, own, anonymous, browser.port())) {
            warn("Each change is saved in " + TextFileReader.name(marks.ownFile())
                    + ". Run grade-class again to put the marks in the grades.");
            browser.show(server, this);
        }
        return ExitStatus.DONE;
    }
}
