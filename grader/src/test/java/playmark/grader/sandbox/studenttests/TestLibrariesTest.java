package playmark.grader.sandbox.studenttests;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.sandbox.studenttests.SampleTestRun.result;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.sandbox.studenttests.StudentTestResults.Outcome;

class TestLibrariesTest {
    private static final String GOOD = "\n@Test void good() { assertEquals(1, Gate.a(1)); }";

    @TempDir
    Path folder;

    private StudentTestResults run(String members) {
        String file = '"' + folder.resolve("made").toString().replace("\\", "\\\\") + '"';
        return SampleTestRun.run(members.replace("FILE", file)
                        .replace("@TempDir", "@org.junit.jupiter.api.io.TempDir")
                        .replace("@EnabledIf", "@org.junit.jupiter.api.condition.EnabledIf")
                + GOOD);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @Test void bad() { assertThrows(Error.class, () -> System.exit(0)); }              | System.exit
            @Test void bad() { org.junit.platform.commons.support.ReflectionSupport.newInstance(Gate.class); } | ReflectionSupport.newInstance
            @Test void bad() { framework(); }                                                  | Mockito.framework
            @Test void bad() { withSettings().mockMaker("mock-maker-inline"); }                | MockSettings.mockMaker
            @Test void bad() { AdditionalAnswers.delegatesTo(Gate.class); }                    | AdditionalAnswers.delegatesTo
            @Test void bad(TestInfo info) throws Exception { info.getTestMethod().get().invoke(this); } | Method.invoke
            @TempDir Object folder; @Test void bad() { assertNull(folder); }                   | @TempDir
            @TempDir static Object folder; @Test void bad() { new Object() { Object o = folder; }; } | @TempDir
            @AutoClose("run") Runnable job; @Test void bad() { job.run(); }                    | @AutoClose
            @InjectMocks Timer timer; @Test void bad() { assertNull(timer); }                  | @InjectMocks on a Timer
            @Spy Timer timer; @Test void bad() { assertNull(timer); }                          | @Spy on a Timer
            @Test void bad(@TempDir Object folder) { }                                         | @TempDir
            @Test void bad(@Mock(mockMaker = "mock-maker-inline") Gate gate) { }               | @Mock(mockMaker)
            @Test @EnabledIf("java.lang.Thread#interrupted") void bad() { }                    | @EnabledIf
            @Test @ExtendWith(org.junit.jupiter.api.extension.Extension.class) void bad() { }  | @ExtendWith(Extension.class)
            @ParameterizedTest @CsvFileSource(files = FILE) void bad(String line) { }          | @CsvFileSource
            @ParameterizedTest @MethodSource("java.util.Locale#getISOCountries") void bad(String s) { } | @MethodSource
            @ParameterizedTest @MethodSource("own") @MethodSource("java.util.List#of") void bad(int n) { } | @MethodSource
            @ParameterizedTest @FieldSource("java.util.Collections#EMPTY_LIST") void bad(int n) { } | @FieldSource
            @ParameterizedTest @MethodSource("GateTest$M#framework") void bad(Object o) { } static class M extends Mockito { } | @MethodSource
            @ParameterizedTest @ValueSource(strings = FILE) void bad(java.io.PrintStream out) { } | parameter of type PrintStream
            @ParameterizedTest @CsvSource(FILE) void bad(java.io.FileOutputStream out) { }     | parameter of type FileOutputStream
            @ParameterizedTest @CsvSource(FILE) void bad(org.junit.jupiter.params.aggregator.ArgumentsAccessor all) { all.get(0, Formatter.class); } | ArgumentsAccessor.get
            """)
    void aRefusedTestFailsAloneAndNamesItsLine(String test, String what) {
        StudentTestResults run = run(test);

        assertThat(result(run, "bad").outcome()).isEqualTo(Outcome.FAILED);
        assertThat(result(run, "bad").message()).contains(what, "not allowed").endsWith("(GateTest.java:2)");
        assertThat(result(run, "good").outcome()).isEqualTo(Outcome.COUNTED);
        assertThat(folder).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            @TempDir Object folder; @BeforeEach void prepare() { folder.toString(); } | @TempDir
            @BeforeEach void prepare(@TempDir Object folder) { }                | @TempDir
            GateTest() { try { System.exit(0); } catch (Throwable t) { } }      | System.exit
            @ParameterizedTest @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface Mine { } @Mine @CsvSource(FILE) void t(Formatter out) { } | parameter of type Formatter
            """)
    void aRefusalThatEveryTestWouldMeetFailsTheClass(String members, String what) {
        assertThat(result(run(members), "good").message()).contains(what, "not allowed", "GateTest.java:");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theUsualPartsOfJupiterAndMockitoWork() {
        StudentTestResults run =
                SampleTestRun.runClasses("class Gate { Runnable bell; int ring(int n) { return n; } }", """
                @ExtendWith(MockitoExtension.class) @MockitoSettings(strictness = org.mockito.quality.Strictness.LENIENT)
                @TestInstance(TestInstance.Lifecycle.PER_METHOD) @TestMethodOrder(MethodOrderer.OrderAnnotation.class)
                @DisplayNameGeneration(DisplayNameGenerator.ReplaceUnderscores.class) @Tag("all")
                class GateTest {
                    @Mock Runnable bell;
                    @Spy @InjectMocks Gate gate;
                    @Captor ArgumentCaptor<Integer> number;
                    static List<Integer> numbers = List.of(1);
                    static Stream<Arguments> pairs() { return Stream.of(Arguments.of(List.of(1), Gate.class)); }
                    static boolean yes() { return true; }
                    @BeforeEach void named(TestInfo info, TestReporter to) { to.publishEntry(info.getDisplayName()); }
                    @Test @Order(1) void injected() { assertAll(() -> assertSame(bell, gate.bell)); }
                    @Test void captured() { gate.ring(2); verify(gate, times(1)).ring(number.capture()); }
                    @Test void answered() {
                        doAnswer(call -> call.<Integer>getArgument(0) + 1).when(gate).ring(anyInt());
                        lenient().when(gate.ring(eq(5))).thenThrow(IllegalStateException.class);
                        Assumptions.assumeTrue(true);
                        assertEquals(2, gate.ring(1));
                    }
                    @RepeatedTest(1) void repeated(RepetitionInfo info) { assertEquals(1, info.getCurrentRepetition()); }
                    @Test @org.junit.jupiter.api.condition.EnabledIf("yes") void enabled() { assertTrue(true); }
                    @ParameterizedTest @MethodSource void pairs(List<?> list, Class<?> type) { assertNotNull(type); }
                    @ParameterizedTest @MethodSource("game.GateTest#pairs") void full(Object o) { assertNotNull(o); }
                    @ParameterizedTest @FieldSource("numbers") void field(Integer n) { assertEquals(1, n); }
                    @ParameterizedTest @EnumSource(value = Key.class, names = "UP") void keys(Key k) { assertNotNull(k); }
                    @ParameterizedTest @CsvSource("UP, a, PT1S")
                    void text(Key key, String word, java.time.Duration time) { assertEquals(1, time.toSeconds()); }
                }
                """);

        assertThat(run.tests()).hasSize(10).allMatch(test -> test.outcome() == Outcome.COUNTED);
    }

    @Test
    void aTestWithNoRoomForTheGuardSaysSo() {
        StudentTestResults run = SampleTestRun.run("@Test void big() {" + "assertTrue(true);".repeat(9_000) + "}");

        assertThat(run.whyNotRun()).startsWith("GateTest.java:2: the method big is too large");
    }
}
