package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.studenttests.SampleTestRun.result;

import org.junit.jupiter.api.Test;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

class AssertionSignalPassTest {
    @Test
    void everyWayOfCheckingCounts() {
        StudentTestResults run = SampleTestRun.run("""
                Runnable job = mock(Runnable.class);
                @BeforeEach void once() { job.run(); }
                static class Helper { static void check() { assertTrue(true); } }
                @Test void helper() { Helper.check(); }
                @Test void lambda() { List.of(1).forEach(n -> assertEquals(1, n)); }
                @Test void reference() { List.of(1).forEach(Assertions::assertNotNull); }
                @Test void boundReference() { List.of(job).forEach(((InOrder) inOrder(job))::verify); job.run(); }
                @Test void thrown() { assertThrows(Exception.class, () -> List.of().get(0)); }
                @Test void keyword() { assert Gate.a(1) == 1; }
                @Test void verifies() { verify(job).run(); }
                @Test void nothing() { Mockito.verifyNoInteractions(mock(Runnable.class)); }
                @Test void ordered() { inOrder(job).verify(job).run(); }
                @Test void bdd() { then(job).should().run(); }
                @Nested class Inherits extends Assertions { @Test void t() { assertFalse(false); } }
                """);

        assertThat(run.tests()).hasSize(11).allMatch(test -> test.outcome() == Outcome.COUNTED);
    }

    @Test
    void whatOnlyLooksLikeACheckDoesNotCount() {
        StudentTestResults run =
                SampleTestRun.run("class Gate { static void open() { assert System.out != null; } }", """
                static void assertAnything() { }
                @Test void unreached() { if (List.of().size() > 0) assertTrue(true); }
                @Test void uncalled() { Runnable later = () -> assertTrue(true); }
                @Test void namesake() { assertAnything(); }
                @Test void swallowed() { try { assertTrue(false); } catch (AssertionError e) { } }
                @Test void stubs() { when(mock(GameWorld.class).getLives()).thenReturn(1); }
                @Test void inTheGame() { Gate.open(); }
                """);

        assertThat(run.tests()).hasSize(6).allMatch(test -> test.outcome() == Outcome.NO_ASSERTION);
    }

    @Test
    void aTimedAssertionKeepsItsOtherArgumentsHoweverItIsCalled() {
        StudentTestResults run = SampleTestRun.run("""
                static final java.time.Duration NONE = java.time.Duration.ofMillis(-1);
                @Test void message() { int one = 1; assertEquals(one, assertTimeout(NONE, () -> Gate.a(one), "slow")); }
                @Test void reference() {
                    java.util.function.BiConsumer<java.time.Duration, org.junit.jupiter.api.function.Executable> timed =
                            Assertions::assertTimeoutPreemptively;
                    timed.accept(NONE, () -> Gate.b(1));
                }
                @Nested class Inherits extends Assertions { @Test void t() { assertTimeout(NONE, () -> Gate.c(1)); } }
                """);

        assertThat(run.tests()).hasSize(3).allMatch(test -> test.outcome() == Outcome.COUNTED);
        assertThat(run.coveredBranches()).isEqualTo(3);
    }

    @Test
    void aFalseAssertStatementFails() {
        StudentTestResults run = SampleTestRun.run("@Test void t() { assert Gate.a(1) == 0 : \"shut\"; }");

        assertThat(result(run, "t()").message()).isEqualTo("shut (GateTest.java:2)");
    }

    @Test
    void noClockDecidesATest() {
        StudentTestResults run = SampleTestRun.run("""
                static final java.time.Duration NONE = java.time.Duration.ofMillis(-1);
                @Test void plain() { assertTimeout(NONE, () -> { }); }
                @Test void preemptive() { assertEquals(1, assertTimeoutPreemptively(NONE, () -> Gate.a(1))); }
                @Test @Timeout(value = 1, unit = java.util.concurrent.TimeUnit.NANOSECONDS)
                void annotated() { for (int n = 0; n < 100_000; n++) assertTrue(n >= 0); }
                """);

        assertThat(run.tests()).hasSize(3).allMatch(test -> test.outcome() == Outcome.COUNTED);
    }
}
