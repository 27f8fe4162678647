package playmark.grader.compile;

import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/** Compiles students' sources as Java 17. One instance stays warm for many submissions, on one thread. */
public final class SourceCompiler {
    private static final int MOST_ERRORS = 20;
    private static final int LONGEST_QUOTE = 200;
    private static final List<String> OPTIONS = options();
    private static final List<String> TEST_LIBRARIES =
            List.of("org.junit.", "org.mockito.", "org.opentest4j.", "org.apiguardian.", "org.jspecify.");
    private static final Pattern MISSING_FROM_WORLD = Pattern.compile(
            ".* does not override abstract method (\\w+\\(\\)) in playmark\\.\\w+\\.(Game|Arcade)World");

    private final JavaCompiler javac;
    private final JavaFileManager files;

    public SourceCompiler() {
        JavaCompiler found = ToolProvider.getSystemJavaCompiler();
        if (found == null) {
            throw new IllegalStateException("this Java has no compiler: Playmark needs a JDK, 17 or newer, not a JRE");
        }
        javac = found;
        files = new RememberedListings(javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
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
    public Compilation compileMain(Map<String, String> sources) {
        return compile(sources, SourceCompiler::isSkeleton, Classes.NONE);
    }

    /** Compiles tests, which also see the game's classes, JUnit and Mockito. */
    public Compilation compileTests(Map<String, String> sources, Classes main) {
        return compile(
                sources, name -> isSkeleton(name) || TEST_LIBRARIES.stream().anyMatch((name + ".")::startsWith), main);
    }

    private static boolean isSkeleton(String packageName) {
        return packageName.startsWith("playmark.") && !packageName.startsWith("playmark.grader");
    }

    private Compilation compile(Map<String, String> sources, Predicate<String> visiblePackage, Classes given) {
        if (sources.isEmpty()) {
            return new Compilation(Classes.NONE, List.of());
        }
        List<JavaFileObject> units = new ArrayList<>();
        new TreeMap<>(sources).forEach((path, text) -> units.add(new MemoryFiles.Source(path, text)));
        var diagnostics = new DiagnosticCollector<JavaFileObject>();
        var memory = new MemoryFiles(files, visiblePackage, given);
        if (javac.getTask(Writer.nullWriter(), memory, diagnostics, OPTIONS, null, units)
                .call()) {
            return new Compilation(memory.written(), List.of());
        }
        List<String> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .map(SourceCompiler::describe)
                .toList();
        // javac fails without a diagnostic when its own stack or heap runs out.
        return new Compilation(
                Classes.NONE,
                errors.isEmpty()
                        ? List.of("The compiler gave up: the code is too large or too deeply nested.")
                        : errors);
    }

    /** javac's words for a renamed {@code move} suggest making the world abstract, which would be no help. */
    private static String plain(String message) {
        Matcher missing = MISSING_FROM_WORLD.matcher(message);
        return missing.matches()
                ? "your world has no method " + missing.group(1) + ". The game calls init(), move() and cleanUp() by"
                        + " exactly those names, with no parameters. If you renamed it, change it back."
                : message;
    }

    private static String describe(Diagnostic<? extends JavaFileObject> error) {
        String message = "error: " + plain(error.getMessage(Locale.ROOT));
        if (!(error.getSource() instanceof MemoryFiles.Source source) || error.getLineNumber() < 1) {
            return message;
        }
        String line = source.getCharContent(true)
                .toString()
                .lines()
                .skip(error.getLineNumber() - 1)
                .findFirst()
                .orElse("")
                .strip();
        String quote = line.isEmpty() || line.length() > LONGEST_QUOTE ? "" : "\n    " + line;
        return source.getName() + ":" + error.getLineNumber() + ": " + message + quote;
    }
}
