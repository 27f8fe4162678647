package playmark.grader.grading;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.read.ContentHash;
import playmark.grader.base.trace.Decorations;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.TraceCodec;
import playmark.grader.base.trace.WorkLimits;
import playmark.grader.grading.intake.SubmissionSources;
import playmark.grader.sandbox.compile.CompileError;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.faults.FaultPlanter;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.WorkerSet;

/** Finds out what one submission does, and asks the workers only for what the cache lacks. */
final class CachedWorkerRequests {
    private final SubmissionSources submission;
    private final WorkerSet workers;
    private final WorkerAnswerCache cache;
    private final WorkLimits limits;
    private final String sourcesKey;
    private final String gameKey;
    private Optional<PlayProfile> profileSoFar = Optional.empty();

    CachedWorkerRequests(SubmissionSources submission, WorkerSet workers, WorkerAnswerCache cache, WorkLimits limits) {
        this.submission = submission;
        this.workers = workers;
        this.cache = cache;
        this.limits = limits;

        this.sourcesKey = submission.hash();
        this.gameKey =
                new ContentHash().add(submission.main()).add(limits.toString()).hex();
    }

    BuildOutcome build() {
        return PlayableSolutionBuilder.unlessRefused(
                submission,
                () -> cache.findOrAsk(
                        "build " + sourcesKey,
                        BuildOutcome.class,
                        () -> workers.build(submission.main(), submission.tests())));
    }

    /**
     * A trace depends on the game's code, the limits and the script, and on nothing that a scenario expects.
     *
     * @param profiled those of the entries whose {@link #profile} will be asked for
     */
    Map<String, ReplayTrace> traces(
            BuildOutcome.Built build, List<ScenarioSuite.Entry> entries, List<ScenarioSuite.Entry> profiled) {
        Map<String, ReplayTrace> traces = new HashMap<>();
        entries.forEach(entry -> cache.find(key(entry), byte[].class)
                .ifPresent(packed -> traces.put(entry.id(), TraceCodec.unpack(packed))));
        List<ScenarioSuite.Entry> missing = entries.stream()
                .filter(entry -> !traces.containsKey(entry.id()))
                .toList();
        List<String> ids = missing.stream().map(ScenarioSuite.Entry::id).toList();
        List<Integer> places =
                profiled.stream().map(entry -> ids.indexOf(entry.id())).toList();
        WorkerSet.Replays replays = workers.replayAndProfile(
                build.program(),
                limits,
                missing.stream().map(entry -> entry.scenario().script()).toList(),
                places.contains(-1) ? List.of() : places);
        profileSoFar = replays.profile();
        for (int i = 0; i < missing.size(); i++) {
            traces.put(ids.get(i), replays.traces().get(i));
            cache.add(key(missing.get(i)), TraceCodec.pack(replays.traces().get(i)));
        }
        Map<String, ReplayTrace> inOrder = new LinkedHashMap<>();
        entries.forEach(entry -> inOrder.put(entry.id(), traces.get(entry.id())));
        return inOrder;
    }

    private String key(ScenarioSuite.Entry entry) {
        return "trace " + gameKey + entry.scriptHash();
    }

    List<LoggedReplay> loggedReplays(BuildOutcome.Built build, List<LoggedReplayer.Question> questions) {
        List<LoggedReplayer.Question> missing = questions.stream()
                .filter(question ->
                        cache.find(key(question), LoggedReplay.class).isEmpty())
                .toList();
        List<LoggedReplay> answers = workers.replayWithLog(
                build.program(),
                limits,
                missing.stream().map(LoggedReplayer.Question::request).toList());
        for (int i = 0; i < missing.size(); i++) {
            cache.add(key(missing.get(i)), answers.get(i));
        }
        return questions.stream()
                .map(question -> cache.find(key(question), LoggedReplay.class).orElseThrow())
                .toList();
    }

    private String key(LoggedReplayer.Question question) {
        return "log " + question.ticks() + " " + question.sprite() + " " + key(question.entry());
    }

    PlayProfile profile(BuildOutcome.Built build, RepeatablePlay play) {
        profileSoFar.ifPresent(profile -> cache.add(play.profileKey(submission.main(), limits), profile));
        return play.profile(build.program(), submission.main(), limits, workers, cache);
    }

    /** The tests alone, for their coverage. */
    StudentTestResults tests(BuildOutcome.Built build) {
        return tests(build, "", () -> FaultPlan.NONE);
    }

    StudentTestResults testsWithFaults(BuildOutcome.Built build, RepeatablePlay play, Assignment assignment) {
        int faults = assignment.rubric().goal().faults();
        long seed = assignment.defaults().seed();
        return tests(
                build,
                play.scriptsHash() + " " + faults + " " + seed,
                () -> workers.plant(new FaultPlanter.Order(
                        build.main(),
                        build.program().worldClass(),
                        submission.main(),
                        limits,
                        play.inOrder(),
                        profile(build, play),
                        Decorations.of(assignment.game()),
                        faults,
                        seed)));
    }

    private StudentTestResults tests(BuildOutcome.Built build, String planKey, Supplier<FaultPlan> plan) {
        CompiledClasses classes = build.tests().classes();
        StudentTestResults run = classes.byName().isEmpty()
                ? StudentTestResults.notRun("There are no tests. Put JUnit tests in src/test/java.")
                : cache.findOrAsk(
                        "tests " + sourcesKey + limits + planKey,
                        StudentTestResults.class,
                        () -> workers.test(build.main(), classes, plan.get(), limits));
        List<CompileError> errors = build.tests().errors().stream()
                .filter(error -> !submission.main().containsKey(error.path()))
                .toList();
        boolean noneLeft =
                classes.byName().isEmpty() || (run.ran() && run.tests().isEmpty());
        return noneLeft && !errors.isEmpty()
                ? StudentTestResults.notRun("Your tests do not compile:\n" + CompileError.describe(errors))
                : run;
    }
}
