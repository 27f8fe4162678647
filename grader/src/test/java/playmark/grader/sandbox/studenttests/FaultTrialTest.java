package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.sandbox.studenttests.FaultResults.Verdict;

class FaultTrialTest {
    /** With the fault, which leaves out the call to {@code set}, {@code open} does nothing. */
    private static final String GATE = """
            class Gate {
                String state;
                void set(String next) { state = next; }
                void open() {
                    set("open");
                }
                int length() { return state.length(); }
                void await() { while (state == null) {} }
                void check() { assert state != null; }
            }
            """;

    private static StudentTestResults run(String members) {
        return SampleTestRun.runAgainst("Gate.open, removed call", GATE, members, Map.of());
    }

    private static Verdict verdict(StudentTestResults run) {
        return run.faults().faults().get(0).verdict();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            g.open(); assertEquals("open", g.state);                          | CAUGHT
            g.open(); if (g.state == null) fail("shut");                      | CAUGHT
            g.open(); assertAll(() -> assertNotNull(g.state));                | CAUGHT
            g = spy(g); g.open(); verify(g).set("open");                      | CAUGHT
            g.open(); assertTrue(true);                                       | MISSED
            try { g.open(); g.length(); } catch (Throwable t) {} assertTrue(true); | MISSED
            g.set("x"); assertEquals(1, g.length());                          | NOT_RUN
            g.open(); assertEquals("shut", g.state);                          | NOT_RUN
            g.open(); assertEquals(4, g.length());                            | CRASHED
            g.open(); assertDoesNotThrow(g::length);                          | CRASHED
            g.open(); try { g.length(); } catch (Exception e) { fail(e); }    | CRASHED
            g.open(); g.check();                                              | CRASHED
            g.open(); g.await(); assertTrue(true);                            | CRASHED
            """)
    void onlyAnAssertionOfAPassingTestCatchesAFault(String body, Verdict expected) {
        assertThat(verdict(run("@Test void t() { Gate g = new Gate(); " + body + " }")))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static Gate g; @BeforeAll static void a() { g = new Gate(); g.open(); } @Test void t() { assertNotNull(g.state); }",
                "Gate g = new Gate(); { g.open(); } @Test void s() {} @Test void t() { assertNotNull(g.state); }",
                "@Nested class In { @Test void t() { Gate g = new Gate(); g.open(); assertNotNull(g.state); } }",
                "@ParameterizedTest @ValueSource(ints = {1, 2}) void t(int n) { Gate g = new Gate(); g.open(); assertTrue(n == 1 || g.state != null); }",
                "@TestFactory List<DynamicTest> t() { return List.of(DynamicTest.dynamicTest(\"d\", () -> { Gate g = new Gate(); g.open(); assertNotNull(g.state); })); }",
                "@Test void s() { Gate g = new Gate(); g.open(); g.length(); } @Test void t() { Gate g = new Gate(); g.open(); assertNotNull(g.state); }"
            })
    void everyShapeOfTestIsRunAgain(String members) {
        assertThat(verdict(run(members))).isEqualTo(Verdict.CAUGHT);
    }

    @Test
    void aTestThatNeedsAnotherBeforeItCatchesNothingAndIsNamed() {
        StudentTestResults run = run("""
                @Nested @TestMethodOrder(MethodOrderer.MethodName.class) class In {
                    static boolean ready;
                    @Test void a() { ready = true; assertTrue(ready); }
                    @Test void b() { new Gate().open(); assertTrue(ready); }
                }""");

        assertThat(verdict(run)).isEqualTo(Verdict.NOT_RUN);
        assertThat(SampleTestRun.result(run, "b()").outcome()).isEqualTo(StudentTestResults.Outcome.UNSTEADY);
        assertThat(SampleTestRun.result(run, "a()").outcome()).isEqualTo(StudentTestResults.Outcome.COUNTED);
    }

    @Test
    void aTestThatCountsItsRunsCannotTellThatAFaultIsOn() {
        assertThat(verdict(run("static int runs; @Test void t() { new Gate().open(); assertEquals(0, runs++ % 2); }")))
                .isEqualTo(Verdict.MISSED);
    }

    @Test
    void aFaultThatCostAWorkerIsSetAside() {
        String test = "@Test void t() { Gate g = new Gate(); g.open(); assertNotNull(g.state); }";

        assertThat(verdict(SampleTestRun.runAgainst(
                        "Gate.open, removed call", GATE, test, Map.of("fault 0 in t", "it hung"))))
                .isEqualTo(Verdict.CRASHED);
    }
}
