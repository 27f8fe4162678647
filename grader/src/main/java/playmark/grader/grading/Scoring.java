package playmark.grader.grading;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import playmark.engine.Game;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Rubric;
import playmark.grader.assignment.Suite;
import playmark.grader.design.DesignChecker;
import playmark.grader.judge.Failure;
import playmark.grader.judge.Judge;
import playmark.grader.result.Check;
import playmark.grader.result.Part;
import playmark.grader.result.Points;
import playmark.grader.trace.Trace;
import playmark.grader.unittests.TestRun;
import playmark.grader.unittests.TestScore;
import playmark.grader.worker.Build;

/** Turns what the workers saw into checks. It runs nothing of the student's. */
public final class Scoring {
    private Scoring() {}

    /** Every check of a suite, not run. This fixes the maximum before anything runs. */
    static List<Check> skipped(Suite suite, String why) {
        Assignment assignment = suite.assignment();
        List<Check> checks = new ArrayList<>();
        suite.entries().forEach(entry -> checks.add(check(entry, Check.Status.SKIPPED, why)));
        checks.addAll(
                DesignChecker.skipped(assignment.design(), assignment.rubric().design(), why));
        if (assignment.rubric().tests() > 0) {
            checks.add(TestScore.skipped(assignment.rubric().tests(), why));
        }
        return checks.stream().map(Scoring::rounded).toList();
    }

    public static Check behaviour(Suite.Entry entry, Trace trace) {
        Optional<Failure> failure = Judge.judge(entry.scenario(), trace);
        return failure.map(found -> check(entry, Check.Status.FAILED, found.message()))
                .orElseGet(() -> check(entry, Check.Status.PASSED, ""));
    }

    public static Map<String, Set<String>> drawnBy(Collection<Trace> traces) {
        Map<String, Set<String>> drawnBy = new TreeMap<>();
        for (Trace trace : traces) {
            trace.drawnBy()
                    .forEach((sprite, classes) -> drawnBy.computeIfAbsent(sprite, any -> new TreeSet<>())
                            .addAll(classes));
        }
        return drawnBy;
    }

    public static List<Check> design(Assignment assignment, Build.Built build, Map<String, Set<String>> drawnBy) {
        double points = assignment.rubric().design();
        Map<String, Set<String>> roles = new TreeMap<>(drawnBy);
        assignment.game().sprites().stream().filter(Game.Look::decoration).forEach(look -> roles.remove(look.id()));
        return DesignChecker.check(
                        assignment.design(),
                        points,
                        build.main(),
                        build.program().worldClass(),
                        roles)
                .stream()
                .map(Scoring::rounded)
                .toList();
    }

    public static Check tests(Rubric rubric, TestRun run, List<Check> behaviour) {
        double share = Points.sum(behaviour, Check::score) / Points.sum(behaviour, Check::maxScore);
        return rounded(TestScore.check(run, rubric.tests(), rubric.coverage(), share));
    }

    private static Check check(Suite.Entry entry, Check.Status status, String message) {
        return new Check(
                entry.id(),
                Part.BEHAVIOUR,
                entry.rule().id(),
                entry.scenario().title(),
                entry.scenario().hidden(),
                status,
                status == Check.Status.PASSED ? entry.points() : 0,
                entry.points(),
                message);
    }

    private static Check rounded(Check check) {
        return new Check(
                check.id(),
                check.part(),
                check.rule(),
                check.title(),
                check.hidden(),
                check.status(),
                Points.round(check.score()),
                Points.round(check.maxScore()),
                check.message());
    }
}
