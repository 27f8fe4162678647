package playmark.grader.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import playmark.grader.assignment.Suite;

/** The option of the commands that can work on one milestone of an assignment. */
final class MilestoneOption {
    @Option(
            names = "--milestone",
            paramLabel = "ID",
            description = "Only this milestone, such as part-1, out of its own maximum.")
    @Nullable
    String id;

    Suite narrow(Suite suite) {
        return id == null ? suite : suite.forMilestone(id);
    }
}
