package playmark.grader.guard;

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

/** Puts a stop before each use of what is not on the allow-list. It must see the code before other passes add to it. */
final class Refusals implements Pass {
    /** What javac links lambdas, string concatenation and records with. */
    private static final Set<String> BOOTSTRAPS = Set.of(
            "java/lang/invoke/LambdaMetafactory",
            "java/lang/invoke/StringConcatFactory",
            "java/lang/runtime/ObjectMethods");

    private final Hierarchy hierarchy;
    private final AllowList list;
    private final Predicate<MethodInsnNode> hasStandIn;

    Refusals(Hierarchy hierarchy, AllowList list, Predicate<MethodInsnNode> hasStandIn) {
        this.hierarchy = hierarchy;
        this.list = list;
        this.hasStandIn = hasStandIn;
    }

    boolean refuses(MethodInsnNode call) {
        return ofCall(call).isPresent();
    }

    @Override
    public ClassNode apply(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                of(instruction).ifPresent(refusal -> Code.insertBefore(method, instruction, refusal.code()));
            }
            if (Modifier.isNative(method.access)) {
                method.access &= ~Opcodes.ACC_NATIVE;
                Refusal.about("the native method " + method.name, "java.lang.System.load")
                        .fill(method, 0);
            }
        }
        if (!Modifier.isInterface(type.access)) {
            hierarchy.promisedByOwnInterfaces(type).forEach(promised -> overrideIfRefused(type, promised));
        }
        return type;
    }

    /** A call through a student's interface names nothing of the library's, yet may land on an inherited method. */
    private void overrideIfRefused(ClassNode type, Member promised) {
        refused(promised)
                .filter(inherited ->
                        !Modifier.isFinal(Library.membersOf(inherited.owner()).getOrDefault(inherited, 0)))
                .ifPresent(inherited -> {
                    var method = new MethodNode(Opcodes.ACC_PUBLIC, promised.name(), promised.descriptor(), null, null);
                    Refusal.of(inherited).fill(method, 0);
                    type.methods.add(method);
                });
    }

    private Optional<Refusal> of(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return ofCall(call);
        }
        if (instruction instanceof FieldInsnNode field) {
            return refused(new Member(field.owner, field.name, field.desc)).map(Refusal::of);
        }
        if (instruction instanceof TypeInsnNode made && made.getOpcode() == Opcodes.NEW) {
            // This would initialise the class, before its constructor is reached.
            return isClosed(made.desc)
                    ? Optional.of(Refusal.about("new " + Member.shortName(made.desc), made.desc))
                    : Optional.empty();
        }
        if (instruction instanceof InvokeDynamicInsnNode dynamic) {
            return ofLinkage(dynamic.bsm, dynamic.bsmArgs);
        }
        return instruction instanceof LdcInsnNode load ? ofConstant(load.cst) : Optional.empty();
    }

    private Optional<Refusal> ofCall(MethodInsnNode call) {
        return refused(new Member(call.owner, call.name, call.desc))
                .filter(member -> !hasStandIn.test(call))
                .map(member -> member.isConstructor() && isClosed(member.owner())
                        ? Refusal.about("a subclass of " + Member.shortName(member.owner()), member.owner())
                        : Refusal.of(member));
    }

    private Optional<Refusal> ofConstant(Object constant) {
        if (constant instanceof Handle handle) {
            return refused(new Member(handle.getOwner(), handle.getName(), handle.getDesc()))
                    .map(Refusal::of);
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

    private Optional<Refusal> ofLinkage(Handle bootstrap, Object[] arguments) {
        Optional<Refusal> own = BOOTSTRAPS.contains(bootstrap.getOwner()) ? Optional.empty() : ofConstant(bootstrap);
        return own.or(() -> Arrays.stream(arguments)
                .flatMap(argument -> ofConstant(argument).stream())
                .findFirst());
    }

    private boolean isClosed(String type) {
        return !hierarchy.isStudents(type) && !list.allowsSomeConstructor(type);
    }

    /** The library's member that a use reaches, if that is not allowed. */
    private Optional<Member> refused(Member use) {
        if (use.owner().startsWith("[")) {
            return refused(use.through("java/lang/Object"));
        }
        for (Member reached : hierarchy.libraryMembers(use)) {
            if (!list.allows(reached)) {
                return Optional.of(reached);
            }
        }
        return Optional.empty();
    }
}
