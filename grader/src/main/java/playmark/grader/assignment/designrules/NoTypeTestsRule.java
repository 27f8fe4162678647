package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;
import playmark.engine.Game.Look;
import playmark.grader.assignment.designrules.MethodInstructions.Body;

/** No code tells concrete actors apart by {@code instanceof}, a cast, a class literal, or a look at a sprite or tag. */
record NoTypeTestsRule() implements DesignRuleKind {

    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        List<Body> bodies = solution.code().bodies().stream()
                .filter(body -> (body.method().access & Opcodes.ACC_BRIDGE) == 0
                        && !body.method().name.equals("equals"))
                .toList();
        Map<AbstractInsnNode, TagTestFinder.TagTest> tagTests =
                new TagTestFinder(solution, new KindTags(solution, seen)).find(bodies);
        List<String> findings = new ArrayList<>();
        // One finding a line is enough, and a pattern is compiled to both a test and a cast.
        Set<String> places = new HashSet<>();
        for (Body body : bodies) {
            for (AbstractInsnNode instruction : body.method().instructions) {
                Optional<TagTestFinder.TagTest> tagTest = Optional.ofNullable(tagTests.get(instruction));
                tagTest.map(test -> "tells actors apart by " + test.tag())
                        .or(() -> offence(solution, body, instruction))
                        .filter(unused -> places.add(body.placeOf(instruction)))
                        .ifPresent(offence -> findings.addAll(Collections.nCopies(
                                tagTest.map(TagTestFinder.TagTest::cases).orElse(1),
                                DesignWording.name(solution.ownerOf(body)) + " " + offence
                                        + "; call a method that each kind answers in its own way "
                                        + body.placeOf(instruction))));
            }
        }
        return findings;
    }

    private static Optional<String> offence(ClassesWithRoles solution, Body body, AbstractInsnNode instruction) {
        if (instruction instanceof TypeInsnNode test && test.getOpcode() == Opcodes.INSTANCEOF) {
            return concreteActor(solution, test.desc).map(name -> "tests for " + name + " with instanceof");
        }
        if (instruction instanceof TypeInsnNode cast && cast.getOpcode() == Opcodes.CHECKCAST) {
            return concreteActor(solution, cast.desc)
                    .filter(unused -> !isForGenerics(solution, cast))
                    .map(name -> "casts to " + name);
        }
        // A static initialiser names its own class for assertions and loggers.
        if (instruction instanceof LdcInsnNode constant
                && constant.cst instanceof Type type
                && !body.method().name.equals("<clinit>")) {
            return concreteActor(solution, type.getInternalName()).map(name -> "picks out " + name + " by its class");
        }
        return Optional.empty();
    }

    private static Optional<String> concreteActor(ClassesWithRoles solution, String internalName) {
        return solution.find(MethodInstructions.binaryName(internalName))
                .filter(type -> isConcrete(type) && solution.isActor(type))
                .map(DesignWording::name);
    }

    private static boolean isConcrete(JavaClass type) {
        return !type.isInterface() && !type.getModifiers().contains(JavaModifier.ABSTRACT);
    }

    /** Whether javac may have written this cast itself, as it does on taking an element from a typed list. */
    private static boolean isForGenerics(ClassesWithRoles solution, TypeInsnNode cast) {
        AbstractInsnNode source = cast.getPrevious();
        while (source.getOpcode() < 0) {
            source = source.getPrevious();
        }
        if (source instanceof MethodInsnNode call) {
            return call.desc.endsWith(")Ljava/lang/Object;") || solution.code().isGeneric(call);
        }
        if (source instanceof FieldInsnNode read) {
            return solution.code().isGeneric(read);
        }
        return false;
    }
}
