package playmark.grader.assignment.figures;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.grader.base.read.InputException;
import playmark.grader.base.read.YamlNode;

class NamedFiguresTest {
    private static final NamedFigures FIGURES =
            figures("{fuse: {value: 40, constant: A.B}, pi: {value: 0.2, constant: A.C}}");

    private static NamedFigures figures(String yaml) {
        return NamedFigures.read(YamlNode.parse("a.yaml", "\nfigures: " + yaml));
    }

    private static String filledIn(NamedFigures figures, String text) {
        return figures.appliedTo(YamlNode.parse("s.yaml", "\nlist: [" + YamlNode.quote(text) + "]"))
                .get("list")
                .items()
                .get(0)
                .text();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        $(fuse)                        | 40
        $( FUSE-3 )                    | 37
        On turn $(fuse), not $(fuse+1) | On turn 40, not 41
        $(3 * pi)                      | 0.6
        $(fuse / 3)                    | 13.333333
        $(fuse * 25)                   | 1000
        $(max(1, floor((pi - 1) * 2))) | 1
        $(sin(30) * sqrt(4))           | 1
        costs $5 (or so)$              | costs $5 (or so)$
        """)
    void aFormulaReadsAsItsValue(String written, String read) {
        assertThat(filledIn(FIGURES, written)).isEqualTo(read);
    }

    @Test
    void withNoFiguresAFormulaIsPlainText() {
        assertThat(filledIn(NamedFigures.NONE, "$(fuse)")).isEqualTo("$(fuse)");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        $(fuze)                    | did you mean 'fuse'?
        $(fuse                     | lacks its closing bracket
        $()                        | a formula has figures
        $(9^9^9)                   | a formula has figures
        $(1e999999999)             | unknown figure
        $(fact(99999999))          | unknown figure
        $(fuse / 0)                | cannot work out
        $(fuse % 0)                | cannot work out
        $(fuse +)                  | cannot work out
        $(fuse 2)                  | cannot work out
        $(sqrt(-1))                | cannot work out
        $(max)                     | cannot work out
        $(max())                   | cannot work out
        $(1, 2)                    | cannot work out
        $( )                       | cannot work out
        $(1.2.3)                   | cannot work out
        $(999999999 * 999999999)   | more than 15 digits
        """)
    void aFaultyFormulaIsRefusedAtItsLine(String written, String cause) {
        assertThatThrownBy(() -> filledIn(FIGURES, written))
                .isInstanceOf(InputException.class)
                .hasMessageStartingWith("s.yaml:2: ")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {fuse: 40}                                                      | {value: NUMBER, constant: Class.NAME}
        {spray-life: {value: 3, constant: A.B}}                         | only letters and digits
        {max: {value: 3, constant: A.B}}                                | is no function's
        {a: {value: forty, constant: A.B}}                              | must be a number
        {a: {value: 1, constant: FUSE}}                                 | as Class.NAME
        {a: {value: 1, constant: A.B}, A: {value: 1, constant: A.C}}    | given twice
        """)
    void aFaultyFigureIsRefusedAtItsLine(String yaml, String cause) {
        assertThatThrownBy(() -> figures(yaml))
                .hasMessageStartingWith("a.yaml:2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void aHandoutsFormulasAreFoundAndStudentsGetOnlyTheNumbers() {
        String handout = "<!-- A note -->\nPays 1,000<!--$(pay)--> at -0.5<!-- $(max(a, b)) -->, or two<!--$(c)-->.";

        assertThat(HandoutFigure.allIn(handout))
                .containsExactly(
                        new HandoutFigure("1000", "pay", 2),
                        new HandoutFigure("0.5", "max(a, b)", 2),
                        new HandoutFigure("", "c", 2));
        assertThat(HandoutFigure.withoutFormulas(handout)).isEqualTo("<!-- A note -->\nPays 1,000 at -0.5, or two.");
    }
}
