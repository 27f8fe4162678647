package playmark.grader.sandbox.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldClassFinderTest {
    private static final SourceCompiler COMPILER = new SourceCompiler();

    private static WorldClassFinder.Result find(String classes) {
        String base = """
                abstract class Base extends GameWorld {
                    public GameStatus init() { return null; }
                    public GameStatus move() { return null; }
                    public void cleanUp() {}
                }
                class Thing extends GraphObject { Thing() { super(null, null, 0, 0); } }""";
        String source = "package game; import playmark.skeleton.*; " + classes + (classes.contains("Base") ? base : "");
        CompilationOutcome compilation = COMPILER.compileMain(Map.of("All.java", source));
        assertThat(compilation.errors()).isEmpty();
        return WorldClassFinder.find(compilation.classes());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Mine extends Base { private Mine() {} }                  | game.Mine
            class A extends Base {} class B extends A {}                   | game.A
            class A extends Base { Thing t; } class Debug extends A { Thing u; }  | game.A
            class A extends Base { A fake = new A() {}; static A stub = new A() {}; } | game.A
            class A extends Base { Thing t; } class B extends Base { Own o; } class Own extends Thing { B world; } | game.B
            class Gold extends Base {} class OldGold extends Base {}       | game.Gold
            class A extends Base { Thing t; } class Stub extends Base {}   | game.A
            class A extends Base {} class B extends A { Thing t; }         | game.B
            class A extends Base { Thing t; B world; } class B extends A {} | game.B
            class StudentWorld extends Base {} class A extends Base { Thing t; } | game.A
            class A extends Base {} class StudentWorld extends A {} class Fake extends StudentWorld {} | game.StudentWorld
            class Old extends Base {} class StudentWorld extends Base {}   | game.StudentWorld
            class A extends Base {} class B extends A { B(int n) {} }      | game.A
            """)
    void theWorldIsFoundWhateverItIsCalled(String classes, String expected) {
        assertThat(find(classes)).isEqualTo(new WorldClassFinder.Found(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            class Actor {}                                   | No class extends GameWorld
            abstract class A extends Base {}                 | is abstract
            class A extends Base { A(int n) {} }             | takes no arguments, and there is none in game.A
            class A extends Base {} class B extends Base {}  | Several classes could be your world: game.A, game.B
            """)
    void eachWayToHaveNoWorldHasItsOwnMessage(String classes, String message) {
        assertThat(find(classes))
                .isInstanceOfSatisfying(
                        WorldClassFinder.Problem.class,
                        problem -> assertThat(problem.message()).contains(message));
    }
}
