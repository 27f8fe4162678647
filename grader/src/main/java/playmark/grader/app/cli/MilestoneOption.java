package playmark.grader.app.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.text.ShellQuoting;

/** The option of the commands that can work on one milestone of an assignment. */
final class MilestoneOption {
    @Option(
            names = "--milestone",
            paramLabel = "ID",
            description = "Only the milestone with this id, out of its own maximum.")
    @Nullable
    String id;

    ScenarioSuite narrow(ScenarioSuite suite) {
        return id == null ? suite : suite.forMilestone(id);
    }

    /** What to tell a student who has passed the chosen milestone. A copy that was published for it ends there. */
    String nextStep(Assignment whole) {
        if (id == null) {
            return "";
        }
        return whole.milestones().stream()
                .dropWhile(each -> !each.id().equals(id))
                .skip(1)
                .findFirst()
                .map(next -> "Next milestone: " + next.title() + " (--milestone " + ShellQuoting.of(next.id()) + ").")
                .orElse(
                        whole.collected() == null
                                ? "That is the last milestone. Leave out --milestone to grade everything."
                                : "");
    }
}
