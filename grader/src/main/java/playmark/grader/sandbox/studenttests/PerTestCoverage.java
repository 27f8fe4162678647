package playmark.grader.sandbox.studenttests;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Map;
import java.util.TreeMap;

/** Keeps each test's hits apart until it is known whether the test counts. */
final class PerTestCoverage {
    private final InstrumentedMainCode coverage;
    private final BitSet earned = new BitSet();
    /** The hits of the running test and of each container around it, innermost first. */
    private final Deque<BitSet> open = new ArrayDeque<>();
    /** The hits of the static initialisers that are running, innermost first. */
    private final Deque<BitSet> initialising = new ArrayDeque<>();

    private final Map<Integer, BitSet> initialisers = new TreeMap<>();

    PerTestCoverage(InstrumentedMainCode coverage) {
        this.coverage = coverage;
    }

    /**
     * Begins a test or container. JUnit constructs a test's instance before it announces the test, so those hits go to
     * the container, whose tests all make the same ones.
     */
    synchronized void enter() {
        collect();
        initialising.clear();
        open.push(new BitSet());
    }

    /** Ends a test or container. One that counts earns its own hits and those of the set-up around it. */
    synchronized void leave(boolean counts) {
        collect();
        initialising.clear();
        if (counts) {
            open.forEach(earned::or);
        }
        open.pop();
    }

    synchronized void beginInitialiser() {
        collect();
        initialising.push(new BitSet());
    }

    synchronized void endInitialiser(int classIndex) {
        collect();
        BitSet hits = initialising.poll();
        if (hits != null) {
            initialisers.put(classIndex, hits);
        }
    }

    /** A static initialiser runs only once, so a counted test that uses its class earns it, whoever set it off. */
    synchronized BitSet earned() {
        BitSet all = (BitSet) earned.clone();
        initialisers.forEach((classIndex, hits) -> {
            if (coverage.touches(earned, classIndex)) {
                all.or(hits);
            }
        });
        return all;
    }

    private void collect() {
        BitSet hits = coverage.take();
        initialising.forEach(initialiser -> initialiser.or(hits));
        BitSet innermost = open.peek();
        if (innermost != null) {
            innermost.or(hits);
        }
    }
}
