package playmark.grader.app.cli;

import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import playmark.grader.authoring.lint.AssignmentLinter;
import playmark.grader.base.read.InputException;
import playmark.grader.base.text.Phrases;
import playmark.grader.sandbox.worker.WorkerSet;

@Command(
        name = "lint",
        description = "Checks level, scenario and assignment files, and plays the scenarios on the reference.")
final class LintCommand extends AssignmentSubcommand {
    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, or a folder to search.")
    private List<Path> paths;

    @Override
    public Integer call() {
        if (chosenAssignment != null) {
            assignment();
        }
        var linter = new AssignmentLinter(chosenAssignment);
        paths.forEach(linter::lint);
        try (WorkerSet workers = new WorkerSet()) {
            linter.playOnReference(workers);
        }
        int problems = linter.problems().size();
        int files = linter.filesChecked();
        if (files + problems == 0) {
            throw new InputException("found no level, scenario or assignment file to check");
        }
        linter.warnings().forEach(this::warn);
        linter.problems().forEach(this::say);
        say(Phrases.count(files, "file") + " checked, "
                + (problems == 0 ? "no problems" : Phrases.count(problems, "problem")));
        return problems == 0 ? ExitStatus.DONE : ExitStatus.FINDINGS;
    }
}
