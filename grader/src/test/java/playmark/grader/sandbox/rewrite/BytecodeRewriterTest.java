package playmark.grader.sandbox.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.compile.CompilationOutcome;
import playmark.grader.sandbox.compile.SourceCompiler;
import playmark.grader.sandbox.rewrite.runtime.WorkLimitError;
import playmark.grader.sandbox.rewrite.runtime.WorkMeter;

class BytecodeRewriterTest {
    private static final SourceCompiler COMPILER = new SourceCompiler();

    private static CompiledClasses compile(String members) {
        CompilationOutcome compilation = COMPILER.compileMain(Map.of("A.java", """
                import java.util.*; import playmark.skeleton.*;
                public class A { %s }
                abstract class Actor extends GraphObject { Actor() { super(null, null, 0, 0); } }
                record Point(int x, int y) {}
                class Cell { public int hashCode() { return 1; } }
                interface Named {}
                class Plain implements Named {}
                """.formatted(members)));
        assertThat(compilation.errors()).isEmpty();
        return compilation.classes();
    }

    @AfterEach
    void liftTheLimit() {
        WorkMeter.begin(Long.MAX_VALUE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Random r = new Random();                                                  | random numbers
            java.util.function.DoubleSupplier d = Math::random;                       | random numbers
            void f(List<Point> l) { Collections.shuffle(l); }                         | random numbers
            long t = System.nanoTime();                                               | reads the clock
            Set<Actor> actors = new HashSet<>();                                      | hash table
            void f() { Map<Named, Point> m = new HashMap<>(); m.clear(); }            | hash table
            Map<Key, Point> m = new HashMap<>(); void f() { for (Key k : m.keySet()) {} } | hash table
            static final Set<String> S = Set.of("a", "b"); void f() { S.forEach(s -> {}); } | Set.of
            void f() { for (int n : Set.of(1, 2)) {} }                                | Set.of
            """)
    void codeThatIsNotRepeatableGetsOneNoteWithItsLine(String members, String cause) {
        assertThat(BytecodeRewriter.rewrite(compile(members)).notes())
                .singleElement()
                .asString()
                .startsWith("A.java:2: ")
                .contains(cause);
    }

    @Test
    void repeatableCodeGetsNoNote() {
        assertThat(BytecodeRewriter.rewrite(compile("""
                        Set<Point> visited = new HashSet<>();
                        Set<Cell> cells = new HashSet<>();
                        Set<Actor> inOrder = new LinkedHashSet<>();
                        Map<String, Actor> byName = new HashMap<>();
                        Map<Key, Point> steps = new HashMap<>();
                        Set<Key> keys = Set.of(Key.UP, Key.DOWN);
                        boolean f() { for (Point p : visited) {} return keys.contains(Key.UP); }""")).notes()).isEmpty();
    }

    @Test
    void oneCauseInManyPlacesIsOneNote() {
        assertThat(BytecodeRewriter.rewrite(compile("double a = Math.random();\ndouble b = Math.random();"))
                        .notes())
                .singleElement()
                .asString()
                .endsWith("Also at A.java:3.");
    }

    @Test
    void functionsThatMachinesRoundDifferentlyAreTheStrictOnes() {
        CompiledClasses classes = BytecodeRewriter.rewrite(compile("""
                        double f(double x) { return Math.pow(Math.sin(x), Math.abs(x)); }
                        java.util.function.DoubleUnaryOperator g = Math::cos;""")).classes();
        var type = new ClassNode();
        new ClassReader(classes.byName().get("A")).accept(type, 0);
        assertThat(type.methods.stream()
                        .flatMap(method -> Stream.of(method.instructions.toArray()))
                        .flatMap(each -> each instanceof MethodInsnNode call && call.owner.endsWith("Math")
                                ? Stream.of(call.owner + "." + call.name)
                                : Stream.empty()))
                .containsExactlyInAnyOrder(
                        "java/lang/StrictMath.sin",
                        "java/lang/StrictMath.pow",
                        "java/lang/StrictMath.cos",
                        "java/lang/Math.abs");
    }

    @Test
    void localVariablesSurviveForDebuggers() {
        CompiledClasses classes = BytecodeRewriter.rewrite(
                        compile("int f(int n) { int sum = 0; while (n > 0) sum += n--; return sum; }"))
                .classes();
        var type = new ClassNode();
        new ClassReader(classes.byName().get("A")).accept(type, 0);
        assertThat(type.methods.get(1).localVariables)
                .extracting(local -> local.name)
                .containsExactly("this", "n", "sum");
    }

    @Test
    void testsAreMeteredTogetherWithTheCodeThatTheyCall() throws ReflectiveOperationException {
        CompiledClasses main = compile("static void spin(int n) { for (int i = 0; i < n; i++) {} }");
        Map<String, byte[]> both = new HashMap<>(main.byName());
        both.putAll(COMPILER.compileTests(Map.of("T.java", """
                        public class T implements Runnable {
                            @org.junit.jupiter.api.Test public void run() { A.spin(10); }
                        }"""), main).classes().byName());
        var loader = new StudentClassLoader(
                BytecodeRewriter.rewrite(new CompiledClasses(both)).classes());
        var test = (Runnable) loader.loadClass("T").getConstructor().newInstance();
        WorkMeter.begin(100);
        test.run();
        assertThat(WorkMeter.used()).isEqualTo(13);
        assertThat(WorkMeter.stopped()).isEmpty();
        WorkMeter.begin(12);
        assertThatThrownBy(test::run).isInstanceOf(WorkLimitError.class);
        assertThat(WorkMeter.stopped()).isPresent();
    }

    @Test
    void aStudentsClassCannotStandInForOneOfOurs() throws ClassNotFoundException {
        for (Class<?> ours : List.of(WorkMeter.class, playmark.skeleton.GameWorld.class)) {
            var loader = new StudentClassLoader(new CompiledClasses(Map.of(ours.getName(), new byte[0])));
            assertThat(loader.loadClass(ours.getName())).isSameAs(ours);
        }
    }
}
