package playmark.grader.sandbox.studenttests;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.sandbox.rewrite.ClassNodeCodec;
import playmark.grader.sandbox.rewrite.InstructionSnippets;
import playmark.grader.sandbox.rewrite.MethodReferencePass;

/** Rewrites test classes to send a signal whenever an assertion returns. One that throws and is caught sends none. */
final class AssertionSignalPass {
    private static final String ASSERTIONS = "org/junit/jupiter/api/Assertions";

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
        var pass = new AssertionSignalPass(tests);
        Map<String, byte[]> marked = new TreeMap<>();
        pass.types.forEach((name, type) -> marked.put(name.replace('/', '.'), pass.rewrite(type)));
        return marked;
    }

    private byte[] rewrite(ClassNode type) {
        new MethodReferencePass(call -> isCheck(call.owner, call.name)).apply(type);
        InstructionReader.forEach(type, (method, instruction) -> {
            if (instruction instanceof MethodInsnNode call && isCheck(call.owner, call.name)) {
                liftTimeLimit(method, call);
                method.instructions.insert(call, CoverageHookClass.signal(CoverageHookClass.ASSERTED));
            } else if (isAssertStatement(instruction)) {
                method.instructions.insert(instruction, CoverageHookClass.signal(CoverageHookClass.ASSERTED));
            }
        });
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

    /** A busy machine must give the same grade, so the work budget stands in for the student's time limit. */
    private static void liftTimeLimit(MethodNode method, MethodInsnNode call) {
        if (call.name.startsWith("assertTimeout")) {
            InsnList aDayInstead = InstructionSnippets.below(
                    Type.getArgumentCount(call.desc) - 1,
                    method.maxLocals,
                    new InsnNode(Opcodes.POP),
                    new InsnNode(Opcodes.LCONST_1),
                    InstructionSnippets.callStatic(Duration.class, "ofDays", "(J)Ljava/time/Duration;"));
            method.instructions.insertBefore(call, aDayInstead);
            call.owner = ASSERTIONS;
            call.name = "assertTimeout";
        }
    }
}
