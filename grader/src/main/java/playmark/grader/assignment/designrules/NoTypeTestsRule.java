package playmark.grader.assignment.designrules;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

/** No code tells concrete actors apart by {@code instanceof}, a cast, a class literal or a look at the sprite. */
record NoTypeTestsRule() implements DesignRuleKind {
    private static final String SPRITE = "sprite";

    @Override
    public List<String> findings(ClassesWithRoles solution, List<Look> seen) {
        List<String> findings = new ArrayList<>();
        // One finding a line is enough, and a pattern is compiled to both a test and a cast.
        Set<String> places = new HashSet<>();
        for (Body body : solution.code().bodies()) {
            if ((body.method().access & Opcodes.ACC_BRIDGE) != 0
                    || body.method().name.equals("equals")) {
                continue;
            }
            ValueFlowTracker.walk(
                    body,
                    NoTypeTestsRule::origin,
                    step -> offence(solution, step)
                            .filter(unused -> places.add(step.place()))
                            .ifPresent(offence -> findings.add(owner(solution, body) + " " + offence
                                    + "; call a method that each kind answers in its own way " + step.place())));
        }
        return findings;
    }

    private static String owner(ClassesWithRoles solution, Body body) {
        return DesignWording.name(solution.classes().get(MethodInstructions.binaryName(body.owner().name)));
    }

    private static Optional<String> origin(ValueFlowTracker.Step step) {
        if (step.instruction() instanceof MethodInsnNode call
                && call.name.equals("getSprite")
                && call.desc.equals("()Lplaymark/skeleton/Sprite;")) {
            return Optional.of(SPRITE);
        }
        return Optional.empty();
    }

    private static Optional<String> offence(ClassesWithRoles solution, ValueFlowTracker.Step step) {
        AbstractInsnNode instruction = step.instruction();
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
                && !step.body().method().name.equals("<clinit>")) {
            return concreteActor(solution, type.getInternalName()).map(name -> "picks out " + name + " by its class");
        }
        return comparesSprite(step) ? Optional.of("compares an object's sprite") : Optional.empty();
    }

    private static boolean comparesSprite(ValueFlowTracker.Step step) {
        int opcode = step.instruction().getOpcode();
        String called = step.instruction() instanceof MethodInsnNode call ? call.name : "";
        if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE || called.equals("equals")) {
            return step.originAt(0).or(() -> step.originAt(1)).isPresent();
        }
        // A switch on an enum asks for its ordinal.
        return called.equals("ordinal") && step.originAt(0).isPresent();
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
