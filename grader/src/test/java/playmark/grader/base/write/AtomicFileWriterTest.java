package playmark.grader.base.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileWriterTest {
    @Test
    void aFailedWriteKeepsTheOldFileAndLeavesNoOther(@TempDir Path folder) {
        Path file = folder.resolve("grades.csv");
        AtomicFileWriter.write(file, "old");

        assertThatThrownBy(() -> AtomicFileWriter.stream(file, out -> {
                    throw new IOException("disk full");
                }))
                .isInstanceOf(OutputException.class);

        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("grades.csv");
    }
}
