package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import playmark.grader.assignment.HandoutRule;
import playmark.grader.assignment.ScenarioSuite;

/** Sorts failures into root causes and those that follow from one. */
final class RootCauseGrouper {
    private final ScenarioSuite suite;
    private final List<String> ruleOrder = new ArrayList<>();
    private final List<FailedScenario> placed = new ArrayList<>();
    private final Map<String, Group> groupOf = new HashMap<>();

    /** A root cause, and the failures that are folded under it. */
    record Group(FailedScenario root, List<FailedScenario> followers) {}

    private RootCauseGrouper(ScenarioSuite suite) {
        this.suite = suite;
        suite.assignment().milestones().forEach(milestone -> milestone.rules().forEach(this::addAfterItsNeeds));
        suite.assignment().rules().keySet().forEach(this::addAfterItsNeeds);
    }

    /** The groups in the order in which to mend them. */
    static List<Group> of(ScenarioSuite suite, List<FailedScenario> failures) {
        return new RootCauseGrouper(suite).fold(failures);
    }

    private void addAfterItsNeeds(String id) {
        HandoutRule rule = suite.assignment().rules().get(id);
        if (rule != null && !ruleOrder.contains(id)) {
            rule.needs().forEach(this::addAfterItsNeeds);
            ruleOrder.add(id);
        }
    }

    private List<Group> fold(List<FailedScenario> failures) {
        List<Group> groups = new ArrayList<>();
        for (FailedScenario failed : failures.stream().sorted(readingOrder()).toList()) {
            Group group = causeOf(failed).map(cause -> groupOf.get(cause.id())).orElse(null);
            if (group == null) {
                group = new Group(failed, new ArrayList<>());
                groups.add(group);
            } else {
                group.followers().add(failed);
            }
            groupOf.put(failed.id(), group);
            placed.add(failed);
        }
        return groups;
    }

    /** Of a rule's failures, the one to lead with has a name, can be run at home, and is short. */
    private Comparator<FailedScenario> readingOrder() {
        return Comparator.<FailedScenario>comparingInt(failed -> suite.milestoneOf(failed.entry()))
                .thenComparingInt(this::rank)
                .thenComparing(failed -> failed.mistake() == null)
                .thenComparing(failed -> failed.check().hidden())
                .thenComparingInt(failed -> failed.failure().tick())
                .thenComparing(FailedScenario::id);
    }

    private int rank(FailedScenario failed) {
        int own = 2 * ruleOrder.indexOf(failed.entry().rule().id());
        return needs(failed).mapToInt(need -> 2 * ruleOrder.indexOf(need) + 1).reduce(own, Math::max);
    }

    private static Stream<String> needs(FailedScenario failed) {
        return Stream.concat(failed.prerequisites(), failed.entry().rule().needs().stream());
    }

    /** A crash or a named mistake is a cause in its own right, so it is folded only under its like. */
    private Optional<FailedScenario> causeOf(FailedScenario failed) {
        if (failed.fault().isPresent() || failed.mistake() != null) {
            return first(failed::hasSameCauseAs);
        }
        return needs(failed)
                .flatMap(need -> blame(need, failed).stream())
                .findFirst()
                .or(() -> first(
                        other -> other.entry().rule().equals(failed.entry().rule())));
    }

    /** One slip in a needed rule does not explain everything above it: most of the rule must fail, or the same thing. */
    private Optional<FailedScenario> blame(String need, FailedScenario failed) {
        Predicate<ScenarioSuite.Entry> ofRule = entry -> entry.rule().id().equals(need);
        List<ScenarioSuite.Entry> plain = suite.entries().stream()
                .filter(ofRule)
                .filter(entry -> entry.scenario().needs().isEmpty())
                .toList();
        long failing =
                plain.stream().filter(entry -> groupOf.containsKey(entry.id())).count();
        boolean broken = 2 * failing > plain.size();
        return first(other -> ofRule.test(other.entry())
                && (broken || other.failure().subject().equals(failed.failure().subject())));
    }

    private Optional<FailedScenario> first(Predicate<FailedScenario> wanted) {
        return placed.stream().filter(wanted).findFirst();
    }
}
