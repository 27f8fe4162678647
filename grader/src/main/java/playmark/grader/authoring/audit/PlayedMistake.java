package playmark.grader.authoring.audit;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.variants.ReferenceVariant;
import playmark.grader.base.result.PointsMath;

/**
 * A known mistake or a slip in a figure, and what it lost.
 *
 * @param broken the rules whose wording it contradicts
 */
record PlayedMistake(ReferenceVariant variant, Set<String> broken, List<ScenarioSuite.Entry> failed) {
    double cost() {
        return PointsMath.sum(failed, ScenarioSuite.Entry::points);
    }

    /** The failed scenarios of rules that it does not break. */
    List<ScenarioSuite.Entry> spilt() {
        return failed.stream()
                .filter(entry -> !broken.contains(entry.rule().id()))
                .toList();
    }

    double spill() {
        return PointsMath.sum(spilt(), ScenarioSuite.Entry::points);
    }

    String describe() {
        String where = spilt().stream().map(ScenarioSuite.Entry::id).collect(Collectors.joining(", "));
        return variant.id() + " " + ScenarioTrial.cost(failed) + ", and spills " + PointsMath.text(spill())
                + (where.isEmpty() ? "" : ": " + where);
    }
}
