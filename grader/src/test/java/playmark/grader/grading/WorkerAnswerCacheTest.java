package playmark.grader.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkerAnswerCacheTest {
    @Test
    void aDamagedFileIsReadAsEmptyAndNeverAsAnotherAnswer(@TempDir Path folder) throws IOException {
        Path file = folder.resolve(".evidence");
        WorkerAnswerCache cache = WorkerAnswerCache.none();
        cache.add("question", "the answer");
        cache.write(file);
        assertThat(WorkerAnswerCache.read(file).find("question", String.class)).contains("the answer");

        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            assertThat(WorkerAnswerCache.read(Files.write(file, Arrays.copyOf(whole, at)))
                            .find("question", String.class))
                    .isEmpty();
            byte[] flipped = whole.clone();
            flipped[at] ^= 4;
            assertThat(WorkerAnswerCache.read(Files.write(file, flipped))
                            .find("question", String.class)
                            .orElse("the answer"))
                    .isEqualTo("the answer");
        }
    }
}
