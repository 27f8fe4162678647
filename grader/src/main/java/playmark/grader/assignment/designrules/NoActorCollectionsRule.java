package playmark.grader.assignment.designrules;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.members;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.BaseStream;
import playmark.engine.Game.Look;

/** Only the world's private methods and fields give a collection, array or stream of actors. */
record NoActorCollectionsRule() implements DesignRuleKind {
    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        List<JavaClass> world = solution.world().map(solution::lineage).orElse(List.of());
        if (world.isEmpty()) {
            return List.of("None of your classes is the world.");
        }
        return ArchUnitViolations.against(
                members()
                        .that()
                        .areDeclaredInClassesThat(describe("are the world", world::contains))
                        .and()
                        .areNotPrivate()
                        .and()
                        .doNotHaveModifier(JavaModifier.SYNTHETIC)
                        .should(ArchUnitViolations.<JavaMember>none(member -> offence(solution, member))),
                solution);
    }

    private static Optional<String> offence(ClassesWithRoles solution, JavaMember member) {
        String name = DesignWording.name(member.getOwner()) + "." + member.getName();
        String fault = " hands out a collection of actors; let the world answer the question itself ";
        if (member instanceof JavaMethod method && holdsActors(solution, method.getReturnType())) {
            return Optional.of(name + "()" + fault + solution.code().placeOf(method));
        }
        if (member instanceof JavaField field && holdsActors(solution, field.getType())) {
            return Optional.of(name + fault + solution.code().placeOf(field));
        }
        return Optional.empty();
    }

    private static boolean holdsActors(ClassesWithRoles solution, JavaType type) {
        Set<JavaClass> involved = type.getAllInvolvedRawTypes();
        boolean many = type.toErasure().isArray()
                || involved.stream()
                        .anyMatch(
                                raw -> solution.isA(raw, Iterable.class, Map.class, Iterator.class, BaseStream.class));
        return many && involved.stream().anyMatch(solution::isActor);
    }
}
