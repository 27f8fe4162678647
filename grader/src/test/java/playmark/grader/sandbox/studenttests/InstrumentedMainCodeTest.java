package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.studenttests.SampleTestRun.result;

import org.junit.jupiter.api.Test;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

class InstrumentedMainCodeTest {
    @Test
    void onlyAPassingTestWithAnAssertionAddsCoverage() {
        StudentTestResults run = SampleTestRun.run("""
                @Test void good() { assertEquals(1, Gate.a(1)); }
                @Test void wrong() { assertEquals(7, Gate.b(1)); }
                @Test void idle() { Gate.c(1); }
                @Test void assumes() { assertEquals(0, Gate.c(0)); Assumptions.assumeTrue(false); }
                @Test @Disabled void off() { assertEquals(0, Gate.a(0)); }
                """);

        assertThat(result(run, "good"))
                .isEqualTo(new StudentTestResults.Result("GateTest > good()", Outcome.COUNTED, ""));
        assertThat(result(run, "wrong").message()).isEqualTo("expected: <7> but was: <1> (GateTest.java:3)");
        assertThat(result(run, "wrong").outcome()).isEqualTo(Outcome.FAILED);
        assertThat(result(run, "idle").outcome()).isEqualTo(Outcome.NO_ASSERTION);
        assertThat(result(run, "assumes").outcome()).isEqualTo(Outcome.SKIPPED);
        assertThat(result(run, "off"))
                .isEqualTo(new StudentTestResults.Result("GateTest > off()", Outcome.SKIPPED, "it is @Disabled"));
        assertThat(run.coveredBranches()).isEqualTo(1);
        assertThat(run.totalBranches()).isEqualTo(6);
    }

    @Test
    void eachLineOfTheMainCodeIsMeasuredAndNoneOfTheTests() {
        StudentTestResults run =
                SampleTestRun.run("@Test void t() { for (int n = 0; n < 2; n++) assertEquals(n, Gate.a(n)); }");

        assertThat(run.files()).extracting(StudentTestResults.File::path).containsExactly("game/Gate.java");
        assertThat(run.files().get(0).lines())
                .contains(new StudentTestResults.Line(2, 6, 0, 2, 0), new StudentTestResults.Line(3, 0, 6, 0, 2));
        assertThat(run.totalBranches()).isEqualTo(6);
    }

    @Test
    void setUpCountsOnlyOnceATestUnderItCounts() {
        String setUp = """
                static int shared = Gate.a(0);
                int own = Gate.b(1);
                @BeforeAll static void all() { assertEquals(1, Gate.a(1)); }
                @BeforeEach void each() { Gate.c(1); }
                @Test void a() { }
                """;

        assertThat(SampleTestRun.run(setUp).coveredBranches()).isZero();
        assertThat(SampleTestRun.run(setUp + "@Test void b() { assertTrue(true); }")
                        .coveredBranches())
                .isEqualTo(4);
    }

    @Test
    void aNestedClassWithNoCountedTestAddsNothing() {
        StudentTestResults run = SampleTestRun.run("""
                @Test void outer() { assertTrue(true); }
                @Nested class Idle { int n = Gate.a(1); @Test void t() { } }
                @Nested class Busy { int n = Gate.b(1); @Test void t() { assertEquals(1, n); } }
                """);

        assertThat(result(run, "Busy").name()).isEqualTo("GateTest > Busy > t()");
        assertThat(run.tests()).hasSize(3);
        assertThat(run.coveredBranches()).isEqualTo(1);
    }

    @Test
    void aStaticInitialiserCountsForAnyCountedTestThatUsesItsClass() {
        String main = SampleTestRun.GATE + """
                class Table { static int n = Gate.a(1); static int get() { return n; } }
                interface Unused { int N = Gate.b(1); static int get() { return N; } }
                """;
        StudentTestResults run = SampleTestRun.run(main, """
                @Test void a() { Table.get(); Unused.get(); fail(); }
                @Test void b() { assertEquals(1, Table.get()); }
                """);

        assertThat(run.tests())
                .extracting(StudentTestResults.Result::outcome)
                .containsExactly(Outcome.FAILED, Outcome.COUNTED);
        assertThat(run.coveredBranches()).isEqualTo(1);
    }

    @Test
    void eachParameterizedAndDynamicTestCountsByItself() {
        StudentTestResults run = SampleTestRun.run("""
                @ParameterizedTest @ValueSource(ints = {0, 1}) void p(int n) { assertEquals(1, Gate.a(n)); }
                @ParameterizedTest @CsvSource("1, 1") void csv(int n, int m) { assertEquals(n, m); }
                @ParameterizedTest @MethodSource("game.GateTest#ones") void m(int n) { assertEquals(1, n); }
                static IntStream ones() { return IntStream.of(1); }
                @TestFactory Stream<DynamicTest> d() {
                    return Stream.of(DynamicTest.dynamicTest("checks", () -> assertEquals(1, Gate.b(1))),
                            DynamicTest.dynamicTest("idles", () -> Gate.b(0)));
                }
                """);

        assertThat(run.count(Outcome.COUNTED)).isEqualTo(4);
        assertThat(run.count(Outcome.FAILED)).isEqualTo(1);
        assertThat(result(run, "idles").outcome()).isEqualTo(Outcome.NO_ASSERTION);
        assertThat(run.coveredBranches()).isEqualTo(2);
    }

    @Test
    void codeWithoutBranchesHasNoCoverage() {
        StudentTestResults run = SampleTestRun.run("class Gate { }", "@Test void t() { assertNotNull(new Gate()); }");

        assertThat(run.count(Outcome.COUNTED)).isEqualTo(1);
        assertThat(run.coveredBranches()).isZero();
    }
}
