package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.Comparator;
import java.util.List;
import playmark.engine.Game.Look;

/** The sprites' classes all descend from one abstract class of the student's, which declares a method. */
record CommonBaseRule() implements DesignRuleKind {
    @Override
    public int fewestSprites() {
        return 2;
    }

    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        List<JavaClass> drawers = solution.drawersOf(seen);
        List<JavaClass> shared = solution.sharedBy(drawers);
        if (shared.isEmpty()) {
            return strays(solution, drawers);
        }
        List<JavaClass> bases = shared.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.ABSTRACT))
                .toList();
        if (bases.stream().anyMatch(CommonBaseRule::declaresMethod)) {
            return List.of();
        }
        JavaClass base = bases.isEmpty() ? shared.get(shared.size() - 1) : bases.get(0);
        String fault = bases.isEmpty() ? "is not abstract" : "declares no method; give it what they all have in common";
        return List.of(DesignWording.name(base) + " is the base class of your objects, but " + fault + " "
                + solution.code().placeOf(base));
    }

    private static boolean declaresMethod(JavaClass type) {
        return type.getMethods().stream()
                .anyMatch(method -> !method.getModifiers().contains(JavaModifier.SYNTHETIC));
    }

    /** Blames the classes outside the largest family, which is likely to be the intended one. */
    private static List<String> strays(ClassesWithRoles solution, List<JavaClass> drawers) {
        JavaClass base = drawers.stream()
                .flatMap(type -> solution.lineage(type).stream())
                .distinct()
                .max(Comparator.comparingInt(
                        root -> solution.below(root, drawers).size()))
                .orElseThrow();
        List<JavaClass> family = solution.below(base, drawers);
        if (family.size() == 1) {
            return List.of(DesignWording.names(drawers) + " have no base class of yours in common "
                    + solution.code().placeOf(drawers.get(0)));
        }
        return drawers.stream()
                .filter(type -> !family.contains(type))
                .map(type -> DesignWording.name(type) + " does not descend from " + DesignWording.name(base)
                        + ", as other objects do " + solution.code().placeOf(type))
                .toList();
    }
}
