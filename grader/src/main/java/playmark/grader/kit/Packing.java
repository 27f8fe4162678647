package playmark.grader.kit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import playmark.grader.compile.Classes;
import playmark.grader.compile.CompileError;
import playmark.grader.guard.RefusedUse;
import playmark.grader.guard.Rewriter;
import playmark.grader.guard.TooLargeException;
import playmark.grader.input.FileTree;
import playmark.grader.install.Kit;
import playmark.grader.intake.Intake;
import playmark.grader.intake.Submission;
import playmark.grader.output.AtomicFile;
import playmark.grader.output.Scratch;
import playmark.grader.output.Zip;
import playmark.grader.worker.Build;
import playmark.grader.worker.Workers;

/** Zips a student's sources, then reads and compiles that zip as the TA's grader will. */
public final class Packing {
    private final byte[] zip;
    private final Submission submission;
    private final Build build;
    private final Set<String> leftOut = new TreeSet<>();

    private Packing(byte[] zip, Submission submission, Build build, Submission wholeKit) {
        this.zip = zip;
        this.submission = submission;
        this.build = build;
        leftOut.addAll(wholeKit.main().keySet());
        leftOut.addAll(wholeKit.tests().keySet());
        leftOut.removeAll(submission.main().keySet());
        leftOut.removeAll(submission.tests().keySet());
    }

    public static Packing of(Kit kit, Workers workers) {
        byte[] zip = new Zip()
                .addAll(
                        Kit.SOURCES + "/",
                        FileTree.read(kit.root().resolve(Kit.SOURCES), path -> path.endsWith(".java")))
                .add(Kit.LABEL, Label.of(kit).text())
                .bytes();
        try (Scratch scratch = Scratch.create()) {
            Path file = scratch.folder().resolve("submission.zip");
            AtomicFile.write(file, zip);
            Submission read = Intake.read(file);
            String refusal = read.refusal();
            Build build = refusal != null ? new Build.Failed(refusal) : workers.build(read.main(), read.tests());
            return new Packing(zip, read, build, Intake.read(kit.root()));
        }
    }

    public void writeTo(Path file) {
        AtomicFile.write(file, zip);
    }

    /** What the TA's grader finds in the zip. */
    public Submission submission() {
        return submission;
    }

    public Build build() {
        return build;
    }

    /** What may cost points, though the game can be graded. */
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (build instanceof Build.Built built && !built.tests().succeeded()) {
            warnings.add("These files do not compile, so they would be left out, and their tests earn nothing:\n"
                    + CompileError.describe(built.tests().errors()));
        }
        if (build instanceof Build.Built built) {
            refusedUses(built).stream()
                    .collect(Collectors.groupingBy(RefusedUse::why, LinkedHashMap::new, Collectors.toList()))
                    .forEach((why, uses) -> warnings.add(refusalWarning(why, uses)));
        }
        if (!leftOut.isEmpty()) {
            warnings.add("These are not below src, so they were not packed: " + String.join(", ", leftOut));
        }
        return warnings;
    }

    private static List<RefusedUse> refusedUses(Build.Built built) {
        Map<String, byte[]> tests = built.tests().classes().byName();
        Map<String, byte[]> all = new TreeMap<>(built.main().byName());
        all.putAll(tests);
        try {
            return RefusedUse.in(Rewriter.rewrite(new Classes(all), tests.keySet()));
        } catch (TooLargeException e) {
            // The game has been rewritten once already, so it is a test that is too large.
            return RefusedUse.in(Rewriter.rewrite(built.main()));
        }
    }

    private static String refusalWarning(String why, List<RefusedUse> uses) {
        return "This is not allowed. A scenario or test that reaches it fails; code that is never run costs nothing.\n"
                + uses.stream()
                        .map(use -> "  " + use.place() + ": " + use.what() + "\n")
                        .collect(Collectors.joining())
                + "  " + why;
    }
}
