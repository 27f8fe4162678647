package playmark.grader.assignment.designrules;
import playmark.engine.Game.Look;
import playmark.grader.base.profile.PlayProfile;
import java.util.Map;
import playmark.grader.base.profile.CodeLine;
import java.util.Set;
import playmark.grader.base.profile.GameAct;
import playmark.grader.base.bytecode.MemberReference;
import java.util.HashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.HashMap;
import com.tngtech.archunit.core.domain.JavaClass;
import java.util.stream.Stream;
import java.util.function.Predicate;


import playmark.grader.assignment.designrules.MethodInstructions.Body;

/**
 * What each kind of object does is decided in its own classes or their helpers: not in the world, and not in one other
 * class that runs the game in the world's place.
 */
record OwnBehaviourRule(List<Duty> duties) implements DesignRuleKind {
    /** A class that has separate code for the acts of so many families runs the game. */
    private static final int FAMILIES_OF_A_CONTROLLER = 3;

    /** A method of a smaller {@linkplain MethodWork#size size} only does as it is told. */
    private static final int SMALLEST_DECIDING = 2;

    /** The acts that belong to one family of kinds, each with its words. */
    record Duty(List<Look> kinds, Map<GameAct, String> acts) {}

    /** One of the calls that led to an act. */
    private record Call(JavaClass owner, Body body, CodeLine line, int size) {}

    List<Look> sprites() {
        return duties.stream().flatMap(duty -> duty.kinds.stream()).distinct().toList();
    }

    /** A kind that never acted is judged if its classes have code of their own, which a crash may have kept from running. */
    @Override
    public boolean canJudge(ClassesWithRoles solution, Look sprite) {
        boolean acted = duties.stream()
                .filter(duty -> duty.kinds.contains(sprite))
                .anyMatch(duty -> pathsOf(solution, duty.acts.keySet()).findAny().isPresent());
        List<JavaClass> all = solution.drawersOf(sprites());
        return solution.drew(sprite)
                && (acted
                        || solution.drawersOf(List.of(sprite)).stream()
                                .flatMap(drawer -> solution.lineage(drawer).stream())
                                .filter(type -> all.size() == 1 || solution.below(type, all).size() < all.size())
                                .anyMatch(type -> solution.workingMethods(type).findAny().isPresent()));
    }

    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        Set<JavaClass> controllers = controllers(solution);
        List<String> findings = new ArrayList<>();
        for (Duty duty : duties) {
            duty.acts.forEach((act, words) -> mostlyDecidedBy(solution, act, type -> solution.isWorld(type) || controllers.contains(type))
                    .ifPresent(call -> findings.add(DesignWording.name(call.owner) + " decides when and how " + words
                            + "; move that code to the class of the " + DesignWording.labels(duty.kinds) + ", or to a helper of its own "
                            + MethodInstructions.place(call.body.owner().sourceFile, call.line.line()))));
        }
        return findings;
    }

    /** The outsider's call, if outsiders decide an act more often than not. */
    private static Optional<Call> mostlyDecidedBy(ClassesWithRoles solution, GameAct act, Predicate<JavaClass> isOutsider) {
        List<Call> outsiders = new ArrayList<>();
        int lead = 0;
        for (PlayProfile.ActPath path : pathsOf(solution, Set.of(act)).toList()) {
            Optional<Call> outsider = decidingOutsider(callsOf(solution, path), isOutsider);
            outsider.ifPresent(outsiders::add);
            lead += outsider.isPresent() ? path.times() : -path.times();
        }
        return lead > 0 ? outsiders.stream().findFirst() : Optional.empty();
    }

    /**
     * Weighs the nearest code of the object's own against the outsiders' code between that and the act. So the world
     * may offer a small service, and may call on an object to act, but may not do the acting for it.
     */
    private static Optional<Call> decidingOutsider(List<Call> calls, Predicate<JavaClass> isOutsider) {
        Predicate<Call> outside = call -> isOutsider.test(call.owner);
        List<Call> between = calls.stream().takeWhile(outside.or(call -> call.size < SMALLEST_DECIDING)).toList();
        List<Call> outsiders = between.stream().filter(outside).toList();
        int own = calls.stream().skip(between.size()).takeWhile(outside.negate()).mapToInt(Call::size).sum();
        return outsiders.stream().mapToInt(Call::size).sum() > own
                ? outsiders.stream().filter(call -> call.size >= SMALLEST_DECIDING).findFirst()
                : Optional.empty();
    }

    /** Code that all the families share is reached by the same lines for each, and so makes no controller. */
    private Set<JavaClass> controllers(ClassesWithRoles solution) {
        Map<JavaClass, Map<Duty, Set<CodeLine>>> lines = new HashMap<>();
        for (Duty duty : duties) {
            pathsOf(solution, duty.acts.keySet())
                    .flatMap(path -> callsOf(solution, path).stream())
                    .filter(call -> call.size >= SMALLEST_DECIDING)
                    .forEach(call -> lines.computeIfAbsent(call.owner, unused -> new HashMap<>())
                            .computeIfAbsent(duty, unused -> new HashSet<>())
                            .add(call.line));
        }
        lines.values().removeIf(byDuty -> byDuty.values().stream()
                        .filter(own -> own.stream().anyMatch(line -> byDuty.values().stream().filter(any -> any.contains(line)).count() == 1))
                        .count()
                < FAMILIES_OF_A_CONTROLLER);
        return lines.keySet();
    }

    private static Stream<PlayProfile.ActPath> pathsOf(ClassesWithRoles solution, Set<GameAct> acts) {
        return solution.profile().paths().stream().filter(path -> acts.contains(path.act()));
    }

    /** An object's constructors do not decide that it is made. */
    private static List<Call> callsOf(ClassesWithRoles solution, PlayProfile.ActPath path) {
        return path.calls().stream()
                .dropWhile(line -> line.method().equals(MemberReference.CONSTRUCTOR))
                .flatMap(line -> solution.code().find(line.methodKey()).stream()
                        .map(body -> new Call(solution.ownerOf(body), body, line, MethodWork.size(body.method()))))
                .toList();
    }
}
