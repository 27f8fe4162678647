package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import playmark.grader.assignment.designrules.MethodInstructions.Body;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.base.profile.GameAct;
import playmark.grader.base.profile.PlayProfile;

/**
 * Says who decides an act, from the calls that led to it. An outsider is the world, or a class that has separate code for
 * the acts of several families.
 */
final class ActDeciderFinder {
    private static final int FAMILIES_OF_A_CONTROLLER = 3;

    /** A method of a smaller {@linkplain MethodWork#size size} only does as it is told. */
    private static final int SMALLEST_DECIDING = 2;

    /** Calling on an actor is what a world is for, so code that does so for one family weighs this much less. */
    private static final int CALLER_DISCOUNT = 2;

    private final ClassesWithRoles solution;
    private final Map<CodeLine, Set<Set<GameAct>>> familiesOfLine = new HashMap<>();
    private final Map<Body, Set<Set<GameAct>>> familiesOfMethod = new HashMap<>();
    private final Map<JavaClass, Set<Set<GameAct>>> familiesWithOwnLines = new HashMap<>();

    /** One of the calls that led to an act. */
    record Call(JavaClass owner, Body body, CodeLine line, int size) {
        String place() {
            return MethodInstructions.place(body.owner().sourceFile, line.line());
        }

        private boolean decides() {
            return size >= SMALLEST_DECIDING;
        }
    }

    /** Takes the acts of each family. */
    ActDeciderFinder(ClassesWithRoles solution, List<Set<GameAct>> families) {
        this.solution = solution;
        Set<Call> calls = new HashSet<>();
        for (Set<GameAct> family : families) {
            pathsOf(family)
                    .flatMap(path -> callsOf(path).stream())
                    .filter(Call::decides)
                    .forEach(call -> {
                        calls.add(call);
                        familiesOfLine
                                .computeIfAbsent(call.line, unused -> new HashSet<>())
                                .add(family);
                        familiesOfMethod
                                .computeIfAbsent(call.body, unused -> new HashSet<>())
                                .add(family);
                    });
        }
        calls.stream()
                .filter(this::servesOneFamily)
                .forEach(call -> familiesWithOwnLines
                        .computeIfAbsent(call.owner, unused -> new HashSet<>())
                        .addAll(familiesOfLine.getOrDefault(call.line, Set.of())));
    }

    /** The outsider's call, if outsiders decide an act more often than not. */
    Optional<Call> outsiderDeciding(GameAct act) {
        List<Call> outsiders = new ArrayList<>();
        int lead = 0;
        for (PlayProfile.ActPath path : pathsOf(Set.of(act)).toList()) {
            Optional<Call> outsider = outsiderDeciding(callsOf(path));
            outsider.ifPresent(outsiders::add);
            lead += outsider.isPresent() ? path.times() : -path.times();
        }
        return lead > 0 ? outsiders.stream().findFirst() : Optional.empty();
    }

    /**
     * Weighs the nearest code of the object's own against the outsiders' on either side of it. So the world may offer a
     * small service, and may call on an object to act, but may not do the acting for it.
     */
    private Optional<Call> outsiderDeciding(List<Call> calls) {
        List<Call> inner = calls.stream()
                .takeWhile(call -> isOutsider(call) || !call.decides())
                .toList();
        List<Call> own = calls.stream()
                .skip(inner.size())
                .takeWhile(call -> !isOutsider(call))
                .toList();
        List<Call> services = inner.stream().filter(this::isOutsider).toList();
        List<Call> callers = calls.stream()
                .skip((long) inner.size() + own.size())
                .takeWhile(this::isOutsider)
                .filter(this::servesOneFamily)
                .toList();
        double outside = services.stream().mapToInt(Call::size).sum()
                + callers.stream()
                        .mapToDouble(call -> (double) call.size
                                / CALLER_DISCOUNT
                                / familiesOfMethod
                                        .getOrDefault(call.body, Set.of())
                                        .size())
                        .sum();
        return outside > own.stream().mapToInt(Call::size).sum()
                ? Stream.concat(services.stream(), callers.stream())
                        .filter(Call::decides)
                        .findFirst()
                : Optional.empty();
    }

    private boolean isOutsider(Call call) {
        return solution.isWorld(call.owner)
                || familiesWithOwnLines.getOrDefault(call.owner, Set.of()).size() >= FAMILIES_OF_A_CONTROLLER;
    }

    /** Code that families share, such as the loop that gives each actor its turn, is reached by the same line for each. */
    private boolean servesOneFamily(Call call) {
        return familiesOfLine.getOrDefault(call.line, Set.of()).size() == 1;
    }

    private Stream<PlayProfile.ActPath> pathsOf(Set<GameAct> acts) {
        return solution.profile().paths().stream().filter(path -> acts.contains(path.act()));
    }

    /** An object's constructors do not decide that it is made. */
    private List<Call> callsOf(PlayProfile.ActPath path) {
        return path.calls().stream()
                .dropWhile(line -> line.method().equals(MemberReference.CONSTRUCTOR))
                .flatMap(line -> solution.code().find(line.methodKey()).stream()
                        .map(body -> new Call(solution.ownerOf(body), body, line, MethodWork.size(body.method()))))
                .toList();
    }
}
