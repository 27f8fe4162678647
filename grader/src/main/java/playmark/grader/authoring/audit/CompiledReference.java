package playmark.grader.authoring.audit;

import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;

/** The model solution, compiled. */
record CompiledReference(Path folder, Map<String, String> sources, BuildOutcome.Built built) {
    static CompiledReference build(Path folder, WorkerSet workers) {
        SubmissionSources submission = SubmissionReader.read(folder);
        return new CompiledReference(
                folder,
                submission.main(),
                PlayableSolutionBuilder.built(workers, TextFileReader.name(folder), submission));
    }

    /** A line of a class, as {@code File.java:line}. */
    String placeOf(String binaryName, int line) {
        return built.main().sourceFileOf(binaryName) + ":" + line;
    }

    RunnableSolution with(String binaryName, byte[] classFile) {
        Map<String, byte[]> classes = new TreeMap<>(built.main().byName());
        classes.put(binaryName, classFile);
        return new RunnableSolution(
                BytecodeRewriter.rewrite(new CompiledClasses(classes)).classes(),
                built.program().worldClass());
    }
}
