package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import playmark.grader.assignment.HandoutRule;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.designrules.DesignRule;
import playmark.grader.base.result.PointsMath;

/** Puts together the failures that begin in the same way, and chooses the one that shows each group best. */
final class RootCauseGrouper {
    private final ScenarioSuite suite;
    private final int horizon;
    private final List<String> ruleOrder = new ArrayList<>();
    private final Map<String, Long> scenariosOfRule;
    private final Map<String, String> families = new HashMap<>();

    /** Takes the place of the last milestone that is due. */
    RootCauseGrouper(ScenarioSuite suite, int horizon) {
        this.horizon = horizon;
        this.suite = suite;
        suite.assignment().milestones().forEach(milestone -> milestone.rules().forEach(this::addAfterItsNeeds));
        suite.assignment().rules().keySet().forEach(this::addAfterItsNeeds);
        suite.assignment().design().stream()
                .filter(DesignRule::namesAFamily)
                .forEach(rule -> rule.sprites().forEach(look -> families.put(look.id(), rule.id())));
        suite.assignment()
                .game()
                .gauges()
                .forEach(gauge -> families.put(gauge.id(), gauge.id().replaceFirst("-\\d+$", "")));
        scenariosOfRule = suite.entries().stream()
                .collect(Collectors.groupingBy(entry -> entry.rule().id(), Collectors.counting()));
    }

    private void addAfterItsNeeds(String id) {
        HandoutRule rule = suite.assignment().rules().get(id);
        if (rule != null && !ruleOrder.contains(id)) {
            rule.needs().forEach(this::addAfterItsNeeds);
            ruleOrder.add(id);
        }
    }

    boolean isDue(FailedScenario failed) {
        return suite.milestoneOf(failed.entry()) <= horizon;
    }

    /**
     * Each group has its lead first, and the groups with the most points come first. What is not due yet is mostly not
     * written yet, and is kept apart, so that it cannot draw the rest together.
     */
    List<List<FailedScenario>> group(Collection<FailedScenario> failures) {
        List<List<FailedScenario>> groups = new ArrayList<>();
        for (FailedScenario failed : failures) {
            List<FailedScenario> joined = new ArrayList<>(List.of(failed));
            groups.removeIf(group -> isDue(group.get(0)) == isDue(failed)
                    && group.stream().anyMatch(other -> beginAlike(failed, other))
                    && joined.addAll(group));
            groups.add(joined);
        }
        return groups.stream()
                .map(this::leadFirst)
                .sorted(Comparator.<List<FailedScenario>>comparingDouble(group -> -points(group))
                        .thenComparingInt(
                                group -> ruleOrder.indexOf(group.get(0).rule())))
                .toList();
    }

    /** Whether both crash at one line, or else first go wrong in the same thing, or over the same rule. */
    private boolean beginAlike(FailedScenario one, FailedScenario other) {
        if (one.fault().isPresent() || other.fault().isPresent()) {
            return one.fault()
                    .flatMap(crash -> other.fault().map(crash::isSameCrashAs))
                    .orElse(false);
        }
        return one.sign().subjects().stream()
                        .anyMatch(mine -> other.sign().subjects().stream()
                                .anyMatch(theirs -> familyOf(mine).equals(familyOf(theirs))))
                || one.awaitedRule()
                        .orElse(one.rule())
                        .equals(other.awaitedRule().orElse(other.rule()));
    }

    /** Kinds that share their code go wrong together, and so do the same gauges of two players. */
    private String familyOf(String subject) {
        return families.getOrDefault(subject, subject);
    }

    static double points(List<FailedScenario> group) {
        return PointsMath.sum(group, failed -> failed.entry().points());
    }

    /**
     * The lead is of the rule that is likeliest to be the broken one: the first, in the order of building, that fails at
     * least half as widely as any other. A rule of exact order has so few scenarios that any bug may fail them all.
     * Of that rule's failures, it can be run at home, and is short.
     */
    List<FailedScenario> leadFirst(List<FailedScenario> group) {
        List<String> orderRules = suite.assignment().audit().orderRules();
        Map<String, Double> shares = new HashMap<>();
        group.stream()
                .filter(failed -> failed.awaitedRule().isEmpty() && !orderRules.contains(failed.rule()))
                .forEach(failed -> shares.merge(
                        failed.rule(), 1.0 / scenariosOfRule.getOrDefault(failed.rule(), 1L), Double::sum));
        double widest = shares.values().stream().max(Comparator.naturalOrder()).orElse(0.0);
        return group.stream()
                .sorted(Comparator.<FailedScenario, Boolean>comparing(failed -> !isDue(failed))
                        .thenComparing(failed -> shares.getOrDefault(failed.rule(), 0.0) < widest / 2)
                        .thenComparingInt(failed -> ruleOrder.indexOf(failed.rule()))
                        .thenComparing(failed -> failed.awaitedRule().isPresent())
                        .thenComparing(failed -> failed.entry().scenario().hidden())
                        .thenComparingInt(failed -> failed.failure().tick())
                        .thenComparing(FailedScenario::id))
                .toList();
    }
}
