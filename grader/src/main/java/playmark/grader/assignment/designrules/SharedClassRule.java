package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import java.util.List;
import playmark.engine.Game.Look;

/**
 * The sprites' classes share a class below the base of all objects. It may be one of themselves.
 *
 * @param exclusive whether no other sprite's class may descend from it
 * @param code whether it must have a method that does real work
 */
record SharedClassRule(boolean exclusive, boolean code) implements DesignRuleKind {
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
        if (fitting.isEmpty()) {
            return List.of(whyNone(solution, seen, shared, others));
        }
        if (!code || fitting.stream().anyMatch(solution.code()::doesRealWork)) {
            return List.of();
        }
        JavaClass empty = fitting.get(0);
        return List.of(DesignWording.labels(seen) + " share " + DesignWording.name(empty)
                + ", but none of its methods does real work; move the code that they have in common into it "
                + solution.code().placeOf(empty));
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
        List<JavaClass> othersBelow = solution.below(shared.get(0), others);
        String which = othersBelow.isEmpty()
                ? "is the base of all your objects"
                : "also serves other kinds of object, such as " + DesignWording.name(othersBelow.get(0));
        return "The nearest class that " + DesignWording.labels(seen) + " share is " + DesignWording.name(shared.get(0))
                + ", which " + which + "; give them a class of their own to share " + place;
    }
}
