package playmark.grader.award;

import java.util.ArrayList;
import java.util.List;
import playmark.grader.award.Terms.Amount;
import playmark.grader.result.Check;
import playmark.grader.result.Points;
import playmark.grader.result.Result;

/** Applies, in this order: voided checks, a patch's penalty, lateness, adjustments, the bounds, and the floor. */
public final class Arithmetic {
    /** How the rule for a patched copy begins. */
    public static final String PATCH_RULE = "patch penalty";

    private final List<String> steps = new ArrayList<>();
    private final List<String> rules = new ArrayList<>();
    private final Terms terms;
    private final double earned;
    private double score;

    private Arithmetic(String start, double earned, Terms terms) {
        this.terms = terms;
        this.earned = earned;
        score = earned;
        steps.add(start);
    }

    /** The grade for a result, which is the patched copy's if the terms have a patch. */
    public static Working of(Result result, Terms terms) {
        if (result.status() == Result.Status.GRADER_ERROR) {
            return new Working(null, null, List.of("no grade, since the grader failed"), List.of());
        }
        boolean graded = result.status() == Result.Status.GRADED;
        String start = (terms.patch() == null ? "" : "the patched copy ")
                + (graded ? "earned " : "could not be graded: ")
                + Points.text(result.score());
        var sum = new Arithmetic(start, result.score(), terms);
        if (graded) {
            result.checks().forEach(sum::restoreIfVoid);
        }
        sum.chargeForPatch();
        sum.chargeForLateness();
        return sum.finish(result.maxScore());
    }

    /** The grade of somebody who handed in nothing, which only an adjustment or the floor can raise. */
    public static Working ofNothing(double max, Terms terms) {
        return new Arithmetic("nothing handed in: 0", 0, terms).finish(max);
    }

    private void restoreIfVoid(Check check) {
        String reason = terms.voided().get(check.id());
        if (reason != null && check.score() < check.maxScore()) {
            String rule = check.id() + " voided" + because(reason);
            double lost = check.maxScore() - check.score();
            rules.add(rule);
            // Students read the steps, and both a hidden scenario's id and the reason say what it tests.
            step((check.hidden() ? "a hidden check voided" : rule) + " " + signed(lost), score + lost);
        }
    }

    private void chargeForPatch() {
        Amount patch = terms.patch();
        if (patch != null) {
            apply(PATCH_RULE + because(patch.reason()) + " " + signed(-patch.points()), score - patch.points());
            bound(score < 0, "not below 0", 0);
        }
    }

    private void chargeForLateness() {
        long days = terms.daysLate();
        if (days > 0) {
            apply(
                    days + (days == 1 ? " day" : " days") + " late "
                            + signed(-terms.late().percentOff(days)) + "%",
                    terms.late().scoreAfter(score, days));
        }
    }

    private Working finish(double max) {
        for (Amount adjustment : terms.adjustments()) {
            apply(
                    "adjustment" + because(adjustment.reason()) + " " + signed(adjustment.points()),
                    score + Points.round(adjustment.points()));
        }
        bound(score < 0, "not below 0", 0);
        bound(score > max, "not above the maximum", max);
        Double floor = terms.floor();
        if (floor != null && score < floor) {
            apply("not below the grade released earlier", floor);
        }
        return new Working(earned, score, List.copyOf(steps), List.copyOf(rules));
    }

    private void apply(String rule, double to) {
        rules.add(rule);
        step(rule, to);
    }

    private void bound(boolean crossed, String words, double limit) {
        if (crossed) {
            step(words, limit);
        }
    }

    private void step(String words, double to) {
        score = Points.round(to);
        steps.add(words + " = " + Points.text(score));
    }

    private static String signed(double points) {
        return (Points.round(points) > 0 ? "+" : "") + Points.text(points);
    }

    private static String because(String reason) {
        return reason.isBlank() ? "" : " (" + reason.strip().replaceAll("\\s+", " ") + ")";
    }
}
