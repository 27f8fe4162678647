package playmark.grader.audit;

import java.nio.file.Path;
import java.util.Map;
import playmark.grader.input.InputException;
import playmark.grader.input.TextFile;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.worker.Build;
import playmark.grader.worker.Workers;

/** The model solution, compiled. */
record Reference(Path folder, Map<String, String> sources, Build.Built built) {
    static Reference build(Path folder, Workers workers) {
        Submission submission = Intake.read(folder);
        String refusal = submission.refusal();
        Build build = refusal != null ? new Build.Failed(refusal) : workers.build(submission.main(), Map.of());
        if (build instanceof Build.Built built) {
            return new Reference(folder, submission.main(), built);
        }
        throw new InputException(TextFile.name(folder) + ": " + ((Build.Failed) build).why());
    }

    static String withoutPackage(String binaryName) {
        return binaryName.substring(binaryName.lastIndexOf('.') + 1);
    }

    /** A line of a class, as {@code File.java:line}. */
    String placeOf(String binaryName, int line) {
        return Bytecode.read(built.main(), binaryName).sourceFile + ":" + line;
    }
}
