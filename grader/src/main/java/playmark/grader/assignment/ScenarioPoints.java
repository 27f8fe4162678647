package playmark.grader.assignment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import playmark.grader.base.result.PointsMath;
import playmark.grader.base.result.WeightedShares;

/**
 * What scenarios are worth when a milestone, or the whole assignment, is graded.
 *
 * @param points by scenario id
 * @param hiddenPoints the points of the scenarios that a student's copy lacks
 */
public record ScenarioPoints(Map<String, Double> points, double hiddenPoints) {
    /** By milestone id: its scenarios and those of earlier ones, in proportion to their points in the whole. */
    static Map<String, ScenarioPoints> ofMilestones(Assignment assignment, List<ScenarioSuite.Entry> entries) {
        Map<String, ScenarioPoints> milestonePoints = new LinkedHashMap<>();
        for (Milestone milestone : assignment.milestones()) {
            milestonePoints.put(
                    milestone.id(), of(dueBy(milestone, assignment, entries), 0).scaledFor(milestone));
        }
        return milestonePoints;
    }

    static ScenarioPoints of(List<ScenarioSuite.Entry> entries, double hiddenPoints) {
        Map<String, Double> points = new TreeMap<>();
        entries.forEach(entry -> points.put(entry.id(), entry.points()));
        return new ScenarioPoints(points, hiddenPoints);
    }

    static List<ScenarioSuite.Entry> dueBy(
            Milestone milestone, Assignment assignment, List<ScenarioSuite.Entry> entries) {
        int place = assignment.milestones().indexOf(milestone);
        return entries.stream()
                .filter(entry -> assignment.milestoneOf(entry) <= place)
                .toList();
    }

    private ScenarioPoints scaledFor(Milestone milestone) {
        Double most = milestone.points();
        if (most == null) {
            return this;
        }
        List<String> ids = List.copyOf(points.keySet());
        double[] shares = WeightedShares.ofPoints(
                most, points.values().stream().mapToDouble(Double::doubleValue).toArray());
        Map<String, Double> scaled = new TreeMap<>();
        for (int i = 0; i < shares.length; i++) {
            scaled.put(ids.get(i), shares[i]);
        }
        return new ScenarioPoints(scaled, hiddenPoints);
    }

    /** For a copy that has only these scenarios: the others' points become hidden ones. */
    ScenarioPoints keeping(Set<String> ids) {
        Map<String, Double> kept = new TreeMap<>(points);
        kept.keySet().retainAll(ids);
        double lacking = PointsMath.sum(
                List.copyOf(points.entrySet()), each -> ids.contains(each.getKey()) ? 0 : each.getValue());
        return new ScenarioPoints(kept, hiddenPoints + lacking);
    }

    /** The entries with these points. One that is not listed has none. */
    List<ScenarioSuite.Entry> appliedTo(List<ScenarioSuite.Entry> entries) {
        return entries.stream()
                .map(entry -> new ScenarioSuite.Entry(
                        entry.scenario(), entry.rule(), points.getOrDefault(entry.id(), 0.0), entry.scriptHash()))
                .toList();
    }
}
