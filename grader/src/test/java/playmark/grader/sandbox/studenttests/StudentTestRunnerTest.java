package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.studenttests.SampleTestRun.result;

import java.util.Locale;
import org.junit.jupiter.api.Test;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

class StudentTestRunnerTest {
    @Test
    void aTestThatRunsAwayFailsAlone() {
        StudentTestResults run = SampleTestRun.run("""
                int own = Gate.b(1);
                @Test void a() { while (true) { } }
                @Test void b() { while (true) { try { Gate.a(0); } catch (Throwable t) { } } }
                @Test void c() { c(); }
                @Test void d() { throw new OutOfMemoryError("heap"); }
                @Test void e() { try { while (true) { assertTrue(true); } } catch (Throwable t) { } }
                @Test void f() { assertEquals(1, Gate.a(1)); }
                """);

        assertThat(run.count(Outcome.FAILED)).isEqualTo(5);
        assertThat(result(run, "a()").message()).endsWith("(GateTest.java:3)");
        assertThat(result(run, "c()").message()).startsWith("StackOverflowError");
        assertThat(result(run, "d()").message()).startsWith("OutOfMemoryError");
        assertThat(result(run, "f()").outcome()).isEqualTo(Outcome.COUNTED);
        assertThat(run.coveredBranches()).isEqualTo(2);
    }

    @Test
    void aBrokenClassFailsAlone() {
        StudentTestResults run = SampleTestRun.runClasses(SampleTestRun.GATE, """
                class Endless { @BeforeAll static void all() { while (true) { } } @Test void t() { } }
                class Malformed { @BeforeAll void all() { } @Test void t() { } }
                class Static { static int n = 1 / Gate.a(0); @Test void t() { } }
                abstract class Base { @Test void t() { assertEquals(1, Gate.a(1)); } }
                class Working extends Base { }
                """);

        assertThat(result(run, "Endless").outcome()).isEqualTo(Outcome.FAILED);
        assertThat(result(run, "Malformed").message()).contains("must be static");
        assertThat(result(run, "Static").message()).isEqualTo("ArithmeticException: / by zero (GateTest.java:3)");
        assertThat(result(run, "Working").outcome()).isEqualTo(Outcome.COUNTED);
        assertThat(run.tests()).hasSize(4);
    }

    @Test
    void anUnfinishedVerifyFailsItsOwnTestAndNotTheNext() {
        StudentTestResults run = SampleTestRun.run("""
                @Test void a() { verify(mock(Runnable.class)); }
                @Test void b() { verify(mock(Runnable.class), never()).run(); }
                """);

        assertThat(result(run, "a()").message()).startsWith("Missing method call for verify");
        assertThat(result(run, "b()").outcome()).isEqualTo(Outcome.COUNTED);
    }

    @Test
    void aSecondRunGivesTheSameResults() {
        String main = "class Gate { static int made; }";
        String tests = """
                @TestMethodOrder(MethodOrderer.Random.class) class GateTest {
                    @Test void a() { assertEquals(0, Gate.made++); }
                    @Test void b() { assertEquals(0, Gate.made++); }
                    @Test void c() { assertEquals(0, Gate.made++); }
                    @Test void d() { fail(new Random().nextInt() + " " + System.nanoTime()); }
                }
                """;
        StudentTestResults first = SampleTestRun.runClasses(main, tests);

        assertThat(first.count(Outcome.COUNTED)).isEqualTo(1);
        assertThat(SampleTestRun.runClasses(main, tests)).isEqualTo(first);
    }

    @Test
    void aTestCannotChangeTheJvmsSettings() {
        Locale before = Locale.getDefault();
        StudentTestResults run = SampleTestRun.run("""
                @Test void a() { Locale.setDefault(Locale.KOREA); }
                @Test void b() { assertNull(System.setProperty("left", "over")); }
                """);

        assertThat(run.tests()).hasSize(2).allMatch(test -> test.message().contains("the whole JVM shares"));
        assertThat(Locale.getDefault()).isEqualTo(before);
        assertThat(System.getProperty("left")).isNull();
    }

    @Test
    void namesAndMessagesAreShortPlainLines() {
        StudentTestResults run = SampleTestRun.run("""
                @Test @DisplayName("two\\nlines") void a() { fail("\\033[2J" + "x".repeat(100_000)); }
                @Test void b() { throw new RuntimeException() { public String getMessage() { return getMessage(); } }; }
                """);

        assertThat(result(run, "two").name()).doesNotContain("\n");
        assertThat(result(run, "two").message()).hasSizeLessThan(350).doesNotContain("\033");
        assertThat(result(run, "b()").outcome()).isEqualTo(Outcome.FAILED);
    }

    @Test
    void anEndlessFactoryIsCutOff() {
        StudentTestResults run = SampleTestRun.run("""
                @TestFactory Stream<DynamicTest> t() {
                    return Stream.generate(() -> DynamicTest.dynamicTest("again", () -> assertEquals(1, Gate.a(1))));
                }
                """);

        assertThat(run.count(Outcome.COUNTED)).isEqualTo(TestOutcomeListener.MOST_TESTS);
        assertThat(result(run, "The rest").outcome()).isEqualTo(Outcome.SKIPPED);
    }
}
