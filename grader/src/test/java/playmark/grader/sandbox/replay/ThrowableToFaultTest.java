package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.sandbox.replay.Worlds.replayer;
import static playmark.grader.sandbox.replay.Worlds.said;
import static playmark.grader.sandbox.replay.Worlds.ticks;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.StudentStackTrace;

class ThrowableToFaultTest {
    private static ReplayFault fault(String members) {
        return Objects.requireNonNull(replayer(members).replay(ticks(30)).fault());
    }

    @Test
    void anExceptionKeepsTheFramesBeforeItAndNamesTheStudentsLines() {
        ReplayTrace trace = replayer("""
                        int n; List<String> names;
                        void tick() { new Thing(this, "BOX"); if (++n == 3) count(); }
                        void count() { names.size(); }""").replay(ticks(5));
        ReplayFault fault = Objects.requireNonNull(trace.fault());
        assertThat(trace.frames()).hasSize(3);
        assertThat(trace.drawnBy()).isEqualTo(Map.of("box", Set.of("Thing")));
        assertThat(fault.tick()).isEqualTo(3);
        assertThat(fault.reason())
                .startsWith("Your code threw NullPointerException")
                .contains("this.names");
        assertThat(fault.stack().describe())
                .containsExactly("W.java:3 in count", "W.java:2 in tick", "W.java:6 in move");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            private W() { int[] a = {}; a[1]++; } void tick() {}                              | 0 | An index was outside
            static int n = 1 / "".length(); void tick() {}                                    | 0 | ArithmeticException: / by zero.
            W() { while (true) {} } void tick() {}                                            | 0 | never ends
            static { for (int i = 0; i >= 0; i *= 2) {} } void tick() {}                      | 0 | never ends
            void tick() { assert false; }                                                     | 1 | An assert was false
            void tick() { getKey().get(); }                                                   | 1 | an empty Optional
            void tick() { Object o = 1; say((String) o); }                                    | 1 | was cast
            void tick() { var l = new ArrayList<>(List.of(1)); for (int i : l) l.add(i); }    | 1 | while a loop
            void tick() { status = null; }                                                    | 1 | move() returned null
            void tick() { throw new VerifyError("mine"); }                                    | 1 | VerifyError: mine
            void tick() { status = GameStatus.PLAYER_DIED; onCleanUp = () -> List.of().get(0); } | 1 | An index
            void tick() { for (int i = 0; i < 100_000; i++) {} }                              | 10 | a whole scenario
            void tick() { Stream.generate(() -> 1).forEach(n -> {}); }                        | 1 | never ends
            void tick() { Stream.generate("a"::trim).forEach(System.out::println); }          | 1 | never ends
            void tick() { while (true) say(new int[100_000].length); }                        | 1 | never ends
            void tick() { for (int i = 0; i < 2_000; i++) new Thing(this, "A"); }             | 3 | 6,000 objects
            void tick() { for (int i = 0; i < 1_001; i++) new Thing(this, "A" + i); }         | 1 | 1,001 different
            void tick() { for (int i = 0; i < 1_001; i++) playSound(() -> "A"); }             | 1 | 1,001 sounds
            void tick() { setGameStatText("a".repeat(1_001)); }                               | 1 | status line
            void tick() { playSound(() -> "a".repeat(101)); }                                 | 1 | sound's name
            void tick() { new Thing(this, "a".repeat(101)).removeFromScreen(); }              | 1 | sprite's name
            """)
    void eachFailureHasItsTickAndAPlainReason(String members, int tick, String reason) {
        ReplayFault fault = fault(members);
        assertThat(fault.reason()).contains(reason);
        assertThat(fault.tick()).isEqualTo(tick);
    }

    @Test
    void theEndlessLoopIsNamedRatherThanTheLoopsRoundItOrInsideIt() {
        assertThat(fault("""
                        void tick() { for (int actor = 0; actor < 9; actor++) { if (actor == 4) walk(); } }
                        void walk() {
                            for (int i = 0; i < 3; i++) {
                                while (blocked()) {
                                    for (int j = 0; j < 50; j++) { blocked(); }
                                }
                            }
                        }
                        boolean blocked() { for (int i = 0; i < 100; i++) { getScore(); } return true; }""").stack().describe()).startsWith("W.java:4 in walk", "W.java:1 in tick");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) { try { say(); } catch (Throwable t) {} }",
                "while (true) { try { while (true) { say(); } } catch (Throwable t) {} }",
                "while (true) { try { say(); } finally { continue; } }",
                "try { while (true) {} } catch (Throwable t) {}",
                "try { while (true) {} } catch (Throwable t) { throw new IllegalStateException(); }",
                "synchronized (this) { while (true) {} }",
                "try { tick(); } catch (Throwable t) { tick(); } finally { tick(); }",
                "try { tick(); } finally { tick(); }",
                "while (true) { try { getKey().get(); } catch (NoSuchElementException e) {} }",
                "while (true) { System.out.println(\"tick \" + getScore()); }",
                "while (true) { new Exception().printStackTrace(); }",
                "while (true) { new StringBuilder(getScore() > 0 ? \"a\" : \"b\"); }",
                "decLives(); decLives(); decLives(); status = GameStatus.PLAYER_DIED;"
                        + " onCleanUp = () -> { try { while (true) {} } catch (Throwable t) {} };"
            })
    void aStopIsReportedWhateverTheCodeDoesWithIt(String body) {
        ReplayFault fault = fault("void tick() { " + body + " }");
        assertThat(fault.reason()).contains("200,000 loop turns");
        assertThat(fault.tick()).isEqualTo(1);
        assertThat(fault.stack().describe().get(0)).startsWith("W.java:1 in ");
    }

    @Test
    void recursionIsFoldedToItsCycle() {
        assertThat(fault("W() { new W(); } void tick() {}").stack().describe())
                .containsExactly("W.java:1 in the constructor", "(the line above repeats)");
        ReplayFault mutual = fault("void tick() { other(); }\nvoid other() throws InterruptedException { tick(); }");
        assertThat(mutual.reason()).contains("keeps calling itself");
        assertThat(mutual.stack().describe())
                .containsExactly("W.java:1 in tick", "W.java:2 in other", "(the 2 lines above repeat)");
    }

    @Test
    void anOverflowIsKnownInsideAnotherException() {
        ReplayFault fault = fault("void tick() { throw new IllegalStateException(\"no\", new StackOverflowError()); }");

        assertThat(fault.kind()).isEqualTo(ReplayFault.Kind.OVERFLOW_OR_MISSING_CLASS);
        assertThat(fault.detail()).isEqualTo("IllegalStateException");
    }

    @Test
    void aLongStackIsCut() {
        StackTraceElement[] stack = IntStream.rangeClosed(1, 40)
                .mapToObj(line -> new StackTraceElement(line % 2 == 0 ? "A" : "B", "run", "A.java", line))
                .toArray(StackTraceElement[]::new);
        assertThat(StudentStackTrace.of(stack, Set.of("A")).describe())
                .hasSize(10)
                .startsWith("A.java:2 in run", "A.java:4 in run")
                .endsWith("(and more)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"while (true) {}", "throw this;", "return getMessage();", "return \"a\".repeat(99_999);"})
    void aMessageIsReadSafely(String body) {
        ReplayFault fault = fault("static class Odd extends RuntimeException { public String getMessage() { " + body
                + " } } void tick() { throw new Odd(); }");
        assertThat(fault.reason()).startsWith("Your code threw W$Odd").hasSizeLessThan(400);
    }

    @ParameterizedTest
    @ValueSource(strings = {"new long[Integer.MAX_VALUE]", "new int[100_000][100_000]"})
    void aHugeArrayIsNamedEveryTimeAndTheNextScenarioWorks(String array) {
        ScriptReplayer replayer = replayer("int n; void tick() { say(++n == 2 ? " + array + ".length : 0); }");
        for (int i = 0; i < 6; i++) {
            ReplayFault fault = Objects.requireNonNull(replayer.replay(ticks(2)).fault());
            assertThat(fault.reason()).contains("out of memory");
            assertThat(fault.stack().describe()).startsWith("W.java:1 in tick");
        }
        assertThat(said(replayer.replay(ticks(1)))).containsExactly("[0]");
    }

    @Test
    void aClassThatTheJvmRefusesIsTheGradersFault() {
        Map<String, byte[]> classes = new HashMap<>(
                Worlds.compile("void tick() { new Thing(this, \"A\"); }").byName());
        var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V17, 0, "Thing", null, "java/lang/Object", null);
        MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "run", "()V", null, null);
        method.visitInsn(Opcodes.ARETURN);
        method.visitMaxs(0, 0);
        classes.put("Thing", writer.toByteArray());
        var replayer = new ScriptReplayer(new CompiledClasses(classes), "W", Worlds.LIMITS);
        assertThatThrownBy(() -> replayer.replay(ticks(1))).hasMessageContaining("Thing is not valid");
    }
}
