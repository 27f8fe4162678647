package playmark.grader.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.Suite;
import playmark.grader.compile.Classes;
import playmark.grader.compile.CompileError;
import playmark.grader.input.Digest;
import playmark.grader.intake.Submission;
import playmark.grader.trace.Limits;
import playmark.grader.trace.Probed;
import playmark.grader.trace.Trace;
import playmark.grader.trace.TraceCodec;
import playmark.grader.unittests.TestRun;
import playmark.grader.worker.Build;
import playmark.grader.worker.Workers;

/** Finds out what one submission does, and asks the workers only for what the evidence lacks. */
final class Inquiry {
    private final Submission submission;
    private final Workers workers;
    private final Evidence evidence;
    private final Limits limits;
    private final String sourcesKey;
    private final String gameKey;

    Inquiry(Submission submission, Workers workers, Evidence evidence, Limits limits) {
        this.submission = submission;
        this.workers = workers;
        this.evidence = evidence;
        this.limits = limits;
        this.sourcesKey = submission.hash();
        this.gameKey =
                new Digest().add(submission.main()).add(limits.toString()).hex();
    }

    Build build() {
        String refusal = submission.refusal();
        if (refusal != null) {
            return new Build.Failed(refusal);
        }
        return evidence.findOrAsk(
                "build " + sourcesKey, Build.class, () -> workers.build(submission.main(), submission.tests()));
    }

    /** A trace depends on the game's code, the limits and the script, and on nothing that a scenario expects. */
    Map<String, Trace> traces(Build.Built build, List<Suite.Entry> entries) {
        Map<String, Trace> traces = new HashMap<>();
        List<Suite.Entry> missing = new ArrayList<>();
        for (Suite.Entry entry : entries) {
            evidence.find(key(entry), byte[].class)
                    .ifPresentOrElse(
                            packed -> traces.put(entry.id(), TraceCodec.unpack(packed)), () -> missing.add(entry));
        }
        List<Trace> replayed = workers.replay(
                build.program(),
                limits,
                missing.stream().map(entry -> entry.scenario().script()).toList());
        for (int i = 0; i < missing.size(); i++) {
            traces.put(missing.get(i).id(), replayed.get(i));
            evidence.add(key(missing.get(i)), TraceCodec.pack(replayed.get(i)));
        }
        Map<String, Trace> inOrder = new LinkedHashMap<>();
        entries.forEach(entry -> inOrder.put(entry.id(), traces.get(entry.id())));
        return inOrder;
    }

    private String key(Suite.Entry entry) {
        return "trace " + gameKey + entry.scriptHash();
    }

    List<Probed> probes(Build.Built build, List<Prober.Question> questions) {
        List<Prober.Question> missing = questions.stream()
                .filter(question -> evidence.find(key(question), Probed.class).isEmpty())
                .toList();
        List<Probed> answers = workers.probe(
                build.program(),
                limits,
                missing.stream().map(Prober.Question::probe).toList());
        for (int i = 0; i < missing.size(); i++) {
            evidence.add(key(missing.get(i)), answers.get(i));
        }
        return questions.stream()
                .map(question -> evidence.find(key(question), Probed.class).orElseThrow())
                .toList();
    }

    private String key(Prober.Question question) {
        return "probe " + question.ticks() + " " + question.sprite() + " " + key(question.entry());
    }

    TestRun tests(Build.Built build) {
        Classes classes = build.tests().classes();
        TestRun run = classes.byName().isEmpty()
                ? TestRun.notRun("There are no tests. Put JUnit tests in src/test/java.")
                : evidence.findOrAsk(
                        "tests " + sourcesKey + limits,
                        TestRun.class,
                        () -> workers.test(build.main(), classes, limits));
        List<CompileError> errors = build.tests().errors().stream()
                .filter(error -> !submission.main().containsKey(error.path()))
                .toList();
        boolean noneLeft =
                classes.byName().isEmpty() || (run.ran() && run.tests().isEmpty());
        return noneLeft && !errors.isEmpty()
                ? TestRun.notRun("Your tests do not compile:\n" + CompileError.describe(errors))
                : run;
    }
}
