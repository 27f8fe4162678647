package playmark.froggybash;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.skeleton.BadLevelException;

class FrogParserTest {
    @Test
    void eachLineIsAFrogWhateverTheOrderOfItsFields() throws BadLevelException {
        assertThat(FrogParser.parse("board", "x=10 y=-5 vx=-1.5 vy=0 r=10\r\n\r\n  r=4.5 vy=2 vx=1 y=3\tx=295.5\n"))
                .containsExactly(new StartingFrog(10, -5, -1.5, 0, 10), new StartingFrog(295.5, 3, 1, 2, 4.5));
    }

    @Test
    void capitalsAndWhatAWebPageAddsAreOverlooked() throws BadLevelException {
        assertThat(FrogParser.parse("board", "\uFEFFX=10\u00A0Y=5 VX=\u22121.5 vY=0 R=10"))
                .containsExactly(new StartingFrog(10, 5, -1.5, 0, 10));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=50 y=30 vx=1 vy=1         | 1: r is missing
            x=50 y=30 vx=1 vy=1 r=0     | 21: r must be above 0
            y=30 x=9.9 vx=1 vy=1 r=10   | 6: the frog is in a wall
            x=290.1 y=30 vx=1 vy=1 r=10 | 1: the frog is in a wall
            x=50 30                     | 6: '30' is not name=number
            x=50 z=3                    | 6: a frog has no 'z'
            x=50 x=60                   | 6: x is given twice
            x=50 vy=NaN                 | 9: vy must be a number
            x=50 y=                     | 8: y must be a number
            y=1000000                   | 3: y must be a number
            """)
    void aFaultIsGivenItsLineColumnAndCause(String frog, String fault) {
        assertThatThrownBy(() -> FrogParser.parse("board", "x=50 y=30 vx=1 vy=1 r=10\n\n" + frog))
                .hasMessageStartingWith("board:3:" + fault);
    }

    @Test
    void aBoardNeedsAFrog() {
        assertThatThrownBy(() -> FrogParser.parse("board", " \n"))
                .hasMessageStartingWith("board:1:1: there is no frog");
    }
}
