package playmark.grader.sandbox.rewrite;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.bytecode.StudentClassHierarchy;

/** Makes student classes contained, bounded and repeatable. Line numbers and local variables stay, for debuggers. */
public final class BytecodeRewriter {
    private BytecodeRewriter() {}

    /** Rewrites a game's classes. */
    public static RewrittenClasses rewrite(CompiledClasses classes) {
        return rewrite(classes, Set.of());
    }

    /**
     * Rewrites classes that will share a loader. They may carry JaCoCo's probes.
     *
     * @param tests the binary names of those that may use JUnit and Mockito
     * @throws ClassTooLargeToRewriteException if a class has no room for what is added
     */
    public static RewrittenClasses rewrite(CompiledClasses classes, Set<String> tests) {
        Map<String, ClassNode> nodes = new TreeMap<>();
        classes.byName().forEach((name, bytes) -> nodes.put(name, ClassNodeCodec.read(bytes)));
        // Calls to a copy of one of our classes reach ours, and must be judged as such.
        nodes.keySet().removeIf(StudentClassLoader::loadsOursInstead);
        var hierarchy = new StudentClassHierarchy(nodes.values());
        List<String> notes = RepeatabilityNotesForStudent.of(nodes.values(), hierarchy);
        List<RewritePass> forGame = passes(hierarchy, AllowList.GAME);
        List<RewritePass> forTests = passes(hierarchy, AllowList.TESTS);
        Map<String, byte[]> rewritten = new TreeMap<>();
        nodes.forEach((name, node) -> {
            (tests.contains(name) ? forTests : forGame).forEach(pass -> pass.apply(node));
            rewritten.put(name, ClassNodeCodec.write(TypeSwapPass.swapped(node)));
        });
        return new RewrittenClasses(new CompiledClasses(rewritten), notes);
    }

    private static List<RewritePass> passes(StudentClassHierarchy hierarchy, AllowList list) {
        var calls = new RepeatableCallPass(hierarchy);
        var refusals = new ForbiddenUsePass(hierarchy, list, calls::replaces);
        var finalizers = new FinalizerRenamePass(hierarchy);
        return List.of(
                new LoggingPropertyPass(),
                new MethodReferencePass(
                        call -> calls.replaces(call) || refusals.refuses(call) || finalizers.renames(call)),
                refusals,
                new ForbiddenAnnotationPass(hierarchy),
                finalizers,
                calls,
                new ArraySizePass(),
                new CaughtExceptionPass(),
                new StaticStateHookPass(hierarchy),
                new WorkMeteringPass());
    }
}
