package playmark.grader.sandbox.rewrite;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.InstructionReader;

/** Turns chosen method references into lambdas, so that later passes need only know about plain calls. */
public record MethodReferencePass(Predicate<MethodInsnNode> chosen) implements RewritePass {

    @Override
    public void apply(ClassNode type) {
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        InstructionReader.forEach(type, (method, instruction) -> {
            MethodInsnNode call = InstructionReader.callOf(instruction);
            if (instruction instanceof InvokeDynamicInsnNode reference && call != null && chosen.test(call)) {
                String name = "lambda$" + method.name.replaceAll("[<>]", "") + "$ref" + type.methods.size();
                MethodNode lambda = lambda(name, reference, call);
                type.methods.add(lambda);
                reference.bsmArgs = reference.bsmArgs.clone();
                reference.bsmArgs[1] = new Handle(Opcodes.H_INVOKESTATIC, type.name, name, lambda.desc, isInterface);
            }
        });
    }

    private static MethodNode lambda(String name, InvokeDynamicInsnNode reference, MethodInsnNode call) {
        boolean constructs = call.name.equals("<init>");
        Type owner = Type.getObjectType(call.owner);
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (!constructs && call.getOpcode() != Opcodes.INVOKESTATIC) {
            // A captured receiver must be declared with exactly the type that it was captured as.
            Type[] captured = Type.getArgumentTypes(reference.desc);
            parameters.add(0, captured.length > 0 ? captured[0] : owner);
        }
        Type result = constructs ? owner : Type.getReturnType(call.desc);
        var lambda = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                name,
                Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)),
                null,
                null);
        var start = new Label();
        lambda.visitLabel(start);
        lambda.visitLineNumber(InstructionReader.lineOf(reference), start);
        if (constructs) {
            lambda.visitTypeInsn(Opcodes.NEW, call.owner);
            lambda.visitInsn(Opcodes.DUP);
        }
        for (Type parameter : parameters) {
            lambda.visitVarInsn(parameter.getOpcode(Opcodes.ILOAD), lambda.maxLocals);
            lambda.maxLocals += parameter.getSize();
        }
        lambda.instructions.add(call);
        lambda.visitInsn(result.getOpcode(Opcodes.IRETURN));
        return lambda;
    }
}
