package playmark.grader.course.gradebook;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import playmark.grader.base.result.FailureCause;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ResultVersions;
import playmark.grader.base.result.RubricPart;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.export.LmsKind;
import playmark.grader.course.export.StudentIdentity;
import playmark.grader.course.export.SubmissionRef;
import playmark.grader.course.finalgrade.EarnedPoints;
import playmark.grader.course.finalgrade.FinalGrade;
import playmark.grader.course.finalgrade.GradeCalculator;
import playmark.grader.course.finalgrade.GradeDetails;
import playmark.grader.course.finalgrade.SlipDays;
import playmark.grader.course.finalgrade.StudentPolicyTerms;
import playmark.grader.grading.lateness.LatePenaltyRule;

/** Makes up classes for an assignment of four scored checks, worth 100 points, and one piece of advice. */
final class Classes {
    private Classes() {}

    static ClassResults of(LmsKind lms, GradebookRow... rows) {
        return new ClassResults(
                "Project 3",
                "Project 3",
                lms,
                checks(ScoredCheck.Status.SKIPPED, List.of()),
                0,
                Map.of("player", "The player walks.", "spray", "Spray <fades>."),
                List.of(rows),
                List.of(),
                List.of(),
                List.of(),
                "");
    }

    static SubmissionRef handin(String name, String id) {
        return new SubmissionRef(id, List.of(new StudentIdentity(name, id, "", "")), false, null, 0);
    }

    static GradebookRow graded(String name, String id, String... failed) {
        return row(handin(name, id), RawResult.Status.GRADED, "", failed);
    }

    /** One whose only bug is in the player, though it fails the spray's check too. */
    static GradebookRow withPlayerBug(String name, String id, int line, boolean proved, String mistake) {
        List<String> failed = List.of("player/walks", "spray/fades");
        return row(
                handin(name, id),
                new RawResult(
                        "Project 3", RawResult.Status.GRADED, "", List.of(), checks(ScoredCheck.Status.PASSED, failed)),
                new FailureCause("player", failed, 52.5, "Player.java", line, proved, mistake));
    }

    static GradebookRow ungradable(String name, String id) {
        return row(handin(name, id), RawResult.Status.UNGRADABLE, "World.java:3: List<Actor> is not known");
    }

    static GradebookRow graderError(String name, String id) {
        return row(handin(name, id), RawResult.Status.GRADER_ERROR, "The disk is full.");
    }

    static GradebookRow row(SubmissionRef handin, RawResult.Status status, String message, String... failed) {
        ScoredCheck.Status usual =
                status == RawResult.Status.GRADED ? ScoredCheck.Status.PASSED : ScoredCheck.Status.SKIPPED;
        return row(handin, new RawResult("Project 3", status, message, List.of(), checks(usual, List.of(failed))));
    }

    /** With no policy. */
    static GradebookRow row(SubmissionRef handin, RawResult result, FailureCause... causes) {
        Map<RubricPart, Double> parts =
                result.checks().stream().collect(Collectors.toMap(ScoredCheck::part, ScoredCheck::score, Double::sum));
        List<FinalGrade> grades = handin.students().stream()
                .map(student -> new FinalGrade(
                        student,
                        handin.id(),
                        "",
                        FinalGrade.Status.of(result),
                        new ResultVersions("hash", "rev"),
                        parts,
                        result.maxScore(),
                        GradeCalculator.of(
                                EarnedPoints.of(result),
                                List.of(),
                                new StudentPolicyTerms(
                                        Map.of(), null, LatePenaltyRule.NONE, SlipDays.NONE, 0, false, List.of())),
                        new FinalGrade.Lateness(null, handin.late(), null, null),
                        GradeDetails.NONE,
                        List.of()))
                .toList();
        List<LossCause> losses = LossCause.allOf(
                result, List.of(causes), Map.of("slow", "Walks too slowly"), check -> check.maxScore() - check.score());
        return GradebookRow.of(handin, result, check -> false, losses, grades, false);
    }

    private static List<ScoredCheck> checks(ScoredCheck.Status usual, List<String> failed) {
        return List.of(
                check("player/walks", RubricPart.BEHAVIOUR, 40, usual, failed),
                check("player/stops", RubricPart.BEHAVIOUR, 37.5, usual, failed),
                check("spray/fades", RubricPart.BEHAVIOUR, 12.5, usual, failed),
                check("design/private", RubricPart.DESIGN, 10, usual, failed),
                check("advice/short", RubricPart.DESIGN, 0, usual, failed));
    }

    private static ScoredCheck check(
            String id, RubricPart part, double points, ScoredCheck.Status usual, List<String> failed) {
        ScoredCheck.Status status = failed.contains(id) ? ScoredCheck.Status.FAILED : usual;
        double score = status == ScoredCheck.Status.PASSED ? points : 0;
        return new ScoredCheck(
                id, part, id.substring(0, id.indexOf('/')), "About " + id, false, status, score, points, "");
    }
}
