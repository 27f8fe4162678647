package playmark.bugblast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import playmark.skeleton.BadLevelException;

class InlineMazeTest {
    private static List<String> rows(String maze) throws BadLevelException {
        return InlineMaze.toLevel(maze, new BugBlast().defaultOptions())
                .lines()
                .skip(LevelOption.values().length + 1L)
                .toList();
    }

    @Test
    void aSmallMazeSitsInTheBottomLeftOfABorderedBoard() throws BadLevelException {
        assertThat(rows("###\n#@*s\n####\n"))
                .hasSize(15)
                .startsWith("###############", "#            e#", "#             #")
                .endsWith("###           #", "#@*s          #", "###############");
    }

    @Test
    void aMazeWithAnExitGetsNoOther() throws BadLevelException {
        assertThat(rows("#@E\n###").get(1)).isEqualTo("#             #");
    }

    @Test
    void aWholeBoardIsKeptAsItIs() throws BadLevelException {
        List<String> board = rows("#@c\n###");

        assertThat(rows(String.join("\n", board))).isEqualTo(board);
    }

    @Test
    void aFaultIsPlacedWithinTheMazeAsItWasGiven() {
        assertThatThrownBy(() -> rows("####\n#@x#\n####")).hasMessageStartingWith("maze:2:3: 'x' is not a square");
        assertThatThrownBy(() -> rows("# #\n###")).hasMessage("maze:1:1: the maze has no player (@)");
    }

    @Test
    void aMazeLargerThanTheBoardIsRefused() {
        assertThatThrownBy(() -> rows("#\n".repeat(16))).hasMessage("maze:16:1: the maze has more than 15 rows");
        assertThatThrownBy(() -> rows("#@\n" + "#".repeat(16))).hasMessageStartingWith("maze:2:16: this row is 16");
    }
}
