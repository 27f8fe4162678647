package playmark.grader.guard;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.compile.Classes;

/** Makes student classes contained, bounded and repeatable. Line numbers and local variables stay, for debuggers. */
public final class Rewriter {
    private Rewriter() {}

    /** Rewrites a game's classes. */
    public static Guarded rewrite(Classes classes) {
        return rewrite(classes, Set.of());
    }

    /**
     * Rewrites classes that will share a loader. They may carry JaCoCo's probes.
     *
     * @param tests the binary names of those that may use JUnit and Mockito
     * @throws TooLargeException if a class has no room for what is added
     */
    public static Guarded rewrite(Classes classes, Set<String> tests) {
        Map<String, ClassNode> nodes = new TreeMap<>();
        classes.byName().forEach((name, bytes) -> nodes.put(name, ClassFiles.read(bytes)));
        // Calls to a copy of one of our classes reach ours, and must be judged as such.
        nodes.keySet().removeIf(StudentLoader::loadsOursInstead);
        var hierarchy = new Hierarchy(nodes.values());
        List<String> notes = RepeatabilityNotes.of(nodes.values(), hierarchy);
        List<Pass> forGame = passes(hierarchy, AllowList.GAME);
        List<Pass> forTests = passes(hierarchy, AllowList.TESTS);
        Map<String, byte[]> rewritten = new TreeMap<>();
        nodes.forEach((name, original) -> {
            ClassNode node = original;
            for (Pass pass : tests.contains(name) ? forTests : forGame) {
                node = pass.apply(node);
            }
            rewritten.put(name, ClassFiles.write(node));
        });
        return new Guarded(new Classes(rewritten), notes);
    }

    private static List<Pass> passes(Hierarchy hierarchy, AllowList list) {
        var calls = new RepeatableCalls(hierarchy);
        var refusals = new Refusals(hierarchy, list, calls::replaces);
        var finalizers = new Finalizers(hierarchy);
        return List.of(
                new LoggingProperties(),
                new MethodReferences(
                        call -> calls.replaces(call) || refusals.refuses(call) || finalizers.renames(call)),
                refusals,
                new RefusedAnnotations(hierarchy),
                finalizers,
                calls,
                new ArraySizes(),
                new CaughtExceptions(),
                new StaticHooks(hierarchy),
                new Metering(),
                new SwappedTypes());
    }
}
