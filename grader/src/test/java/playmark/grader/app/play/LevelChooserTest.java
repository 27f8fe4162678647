package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.grader.assignment.AssignmentFinder;
import playmark.grader.base.read.InputException;

class LevelChooserTest {
    private static final MatchSetup MATCH =
            MatchSetup.of(AssignmentFinder.find("basement-warfare"), "the reference", null, 0, 7);
    private static final String NO_MICE =
            MATCH.setup().files().get(MATCH.firstFile()).replace('m', ' ');

    private final LevelChooser levelChooser = new LevelChooser(MATCH, () -> 7);

    @Test
    void aFileIsDecodedAndStandsInForTheFirstLevelUntilAnotherIsChosen() {
        levelChooser.choose("mine.txt", NO_MICE.replace("\n", "\r\n").getBytes(StandardCharsets.UTF_16));

        assertThat(levelChooser.level()).isEqualTo("mine.txt");
        assertThat(levelChooser.match(Map.of()).setup().files()).isEqualTo(Map.of(MATCH.firstFile(), NO_MICE));
        levelChooser.choose(MATCH.firstFile());
        assertThat(levelChooser.match(Map.of())).isEqualTo(MATCH);
    }

    @Test
    void aRefusalNamesTheFileAndKeepsTheChoiceBefore() {
        byte[] good = NO_MICE.getBytes(StandardCharsets.UTF_8);
        levelChooser.choose("mine.txt", good);
        MatchSetup before = levelChooser.match(Map.of());

        assertThatThrownBy(() -> levelChooser.choose("mine.bmp", good)).hasMessageStartingWith("mine.bmp:");
        assertThatThrownBy(() -> levelChooser.choose("empty.txt", new byte[0])).hasMessageStartingWith("empty.txt:");
        assertThatThrownBy(() -> levelChooser.choose("big.txt", new byte[LevelChooser.LARGEST_LEVEL + 1]))
                .hasMessageStartingWith("big.txt: is larger than 32 KiB");
        assertThatThrownBy(() -> levelChooser.choose("../default.txt")).isInstanceOf(InputException.class);
        assertThat(levelChooser.level()).isEqualTo("mine.txt");
        assertThat(levelChooser.match(Map.of())).isEqualTo(before);
    }

    @Test
    void onlyTheFirstMatchHasTheSeedThatWasAnnounced() {
        var reseeding = new LevelChooser(MATCH, () -> 8);

        assertThat(reseeding.match(Map.of()).setup().seed()).isEqualTo(7);
        assertThat(reseeding.match(Map.of()).setup().seed()).isEqualTo(8);
        assertThat(reseeding.seed()).isEqualTo(8);
    }

    @Test
    void optionsAreCheckedAndLastForOneMatch() {
        assertThat(levelChooser.match(Map.of("bullets", "99")).setup().options())
                .containsEntry("bullets", "99")
                .containsEntry("timer", "180");
        assertThat(levelChooser.match(Map.of()).setup().options()).containsEntry("bullets", "30");
        assertThatThrownBy(() -> levelChooser.match(Map.of("bullets", "many")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("bullets");
        assertThatThrownBy(() -> levelChooser.match(Map.of("bulets", "9"))).hasMessageContaining("'bullets'");
    }
}
