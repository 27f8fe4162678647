package playmark.grader.sandbox.rewrite;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.StudentClassHierarchy;
import playmark.grader.sandbox.rewrite.runtime.StaticInitialiserHooks;
import playmark.grader.sandbox.rewrite.runtime.StaticStateSnapshot;

/** Reports static initialisers and uses of static fields, from which a loader learns whether it can be used again. */
record StaticStateHookPass(StudentClassHierarchy hierarchy) implements RewritePass {
    private static final String INITIALISER = "<clinit>";

    @Override
    public void apply(ClassNode type) {
        if (type.fields.stream().anyMatch(StaticStateHookPass::holdsState)
                && type.methods.stream().noneMatch(method -> method.name.equals(INITIALISER))) {
            var empty = new MethodNode(Opcodes.ACC_STATIC, INITIALISER, "()V", null, null);
            empty.visitInsn(Opcodes.RETURN);
            type.methods.add(empty);
        }
        InstructionReader.forEach(type, (method, instruction) -> {
            if (instruction instanceof FieldInsnNode use) {
                hierarchy
                        .field(use)
                        .filter(declared -> holdsState(declared.field()))
                        .filter(declared -> !(method.name.equals(INITIALISER)
                                && declared.owner().equals(type.name)))
                        .ifPresent(declared -> method.instructions.insert(use, touched(declared)));
            }
        });
        InstructionSnippets.surroundInitialiser(type, hook("begin", type), () -> hook("end", type));
    }

    private static boolean holdsState(FieldNode field) {
        return (field.access & Opcodes.ACC_STATIC) != 0
                && field.value == null
                && !StaticStateSnapshot.isBookkeeping(field.name, (field.access & Opcodes.ACC_SYNTHETIC) != 0);
    }

    private static InsnList touched(StudentClassHierarchy.DeclaredField declared) {
        return InstructionSnippets.of(
                new LdcInsnNode(declared.owner().replace('/', '.')),
                new LdcInsnNode(declared.field().name),
                InstructionSnippets.callStatic(
                        StaticInitialiserHooks.class, "touched", "(Ljava/lang/String;Ljava/lang/String;)V"));
    }

    private static InsnList hook(String name, ClassNode type) {
        return InstructionSnippets.of(
                new LdcInsnNode(Type.getObjectType(type.name)),
                InstructionSnippets.callStatic(StaticInitialiserHooks.class, name, "(Ljava/lang/Class;)V"));
    }
}
