package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import playmark.engine.Game.Look;
import playmark.grader.base.profile.GameAct;

/**
 * What each kind of object does is decided in its own classes or their helpers: not in the world, and not in one other
 * class that runs the game in the world's place.
 */
record OwnBehaviourRule(List<Duty> duties) implements DesignRuleKind {

    /** The acts that belong to one family of kinds, each with its words. */
    record Duty(List<Look> kinds, Map<GameAct, String> acts) {}

    List<Look> sprites() {
        return duties.stream().flatMap(duty -> duty.kinds.stream()).distinct().toList();
    }

    /** A kind that never acted is judged if its classes have code of their own, which a crash may have kept from running. */
    @Override
    public boolean canJudge(ClassesWithRoles solution, Look sprite) {
        boolean acted = duties.stream()
                .filter(duty -> duty.kinds.contains(sprite))
                .anyMatch(duty ->
                        solution.profile().paths().stream().anyMatch(path -> duty.acts.containsKey(path.act())));
        List<JavaClass> all = solution.drawersOf(sprites());
        return solution.drew(sprite)
                && (acted
                        || solution.drawersOf(List.of(sprite)).stream()
                                .flatMap(drawer -> solution.lineage(drawer).stream())
                                .filter(type -> all.size() == 1
                                        || solution.below(type, all).size() < all.size())
                                .anyMatch(type ->
                                        solution.workingMethods(type).findAny().isPresent()));
    }

    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        var deciders = new ActDeciderFinder(
                solution, duties.stream().map(duty -> duty.acts.keySet()).toList());
        List<String> findings = new ArrayList<>();
        for (Duty duty : duties) {
            duty.acts.forEach((act, words) -> deciders.outsiderDeciding(act)
                    .ifPresent(call -> findings.add(DesignWording.name(call.owner()) + " decides when and how " + words
                            + "; move that code to the class of the " + DesignWording.labels(duty.kinds)
                            + ", or to a helper of its own "
                            + call.place())));
        }
        return findings;
    }
}
