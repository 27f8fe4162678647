package playmark.grader.sandbox.compile;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.install.SkeletonFiles;
import playmark.grader.sandbox.compile.CompileError.Kind;

/**
 * Compiles students' sources as Java 17, passing over imports and annotations that are absent and would do nothing. One
 * instance stays warm for many submissions, on one thread.
 */
public final class SourceCompiler {
    /** Enough that each broken file is heard of at once. */
    private static final int MOST_ERRORS = 2_000;

    /** javac finds wrong types and wrong flow in separate passes, and an error may take two tries to pin on its edit. */
    private static final int MOST_ATTEMPTS = 5;

    private static final List<String> OPTIONS = options();
    private static final List<String> TEST_LIBRARIES =
            List.of("org.junit.", "org.mockito.", "org.opentest4j.", "org.apiguardian.", "org.jspecify.");

    private final JavaCompiler javac;
    private final JavaFileManager files;

    public SourceCompiler() {
        JavaCompiler found = ToolProvider.getSystemJavaCompiler();
        if (found == null) {
            throw new IllegalStateException("this Java has no compiler: Playmark needs a JDK, 17 or newer, not a JRE");
        }
        javac = found;
        files = new PackageListingCache(javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
    }

    private static List<String> options() {
        List<String> options = new ArrayList<>(List.of(
                "-g",
                "-proc:none",
                "-implicit:none",
                "-Xlint:none",
                "-Xmaxerrs",
                Integer.toString(MOST_ERRORS),
                // Plain StringBuilder code links far faster than invokedynamic, and each class is loaded only briefly.
                "-XDstringConcat=inline"));
        if (Runtime.version().feature() > 17) {
            options.addAll(List.of("--release", "17"));
        }
        return List.copyOf(options);
    }

    /** Compiles a game's sources, given by path, against the JDK and the skeleton. */
    public CompilationOutcome compileMain(Map<String, String> sources) {
        return compile(sources, SourceCompiler::isSkeleton, CompiledClasses.NONE);
    }

    /**
     * Compiles tests, which also see the game's classes, JUnit and Mockito. A file that does not compile is left out,
     * with those that need it.
     */
    public CompilationOutcome compileTests(Map<String, String> sources, CompiledClasses main) {
        Map<String, String> left = new TreeMap<>(sources);
        List<CompileError> errors = new ArrayList<>();
        while (true) {
            CompilationOutcome attempt = compile(left, SourceCompiler::isSeenByTests, main);
            errors.addAll(attempt.errors());
            Set<String> broken = new TreeSet<>(
                    attempt.errors().stream().map(CompileError::path).toList());
            broken.retainAll(left.keySet());
            if (broken.isEmpty()) {
                return new CompilationOutcome(attempt.classes(), errors);
            }
            ClassGraph graph = outline(left);
            left.keySet().removeAll(broken);
            for (String path : List.copyOf(left.keySet())) {
                graph.filesNeededBy(path).stream()
                        .filter(broken::contains)
                        .findFirst()
                        .ifPresent(needed -> {
                            errors.add(
                                    CompileError.unplaced(path, Kind.NEEDS_BROKEN_FILE, CompileError.fileName(needed)));
                            left.remove(path);
                        });
            }
        }
    }

    /** Classes with many edits in them, each behind a {@linkplain SwitchedSources switch}, numbered as in the list. */
    public record Switched(List<SmallEdit> edits, CompiledClasses classes) {}

    /** Proposes edits to a game that compiles. Those that would not compile are left out. */
    public Switched compileWithEdits(Map<String, String> sources, EditWish wish) {
        var analysis = new JavacRun(sources, SourceCompiler::isSkeleton, CompiledClasses.NONE);
        List<ParsedSource> parsed = analysis.analyse();
        // Blanking what is inert moves no other character.
        Map<String, String> clean = new TreeMap<>(sources);
        analysis.failed(parsed).forEach(file -> clean.put(file.source().path(), file.withoutInertCode()));
        if (!clean.equals(sources)) {
            return compileWithEdits(clean, wish);
        }
        List<EditSite.Proposal> proposals = new ArrayList<>(EditProposer.propose(parsed, analysis.task, wish));
        for (int attempt = 0; attempt < MOST_ATTEMPTS && !proposals.isEmpty(); attempt++) {
            var switched = new SwitchedSources(sources, proposals);
            var run = new JavacRun(switched.texts(), SourceCompiler::isSkeleton, CompiledClasses.NONE);
            if (run.task.call()) {
                return new Switched(
                        proposals.stream().map(EditSite.Proposal::edit).toList(), run.memory.written());
            }
            for (Diagnostic<?> error : run.errors()) {
                if (error.getSource() instanceof InMemoryFileManager.Source file) {
                    proposals.removeAll(switched.toBlame(file.path(), error.getPosition()));
                }
            }
        }
        return new Switched(List.of(), CompiledClasses.NONE);
    }

    /** Reads which classes use which from sources that need not compile. It has none if they cannot even be parsed. */
    public ClassGraph outline(Map<String, String> sources) {
        try {
            return SourceOutliner.graph(new JavacRun(sources, any -> false, CompiledClasses.NONE).parse());
        } catch (IllegalStateException javacGaveUp) {
            return new ClassGraph(List.of());
        }
    }

    private static boolean isSkeleton(String packageName) {
        return SkeletonFiles.isForAnyGame(packageName.replace('.', '/') + "/");
    }

    private static boolean isSeenByTests(String packageName) {
        return isSkeleton(packageName) || TEST_LIBRARIES.stream().anyMatch((packageName + ".")::startsWith);
    }

    private CompilationOutcome compile(
            Map<String, String> sources, Predicate<String> visiblePackage, CompiledClasses given) {
        if (sources.isEmpty()) {
            return CompilationOutcome.NONE;
        }
        var attempt = new JavacRun(sources, visiblePackage, given);
        if (attempt.task.call()) {
            return new CompilationOutcome(attempt.memory.written(), List.of());
        }
        // javac fails without a diagnostic when its own stack or heap runs out.
        if (attempt.errors().isEmpty()) {
            return new CompilationOutcome(
                    CompiledClasses.NONE, List.of(CompileError.unplaced("", Kind.TOO_COMPLEX, "")));
        }
        // A task that has been called has thrown its trees away.
        var again = new JavacRun(sources, visiblePackage, given);
        List<ParsedSource> parsed;
        try {
            parsed = again.analyse();
        } catch (IllegalStateException javacGaveUp) {
            return inJavacsWords(attempt);
        }
        List<SourceWithErrors> failed = again.failed(parsed);
        Map<String, String> withoutInertCode = new TreeMap<>(sources);
        failed.forEach(file -> withoutInertCode.put(file.source().path(), file.withoutInertCode()));
        if (!withoutInertCode.equals(sources)) {
            return compile(withoutInertCode, visiblePackage, given);
        }
        var classifier = new CompileErrorClassifier(again.task, parsed, visiblePackage);
        List<CompileError> errors = failed.stream()
                .flatMap(file -> classifier.classify(file).stream())
                .toList();
        // A method that is too large is found only as its code is written.
        return errors.isEmpty() ? inJavacsWords(attempt) : new CompilationOutcome(CompiledClasses.NONE, errors);
    }

    private static CompilationOutcome inJavacsWords(JavacRun attempt) {
        return new CompilationOutcome(
                CompiledClasses.NONE,
                attempt.errors().stream()
                        .map(error -> CompileError.at(error, Kind.PLAIN, error.getMessage(Locale.ROOT)))
                        .toList());
    }

    private final class JavacRun {
        private final List<InMemoryFileManager.Source> units = new ArrayList<>();
        private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        private final InMemoryFileManager memory;
        private final JavacTask task;

        JavacRun(Map<String, String> sources, Predicate<String> visiblePackage, CompiledClasses given) {
            new TreeMap<>(sources).forEach((path, text) -> units.add(new InMemoryFileManager.Source(path, text)));
            memory = new InMemoryFileManager(files, visiblePackage, given);
            task = (JavacTask) javac.getTask(Writer.nullWriter(), memory, diagnostics, OPTIONS, null, units);
        }

        List<ParsedSource> parse() {
            SourcePositions positions = Trees.instance(task).getSourcePositions();
            List<ParsedSource> parsed = new ArrayList<>();
            try {
                for (CompilationUnitTree unit : task.parse()) {
                    parsed.add(new ParsedSource(units.get(parsed.size()), unit, positions));
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return parsed;
        }

        /** Parses, and looks up names too if the syntax is sound. */
        List<ParsedSource> analyse() {
            List<ParsedSource> parsed = parse();
            try {
                if (errors().isEmpty()) {
                    task.analyze();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            return parsed;
        }

        List<Diagnostic<?>> errors() {
            return diagnostics.getDiagnostics().stream()
                    .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                    .<Diagnostic<?>>map(diagnostic -> diagnostic)
                    .toList();
        }

        List<SourceWithErrors> failed(List<ParsedSource> parsed) {
            List<Diagnostic<?>> errors = errors();
            return parsed.stream()
                    .map(source -> new SourceWithErrors(
                            source, errors.stream().filter(source::has).toList()))
                    .filter(file -> !file.errors().isEmpty())
                    .toList();
        }
    }
}
