package playmark.grader.sandbox.studenttests;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.profile.CodeLine;
import playmark.grader.sandbox.faults.FaultPlan;
import playmark.grader.sandbox.faults.PlantedFault;
import playmark.grader.sandbox.faults.SwitchableFaults;
import playmark.grader.sandbox.rewrite.StudentClassLoader;
import playmark.grader.sandbox.rewrite.runtime.SimulatedEnvironment;

/** A submission's game and tests, ready to run: with JaCoCo's probes, the planted faults, and a loader. */
final class LoadedTests {
    private static final long SEED = 0;

    private final InstrumentedMainCode coverage;
    private final Set<String> testClasses;
    private final CompiledClasses classes;
    private StudentClassLoader loader;

    LoadedTests(CompiledClasses main, CompiledClasses tests, FaultPlan plan) {
        coverage = new InstrumentedMainCode(main);
        testClasses = new TreeSet<>(tests.byName().keySet());
        Map<String, byte[]> all = new TreeMap<>(coverage.instrumented());
        all.putAll(AssertionSignalPass.mark(tests));
        List<CodeLine> faults = plan.faults().stream().map(PlantedFault::at).toList();
        classes = SwitchableFaults.rewrite(OpenForMockingPass.open(all), testClasses, faults, plan.mutated());
        loader = new StudentClassLoader(classes);
    }

    InstrumentedMainCode coverage() {
        return coverage;
    }

    TestOutcomeListener runAll(PerTestCoverage perTest, TestWorkBudget budget) {
        TestOutcomeListener listener = begin(perTest, budget);
        testClasses.forEach(name -> IsolatedJunitLauncher.run(name, loader, listener));
        return listener;
    }

    TestOutcomeListener rerun(TestOutcomeListener.PassedTest test, TestWorkBudget budget) {
        TestOutcomeListener listener = begin(new PerTestCoverage(coverage), budget);
        IsolatedJunitLauncher.rerun(test, loader, listener);
        return listener;
    }

    /** Loads the classes afresh if the tests so far have left anything in a static field, and says whether they had. */
    boolean forgetStaticState() {
        boolean changed = !loader.isAsNew();
        if (changed) {
            loader = new StudentClassLoader(classes);
        }
        return changed;
    }

    private TestOutcomeListener begin(PerTestCoverage perTest, TestWorkBudget budget) {
        var listener = new TestOutcomeListener(perTest, budget, classes.byName().keySet(), testClasses);
        SimulatedEnvironment.restart(SEED);
        coverage.connect(loader, listener::signal);
        return listener;
    }
}
