package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import playmark.engine.Game.Look;
import playmark.grader.base.text.Phrases;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;

/**
 * The sprites' classes share a class below the base of all objects. It may be one of themselves.
 *
 * @param exclusive whether no other sprite's class may descend from it
 * @param code whether it must have a method that does real work, and runs for each of them
 * @param composition whether an interface, or a helper class whose code runs for each of them, will do as well
 */
record SharedClassRule(boolean exclusive, boolean code, boolean composition) implements DesignRuleKind {
    @Override
    public int fewestSprites() {
        return 2;
    }

    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        List<JavaClass> drawers = solution.drawersOf(seen);
        List<JavaClass> others = solution.drawersOfOthers(seen);
        List<JavaClass> shared = solution.sharedBy(drawers);
        List<JavaClass> fitting =
                shared.stream().filter(type -> fits(solution, type, others)).toList();
        if (fitting.stream().anyMatch(type -> !code || worksForAll(solution, type, seen))
                || (composition && solution.classes().stream().anyMatch(type -> isSharedPart(solution, type, seen)))) {
            return List.of();
        }
        if (fitting.isEmpty()) {
            return List.of(whyNone(solution, seen, shared, others));
        }
        JavaClass idle = fitting.get(0);
        return List.of(DesignWording.labels(seen) + " share " + DesignWording.name(idle)
                + ", but none of its methods does real work for each of them; move the code that they have in common into it "
                + solution.code().placeOf(idle));
    }

    /** For a kind that the replays could not show at work, it is enough that the method is called. */
    private static boolean worksForAll(ClassesWithRoles solution, JavaClass type, List<Look> seen) {
        return solution.workingMethods(type)
                .anyMatch(body -> seen.stream()
                        .allMatch(look -> solution.ranFor(body, look.id())
                                || (!solution.wasPlayedOut(look) && isAtHand(solution, type, look))));
    }

    private static boolean isAtHand(ClassesWithRoles solution, JavaClass type, Look kind) {
        return solution.drawersOf(List.of(kind)).stream()
                .flatMap(drawer -> solution.lineage(drawer).stream())
                .anyMatch(own -> own.equals(type)
                        || own.getDirectDependenciesFromSelf().stream()
                                .anyMatch(use -> use.getTargetClass().equals(type)));
    }

    private boolean isSharedPart(ClassesWithRoles solution, JavaClass type, List<Look> seen) {
        if (solution.isA(type, GameWorld.class, ScreenObject.class)) {
            return false;
        }
        Predicate<JavaClass> implementsIt =
                drawer -> drawer.getAllRawInterfaces().contains(type);
        boolean marksThem = solution.drawersOf(seen).stream().allMatch(implementsIt);
        boolean servesOthers = solution.drawersOfOthers(seen).stream().anyMatch(implementsIt)
                || solution.profile().linesByKind().keySet().stream()
                        .filter(sprite ->
                                seen.stream().noneMatch(look -> look.id().equals(sprite)))
                        .anyMatch(sprite ->
                                solution.workingMethods(type).anyMatch(body -> solution.ranFor(body, sprite)));
        return !(exclusive && servesOthers) && ((marksThem && !code) || worksForAll(solution, type, seen));
    }

    private boolean fits(ClassesWithRoles solution, JavaClass shared, List<JavaClass> others) {
        if (others.isEmpty()) {
            // With nothing to compare, the topmost class is taken to be the base.
            return solution.lineage(shared).size() > 1;
        }
        int othersBelow = solution.below(shared, others).size();
        return exclusive ? othersBelow == 0 : othersBelow < others.size() && !isBase(solution, shared, others);
    }

    /** The topmost class is the base even if an object or two stray from it, which is another rule's business. */
    private static boolean isBase(ClassesWithRoles solution, JavaClass shared, List<JavaClass> others) {
        return solution.lineage(shared).size() == 1
                && 2 * solution.below(shared, others).size() > others.size();
    }

    private static String whyNone(
            ClassesWithRoles solution, List<Look> seen, List<JavaClass> shared, List<JavaClass> others) {
        String place = solution.code().placeOf(solution.drawersOf(seen).get(0));
        if (shared.isEmpty()) {
            return DesignWording.labels(seen) + " share no class of yours " + place;
        }
        return "The nearest class that " + DesignWording.labels(seen) + " share is " + DesignWording.name(shared.get(0))
                + ", which " + otherUse(solution, shared.get(0), seen, others)
                + "; give them a class of their own to share " + place;
    }

    private static String otherUse(
            ClassesWithRoles solution, JavaClass shared, List<Look> seen, List<JavaClass> others) {
        if (others.contains(shared)) {
            List<String> sprites = new ArrayList<>(solution.spritesOf(shared));
            seen.forEach(look -> sprites.remove(look.id()));
            return "also draws " + Phrases.list(sprites);
        }
        List<JavaClass> othersBelow = solution.below(shared, others);
        return othersBelow.isEmpty()
                ? "is the base of all your objects"
                : "also serves other kinds of object, such as " + DesignWording.name(othersBelow.get(0));
    }
}
