package playmark.grader.assignment.designrules;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import playmark.engine.Game.Look;
import playmark.grader.base.text.Phrases;

/**
 * A class that draws one of the sprites draws no other.
 *
 * @param composition whether it may if it is given or holds a strategy, by which its kinds differ
 */
record OwnClassRule(boolean composition) implements DesignRuleKind {
    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        List<JavaClass> drawers = solution.drawersOf(seen).stream()
                .filter(type -> !(composition && takesStrategy(solution, type)))
                .toList();
        return ArchUnitViolations.against(
                classes()
                        .that(describe("draw the sprites", drawers::contains))
                        .should(ArchUnitViolations.<JavaClass>none(type -> offence(solution, type, seen))),
                solution);
    }

    private static Optional<String> offence(ClassesWithRoles solution, JavaClass type, List<Look> seen) {
        List<String> drawn = solution.spritesOf(type).stream()
                .map(id -> seen.stream()
                        .filter(look -> look.id().equals(id))
                        .map(Look::label)
                        .findFirst()
                        .orElse(id))
                .toList();
        return drawn.size() < 2
                ? Optional.empty()
                : Optional.of(DesignWording.name(type) + " draws " + Phrases.list(drawn)
                        + "; give each a class of its own " + solution.code().placeOf(type));
    }

    private static boolean takesStrategy(ClassesWithRoles solution, JavaClass type) {
        return Stream.concat(
                        type.getConstructors().stream()
                                .flatMap(constructor -> constructor.getParameterTypes().stream()),
                        type.getFields().stream()
                                .filter(field -> !field.getModifiers().contains(JavaModifier.STATIC))
                                .map(JavaField::getType))
                .flatMap(part -> part.getAllInvolvedRawTypes().stream())
                .filter(given -> !solution.isActor(given) && !solution.isWorld(given))
                .anyMatch(given -> solution.isOwn(given)
                        ? given.isEnum() || given.getModifiers().contains(JavaModifier.ABSTRACT)
                        : given.getPackageName().equals("java.util.function") || given.isEquivalentTo(Runnable.class));
    }
}
