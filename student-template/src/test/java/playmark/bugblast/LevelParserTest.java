package playmark.bugblast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import playmark.skeleton.BadLevelException;

class LevelParserTest {
    private static final String OPTIONS = """
            probOfGoodieOverall=150
            probOfExtraLifeGoodie=20
            probOfWalkThruGoodie=30
            probOfMoreSprayersGoodie=50
            ticksPerSimpleZumiMove=0
            ticksPerComplexZumiMove=10
            goodieLifetimeInTicks=40
            levelBonus=1000000
            walkThruLifetimeTicks=200
            boostedSprayerLifetimeTicks=300
            maxBoostedSprayers=6
            complexZumiSearchDistance=5
            """;
    private static final String WALL = "###############\n";
    private static final String FLOOR = "#             #\n";

    /** Lines 14 to 28 of the file. */
    private static final String MAZE = WALL + "#e            #\n" + FLOOR.repeat(11) + "#@*sc         #\n" + WALL;

    private static final String GOOD = OPTIONS + "\n" + MAZE;

    private static Level parse(String text) throws BadLevelException {
        return LevelParser.parse("a.dat", text);
    }

    private static List<Object> contents(Level level) {
        List<Object> all = new ArrayList<>();
        for (LevelOption option : LevelOption.values()) {
            all.add(level.getOptionValue(option));
        }
        for (int square = 0; square < Level.WIDTH * Level.HEIGHT; square++) {
            all.add(level.getContentsOf(square % Level.WIDTH, square / Level.WIDTH));
        }
        return all;
    }

    @Test
    void eachOptionGetsItsOwnValue() throws BadLevelException {
        assertThat(Arrays.stream(LevelOption.values()).map(parse(GOOD)::getOptionValue))
                .containsExactly(150, 20, 30, 50, 0, 10, 40, 1_000_000, 200, 300, 6, 5);
    }

    @Test
    void theLastRowOfTheFileIsRowZero() throws BadLevelException {
        Level level = parse(GOOD);

        assertThat(Stream.of(0, 1, 2, 3, 4, 5).map(x -> level.getContentsOf(x, 1)))
                .containsExactly(
                        MazeEntry.PERMANENT_BRICK,
                        MazeEntry.PLAYER,
                        MazeEntry.DESTROYABLE_BRICK,
                        MazeEntry.SIMPLE_ZUMI,
                        MazeEntry.COMPLEX_ZUMI,
                        MazeEntry.EMPTY);
        assertThat(level.getContentsOf(1, 13)).isEqualTo(MazeEntry.EXIT);
        assertThatThrownBy(() -> level.getContentsOf(15, 0)).hasMessageStartingWith("(15, 0) is off the board");
    }

    @Test
    void aMazeMayHaveSeveralExits() throws BadLevelException {
        assertThat(parse(GOOD.replace("#e ", "#ee")).getContentsOf(2, 13)).isEqualTo(MazeEntry.EXIT);
    }

    static Stream<Arguments> harmless() {
        return Stream.of(
                argumentSet("upper case", GOOD.toUpperCase(Locale.ROOT)),
                argumentSet("lower case", GOOD.toLowerCase(Locale.ROOT)),
                argumentSet("spaces round =", GOOD.replace("=", " \t= ")),
                argumentSet("spaces at line ends", GOOD.replace("\n", " \t\n")),
                argumentSet("CRLF", GOOD.replace("\n", "\r\n")),
                argumentSet("CR", GOOD.replace("\n", "\r")),
                argumentSet("no last line ending", GOOD.stripTrailing()),
                argumentSet("byte-order mark", "\uFEFF" + GOOD),
                argumentSet("blank lines", "\n" + GOOD.replace("\n", "\n\n")),
                argumentSet("no-break spaces", GOOD.replace(' ', '\u00A0')),
                argumentSet("leading zeros", GOOD.replace("=", "=00000000")),
                argumentSet(
                        "another order",
                        String.join("\n", OPTIONS.lines().sorted().toList()) + "\n\n" + MAZE));
    }

    @ParameterizedTest
    @MethodSource("harmless")
    void theWayAFileIsTypedOrSavedChangesNothing(String text) throws BadLevelException {
        assertThat(contents(parse(text))).isEqualTo(contents(parse(GOOD)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "+1", "1000001", "99999999999", "1.5", "1,000", "1 0", "ten"})
    void aValueIsAWholeNumberUpToAMillion(String value) {
        assertThatThrownBy(() -> parse(GOOD.replace("1000000", value)))
                .hasMessage("a.dat:8:12: levelBonus must be a whole number from 0 to 1000000, but is '" + value + "'");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("", "1:1: the file has no maze"),
                fault(OPTIONS, "12:1: the file has no maze"),
                fault(GOOD.replace("Bonus=", "Bonus:"), "8:1: expected an option as name=value"),
                fault(GOOD.replace("Bonus", "Bonsu"), "8:1: unknown option 'levelBonsu'; did you mean 'levelBonus'?"),
                fault("LEVELBONUS=1\n" + GOOD, "9:1: levelBonus is given twice"),
                fault(
                        GOOD.replace("levelBonus=1000000", ""),
                        "14:1: the maze starts before these options are given: levelBonus"),
                fault(
                        GOOD.replace("=50", "=49"),
                        "4:1: probOfExtraLifeGoodie, probOfWalkThruGoodie and probOfMoreSprayersGoodie must add up to"
                                + " 100, but add up to 99"),
                fault(GOOD.replaceFirst(FLOOR, ""), "27:1: the maze has 14 rows, but needs 15"),
                fault(GOOD + WALL, "29:1: the maze already has its 15 rows"),
                fault(GOOD.replace("#e", "#e "), "15:16: this row is 16 squares wide, but needs 15"),
                fault(
                        GOOD.replaceAll(" +", " "),
                        "15:5: this row is 4 squares wide, but needs 15 (a maze pasted from a web page loses its runs"
                                + " of spaces)"),
                fault(GOOD.replace("\n\n###", "\n\n##*"), "14:3: the maze's border must be all '#'"),
                fault(GOOD.replace("#e", " e"), "15:1: the maze's border must be all '#'"),
                fault(GOOD.replace(" #\n" + WALL, " *\n" + WALL), "27:15: the maze's border must be all '#'"),
                fault(GOOD.stripTrailing().replaceFirst("#$", "e"), "28:15: the maze's border must be all '#'"),
                fault(GOOD.replace('@', ' '), "14:1: the maze has no player (@)"),
                fault(GOOD.replace("#e", "# "), "14:1: the maze has no exit (e)"),
                fault(GOOD.replace('*', '@'), "27:3: the maze has a second player (@)"),
                fault(GOOD.replace('*', 'x'), "27:3: 'x' is not a square"),
                fault(GOOD.replace('*', '\t'), "27:3: a tab is not a square"),
                fault(GOOD.replace('*', '\u200B'), "27:3: U+200B is not a square"),
                fault(GOOD.replace("*", Character.toString(0x1F41B)), "27:3: U+1F41B is not a square"),
                fault(GOOD.replace('*', '?').replace("\n", "\r\n"), "27:3: '?' is not a square"));
    }

    private static Arguments fault(String text, String message) {
        return argumentSet(message, text, message);
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultGivesFileLineColumnAndCause(String text, String message) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(BadLevelException.class)
                .hasMessageStartingWith("a.dat:" + message);
    }
}
