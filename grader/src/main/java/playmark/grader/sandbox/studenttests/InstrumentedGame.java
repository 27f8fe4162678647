package playmark.grader.sandbox.studenttests;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jacoco.core.analysis.IClassCoverage;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.analysis.ILine;
import org.jacoco.core.analysis.IMethodCoverage;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.rewrite.BytecodeRewriter;

/** A game's classes with JaCoCo's probes in them, for a caller that plays the game rather than tests it. */
public final class InstrumentedGame {
    private final InstrumentedMainCode coverage;
    private final BitSet everHit = new BitSet();

    public InstrumentedGame(CompiledClasses main) {
        coverage = new InstrumentedMainCode(main);
    }

    /**
     * A method that did not run in full.
     *
     * @param owner its class's binary name
     * @param lines those with a missed branch, or its first if it never ran
     */
    public record Gap(String owner, String method, boolean ran, int missed, int branches, List<Integer> lines) {}

    /** The classes to replay. Their loader must be given to {@link #connect} first. */
    public CompiledClasses rewritten() {
        return BytecodeRewriter.rewrite(new CompiledClasses(coverage.instrumented()))
                .classes();
    }

    public void connect(ClassLoader loader) {
        coverage.connect(loader, signal -> {});
    }

    /** The lines that ran since the last call, by the binary name of their class. */
    public Map<String, Set<Integer>> takeLines() {
        BitSet hits = coverage.take();
        everHit.or(hits);
        Map<String, Set<Integer>> lines = new HashMap<>();
        for (IClassCoverage type : coverage.count(hits).getClasses()) {
            Predicate<ILine> ran = line -> line.getInstructionCounter().getCoveredCount() > 0;
            lines.put(nameOf(type), Set.copyOf(InstrumentedMainCode.linesWhere(type, ran)));
        }
        return lines;
    }

    /** What was missing from all the lines taken so far, by class and then by line. */
    public List<Gap> gaps() {
        List<Gap> gaps = new ArrayList<>();
        for (IClassCoverage type : coverage.count(everHit).getClasses()) {
            for (IMethodCoverage method : type.getMethods()) {
                ICounter branches = method.getBranchCounter();
                boolean ran = method.getMethodCounter().getCoveredCount() > 0;
                if (!ran || branches.getMissedCount() > 0) {
                    List<Integer> lines = ran ? linesWithMissedBranches(method) : List.of(method.getFirstLine());
                    gaps.add(new Gap(
                            nameOf(type),
                            method.getName(),
                            ran,
                            branches.getMissedCount(),
                            branches.getTotalCount(),
                            lines));
                }
            }
        }
        gaps.sort(Comparator.comparing(Gap::owner)
                .thenComparing(gap -> gap.lines().get(0)));
        return gaps;
    }

    /** How many branches there are, reached or not. */
    public int branches() {
        return coverage.count(everHit).getClasses().stream()
                .mapToInt(type -> type.getBranchCounter().getTotalCount())
                .sum();
    }

    private static List<Integer> linesWithMissedBranches(IMethodCoverage method) {
        return InstrumentedMainCode.linesWhere(
                method, line -> line.getBranchCounter().getMissedCount() > 0);
    }

    private static String nameOf(IClassCoverage type) {
        return type.getName().replace('/', '.');
    }
}
