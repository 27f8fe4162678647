package playmark.grader.sandbox.studenttests;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.CoverageBuilder;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.ISourceFileCoverage;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataStore;
import org.jacoco.core.instr.Instrumenter;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import playmark.grader.base.bytecode.CompiledClasses;

/** One submission's main code with JaCoCo's probes in it. A set of hits numbers the probes of all classes in turn. */
final class InstrumentedMainCode {
    private static final int MOST_LINES = 50_000;

    private final CompiledClasses original;
    private final Map<String, byte[]> instrumented = new TreeMap<>();
    private final List<Probes> probes = new ArrayList<>();

    InstrumentedMainCode(CompiledClasses main) {
        original = main;
        new TreeMap<>(main.byName()).forEach((name, bytes) -> instrumented.put(name, instrument(name, bytes)));
    }

    Map<String, byte[]> instrumented() {
        return instrumented;
    }

    /** The arrays that the instrumented code writes to, by class index. */
    boolean[][] arrays() {
        return probes.stream().map(each -> each.live).toArray(boolean[][]::new);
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
    CoverageBuilder count(BitSet hits) throws IOException {
        var store = new ExecutionDataStore();
        for (Probes each : probes) {
            boolean[] hit = new boolean[each.live.length];
            hits.get(each.first, each.end()).stream().forEach(i -> hit[i] = true);
            store.put(new ExecutionData(each.id, each.name, hit));
        }
        var builder = new CoverageBuilder();
        var analyzer = new Analyzer(store, builder);
        for (var entry : original.byName().entrySet()) {
            analyzer.analyzeClass(entry.getValue(), entry.getKey());
        }
        return builder;
    }

    /** Works out which lines and branches some hits cover. */
    List<StudentTestResults.File> analyse(BitSet hits) throws IOException {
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

    private static String path(ISourceFileCoverage source) {
        return source.getPackageName().isEmpty() ? source.getName() : source.getPackageName() + "/" + source.getName();
    }

    private static List<StudentTestResults.Line> lines(ISourceFileCoverage source, int most) {
        return IntStream.rangeClosed(source.getFirstLine(), source.getLastLine())
                .filter(number -> source.getLine(number).getStatus() != ICounter.EMPTY)
                .limit(most)
                .mapToObj(number -> line(number, source.getLine(number)))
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
                probes.add(new Probes(id, internalName, first, count));
            }
            CoverageHookClass.loadProbes(code, index);
            return CoverageHookClass.STACK;
        });
        try {
            byte[] probed = instrumenter.instrument(bytes, name);
            return probes.size() == index ? probed : bracketInitialiser(probed, index);
        } catch (IOException | IndexOutOfBoundsException tooLarge) {
            // A method near the JVM's size limit has no room for probes. Its class still runs, and stays uncovered.
            return bytes;
        }
    }

    private static byte[] bracketInitialiser(byte[] bytes, int index) {
        var reader = new ClassReader(bytes);
        var writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(new InitialiserBrackets(writer, index), 0);
        return writer.toByteArray();
    }

    private static final class InitialiserBrackets extends ClassVisitor {
        private final int index;

        InitialiserBrackets(ClassVisitor next, int index) {
            super(Opcodes.ASM9, next);
            this.index = index;
        }

        @Override
        public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
            MethodVisitor next = super.visitMethod(access, name, type, signature, thrown);
            if (!name.equals("<clinit>")) {
                return next;
            }
            return new MethodVisitor(Opcodes.ASM9, next) {
                @Override
                public void visitCode() {
                    super.visitCode();
                    CoverageHookClass.signal(next, CoverageHookClass.INITIALISING);
                }

                @Override
                public void visitInsn(int opcode) {
                    if (opcode == Opcodes.RETURN) {
                        CoverageHookClass.signal(next, index);
                    }
                    super.visitInsn(opcode);
                }
            };
        }
    }

    private static final class Probes {
        final long id;
        final String name;
        final int first;
        final boolean[] live;

        Probes(long id, String name, int first, int count) {
            this.id = id;
            this.name = name;
            this.first = first;
            live = new boolean[count];
        }

        int end() {
            return first + live.length;
        }
    }
}
