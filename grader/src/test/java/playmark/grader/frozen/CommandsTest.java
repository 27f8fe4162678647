package playmark.grader.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import playmark.grader.fixtures.Frozen;

class CommandsTest {
    private static final List<String> RELEASED = Frozen.lines("commands.txt");
    private static final List<String> NOW = Usage.lines();

    @Test
    void everyReleasedCommandAndFlagIsStillThere() {
        assertThat(RELEASED.stream().filter(line -> !line.contains(Usage.REQUIRES) && !NOW.contains(line)))
                .isEmpty();
    }

    @Test
    void noReleasedCommandRequiresMoreThanItDid() {
        assertThat(NOW.stream()
                        .filter(line -> line.contains(Usage.REQUIRES) && !RELEASED.contains(line))
                        .filter(line -> RELEASED.contains(line.substring(0, line.indexOf(Usage.REQUIRES)))))
                .isEmpty();
    }
}
