package playmark.bugblast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.engine.Game;
import playmark.skeleton.Die;
import playmark.stage.Ids;

class BugBlastTest {
    private final Game game = new BugBlast();

    @Test
    void theGameIsFoundAsAService() {
        assertThat(Game.all()).extracting(Game::id).contains("bug-blast");
        assertThat(game.board()).isEqualTo(Game.Board.grid(15, 15, 20));
    }

    @Test
    void everySpriteHasALookWithASymbolOfItsOwn() {
        assertThat(game.sprites())
                .extracting(Game.Look::id)
                .containsExactlyInAnyOrderElementsOf(Arrays.stream(SpriteId.values())
                        .map(sprite -> Ids.of(sprite.name()))
                        .toList());
        assertThat(game.sprites()).extracting(Game.Look::symbol).doesNotHaveDuplicates();
    }

    @Test
    void soundsKeysAndDiceAreNamedAsScenariosSpellThem() {
        assertThat(game.sounds())
                .containsExactly("enemy-die", "player-die", "spray", "got-goodie", "reveal-exit", "finished-level");
        assertThat(game.keys()).containsExactly("left", "right", "up", "down", "space");
        assertThat(game.dice().stream().map(Die::name)).containsExactly("direction", "goodie-drop", "goodie-kind");
        assertThat(Dice.DIRECTION.faceNames()).containsExactly("left", "right", "up", "down");
    }

    @Test
    void levelFilesHaveTwoDigitsAndAreKnownInAnyCase() {
        assertThat(game.levelFileName(0)).isEqualTo("level00.dat");
        assertThat(game.levelFileName(10)).isEqualTo("level10.dat");
        assertThat(game.isLevelFile("LEVEL00.DAT")).isTrue();
        assertThat(game.isLevelFile("playthrough.yaml")).isFalse();
    }

    @Test
    void aBadOptionIsExplainedWithoutAPlaceAndABadFileWithOne() {
        Map<String, String> options = game.defaultOptions();
        options.put("levelBonus", "-1");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.checkOptions(options))
                .withMessageStartingWith("levelBonus must be a whole number");
        assertThatThrownBy(() -> game.checkLevel("a.dat", "")).hasMessage("a.dat:1:1: the file has no maze");
    }
}
