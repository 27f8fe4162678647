package playmark.grader.junit;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TimeZone;
import java.util.function.Function;
import java.util.stream.Stream;
import playmark.grader.assignment.Assignments;
import playmark.grader.assignment.Suite;
import playmark.grader.compile.Classes;
import playmark.grader.grading.Scoring;
import playmark.grader.input.InputException;
import playmark.grader.install.Kit;
import playmark.grader.replay.Replayer;
import playmark.grader.report.PlainText;
import playmark.grader.result.Check;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Build;
import playmark.grader.worker.Repeatability;

/**
 * Gives a check's id the reason that it fails, or nothing if it passes. A kit's tests load this class from the checker's
 * jar by name, so it is reached through the JDK's types alone.
 */
public final class ProjectChecks implements Function<String, Optional<String>> {
    private final Suite suite;
    private final Build build;
    private final Map<String, Trace> traces = new HashMap<>();
    private List<Check> design = List.of();

    /** Checks the classes that Maven or an IDE has compiled in a kit. */
    public ProjectChecks(Path kit) {
        suite = Suite.read(Assignments.of(new Kit(kit)));
        build = ProjectClasses.build(kit.resolve("target/classes"));
        if (!Repeatability.hasSameHashes()) {
            System.err.println("Playmark: this JVM was not given the argLine in pom.xml. If your game loops over a"
                    + " HashSet or a HashMap, its verdicts here may differ from the grader's.");
        }
    }

    @Override
    public synchronized Optional<String> apply(String id) {
        if (build instanceof Build.Failed failed) {
            return Optional.of(PlainText.safe(failed.why()));
        }
        Build.Built built = (Build.Built) build;
        Locale locale = Locale.getDefault();
        TimeZone zone = TimeZone.getDefault();
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(TimeZone.getTimeZone("UTC"));
        try {
            Check check = check(id, built);
            return check.status() == Check.Status.PASSED ? Optional.empty() : Optional.of(explain(check));
        } finally {
            Locale.setDefault(locale);
            TimeZone.setDefault(zone);
        }
    }

    private Check check(String id, Build.Built built) {
        for (Suite.Entry entry : suite.entries()) {
            if (entry.id().equals(id)) {
                return Scoring.behaviour(entry, trace(entry, built));
            }
        }
        if (design.isEmpty()) {
            design = Scoring.design(
                    suite.assignment(),
                    built,
                    Scoring.drawnBy(suite.entries().stream().map(entry -> trace(entry, built)).toList()));
        }
        return design.stream()
                .filter(check -> check.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new InputException("The kit has lost " + id + ". update-kit puts it back."));
    }

    private Trace trace(Suite.Entry entry, Build.Built built) {
        return traces.computeIfAbsent(entry.id(), id -> new Replayer(built.program().rewritten(), built.program().worldClass(), suite.assignment().limits())
                .replay(entry.scenario().script()));
    }

    private String explain(Check check) {
        return PlainText.safe(check.message());
    }
}
