package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static playmark.grader.sandbox.studenttests.SampleTestRun.result;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

/** Mockito chooses its mock maker once, so a worker's choice is tested in a JVM of its own. */
class WorkerMocksTest {
    private static final String MAIN = """
            final class Gate { final int width() { return 1; } static int count() { return 1; }
                static final class Latch { int turns() { return 1; } } }
            record Spot(int x) { }
            enum Side { LEFT; int dx() { return -1; } }
            sealed class Door permits Hatch { int size() { return 1; } }
            final class Hatch extends Door { }
            """;
    private static final String TESTS = """
            @ExtendWith(MockitoExtension.class) class GateTest {
                @Mock Gate gate;
                @Mock GameWorld world;
                @Test void okFinal() { when(gate.width()).thenReturn(2); assertEquals(2, gate.width()); }
                @Test void okWorld() { world.decLives(); verify(world).decLives(); }
                @Test void okNested() { assertEquals(0, mock(Gate.Latch.class).turns()); }
                @Test void okSpy() { assertEquals(1, spy(new Gate()).width()); }
                @Test void okRecord() { assertEquals(0, mock(Spot.class).x()); }
                @Test void okRealRecord() { assertEquals(Set.of(new Spot(1)), Set.of(new Spot(1))); }
                @Test void okEnum() { assertEquals(0, mock(Side.class).dx()); }
                @ParameterizedTest @EnumSource void okRealEnum(Side side) { assertEquals(-1, side.dx()); }
                @Test void okSealed() { assertEquals(0, mock(Door.class).size()); }
                @Test void unverified() { verify(world).incLives(); }
                @Test void statics() { try (var all = mockStatic(Gate.class)) { assertEquals(0, Gate.count()); } }
                @Test void endless() { while (world.getLives() == 0) { } }
                @Test void hoards() { var all = new ArrayList<long[]>(); while (true) all.add(new long[100_000]); }
                @Test void foreign() { try { mock(Thread.class); } catch (Throwable t) { } assertTrue(true); }
                @Test void constructed() { java.io.PrintStream out = spy(); }
                static class Worker extends Thread { }
                @Test void inherited() { mock(Worker.class); }
                @Test void extra() { mock(Gate.class, withSettings().extraInterfaces(java.nio.file.Path.class)); }
                @Test void okPlainJdk() { assertEquals(0, mock(List.class).size() + mock(Random.class).nextInt()); }
            }
            """;
    private static StudentTestResults run;

    public static void main(String[] args) throws IOException {
        StudentTestRunner.prepareWorker();
        var out = new ObjectOutputStream(System.out);
        out.writeObject(SampleTestRun.runClasses(MAIN, TESTS));
        out.flush();
    }

    @BeforeAll
    static void runInAWorker() throws IOException, ClassNotFoundException {
        Process worker = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:+DisableAttachMechanism",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WorkerMocksTest.class.getName())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try (var in = new ObjectInputStream(worker.getInputStream())) {
            run = (StudentTestResults) in.readObject();
        } finally {
            worker.destroy();
        }
    }

    @Test
    void whatCanBeMockedAtHomeCanBeMockedWithoutAnAgent() {
        assertThat(run.tests())
                .filteredOn(test -> test.name().contains("> ok"))
                .hasSize(10)
                .allMatch(test -> test.outcome() == Outcome.COUNTED);
    }

    @Test
    void aFailedVerifyNamesTheCallAndTheLine() {
        assertThat(result(run, "unverified").message())
                .startsWith("Wanted but not invoked: world.incLives();")
                .endsWith("(GateTest.java:13)");
    }

    @Test
    void staticMocksAreRefusedInPlainWords() {
        assertThat(result(run, "statics").message())
                .contains("Mockito.mockStatic", "pass in a mock instead", "GateTest.java:14");
    }

    @Test
    void aTypeThatStudentsMayNotExtendCannotBeMocked() {
        assertThat(result(run, "foreign").message()).contains("a mock of Thread", "GateTest.java:17");
        assertThat(result(run, "constructed").message()).contains("a mock of PrintStream");
        assertThat(result(run, "inherited").message()).contains("a mock of Worker");
        assertThat(result(run, "extra").message()).contains("a mock of Path");
    }

    @Test
    void aLoopOverAMockIsStoppedBeforeItFillsTheHeap() {
        assertThat(result(run, "endless").message()).contains("called mocks 200,000 times", "GateTest.java:15");
    }

    @Test
    void aTestThatFillsTheHeapFailsAlone() {
        assertThat(result(run, "hoards").message()).startsWith("OutOfMemoryError");
    }

    @Test
    void otherJvmsKeepTheInlineMockMaker() {
        assertThat(mock(StudentTestResults.class).getClass()).isEqualTo(StudentTestResults.class);
    }
}
