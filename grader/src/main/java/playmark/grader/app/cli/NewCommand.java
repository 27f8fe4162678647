package playmark.grader.app.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.authoring.publish.EditableAssignmentCopy;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.text.Phrases;
import playmark.grader.base.text.ShellQuoting;

@Command(name = "new", description = "Copies an assignment to a folder of your own, to change as you like.")
final class NewCommand extends AssignmentSubcommand {
    @Parameters(paramLabel = "DIR", description = "A folder that is empty or not there yet.")
    private Path folder;

    @Override
    public Integer call() {
        ScenarioSuite copy = EditableAssignmentCopy.write(assignment(), folder);
        say("Copied " + copy.assignment().title() + ", with "
                + Phrases.count(copy.entries().size(), "scenario") + ". Give any command --assignment "
                + ShellQuoting.of(TextFileReader.name(folder)));
        return ExitStatus.DONE;
    }
}
