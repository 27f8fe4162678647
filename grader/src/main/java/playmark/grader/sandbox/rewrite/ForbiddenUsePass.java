package playmark.grader.sandbox.rewrite;

import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import playmark.grader.base.bytecode.InstructionReader;
import playmark.grader.base.bytecode.LibraryClassLookup;
import playmark.grader.base.bytecode.MemberReference;
import playmark.grader.base.bytecode.StudentClassHierarchy;

/** Puts a stop before each use of what is not on the allow-list. It must see the code before other passes add to it. */
record ForbiddenUsePass(StudentClassHierarchy hierarchy, AllowList list, Predicate<MethodInsnNode> hasStandIn)
        implements RewritePass {
    /** What javac links lambdas, string concatenation and records with. */
    private static final Set<String> BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods");

    boolean refuses(MethodInsnNode call) {
        return ofCall(call).isPresent();
    }

    @Override
    public void apply(ClassNode type) {
        InstructionReader.forEach(type, this::stopIfRefused);
        for (MethodNode method : type.methods) {
            if (Modifier.isNative(method.access)) {
                method.access &= ~Opcodes.ACC_NATIVE;
                ForbiddenUseMessage.about("the native method " + method.name, "java.lang.System.load")
                        .fill(method, 0);
            }
        }
        if (!Modifier.isInterface(type.access)) {
            hierarchy.promisedByOwnInterfaces(type).forEach(promised -> overrideIfRefused(type, promised));
        }
    }

    private void stopIfRefused(MethodNode method, AbstractInsnNode instruction) {
        of(instruction).ifPresent(refusal -> InstructionSnippets.insertBefore(method, instruction, refusal.code()));
    }

    /** A call through a student's interface names nothing of the library's, yet may land on an inherited method. */
    private void overrideIfRefused(ClassNode type, MemberReference promised) {
        refused(promised)
                .filter(inherited -> !Modifier.isFinal(
                        LibraryClassLookup.membersOf(inherited.owner()).getOrDefault(inherited, 0)))
                .ifPresent(inherited -> {
                    var method = new MethodNode(Opcodes.ACC_PUBLIC, promised.name(), promised.descriptor(), null, null);
                    ForbiddenUseMessage.of(inherited).fill(method, 0);
                    type.methods.add(method);
                });
    }

    private Optional<ForbiddenUseMessage> of(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return ofCall(call);
        }
        if (instruction instanceof FieldInsnNode field) {
            return refused(new MemberReference(field.owner, field.name, field.desc))
                    .map(ForbiddenUseMessage::of);
        }
        if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
            // This would initialise the class, before its constructor is reached.
            return isClosed(made.desc)
                    ? Optional.of(ForbiddenUseMessage.about("new " + MemberReference.shortName(made.desc), made.desc))
                    : Optional.empty();
        }
        if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return ofLinkage(dynamic.bsm, dynamic.bsmArgs);
        }
        return instruction instanceof LdcInsnNode load ? ofConstant(load.cst) : Optional.empty();
    }

    private Optional<ForbiddenUseMessage> ofCall(MethodInsnNode call) {
        return refused(new MemberReference(call.owner, call.name, call.desc))
                .filter(member -> !hasStandIn.test(call))
                .map(member -> member.isConstructor() && isClosed(member.owner())
                        ? ForbiddenUseMessage.about(
                                "a subclass of " + MemberReference.shortName(member.owner()), member.owner())
                        : ForbiddenUseMessage.of(member));
    }

    private Optional<ForbiddenUseMessage> ofConstant(Object constant) {
        if (constant instanceof Handle handle) {
            return refused(new MemberReference(handle.getOwner(), handle.getName(), handle.getDesc()))
                    .map(ForbiddenUseMessage::of);
        }
        if (constant instanceof ConstantDynamic dynamic) {
            return ofLinkage(
                    dynamic.getBootstrapMethod(),
                    IntStream.range(0, dynamic.getBootstrapMethodArgumentCount())
                            .mapToObj(dynamic::getBootstrapMethodArgument)
                            .toArray());
        }
        return Optional.empty();
    }

    private Optional<ForbiddenUseMessage> ofLinkage(Handle bootstrap, Object[] arguments) {
        Optional<ForbiddenUseMessage> own =
                BOOTSTRAPS.contains(bootstrap.getOwner()) ? Optional.empty() : ofConstant(bootstrap);
        return own.or(() -> Arrays.stream(arguments)
                .flatMap(argument -> ofConstant(argument).stream())
                .findFirst());
    }

    private boolean isClosed(String type) {
        return !hierarchy.isStudents(type) && !list.allowsSomeConstructor(type);
    }

    /** The library's member that a use reaches, if that is not allowed. */
    private Optional<MemberReference> refused(MemberReference use) {
        if (use.owner().startsWith("[")) {
            return refused(use.through("java/lang/Object"));
        }
        return hierarchy.libraryMembers(use).stream()
                .filter(reached -> !list.allows(reached))
                .findFirst();
    }
}
