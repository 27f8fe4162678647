package playmark.grader.guard;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.compile.Classes;

/** Makes student classes bounded and repeatable. Line numbers and local variables stay, for debuggers. */
public final class Rewriter {
    private Rewriter() {}

    /** Rewrites classes that will share a loader. They may include tests, and may carry JaCoCo's probes. */
    public static Guarded rewrite(Classes classes) {
        Map<String, ClassNode> nodes = new TreeMap<>();
        classes.byName().forEach((name, bytes) -> nodes.put(name, read(bytes)));
        var hierarchy = new Hierarchy(nodes.values());
        List<String> notes = RepeatabilityNotes.of(nodes.values(), hierarchy);
        var calls = new RepeatableCalls(hierarchy);
        List<Pass> passes = List.of(
                new MethodReferences(calls::replaces),
                calls,
                new ArraySizes(),
                new CaughtExceptions(),
                new StaticHooks(hierarchy),
                new Metering(),
                new SeededTypes());
        Map<String, byte[]> rewritten = new TreeMap<>();
        nodes.forEach((name, original) -> {
            ClassNode node = original;
            for (Pass pass : passes) {
                node = pass.apply(node);
            }
            rewritten.put(name, write(node));
        });
        return new Guarded(new Classes(rewritten), notes);
    }

    private static ClassNode read(byte[] bytes) {
        var node = new ClassNode();
        new ClassReader(bytes).accept(node, 0);
        return node;
    }

    private static byte[] write(ClassNode node) {
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        node.accept(writer);
        return writer.toByteArray();
    }
}
