package playmark.grader.sandbox.rewrite.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.IllegalFormatException;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class RememberedFormatsTest {
    private static String format(Locale locale, String pattern, Object... values) {
        return RememberedFormats.format(locale, pattern, values);
    }

    @Test
    void eachCallGivesItsOwnStringSoThatComparingByReferenceStaysABug() {
        String first = format(Locale.ROOT, "Lives: %03d", 3);
        assertThat(format(Locale.ROOT, "Lives: %03d", 3))
                .isEqualTo("Lives: 003")
                .isNotSameAs(first);
    }

    @Test
    void anotherLocaleOrAValueOfAnotherTypeIsFormattedAnew() {
        assertThat(format(Locale.US, "%,d", 1000)).isEqualTo("1,000");
        assertThat(format(Locale.GERMANY, "%,d", 1000)).isEqualTo("1.000");
        assertThatThrownBy(() -> format(Locale.US, "%,d", "1000")).isInstanceOf(IllegalFormatException.class);
    }

    @Test
    void aValueThatCanChangeIsReadEveryTime() {
        var text = new StringBuilder("a");
        assertThat(format(Locale.ROOT, "%s %s", text, null)).isEqualTo("a null");
        assertThat(format(Locale.ROOT, "%s %s", text.append("b"), null)).isEqualTo("ab null");
    }
}
