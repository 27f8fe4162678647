package playmark.grader.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalsTest {
    @Test
    void colourIsRefusedByNoColorUnlessItIsEmptyAndByADumbTerminal() {
        assertThat(Terminals.allowsColour(Map.of("NO_COLOR", ""), false)).isTrue();
        assertThat(Terminals.allowsColour(Map.of("NO_COLOR", "0"), false)).isFalse();
        assertThat(Terminals.allowsColour(Map.of("TERM", "dumb"), false)).isFalse();
    }

    @Test
    void windowsGetsColourOnlyInATerminalThatShowsIt() {
        assertThat(Terminals.allowsColour(Map.of(), true)).isFalse();
        assertThat(Terminals.allowsColour(Map.of("WT_SESSION", "1"), true)).isTrue();
    }
}
