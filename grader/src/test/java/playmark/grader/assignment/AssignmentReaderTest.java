package playmark.grader.assignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.InputException;
import playmark.grader.fixtures.Packing;

class AssignmentReaderTest {
    private static final String ASSIGNMENT = """
            title: Small
            game: bug-blast
            handout: handout.md
            rubric: {behaviour: 10}
            options: {levelBonus: 5}
            rules:
              a.one: {weight: 1}
              a.two: {weight: 2, needs: [a.one]}
              a.unused: {}
            """;
    private static final String HANDOUT = """
            - **`a.one`** The **first** rule,
              on `two` lines.

              Not part of it.
            - **`a.two`** The *second* is _not
              short_: `a*b*c`, 2 * 3 * 4, NO_FIRST_LEVEL, [0, 1] and **[a `map`](#map)**.
            - **`a.unused`**: The third, of List<Actor>:
              - one
              - two

            ```
            - **`a.one`** An example, and no rule.
            ```
            """;

    @TempDir
    Path folder;

    private static String scenario(String rule) {
        return "title: t\nrule: " + rule + "\nmaze: \"#@\\n##\"\nsteps: [{expect: {lives: 3}}]\n";
    }

    private ScenarioSuite read(String assignment, Map<String, String> scenarios) {
        Packing.folder(folder, Map.of("assignment.yaml", assignment, "handout.md", HANDOUT));
        Packing.folder(folder, scenarios);
        return ScenarioSuite.read(AssignmentFinder.find(folder.toString()));
    }

    @Test
    void pointsGoByWeightToTheRulesThatHaveScenariosAndAddUpExactly() {
        ScenarioSuite suite = read(
                ASSIGNMENT,
                Map.of("z/a.yaml", scenario("a.one"), "y/b.yaml", scenario("a.two"), "y/c.yml", scenario("a.two")));
        assertThat(suite.entries()).extracting(ScenarioSuite.Entry::id).containsExactly("z/a", "y/b", "y/c");
        assertThat(suite.entries()).extracting(ScenarioSuite.Entry::points).containsExactly(3.33, 3.34, 3.33);
    }

    @Test
    void aLockWithNoFormatIsReadAndANewerOneIsRefused() {
        String lock = "revision: r\ncontent: c\nhiddenPoints: 2\n";
        assertThat(read(ASSIGNMENT, Map.of("a.yaml", scenario("a.one"), AssignmentLockFile.FILE_NAME, lock))
                        .hiddenPoints())
                .isEqualTo(2);
        assertThatThrownBy(() -> read(ASSIGNMENT, Map.of(AssignmentLockFile.FILE_NAME, lock + "format: 2")))
                .hasMessageContaining("assignment.lock:4: format 2 needs a newer Playmark");
    }

    @Test
    void aRuleIsQuotedFromTheHandoutAsPlainText() {
        assertThat(read(ASSIGNMENT, Map.of("a.yaml", scenario("a.one")))
                        .assignment()
                        .handout()
                        .rules())
                .containsEntry("a.one", "The first rule, on two lines.")
                .containsEntry("a.two", "The second is not short: a*b*c, 2 * 3 * 4, NO_FIRST_LEVEL, [0, 1] and a map.")
                .containsEntry("a.unused", "The third, of List<Actor>: - one - two");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            rubric:          | rubrik:             | 4: unknown key 'rubrik'; did you mean 'rubric'?
            bug-blast        | bugblast            | 2: unknown game 'bugblast'; did you mean 'bug-blast'?
            handout.md       | gone.md             | 3: there is no
            behaviour: 10    | behaviour: ten      | 4: 'behaviour' must be a number
            behaviour: 10    | behaviour: 1, design: 1 | 4: design has points, but no design rule
            levelBonus: 5    | levelBonis: 5       | 5: unknown option 'levelBonis'; did you mean 'levelBonus'?
            levelBonus: 5    | levelBonus: -5      | 5: levelBonus must be a whole number
            a.unused         | a.unusde            | 9: the handout has no rule 'a.unusde'; did you mean 'a.unused'?
            {weight: 1}      | {needs: [a.two]}    | 7: the rule a.one needs itself
            {weight: 1}      | {weight: 1          | not valid YAML
            title: Small     | title:              | 1: 'title' must not be empty
            title: Small     | format: 2           | 1: format 2 needs a newer Playmark
            """)
    void aBadAssignmentGetsItsLineAndCause(String good, String bad, String message) {
        assertThatThrownBy(() -> read(ASSIGNMENT.replace(good, bad), Map.of("a.yaml", scenario("a.one"))))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("assignment.yaml:", message);
    }

    @Test
    void aScenarioThatCouldNotGiveAFairGradeIsRefused() {
        assertThatThrownBy(() -> read(ASSIGNMENT, Map.of("a.yaml", scenario("a.on"))))
                .hasMessageEndingWith("a.yaml:2: unknown rule 'a.on'; did you mean 'a.one'?");
        assertThatThrownBy(() ->
                        read(ASSIGNMENT, Map.of("a.yaml", scenario("a.one").replace("rule:", "#"))))
                .hasMessageContaining("cites no rule");
        assertThatThrownBy(() ->
                        read(ASSIGNMENT, Map.of("a.yaml", scenario("a.one").replace("expect: {lives: 3}", "wait: 1"))))
                .hasMessageContaining("expects nothing");
    }
}
