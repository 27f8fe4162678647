package playmark.grader.sandbox.compile;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.base.bytecode.CompiledClasses;
import playmark.grader.sandbox.compile.CompileError.Kind;

class SourceCompilerTest {
    private static final SourceCompiler COMPILER = new SourceCompiler();

    private static Map<String, String> file(String code) {
        return Map.of("game/A.java", "package game; import java.util.*; " + code);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "import org.junit.jupiter.api.Test; class A {}",
                "import static org.mockito.Mockito.*; import javafx.scene.*; class A {}",
                "import game.old.Gone; import static java.lang.Math.nope; class A {}",
                "import jdk.internal.misc.Unsafe; import com.sun.tools.javac.util.Pair; class A {}",
                "import org.jetbrains.annotations.*; class A { @Contract(pure = true) int f(@NotNull A a) { return 1; } }",
                "import org.jspecify.annotations.Nullable; class A { void f() { List<@Nullable A> all; } }",
                "class A { @javax.annotation.Nonnull String name; }",
                "import org.jetbrains.annotations.ApiStatus; @ApiStatus.Internal class A {}"
            })
    void whatIsAbsentAndWouldDoNothingIsPassedOver(String code) {
        CompilationOutcome compilation = COMPILER.compileMain(file(code));
        assertThat(compilation.errors()).isEmpty();
        assertThat(compilation.classes().byName()).containsOnlyKeys("game.A");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class A { int f(Object o) { return switch (o) { case A a -> 1; default -> 0; }; } }       | NEWER_SYNTAX | Java 17
            record A(int x) { boolean f(Object o) { return o instanceof A(int y); } }                 | NEWER_SYNTAX | Java 17
            record A(int x) { void f(Object o) { switch (o) { case A(int y) -> {} default -> {} } } } | NEWER_SYNTAX | Java 17
            class A { void f(List<A> all) { all.forEach(_ -> {}); } }                                 | NEWER_SYNTAX | Java 17
            class A { A(int n) { n++; super(); } }                                                    | NEWER_SYNTAX | Java 17
            class A { A f(List<A> all) { return all.getLast(); } }                                    | NEWER_JAVA | size() - 1
            class A { java.util.function.Function<List<A>, A> f = List::getFirst; }                   | NEWER_JAVA | get(0)
            class A { int n = Math.clamp(1, 2, 3); }                                                  | NEWER_JAVA | Math.max
            class A { SequencedSet<A> all; }                                                          | NEWER_JAVA | SequencedSet
            class A { void f() { IO.println(1); } }                                                   | NEWER_JAVA | System.out
            class A { A f(A a) { return a.getFirst(); } }                                             | PLAIN      | getFirst
            class A { @Overide public String toString() { return ""; } }                              | PLAIN      | Overide
            import game.actors.Gone; class A { Gone gone; }                                           | PLAIN      | game.actors
            class A { void f() { Sytem.out.println(); } }                                             | PLAIN      | Sytem
            import static org.junit.jupiter.api.Assertions.fail; class A { void f() { fail(); } }     | TEST_LIBRARY_IN_GAME | only tests
            import lombok.Getter; class A { @Getter int n; }                                          | OTHER_LIBRARY | Lombok
            import com.google.gson.Gson; class A { Gson gson; }                                       | OTHER_LIBRARY | com.google.gson
            class A extends playmark.skeleton.GameWorld { public playmark.skeleton.GameStatus init() { return null; } public void cleanUp() {} } | WORLD_METHOD_MISSING | no method move()
            """)
    void anErrorInTheGameIsToldByItsCause(String code, Kind kind, String words) {
        var errors = COMPILER.compileMain(file(code)).errors();
        assertThat(errors).extracting(CompileError::kind).containsOnly(kind);
        assertThat(CompileError.describe(errors))
                .startsWith("A.java:1: error: ")
                .contains(words);
    }

    @Test
    void anImportThatMayBeUnusedDoesNotHideATypingSlip() {
        var errors = COMPILER.compileMain(file("import static org.mockito.Mockito.*;\nclass A { int n = cuont; }"))
                .errors();
        assertThat(errors).extracting(CompileError::kind, CompileError::line).contains(tuple(Kind.PLAIN, 2L));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import org.junit.Test; class A { @Test public void t() {} }                                 | JUnit 4
            import org.junit.*; import org.junit.jupiter.api.Tag; class A { @Test public void t() {} }  | JUnit 4
            class A { @org.junit.Test public void t() {} }                                              | JUnit 4
            import org.testng.annotations.Test; class A { @Test public void t() {} }                    | TestNG
            import static org.assertj.core.api.Assertions.*; class A { void t() { assertThat(1); } }    | AssertJ
            class A { void t() { org.hamcrest.MatcherAssert.assertThat("", true); } }                   | Hamcrest
            """)
    void anotherTestLibraryIsNamed(String code, String library) {
        assertThat(COMPILER.compileTests(file(code), CompiledClasses.NONE).errors())
                .extracting(CompileError::subject)
                .first()
                .isEqualTo(library);
    }

    @Test
    void aBrokenTestFileTakesWithItOnlyThoseThatNeedIt() {
        CompilationOutcome tests = COMPILER.compileTests(
                Map.of(
                        "aid/Helper.java", "package aid; public class Helper { int half = ; }",
                        "game/Needs.java", "package game; import aid.Helper; class Needs { Helper helper; }",
                        "game/Imports.java", "package game; import aid.Helper; class Imports {}",
                        "game/Stale.java", "package game; class Stale { int f() {} }",
                        "game/Good.java", "package game; class Good {}"),
                CompiledClasses.NONE);
        assertThat(tests.classes().byName()).containsOnlyKeys("game.Good", "game.Imports");
        assertThat(tests.errors())
                .extracting(CompileError::path, CompileError::kind)
                .containsExactly(
                        tuple("aid/Helper.java", Kind.PLAIN),
                        tuple("game/Needs.java", Kind.NEEDS_BROKEN_FILE),
                        tuple("game/Stale.java", Kind.PLAIN));
    }

    @Test
    void aClassThatAnotherFileRepeatsIsTakenFromItsOwn() {
        ClassGraph graph = COMPILER.outline(Map.of(
                "A.java", "class A { M m; }",
                "Early.java", "class Early {} class M {}",
                "M.java", "class M {}",
                "Spare.java", "class Spare {} class M {}"));
        assertThat(graph.filesNeededBy("A.java")).containsExactly("A.java", "M.java");
    }

    @Test
    void sourcesAndClassesAgreeOnWhichFilesAreNeeded() {
        Map<String, String> sources = Map.of(
                "game/A.java", """
                        package game; import parts.*; import static parts.Sizes.WIDE; import parts.Outer.Inner; import old.B;
                        class A { Near near; java.util.List<Starred> all; int n = WIDE; Inner inner; far.Away away; }""",
                "game/Near.java", "package game; class Near { Second second; }",
                "game/First.java", "package game; class First {} class Second {}",
                "parts/Starred.java", "package parts; public class Starred {}",
                "parts/Sizes.java", "package parts; public class Sizes { public static final int WIDE = 3; }",
                "parts/Outer.java", "package parts; public class Outer { public static class Inner {} }",
                "far/Away.java", "package far; public class Away {}",
                "old/B.java", "package old; public class B {}",
                "old/Near.java", "package old; public class Near {}");
        assertThat(COMPILER.outline(sources).filesNeededBy("game/A.java"))
                .isEqualTo(
                        ClassGraph.of(COMPILER.compileMain(sources).classes()).filesNeededBy("game/A.java"))
                .hasSize(7)
                .noneMatch(path -> path.startsWith("old/"));
    }
}
