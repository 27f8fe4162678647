package playmark.grader.authoring.lint;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.fixtures.Packing;
import playmark.grader.fixtures.SmallAssignment;

/** Slips in saving a file, whose messages must name the slip. */
class SavingSlipsTest {
    @TempDir
    private Path temp;

    private String problemOf(String name, String text) {
        var linter = new AssignmentLinter(null);
        linter.lint(Packing.file(temp.resolve(name), text));
        assertThat(linter.problems()).hasSize(1);
        return linter.problems().get(0);
    }

    @Test
    void aCodeFenceThatWasCopiedWithTheTextIsNamed() {
        assertThat(problemOf("walk.yaml", "```yaml\n" + SmallAssignment.WALK + "```\n"))
                .contains("walk.yaml:1: not valid YAML: ``` is a Markdown code fence");
    }

    @ParameterizedTest
    @ValueSource(strings = {"assignment.YAML", "assignment.yml", "assignment (1).yaml"})
    void anAssignmentUnderAnotherNameIsToldItsProperOne(String name) {
        assertThat(problemOf(name, "title: A game\ngame: bug-blast\n"))
                .contains(name + ":2:", "must be named exactly assignment.yaml");
    }
}
