package playmark.grader.base.read;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class YamlNodeTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " it's #1: [a] ",
                "null",
                "a\\n\"b\"",
                "two\nlines\\n\"\t",
                "no\u00A0break",
                "\uD83D\uDC1B $1"
            })
    void aQuotedTextReadsBackTheSameFromOneLine(String text) {
        String yaml = "{key: " + YamlNode.quote(text) + "}";

        assertThat(yaml).hasLineCount(1);
        assertThat(YamlNode.parse("quoted.yaml", yaml).get("key").text()).isEqualTo(text);
    }

    @Test
    void whatCanBeSeenIsNotEscaped() {
        assertThat(YamlNode.quote("Zo\u00EB's \u2013 \\d")).isEqualTo("'Zo\u00EB''s \u2013 \\d'");
    }
}
