package playmark.grader.grading;

import java.nio.file.Path;
import java.util.Map;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.worker.Build;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;

/** Builds a solution for a command that plays it rather than grades it. */
public final class Solutions {
    private Solutions() {}

    /** Builds the game in a folder or an archive, and throws the reason if there is none to play. */
    public static Program build(Workers workers, Path path) {
        return build(workers, TextFile.name(path), Intake.read(path));
    }

    public static Program build(Workers workers, String name, Submission submission) {
        String refusal = submission.refusal();
        if (refusal != null) {
            throw new InputException(name + ": " + refusal);
        }
        return build(workers, name, submission.main());
    }

    /** Builds source texts, given by path. */
    public static Program build(Workers workers, String name, Map<String, String> sources) {
        Build build = workers.build(sources, Map.of());
        if (build instanceof Build.Failed failed) {
            throw new InputException(name + ": " + failed.why());
        }
        return ((Build.Built) build).program();
    }
}
