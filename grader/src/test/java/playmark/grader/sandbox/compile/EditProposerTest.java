package playmark.grader.sandbox.compile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.base.trace.SourceQuote;

class EditProposerTest {
    private static final SourceCompiler COMPILER = new SourceCompiler();
    private static final String SOURCE = """
            import playmark.bugblast.*;
            import playmark.skeleton.*;
            abstract class World extends GameWorld {
                enum Way { UP, DOWN }
                static final int FUSE = 30;
                static final int LABEL = 1;
                static final int UNUSED = 5;
                final SpriteId sprite = null;
                boolean done; java.util.List<World> others; void rest() {} Integer boxed() { return 1; }
                int sum(int a, int b) { return a; }
                void play(int x, int y, Object other) {
                    STATEMENT
                }
            }
            """;

    /** Each edit's line as it would be, having checked that all of them compile together. */
    private static List<String> edited(String statement) {
        Map<String, String> sources = Map.of("World.java", SOURCE.replace("STATEMENT", statement));
        var wish = new EditWish(
                Map.of(new SourceLine("World.java", 12, ""), 1.0),
                List.of(40.0),
                Set.of("spray"),
                Set.of("playSound", "increaseScore"),
                900);
        SourceCompiler.Switched switched = COMPILER.compileWithEdits(sources, wish);
        assertThat(switched.classes().byName()).containsKey("World");
        assertThat(switched.edits())
                .allSatisfy(edit -> assertThat(
                                edit.applyTo(sources).get("World.java").lines())
                        .hasSameSizeAs(sources.get("World.java").lines().toList()));
        return switched.edits().stream()
                .map(edit -> SourceQuote.lineOf(edit.applyTo(sources), edit.place()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
            x = FUSE;                        @ static final int FUSE = 40;
            if (x < y) done = true;          @ if (x <= y) done = true;
            if (x < y) done = true;          @ if (x < y) done = false;
            if (x < y) done = true;          @ if (x < y) {}
            done = x > 0 && !done;           @ done = x > 0;
            done = x > 0 && !done;           @ done = x > 0 && done;
            other = Way.UP;                  @ other = Way.DOWN;
            x = sum(x, y);                   @ x = sum(y, x);
            x = Math.min(x, y);              @ x = Math.max(x, y);
            x += y;                          @ x -= y;
            x++;                             @ x--;
            incLives();                      @ decLives();
            incLives();                      @ incLives(); playSound(playmark.bugblast.SoundId.SPRAY);
            incLives();                      @ incLives(); increaseScore(40);
            if (done) { x++; }               @ if (done) { x++; return; }
            if (boxed() < y) x++;            @ if (boxed() <= y) x++;
            if (x < y) x++;                  @ if (!done && x < y) x++;
            if (x < y) x++;                  @ if (x < y || others.isEmpty()) x++;
            done = done && x > 0 || y > 0;   @ done = done && (x > 0 || y > 0);
            done = x > 0;                    @ done |= x > 0;
            x = y - 1;                       @ x = Math.max(0, y - 1);
            x--;                             @ { x--; x = Math.max(0, x); }
            x = (int) (y * 0.5);             @ x = (int) Math.round((y * 0.5));
            x = sum(0, y);                   @ x = sum(x, y);
            x++;                             @ x++; for (var eachOne : others) eachOne.rest();
            while (x > 0) { if (done) break; } @ while (x > 0) { if (!done) break; }
            other = String.format("%6d", x); @ other = String.format("%06d", x);
            switch (x) { case LABEL -> y = 2; default -> {} }        @ switch (x) { case LABEL -> y = 3; default -> {} }
            if (other instanceof String s && x < 1) y = s.length();  @ if (other instanceof String s && x < 2) y = s.length();
            int z; if (done) z = 1; else z = 2; Runnable r = () -> sum(y, 1); x = z; @ int z; if (done) z = 0; else z = 2; Runnable r = () -> sum(y, 1); x = z;
            """)
    void theEditThatMendsASlipIsProposed(String slip, String mended) {
        assertThat(edited(slip)).contains(mended);
    }

    @Test
    void noCallIsAddedThatWouldHaveShownAndDidNot() {
        assertThat(edited("x++;")).contains("x++; rest();").noneMatch(line -> line.contains("decLives"));
    }

    @Test
    void onlySuspectLinesAndTheConstantsThatTheyReadAreEdited() {
        assertThat(edited("x = sum(FUSE,\n y);"))
                .isNotEmpty()
                .noneMatch(line -> line.contains("UNUSED =") || line.contains("int sum"));
    }
}
