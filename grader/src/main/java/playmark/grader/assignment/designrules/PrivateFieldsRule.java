package playmark.grader.assignment.designrules;

import static com.tngtech.archunit.core.domain.JavaModifier.FINAL;
import static com.tngtech.archunit.core.domain.JavaModifier.PRIVATE;
import static com.tngtech.archunit.core.domain.JavaModifier.PROTECTED;
import static com.tngtech.archunit.core.domain.JavaModifier.PUBLIC;
import static com.tngtech.archunit.core.domain.JavaModifier.STATIC;
import static com.tngtech.archunit.core.domain.JavaModifier.SYNTHETIC;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.Calendar;
import java.util.Date;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import playmark.engine.Game.Look;
import playmark.skeleton.GameWorld;
import playmark.skeleton.ScreenObject;

/** Every field is private or a constant, and every static field is a constant. */
record PrivateFieldsRule() implements DesignRuleKind {
    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        var changes = new FieldMutationFinder(solution.code());
        return ArchUnitViolations.against(
                fields().that()
                        .doNotHaveModifier(SYNTHETIC)
                        .should(ArchUnitViolations.<JavaField>none(field -> offence(solution, changes, field))),
                solution);
    }

    private static Optional<String> offence(ClassesWithRoles solution, FieldMutationFinder changes, JavaField field) {
        Set<JavaModifier> modifiers = field.getModifiers();
        String name = "The field " + field.getName() + " of " + DesignWording.name(field.getOwner());
        if (!modifiers.contains(STATIC)) {
            if (modifiers.contains(PRIVATE) || isHidden(field.getOwner())) {
                return Optional.empty();
            }
            String access = modifiers.contains(PUBLIC) ? "public" : "open to its whole package";
            return Optional.of(name + " is " + (modifiers.contains(PROTECTED) ? "protected" : access)
                    + "; make it private " + solution.code().placeOf(field));
        }
        if (!modifiers.contains(FINAL)) {
            return Optional.of(name + " is static but not final; make it a constant, or a field of an object "
                    + solution.code().placeOf(field));
        }
        if (isMutable(solution, changes, field.getRawType(), new HashSet<>())) {
            return Optional.of(name + " is static, and is no constant because an object of type "
                    + DesignWording.name(field.getRawType()) + " can change; make it a field of an object "
                    + solution.code().placeOf(field));
        }
        return changes.placeOf(field)
                .map(place -> name + " is static, and is no constant because its contents are changed " + place);
    }

    /** Whether code in other files cannot name this class, so that its fields are private in effect. */
    private static boolean isHidden(JavaClass type) {
        return type.getModifiers().contains(PRIVATE)
                || type.isAnonymousClass()
                || type.isLocalClass()
                || type.getEnclosingClass().filter(PrivateFieldsRule::isHidden).isPresent();
    }

    /** Collections and arrays are not judged by their type, but by what the code does to them. */
    private static boolean isMutable(
            ClassesWithRoles solution, FieldMutationFinder changes, JavaClass type, Set<JavaClass> visited) {
        if (type.isEnum() || !visited.add(type)) {
            return false;
        }
        return isKnownToChange(solution, type)
                || solution.lineage(type).stream()
                        .flatMap(owner -> owner.getFields().stream())
                        .filter(field -> !field.getModifiers().contains(STATIC))
                        .anyMatch(field -> isReassigned(field)
                                || changes.placeOf(field).isPresent()
                                || isMutable(solution, changes, field.getRawType(), visited));
    }

    private static boolean isKnownToChange(ClassesWithRoles solution, JavaClass type) {
        return type.getPackageName().equals("java.util.concurrent.atomic")
                || solution.isA(
                        type,
                        ScreenObject.class,
                        GameWorld.class,
                        RandomGenerator.class,
                        StringBuilder.class,
                        StringBuffer.class,
                        Date.class,
                        Calendar.class);
    }

    private static boolean isReassigned(JavaField field) {
        return field.getAccessesToSelf().stream()
                .anyMatch(access -> access.getAccessType() == JavaFieldAccess.AccessType.SET
                        && !(access.getOrigin().isConstructor()
                                && access.getOriginOwner()
                                        .isAssignableTo(field.getOwner().getName())));
    }
}
