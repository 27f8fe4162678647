package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import playmark.stage.Input;

class PlayerInputTranslatorTest {
    private final PlayerInputTranslator translator = new PlayerInputTranslator(false);

    private Input keys(List<String> pressed, List<String> held) {
        return translator.next(new Input(pressed, held, null));
    }

    @Test
    void aKeyIsHeldFromItsPressOnOldestFirst() {
        assertThat(keys(List.of("w"), List.of("a", "w")).held()).containsExactly("w");
        assertThat(keys(List.of("d"), List.of("d", "w")).held()).containsExactly("w", "d");
        assertThat(keys(List.of("w"), List.of("w", "d")).held()).containsExactly("d", "w");
        assertThat(keys(List.of(), List.of()).held()).isEmpty();
    }

    @Test
    void onlyHeldKeysAndThePointersPlaceOutlastTheirTick() {
        var first = new Input(List.of("space", "w"), List.of("w"), new Input.Pointer(1, 2, true));

        assertThat(translator.next(first)).isEqualTo(first);
        assertThat(translator.again()).isEqualTo(new Input(List.of(), List.of("w"), new Input.Pointer(1, 2, false)));
    }
}
