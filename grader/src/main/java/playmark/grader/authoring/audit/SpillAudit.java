package playmark.grader.authoring.audit;

import java.util.List;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.AuditSettings;
import playmark.grader.base.read.TextFileReader;
import playmark.grader.base.result.PointsMath;

/** Holds what mistakes and slips lose outside the rules that they break to the assignment's limits. */
record SpillAudit(Assignment assignment, List<PlayedMistake> mistakes, List<PlayedMistake> slips) {
    AuditReportSection run() {
        AuditSettings.SpillLimits limits = assignment.audit().spill();
        var allowed = new AllowedSurvivors(assignment.requireReference(), "spills");
        claimThoseOver(limits.mistake(), mistakes, allowed);
        claimThoseOver(limits.slip(), slips, allowed);
        double median = median(mistakes);
        String summary = "the median mistake spills " + PointsMath.text(median) + ", the worst " + greatest(mistakes)
                + " and the worst slip " + greatest(slips);
        String tooMuch = TextFileReader.name(assignment.file()) + ":1: the median mistake spills more than its limit";
        return allowed.section("Spill", summary, median > limits.median() ? List.of(tooMuch) : List.of());
    }

    private static void claimThoseOver(double limit, List<PlayedMistake> played, AllowedSurvivors allowed) {
        played.stream()
                .filter(each -> each.spill() > limit)
                .forEach(each -> allowed.claim(
                        each.variant().place(),
                        each.variant().id(),
                        "the limit is " + PointsMath.text(limit) + ", but " + PointsMath.text(each.spill())
                                + " points spill from"));
    }

    private static double median(List<PlayedMistake> played) {
        double[] spills =
                played.stream().mapToDouble(PlayedMistake::spill).sorted().toArray();
        return spills.length == 0 ? 0 : (spills[(spills.length - 1) / 2] + spills[spills.length / 2]) / 2;
    }

    private static String greatest(List<PlayedMistake> played) {
        return PointsMath.text(
                played.stream().mapToDouble(PlayedMistake::spill).max().orElse(0));
    }
}
