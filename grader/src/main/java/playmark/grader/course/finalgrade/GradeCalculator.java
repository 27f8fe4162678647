package playmark.grader.course.finalgrade;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import playmark.grader.base.result.HandMark;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.RawResult;
import playmark.grader.base.result.ScoredCheck;
import playmark.grader.course.finalgrade.StudentPolicyTerms.Amount;

/** Applies, in this order: voided checks, the floor, marks by hand, a patch's penalty, lateness, adjustments, and the bounds. */
public final class GradeCalculator {
    private final List<String> steps = new ArrayList<>();
    private final List<PolicyStep> rules = new ArrayList<>();
    private final StudentPolicyTerms terms;
    private final double earned;
    private double score;

    private GradeCalculator(String start, double earned, StudentPolicyTerms terms) {
        this.terms = terms;
        this.earned = earned;
        score = earned;
        steps.add(start);
    }

    /** The grade for a result, which is the patched copy's if the terms have a patch. */
    public static GradeCalculation of(EarnedPoints points, List<HandMark> marks, StudentPolicyTerms terms) {
        RawResult result = points.result();
        if (result.status() == RawResult.Status.GRADER_ERROR) {
            return GradeCalculation.none(null, "no grade, since the grader failed");
        }
        String start = (terms.patch() == null ? "" : "the patched copy ")
                + (result.status() == RawResult.Status.GRADED ? "earned " : "could not be graded: ")
                + PointsMath.text(result.score());
        var sum = new GradeCalculator(start, result.score(), terms);
        sum.restoreVoided(points);
        sum.raiseToFloor(points);
        marks.forEach(mark -> sum.apply(
                new PolicyStep(PolicyStep.Kind.MARK, mark.title(), mark.points(), ""), sum.score + mark.points()));
        sum.chargeForPatch();
        sum.chargeForLateness();
        return sum.finish(PointsMath.round(result.maxScore() + PointsMath.sum(marks, HandMark::max)));
    }

    /** The zero of somebody who handed in nothing, which only an adjustment can raise. */
    public static GradeCalculation ofNothing(double max, StudentPolicyTerms terms) {
        return new GradeCalculator("nothing handed in: 0", 0, terms).finish(max);
    }

    private void restoreVoided(EarnedPoints points) {
        Set<String> voided = terms.voided().keySet();
        for (ScoredCheck check : EarnedPoints.lostAmong(points.result(), voided)) {
            var rule = new PolicyStep(
                    PolicyStep.Kind.VOIDED, check.id(), 0, terms.voided().getOrDefault(check.id(), ""));
            rules.add(rule);
            // Students read the steps, and both a hidden scenario's id and the reason say what it tests.
            add(check.hidden() ? "a hidden check voided" : rule.words(), check.maxScore() - check.score());
        }
        double regained = points.regainedOnTests(points.result(), voided);
        if (regained > 0) {
            add("the tests part, scaled by those points too", regained);
        }
    }

    private void raiseToFloor(EarnedPoints points) {
        RawResult earlier = points.floor();
        double floor =
                earlier == null ? 0 : points.withVoided(earlier, terms.voided().keySet());
        if (score < floor) {
            apply(
                    new PolicyStep(PolicyStep.Kind.FLOOR, "", 0, ""),
                    Math.min(floor, points.result().maxScore()));
        }
    }

    private void chargeForPatch() {
        Amount patch = terms.patch();
        if (patch != null) {
            apply(new PolicyStep(PolicyStep.Kind.PATCH, "", -patch.points(), patch.reason()), score - patch.points());
            bound(score < 0, "not below 0", 0);
        }
    }

    private void chargeForLateness() {
        long days = terms.charged(terms.daysLate());
        if (days < terms.daysLate()) {
            apply(new PolicyStep(PolicyStep.Kind.SLIP, Long.toString(terms.daysLate() - days), 0, ""), score);
        }
        if (terms.lmsTakesPenalty()) {
            steps.add("before any late penalty, which the LMS takes");
        } else if (days > 0 && terms.late().charges()) {
            apply(
                    new PolicyStep(
                            PolicyStep.Kind.LATE,
                            Long.toString(days),
                            -terms.late().percentOff(days),
                            ""),
                    terms.late().scoreAfter(score, days));
        }
    }

    private GradeCalculation finish(double max) {
        for (Amount adjustment : terms.adjustments()) {
            var rule = new PolicyStep(PolicyStep.Kind.ADJUSTMENT, "", adjustment.points(), adjustment.reason());
            apply(rule, score + rule.amount());
        }
        bound(score < 0, "not below 0", 0);
        bound(score > max, "not above the maximum", max);
        return new GradeCalculation(earned, score, List.copyOf(steps), List.copyOf(rules));
    }

    private void add(String words, double points) {
        step(words + " " + PolicyStep.signed(points), score + points);
    }

    private void apply(PolicyStep rule, double to) {
        rules.add(rule);
        step(rule.words(), to);
    }

    private void bound(boolean crossed, String words, double limit) {
        if (crossed) {
            step(words, limit);
        }
    }

    private void step(String words, double to) {
        score = PointsMath.round(to);
        steps.add(words + " = " + PointsMath.text(score));
    }
}
