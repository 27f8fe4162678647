package playmark.grader.authoring.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.objectweb.asm.tree.ClassNode;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.MutationIdentifier;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;
import playmark.grader.sandbox.worker.BuildOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;

/** The mutants that PIT's engine makes of a solution with its DEFAULTS group. */
final class MutantGenerator {
    private final BuildOutcome.Built original;
    private final GregorMutater engine;
    private final List<Mutant> all = new ArrayList<>();
    private int noOps;

    /** One change, at a line of the class with the binary name {@code owner}. */
    record Mutant(String key, String owner, String method, int line, MutationIdentifier id) {}

    MutantGenerator(BuildOutcome.Built original) {
        this.original = original;
        Map<String, byte[]> own = original.main().byName();
        ClassByteArraySource library = new ClassloaderByteArraySource(MutantGenerator.class.getClassLoader());
        engine = new GregorMutater(
                name -> Optional.ofNullable(own.get(name.replace('/', '.'))).or(() -> library.getBytes(name)),
                method -> true,
                Mutator.byName("DEFAULTS"));
        var keys = new StableCodeLocations();
        for (String owner : new TreeSet<>(own.keySet())) {
            ClassNode type = NoOpMutantFilter.read(original.main(), owner);
            for (MutationDetails found : engine.findMutations(ClassName.fromString(owner))) {
                if (NoOpMutantFilter.isNoOp(type, found)) {
                    noOps++;
                } else {
                    String key = keys.next(owner, found.getMethod(), inBrief(found.getDescription()));
                    all.add(new Mutant(key, owner, found.getMethod(), found.getLineNumber(), found.getId()));
                }
            }
        }
    }

    /** PIT's words, without packages or the name of the method that they are about. */
    private static String inBrief(String description) {
        return description
                .replaceFirst(" for \\S+::\\S+$", "")
                .replaceAll("(\\w+/)+", "")
                .replace("::", ".");
    }

    List<Mutant> all() {
        return all;
    }

    /** How many more PIT offered that alter nothing an author wrote. */
    int noOps() {
        return noOps;
    }

    RunnableSolution programOf(Mutant mutant) {
        Map<String, byte[]> classes = new TreeMap<>(original.main().byName());
        // The engine keeps a cache that is not safe to share.
        synchronized (engine) {
            classes.put(mutant.owner(), engine.getMutation(mutant.id()).getBytes());
        }
        return new RunnableSolution(
                BytecodeRewriter.rewrite(new CompiledClasses(classes)).classes(),
                original.program().worldClass());
    }
}
