package playmark.grader.app.idechecks;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import java.util.function.Function;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.install.UnpackedKit;
import playmark.grader.base.text.TerminalSafeText;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.RepeatableJvmFlags;

/**
 * Gives a check's id the reason that it fails, or nothing if it passes. A kit's tests load this class from the checker's
 * jar by name, so it is reached through the JDK's types alone.
 */
public final class IdeCheckEntryPoint implements Function<String, Optional<String>> {
    private final Function<String, Optional<String>> verdicts;

    /** Checks the classes that Maven or an IDE has compiled in a kit. */
    public IdeCheckEntryPoint(Path kit) {
        ScenarioSuite suite = ScenarioSuite.read(AssignmentFinder.of(new UnpackedKit(kit)));
        BuildOutcome build = BuiltClassReader.build(kit.resolve("target/classes"));
        if (build instanceof BuildOutcome.Failed failed) {
            verdicts = id -> Optional.of(TerminalSafeText.safe(failed.why()));
        } else {
            verdicts = new InProcessCheckRunner(
                    suite, (BuildOutcome.Built) build, BuiltClassReader.sources(kit), isDebugged())::of;
        }
        if (!RepeatableJvmFlags.hasSameHashes()) {
            System.err.println("Playmark: this JVM was not given the argLine in pom.xml. If your game loops over a"
                    + " HashSet or a HashMap, its verdicts here may differ from the grader's.");
        }
    }

    private static boolean isDebugged() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
                .anyMatch(flag -> flag.startsWith("-agentlib:jdwp") || flag.startsWith("-Xrunjdwp"));
    }

    /** Sets what it can of a worker's surroundings, since an IDE may not pass the flags that do. */
    @Override
    public synchronized Optional<String> apply(String id) {
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        try {
            return verdicts.apply(id);
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }
}
