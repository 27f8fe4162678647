package playmark.grader.cli;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import playmark.grader.assignment.Suite;
import playmark.grader.input.TextFile;
import playmark.grader.publish.EditableCopy;
import playmark.grader.report.ShellWord;

@Command(name = "new", description = "Copies an assignment to a folder of your own, to change as you like.")
final class NewCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = "A folder that is empty or not there yet.")
    private Path folder;

    @Override
    public Integer call() {
        Suite copy = EditableCopy.write(assignment(), folder);
        say("Copied " + copy.assignment().title() + ", with "
                + count(copy.entries().size(), "scenario") + ". Give any command --assignment "
                + ShellWord.of(TextFile.name(folder)));
        return Exit.DONE;
    }
}
