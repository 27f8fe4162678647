package playmark.grader.frozen;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import playmark.grader.base.read.FileTreeReader;
import playmark.grader.fixtures.Frozen;

class UntouchedTest {
    private static final Path TESTS = Frozen.ROOT.getParent().getParent();

    @Test
    void noSampleHasBeenEditedAddedOrRemoved() {
        List<String> sums = new ArrayList<>(sums(Frozen.ROOT));
        for (String game : List.of("basement-warfare", "bubble-shooter", "bug-blast", "froggy-bash")) {
            sums.addAll(sums(Frozen.solution(game).resolve("src")));
        }
        sums.removeIf(line -> line.matches(".*(frozen/1/(SHA256SUMS|README\\.md)|/\\.DS_Store)"));
        List<String> released = Frozen.lines("SHA256SUMS");
        assertThat(released.stream().filter(line -> !sums.contains(line)))
                .as("edited or removed")
                .isEmpty();
        assertThat(sums.stream().filter(line -> !released.contains(line)))
                .as("added")
                .isEmpty();
    }

    private static List<String> sums(Path folder) {
        return Frozen.files(folder).entrySet().stream()
                .map(file -> DigestUtils.sha256Hex(file.getValue()) + "  "
                        + FileTreeReader.pathFrom(TESTS, folder.resolve(file.getKey())))
                .toList();
    }
}
