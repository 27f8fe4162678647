package playmark.grader.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class TerminalDetectorTest {
    @Test
    void colourIsRefusedByNoColorUnlessItIsEmptyAndByADumbTerminal() {
        assertThat(TerminalDetector.allowsColour(Map.of("NO_COLOR", ""), false)).isTrue();
        assertThat(TerminalDetector.allowsColour(Map.of("NO_COLOR", "0"), false))
                .isFalse();
        assertThat(TerminalDetector.allowsColour(Map.of("TERM", "dumb"), false)).isFalse();
    }

    @Test
    void windowsGetsColourOnlyInATerminalThatShowsIt() {
        assertThat(TerminalDetector.allowsColour(Map.of(), true)).isFalse();
        assertThat(TerminalDetector.allowsColour(Map.of("WT_SESSION", "1"), true))
                .isTrue();
    }
}
