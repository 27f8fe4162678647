package playmark.grader.authoring.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.install.KitLabelFile;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.base.write.AtomicFileWriter;
import playmark.grader.base.write.TemporaryFolder;
import playmark.grader.base.write.ZipBuilder;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.grading.intake.SubmissionReader;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.grader.sandbox.rewrite.ClassTooLargeToRewriteException;
import playmark.grader.sandbox.rewrite.ForbiddenUse;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

/**
 * A student's sources as a zip, read and compiled as the TA's grader will do it.
 *
 * @param submission what that grader finds in the zip
 * @param leftOut the kit's source files that the zip lacks
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record PackedSubmission(byte[] zip, SubmissionSources submission, BuildOutcome build, Set<String> leftOut) {
    public static PackedSubmission of(UnpackedKit kit, WorkerSet workers) {
        byte[] zip = new ZipBuilder()
                .addAll(
                        UnpackedKit.SOURCES + "/",
                        FileTreeReader.read(kit.root().resolve(UnpackedKit.SOURCES), path -> path.endsWith(".java")))
                .add(UnpackedKit.LABEL, KitLabelFile.of(kit).text())
                .bytes();
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            Path file = scratch.folder().resolve("submission.zip");
            AtomicFileWriter.write(file, zip);
            SubmissionSources read = SubmissionReader.read(file);
            Set<String> leftOut = pathsIn(SubmissionReader.read(kit.root()));
            leftOut.removeAll(pathsIn(read));
            return built(zip, read, leftOut, workers);
        }
    }

    private static PackedSubmission built(byte[] zip, SubmissionSources read, Set<String> leftOut, WorkerSet workers) {
        BuildOutcome build =
                PlayableSolutionBuilder.unlessRefused(read, () -> workers.build(read.main(), read.tests()));
        return Optional.ofNullable(build instanceof BuildOutcome.Failed ? read.fallback() : null)
                .map(mended -> built(zip, mended, leftOut, workers))
                .filter(mended -> mended.build() instanceof BuildOutcome.Built)
                .orElse(new PackedSubmission(zip, read, build, leftOut));
    }

    private static Set<String> pathsIn(SubmissionSources sources) {
        Set<String> paths = new TreeSet<>(sources.main().keySet());
        paths.addAll(sources.tests().keySet());
        return paths;
    }

    /** What may cost points, though the game can be graded. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (build instanceof BuildOutcome.Built built && !built.tests().succeeded()) {
            warnings.add("These files do not compile, so they would be left out, and their tests earn nothing:\n"
                    + CompileError.describe(built.tests().errors()));
        }
        if (build instanceof BuildOutcome.Built built) {
            refusedUses(built).stream()
                    .collect(Collectors.groupingBy(ForbiddenUse::why, LinkedHashMap::new, Collectors.toList()))
                    .forEach((why, uses) -> warnings.add(refusalWarning(why, uses)));
        }
        if (!leftOut.isEmpty()) {
            warnings.add("These are not below src, so they were not packed: " + String.join(", ", leftOut));
        }
        return warnings;
    }

    private static List<ForbiddenUse> refusedUses(BuildOutcome.Built built) {
        Map<String, byte[]> tests = built.tests().classes().byName();
        Map<String, byte[]> all = new TreeMap<>(built.main().byName());
        all.putAll(tests);
        try {
            return ForbiddenUse.in(BytecodeRewriter.rewrite(new CompiledClasses(all), tests.keySet()));
        } catch (ClassTooLargeToRewriteException e) {
            // The game has been rewritten once already, so it is a test that is too large.
            return ForbiddenUse.in(BytecodeRewriter.rewrite(built.main()));
        }
    }

    private static String refusalWarning(String why, List<ForbiddenUse> uses) {
        return "This is not allowed. A scenario or test that reaches it fails; code that is never run costs nothing.\n"
                + uses.stream()
                        .map(use -> "  " + use.place() + ": " + use.what() + "\n")
                        .collect(Collectors.joining())
                + "  " + why;
    }
}
