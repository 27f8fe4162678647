package playmark.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SpellingTest {
    private static final List<String> NAMES = List.of("title", "steps", "seed");

    @Test
    void aNearNameIsOfferedWhateverItsCase() {
        assertThat(Spelling.unknown("key", "TITEL", NAMES)).isEqualTo("unknown key 'TITEL'; did you mean 'title'?");
    }

    @Test
    void aNameIsNearWhileAtMostHalfItsLettersDiffer() {
        assertThat(Spelling.nearest("sexx", NAMES)).contains("seed");
        assertThat(Spelling.nearest("sxxx", NAMES)).isEmpty();
    }

    @Test
    void aTieGoesToTheFirstInTheAlphabet() {
        assertThat(Spelling.nearest("hat", List.of("mat", "cat"))).contains("cat");
        assertThat(Spelling.allNearest("hat", List.of("mat", "cat", "cart"))).containsExactly("cat", "mat");
    }

    @Test
    void withNoNearNameAFewAreListedAndManyAreNot() {
        List<String> many = IntStream.range(0, 31).mapToObj(String::valueOf).toList();

        assertThat(Spelling.unknown("key", "x", NAMES))
                .isEqualTo("unknown key 'x'; expected one of: seed, steps, title");
        assertThat(Spelling.unknown("key", "x", many)).isEqualTo("unknown key 'x'");
    }

    @Test
    void aVeryLongWordIsCut() {
        assertThat(Spelling.unknown("key", "x".repeat(1000), List.of()))
                .isEqualTo("unknown key '" + "x".repeat(60) + "...'");
    }
}
