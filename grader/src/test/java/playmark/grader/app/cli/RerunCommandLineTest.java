package playmark.grader.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It expects a POSIX shell's quoting and paths")
class RerunCommandLineTest {
    @Test
    void aPathStaysOneWordAndIsNeverAnOption() {
        assertThat(RerunCommandLine.of(Path.of("-it's $(mine)"), "my course", "part-1", Path.of("marks")))
                .endsWith(
                        "playmark grade './-it'\\''s $(mine)' --assignment 'my course' --milestone part-1 --out marks");
    }
}
