package playmark.grader.sandbox.studenttests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.analysis.ISourceNode;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.tree.ClassNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.rewrite.ClassNodeCodec;
import playmark.grader.sandbox.rewrite.ClassTooLargeToRewriteException;
import playmark.grader.sandbox.rewrite.InstructionSnippets;

/** One submission's main code with JaCoCo's probes in it. A set of hits numbers the probes of all classes in turn. */
final class InstrumentedMainCode {
    private static final int MOST_LINES = 50_000;

    private final CompiledClasses original;
    private final Map<String, byte[]> instrumented = new TreeMap<>();
    private final List<Probes> probes = new ArrayList<>();

    InstrumentedMainCode(CompiledClasses main) {
        original = main;
        new TreeMap<>(main.byName()).forEach((name, bytes) -> instrumented.put(name, instrument(name, bytes)));
        instrumented.put(CoverageHookClass.NAME, CoverageHookClass.classFile());
    }

    /** The classes with their probes, and the class through which those report. */
    Map<String, byte[]> instrumented() {
        return instrumented;
    }

    /** Makes a loader's copy of the classes write to our probes, and signal to a listener. */
    void connect(ClassLoader loader, IntConsumer listener) {
        CoverageHookClass.connect(loader, probes.stream().map(Probes::live).toArray(boolean[][]::new), listener);
    }

    /** Returns the probes hit since the last call. */
    BitSet take() {
        var hits = new BitSet();
        for (Probes each : probes) {
            for (int i = 0; i < each.live.length; i++) {
                if (each.live[i]) {
                    hits.set(each.first + i);
                }
            }
            Arrays.fill(each.live, false);
        }
        return hits;
    }

    boolean touches(BitSet hits, int classIndex) {
        Probes each = probes.get(classIndex);
        return !hits.get(each.first, each.end()).isEmpty();
    }

    /** JaCoCo's account of some hits. */
    CoverageBuilder count(BitSet hits) {
        var store = new ExecutionDataStore();
        for (Probes each : probes) {
            boolean[] hit = new boolean[each.live.length];
            hits.get(each.first, each.end()).stream().forEach(i -> hit[i] = true);
            store.put(new ExecutionData(each.id, each.name, hit));
        }
        var builder = new CoverageBuilder();
        var analyzer = new Analyzer(store, builder);
        for (var entry : original.byName().entrySet()) {
            try {
                analyzer.analyzeClass(entry.getValue(), entry.getKey());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return builder;
    }

    /** Works out which lines and branches some hits cover. */
    List<StudentTestResults.File> analyse(BitSet hits) {
        List<ISourceFileCoverage> sources = new ArrayList<>(count(hits).getSourceFiles());
        sources.sort(Comparator.comparing(InstrumentedMainCode::path));
        List<StudentTestResults.File> files = new ArrayList<>();
        int linesLeft = MOST_LINES;
        for (ISourceFileCoverage source : sources) {
            List<StudentTestResults.Line> lines = lines(source, linesLeft);
            linesLeft -= lines.size();
            ICounter branches = source.getBranchCounter();
            files.add(new StudentTestResults.File(
                    path(source), branches.getCoveredCount(), branches.getTotalCount(), lines));
        }
        return List.copyOf(files);
    }

    static List<Integer> linesWhere(ISourceNode code, Predicate<ILine> wanted) {
        return IntStream.rangeClosed(code.getFirstLine(), code.getLastLine())
                .filter(number -> wanted.test(code.getLine(number)))
                .boxed()
                .toList();
    }

    private static String path(ISourceFileCoverage source) {
        return source.getPackageName().isEmpty() ? source.getName() : source.getPackageName() + "/" + source.getName();
    }

    private static List<StudentTestResults.Line> lines(ISourceFileCoverage source, int most) {
        return linesWhere(source, line -> line.getStatus() != ICounter.EMPTY).stream()
                .limit(most)
                .map(number -> line(number, source.getLine(number)))
                .toList();
    }

    private static StudentTestResults.Line line(int number, ILine line) {
        ICounter instructions = line.getInstructionCounter();
        ICounter branches = line.getBranchCounter();
        return new StudentTestResults.Line(
                number,
                instructions.getCoveredCount(),
                instructions.getMissedCount(),
                branches.getCoveredCount(),
                branches.getMissedCount());
    }

    private byte[] instrument(String name, byte[] bytes) {
        int index = probes.size();
        var instrumenter = new Instrumenter((id, internalName, count, code) -> {
            // JaCoCo asks twice for an interface that has a static initialiser.
            if (probes.size() == index) {
                int first = index == 0 ? 0 : probes.get(index - 1).end();
                probes.add(new Probes(id, internalName, first, new boolean[count]));
            }
            CoverageHookClass.loadProbes(code, index);
            return CoverageHookClass.STACK;
        });
        try {
            byte[] probed = instrumenter.instrument(bytes, name);
            return probes.size() == index ? probed : signallingInitialiser(probed, index);
        } catch (IOException | IndexOutOfBoundsException | ClassTooLargeToRewriteException tooLarge) {
            // A method near the JVM's size limit has no room for probes. Its class still runs, and stays uncovered.
            return bytes;
        }
    }

    private static byte[] signallingInitialiser(byte[] bytes, int index) {
        ClassNode type = ClassNodeCodec.read(bytes);
        InstructionSnippets.surroundInitialiser(
                type, CoverageHookClass.signal(CoverageHookClass.INITIALISING), () -> CoverageHookClass.signal(index));
        return ClassNodeCodec.write(type);
    }

    /** One class's probes: the number of its first, and the array that its code writes to. */
    @SuppressWarnings("ArrayRecordComponent") // They are never compared.
    private record Probes(long id, String name, int first, boolean[] live) {
        int end() {
            return first + live.length;
        }
    }
}
