package playmark.grader.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.grader.fixtures.Frozen;
import playmark.grader.fixtures.Run;

@Tag("kit")
class SavedGamesTest {
    @ParameterizedTest
    @ValueSource(strings = {"bug-blast", "froggy-bash"})
    void aSavedGameReplaysToTheSameTrace(String game) throws IOException {
        Run run = Run.of(
                "trace",
                Frozen.ROOT.resolve("saved/" + game + ".yaml"),
                "--assignment",
                Frozen.ROOT.resolve("games/" + game),
                "--solution",
                Frozen.solution(game));

        assertThat(run.exit()).as(run.err()).isZero();
        List<String> released = Frozen.lines("saved/" + game + ".jsonl");
        List<String> now = run.out().lines().toList();
        assertThat(now).hasSameSizeAs(released).isNotEmpty();
        for (int line = 0; line < released.size(); line++) {
            JsonFacts.assertKept(released.get(line), now.get(line), Set.of());
        }
    }
}
