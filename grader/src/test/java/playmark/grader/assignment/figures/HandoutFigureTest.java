package playmark.grader.assignment.figures;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;

class HandoutFigureTest {
    private static final NamedFigures FIGURES = NamedFigures.read(
            YamlNode.parse("a", "figures: {pay: {value: 2500, constant: A.B}, pull: {value: -0.25, constant: A.C}}"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,000<!--$(pay)-->        | 2,500<!--$(pay)-->
            -0.5<!--$(pull)-->        | -0.25<!--$(pull)-->
            333.3<!-- $(pay / 3) -->  | 833.3<!-- $(pay / 3) -->
            1000 is not marked        | 1000 is not marked
            """)
    void aHandoutsNumbersFollowTheFiguresAndKeepTheirForm(String before, String after) {
        assertThat(HandoutFigure.refigured(before, FIGURES, InputException::new))
                .isEqualTo(after);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            int a = 999 /* $(pay - 1) */;     | int a = 2499 /* $(pay - 1) */;
            double b = 10.0 /* $(pay) */ / 3; | double b = 2500.0 /* $(pay) */ / 3;
            double c = -0.5 /* $(pull) */;    | double c = -0.25 /* $(pull) */;
            """)
    void soDoThoseOfJava(String before, String after) {
        assertThat(HandoutFigure.refiguredJava(before, FIGURES, InputException::new))
                .isEqualTo(after);
    }
}
