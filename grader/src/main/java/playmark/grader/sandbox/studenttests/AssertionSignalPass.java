package playmark.grader.sandbox.studenttests;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.rewrite.ClassNodeCodec;

/** Rewrites test classes to send a signal whenever an assertion returns. One that throws and is caught sends none. */
final class AssertionSignalPass {
    private static final String ASSERTIONS = "org/junit/jupiter/api/Assertions";
    private static final String DURATION = "java/time/Duration";
    /** How the names of each type's checking methods begin. */
    private static final Map<String, String> CHECKS = Map.of(
            ASSERTIONS,
            "assert",
            "org/mockito/Mockito",
            "verify",
            "org/mockito/BDDMockito",
            "verify",
            "org/mockito/InOrder",
            "verify",
            "org/mockito/BDDMockito$Then",
            "should");

    private final Map<String, ClassNode> types = new HashMap<>();

    private AssertionSignalPass(CompiledClasses tests) {
        for (byte[] bytes : tests.byName().values()) {
            ClassNode type = ClassNodeCodec.read(bytes);
            types.put(type.name, type);
        }
    }

    static Map<String, byte[]> mark(CompiledClasses tests) {
        var marks = new AssertionSignalPass(tests);
        Map<String, byte[]> marked = new TreeMap<>();
        marks.types.forEach((name, type) -> marked.put(name.replace('/', '.'), marks.rewrite(type)));
        return marked;
    }

    private byte[] rewrite(ClassNode type) {
        for (MethodNode method : List.copyOf(type.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && isCheck(call.owner, call.name)) {
                    markCall(type, method, call);
                } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
                    markMethodReference(type, lambda);
                } else if (isAssertStatement(instruction)) {
                    method.instructions.insert(instruction, signal());
                }
            }
        }
        return ClassNodeCodec.write(type);
    }

    /** A test class may extend {@code Assertions} or {@code Mockito}, and then its calls name the class itself. */
    private boolean isCheck(String owner, String name) {
        ClassNode own = types.get(owner);
        if (own != null) {
            return own.methods.stream().noneMatch(method -> method.name.equals(name)) && isCheck(own.superName, name);
        }
        String prefix = CHECKS.get(owner);
        return prefix != null && name.startsWith(prefix);
    }

    private static boolean isAssertStatement(AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode field
                && field.getOpcode() == Opcodes.GETSTATIC
                && field.name.equals("$assertionsDisabled");
    }

    private static void markCall(ClassNode type, MethodNode method, MethodInsnNode call) {
        if (isTimed(call.name)) {
            Handle bridge = bridge(type, new Handle(Opcodes.H_INVOKESTATIC, ASSERTIONS, call.name, call.desc, false));
            call.owner = bridge.getOwner();
            call.name = bridge.getName();
            call.itf = bridge.isInterface();
        } else {
            method.instructions.insert(call, signal());
        }
    }

    private void markMethodReference(ClassNode type, InvokeDynamicInsnNode lambda) {
        if (lambda.bsm.getName().equals("metafactory")
                && lambda.bsmArgs[1] instanceof Handle target
                && isCheck(target.getOwner(), target.getName())) {
            lambda.bsmArgs[1] = bridge(type, target);
        }
    }

    private static boolean isTimed(String name) {
        return name.startsWith("assertTimeout");
    }

    /** Adds a static method that makes the check and then signals. */
    private static Handle bridge(ClassNode type, Handle check) {
        boolean isStatic = check.getTag() == Opcodes.H_INVOKESTATIC;
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(check.getDesc())));
        if (!isStatic) {
            parameters.add(0, Type.getObjectType(check.getOwner()));
        }
        Type result = Type.getReturnType(check.getDesc());
        var code = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                "check-" + type.methods.size(),
                Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)),
                null,
                null);
        String name = check.getName();
        if (isTimed(name)) {
            // A busy machine must give the same grade, so the work budget stands in for the student's time limit.
            name = "assertTimeout";
            code.visitLdcInsn(1L);
            code.visitMethodInsn(Opcodes.INVOKESTATIC, DURATION, "ofDays", "(J)L" + DURATION + ";", false);
            code.visitVarInsn(Opcodes.ASTORE, 0);
        }
        int slot = 0;
        for (Type parameter : parameters) {
            code.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), slot);
            slot += parameter.getSize();
        }
        int opcode = isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEINTERFACE;
        code.visitMethodInsn(opcode, check.getOwner(), name, check.getDesc(), check.isInterface());
        CoverageHookClass.signal(code, CoverageHookClass.ASSERTED);
        code.visitInsn(result.getOpcode(Opcodes.IRETURN));
        type.methods.add(code);
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        return new Handle(Opcodes.H_INVOKESTATIC, type.name, code.name, code.desc, isInterface);
    }

    private static InsnList signal() {
        var code = new MethodNode();
        CoverageHookClass.signal(code, CoverageHookClass.ASSERTED);
        return code.instructions;
    }
}
