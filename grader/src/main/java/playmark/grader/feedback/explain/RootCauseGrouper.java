package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import playmark.grader.assignment.HandoutRule;
import playmark.grader.assignment.ScenarioSuite;
import playmark.grader.assignment.designrules.DesignRule;
import playmark.grader.base.result.PointsMath;

/** Puts together the failures that begin in the same way, and chooses the one that shows each group best. */
final class RootCauseGrouper {
    private static final int AT_ONCE = 3;

    /** A failure that goes unnoticed for so many ticks says half as much about its own rule. */
    private static final double HALF_WEIGHT_TICKS = 50;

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
        List<FailedScenario> left = new ArrayList<>(failures);
        while (!left.isEmpty()) {
            FailedScenario lead = leadFirst(left).get(0);
            List<FailedScenario> core = left.stream()
                    .filter(failed -> isDue(failed) == isDue(lead) && failAlike(failed, lead))
                    .toList();
            List<FailedScenario> group = new ArrayList<>();
            left.removeIf(failed -> isDue(failed) == isDue(lead)
                    && (failAlike(failed, lead) || core.stream().anyMatch(first -> followsFrom(failed, first)))
                    && group.add(failed));
            groups.add(group);
        }
        return groups.stream()
                .map(this::leadFirst)
                .sorted(Comparator.<List<FailedScenario>>comparingDouble(group -> -points(group))
                        .thenComparingInt(
                                group -> ruleOrder.indexOf(group.get(0).rule())))
                .toList();
    }

    /** Whether both crash at one line, or else go wrong over the same rule. */
    private static boolean failAlike(FailedScenario one, FailedScenario other) {
        if (one.fault().isPresent() || other.fault().isPresent()) {
            return one.id().equals(other.id())
                    || one.fault()
                            .flatMap(crash -> other.fault().map(crash::isSameCrashAs))
                            .orElse(false);
        }
        return one.brokenRule().equals(other.brokenRule());
    }

    /**
     * Whether a failure first goes wrong in the same thing as another, and is not just what its own rule would show. A
     * scenario that sees at once what it looks for, in a rule that stands apart, may well have found another bug.
     */
    private boolean followsFrom(FailedScenario failed, FailedScenario first) {
        return failed.fault().isEmpty()
                && first.fault().isEmpty()
                && !Collections.disjoint(familiesOf(failed), familiesOf(first))
                && (isOfOrder(failed) || failed.ticksUnnoticed() > AT_ONCE || needs(failed.rule(), first.rule()));
    }

    private boolean needs(String id, String needed) {
        HandoutRule rule = suite.assignment().rules().get(id);
        return rule != null && rule.needs().stream().anyMatch(each -> each.equals(needed) || needs(each, needed));
    }

    private boolean isOfOrder(FailedScenario failed) {
        return suite.assignment().audit().orderRules().contains(failed.rule());
    }

    /** Kinds that share their code go wrong together, and so do the same gauges of two players. */
    private List<String> familiesOf(FailedScenario failed) {
        return failed.sign().subjects().stream()
                .map(subject -> families.getOrDefault(subject, subject))
                .toList();
    }

    static double points(List<FailedScenario> group) {
        return PointsMath.sum(group, failed -> failed.entry().points());
    }

    /**
     * The lead is of the rule that is likeliest to be the broken one: the first, in the order of building, that fails at
     * least half as widely as any other, or that such a rule needs. A rule of exact order has so few scenarios that any bug may fail them all.
     * Of that rule's failures, it can be run at home, and is short.
     */
    List<FailedScenario> leadFirst(List<FailedScenario> group) {

        Map<String, Double> shares = new HashMap<>();
        group.stream()
                .filter(failed -> failed.awaitedRule().isEmpty() && !isOfOrder(failed))
                .forEach(failed -> shares.merge(
                        failed.rule(),
                        1.0
                                / scenariosOfRule.getOrDefault(failed.rule(), 1L)
                                / (1 + failed.ticksUnnoticed() / HALF_WEIGHT_TICKS),
                        Double::sum));
        double widest = shares.values().stream().max(Comparator.naturalOrder()).orElse(0.0);
        List<String> wide = shares.keySet().stream()
                .filter(rule -> shares.getOrDefault(rule, 0.0) >= widest / 2)
                .toList();
        Set<String> likely = shares.keySet().stream()
                .filter(rule -> wide.stream().anyMatch(each -> each.equals(rule) || needs(each, rule)))
                .collect(Collectors.toSet());
        return group.stream()
                .sorted(Comparator.<FailedScenario, Boolean>comparing(failed -> !isDue(failed))
                        .thenComparing(failed -> !likely.contains(failed.rule()))
                        .thenComparingInt(failed -> ruleOrder.indexOf(failed.rule()))
                        .thenComparing(failed -> failed.awaitedRule().isPresent())
                        .thenComparing(failed -> failed.entry().scenario().hidden())
                        .thenComparingInt(failed -> failed.failure().tick())
                        .thenComparing(FailedScenario::id))
                .toList();
    }
}
