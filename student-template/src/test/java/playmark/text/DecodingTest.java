package playmark.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DecodingTest {
    private static final String TEXT = "café €5\n";

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void anEncodingIsFoundWithoutAMark(String encoding) {
        assertThat(Decoding.text(TEXT.getBytes(Charset.forName(encoding)))).isEqualTo(TEXT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkIsDropped(String encoding) {
        assertThat(Decoding.text(("\uFEFF" + TEXT).getBytes(Charset.forName(encoding))))
                .isEqualTo(TEXT);
    }

    @Test
    void everyLineEndingBecomesOneNewline() {
        assertThat(Decoding.plain("a\r\nb\rc\r\r\nd\n\ne")).isEqualTo("a\nb\nc\nd\n\ne");
    }

    @Test
    void filesTooShortForAMarkAreRead() {
        assertThat(Decoding.text(new byte[0])).isEmpty();
        assertThat(Decoding.text(new byte[] {'a'})).isEqualTo("a");
    }
}
