package playmark.grader.sandbox.faults;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import playmark.grader.base.bytecode.InstructionReader;

/** Names a class's lambdas by their places in the methods that hold them. Each javac numbers them in its own way. */
final class LambdaNames {
    private final String owner;
    private final Map<String, MethodNode> unnamed;
    private final Map<String, Integer> countByHolder = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    LambdaNames(ClassNode type) {
        owner = type.name;
        unnamed = type.methods.stream()
                .filter(method -> isLambda(method.name))
                .collect(Collectors.toMap(method -> method.name, method -> method, (first, overload) -> first));
        type.methods.stream().filter(method -> !isLambda(method.name)).forEach(method -> nameIn(method, method.name));
    }

    static boolean isLambda(String method) {
        return method.startsWith("lambda$");
    }

    /** Any other method keeps its name. */
    String of(String method) {
        return names.getOrDefault(method, method);
    }

    private void nameIn(MethodNode code, String holder) {
        for (AbstractInsnNode instruction : code.instructions) {
            MethodInsnNode call = InstructionReader.callOf(instruction);
            MethodNode lambda = call != null && call.owner.equals(owner) ? unnamed.remove(call.name) : null;
            if (lambda != null) {
                names.put(lambda.name, holder + " lambda " + countByHolder.merge(holder, 1, Integer::sum));
                nameIn(lambda, holder);
            }
        }
    }
}
