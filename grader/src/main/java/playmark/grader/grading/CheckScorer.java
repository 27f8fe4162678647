package playmark.grader.grading;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Rubric;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.designrules.DesignChecker;
import playmark.grader.base.profile.PlayProfile;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.base.trace.Decorations;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.grading.judge.ScenarioFailure;
import playmark.grader.grading.judge.ScenarioJudge;
import playmark.grader.sandbox.studenttests.StudentTestResults;
import playmark.grader.sandbox.studenttests.TestsPartScorer;
import playmark.grader.sandbox.worker.BuildOutcome;

/** Turns what the workers saw into checks. It runs nothing of the student's. */
public final class CheckScorer {
    private CheckScorer() {}

    /** Every check of a suite, not run. This fixes the maximum before anything runs. */
    static List<ScoredCheck> skipped(ScenarioSuite suite, String why) {
        Assignment assignment = suite.assignment();
        List<ScoredCheck> checks = new ArrayList<>();
        suite.entries().forEach(entry -> checks.add(check(entry, ScoredCheck.Status.SKIPPED, why)));
        checks.addAll(
                DesignChecker.skipped(assignment.design(), assignment.rubric().design(), why));
        if (assignment.rubric().tests() > 0) {
            checks.add(TestsPartScorer.skipped(
                    assignment.rubric().goal(), assignment.rubric().tests(), why));
        }
        return checks.stream().map(CheckScorer::rounded).toList();
    }

    public static ScoredCheck behaviour(ScenarioSuite.Entry entry, ReplayTrace trace) {
        Optional<ScenarioFailure> failure = ScenarioJudge.judge(entry.scenario(), trace);
        return failure.map(found -> check(entry, ScoredCheck.Status.FAILED, found.message()))
                .orElseGet(() -> check(entry, ScoredCheck.Status.PASSED, ""));
    }

    public static Map<String, Set<String>> drawnBy(Collection<ReplayTrace> traces) {
        Map<String, Set<String>> drawnBy = new TreeMap<>();
        for (ReplayTrace trace : traces) {
            trace.drawnBy()
                    .forEach((sprite, classes) -> drawnBy.computeIfAbsent(sprite, any -> new TreeSet<>())
                            .addAll(classes));
        }
        return drawnBy;
    }

    public static List<ScoredCheck> design(
            Assignment assignment, BuildOutcome.Built build, RepeatablePlay play, PlayProfile profile) {
        double points = assignment.rubric().design();
        Map<String, Set<String>> roles = new TreeMap<>(play.drawnBy());
        roles.keySet().removeAll(Decorations.of(assignment.game()).sprites());
        return DesignChecker.check(
                        assignment.design(),
                        points,
                        build.main(),
                        build.program().worldClass(),
                        roles,
                        play.whole() ? profile : profile.cutShort())
                .stream()
                .map(CheckScorer::rounded)
                .toList();
    }

    /** Hidden scenarios do not scale a score for planted faults, which is thus the same in a student's kit. */
    public static ScoredCheck tests(Rubric rubric, StudentTestResults run, List<ScoredCheck> behaviour) {
        List<ScoredCheck> scale = rubric.goal().plantsFaults()
                ? ScenarioSuite.shown(behaviour, ScoredCheck::hidden, ScoredCheck::maxScore)
                : behaviour;
        double share = PointsMath.sum(scale, ScoredCheck::score) / PointsMath.sum(scale, ScoredCheck::maxScore);
        return rounded(TestsPartScorer.check(run, rubric.tests(), rubric.goal(), share));
    }

    private static ScoredCheck check(ScenarioSuite.Entry entry, ScoredCheck.Status status, String message) {
        return new ScoredCheck(
                entry.id(),
                RubricPart.BEHAVIOUR,
                entry.rule().id(),
                entry.scenario().title(),
                entry.scenario().hidden(),
                status,
                status == ScoredCheck.Status.PASSED ? entry.points() : 0,
                entry.points(),
                message);
    }

    private static ScoredCheck rounded(ScoredCheck check) {
        return new ScoredCheck(
                check.id(),
                check.part(),
                check.rule(),
                check.title(),
                check.hidden(),
                check.status(),
                PointsMath.round(check.score()),
                PointsMath.round(check.maxScore()),
                check.message(),
                check.waitsForSprites());
    }
}
