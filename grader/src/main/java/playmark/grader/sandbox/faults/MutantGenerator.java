package playmark.grader.sandbox.faults;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.pitest.classinfo.ClassByteArraySource;
import org.pitest.classinfo.ClassName;
import org.pitest.classpath.ClassloaderByteArraySource;
import org.pitest.mutationtest.engine.MutationDetails;
import org.pitest.mutationtest.engine.gregor.GregorMutater;
import org.pitest.mutationtest.engine.gregor.config.Mutator;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.install.GameLibrary;

/** The mutants that PIT's engine makes of a solution with its DEFAULTS group. */
public final class MutantGenerator {
    private final CompiledClasses original;
    private final GregorMutater engine;
    private final List<Mutant> all = new ArrayList<>();
    private int noOps;

    /**
     * One change, at a line of the class with the binary name {@code owner}.
     *
     * @param key its name in {@code survivors.yaml}, where a lambda has javac's name
     * @param nameInDraw the same on every JDK
     */
    public record Mutant(
            String key, String nameInDraw, String owner, String method, int line, MutationDetails details) {
        String descriptor() {
            return details.getId().getLocation().getMethodDesc();
        }
    }

    public MutantGenerator(CompiledClasses original) {
        this.original = original;
        Map<String, byte[]> own = original.byName();
        ClassByteArraySource library = new ClassloaderByteArraySource(GameLibrary.loader());
        engine = new GregorMutater(
                name -> Optional.ofNullable(own.get(name.replace('/', '.'))).or(() -> library.getBytes(name)),
                method -> true,
                Mutator.byName("DEFAULTS"));
        var keys = new StableCodeLocations();
        var namesInDraw = new StableCodeLocations();
        for (String owner : new TreeSet<>(own.keySet())) {
            ClassNode type = read(owner);
            var lambdas = new LambdaNames(type);
            for (MutationDetails found : engine.findMutations(ClassName.fromString(owner))) {
                if (NoOpMutantFilter.isNoOp(type, found)) {
                    noOps++;
                } else {
                    String method = found.getMethod();
                    String what = inBrief(found.getDescription());
                    String nameInDraw = namesInDraw.next(owner, lambdas.of(method), what);
                    all.add(new Mutant(
                            keys.next(owner, method, what), nameInDraw, owner, method, found.getLineNumber(), found));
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

    /** A class as PIT numbers its instructions. */
    ClassNode read(String binaryName) {
        var type = new ClassNode();
        new ClassReader(Objects.requireNonNull(original.byName().get(binaryName)))
                .accept(type, ClassReader.EXPAND_FRAMES);
        return type;
    }

    public List<Mutant> all() {
        return all;
    }

    /** How many more PIT offered that alter nothing an author wrote. */
    public int noOps() {
        return noOps;
    }

    /** The file of the one class that a mutant changes. The engine keeps a cache that is not safe to share. */
    public synchronized byte[] classFileOf(Mutant mutant) {
        return engine.getMutation(mutant.details().getId()).getBytes();
    }
}
