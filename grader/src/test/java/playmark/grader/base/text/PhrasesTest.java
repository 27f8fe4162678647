package playmark.grader.base.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhrasesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a     | 2 | a
            a b   | 2 | a and b
            a b c | 3 | a, b and c
            a b c | 2 | a, b and 1 more
            """)
    void aListEndsWithAndOrWithHowManyMore(String items, int most, String words) {
        assertThat(Phrases.list(List.of(items.split(" ")), most)).isEqualTo(words);
    }

    @Test
    void aNearMissNeverReadsAsTheTarget() {
        assertThat(List.of(Phrases.percent(0.7999), Phrases.percent(0.7 + 0.1))).containsExactly("79.9%", "80%");
    }

    @Test
    void anExcerptNeverSplitsACharacter() {
        assertThat(Phrases.excerpt("a\uD83D\uDC1Bb", 2)).isEqualTo("a...");
    }
}
