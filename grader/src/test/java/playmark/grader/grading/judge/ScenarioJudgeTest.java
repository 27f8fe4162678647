package playmark.grader.grading.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.skeleton.GameStatus.CONTINUE_GAME;
import static playmark.skeleton.GameStatus.FINISHED_LEVEL;
import static playmark.skeleton.GameStatus.LEVEL_ERROR;
import static playmark.skeleton.GameStatus.PLAYER_DIED;
import static playmark.skeleton.GameStatus.PLAYER_WON;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.bugblast.BugBlast;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.assignment.figures.NamedFigures;
import playmark.grader.assignment.scenario.ScenarioDefaults;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.condition.BoardPosition;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.fixtures.Faults;
import playmark.grader.fixtures.Subjects;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

class ScenarioJudgeTest {
    private static final Game GAME = new BugBlast();
    private static final Shown PLAYER = new Shown(0, "player", 1, 1);
    private static final List<Shown> SPRAYED = List.of(PLAYER, spray(1, 2), spray(1, 1), spray(1, 2));

    /** Spray appears on tick 1, scores on tick 2 and is gone on tick 3. */
    private static final List<Frame> KILL = List.of(
            quiet(0),
            new Frame(1, false, CONTINUE_GAME, 0, 3, 0, "Score: 0", List.of("spray"), SPRAYED),
            new Frame(2, false, CONTINUE_GAME, 200, 3, 0, "Score: 200", List.of("spray", "enemy-die"), SPRAYED),
            new Frame(3, false, CONTINUE_GAME, 200, 3, 0, "Score: 200", List.of(), List.of(PLAYER)));

    private static final List<Frame> DEATH = List.of(
            quiet(0),
            new Frame(1, false, PLAYER_DIED, 0, 2, 0, "dying", List.of("player-die"), SPRAYED),
            new Frame(1, true, CONTINUE_GAME, 0, 2, 0, "rebuilt", List.of("spray"), List.of(PLAYER)),
            frame(2, false, CONTINUE_GAME, 2));
    private static final List<Frame> LOSS = List.of(quiet(0), frame(1, false, PLAYER_DIED, 0));
    private static final List<Frame> WIN =
            List.of(quiet(0), frame(1, false, FINISHED_LEVEL, 3), frame(1, true, PLAYER_WON, 3));

    private final Path folder;

    ScenarioJudgeTest(@TempDir Path folder) {
        this.folder = folder;
    }

    private static Shown spray(double x, double y) {
        return new Shown(1, "spray", x, y);
    }

    private static Frame frame(int tick, boolean init, GameStatus status, int lives) {
        return new Frame(tick, init, status, 0, lives, 0, "Score: 0", List.of(), List.of(PLAYER));
    }

    private static Frame quiet(int tick) {
        return frame(tick, tick == 0, CONTINUE_GAME, 3);
    }

    private static List<Frame> showing(String text, List<Shown> objects) {
        return List.of(new Frame(0, true, CONTINUE_GAME, 0, 3, 0, text, List.of("spray"), objects));
    }

    private Optional<ScenarioFailure> judge(String steps, ReplayTrace trace) throws IOException {
        Path file = Files.writeString(folder.resolve("s.yaml"), "title: t\nsteps: [" + steps + "]");
        ScenarioReader reader =
                new ScenarioReader(new ScenarioDefaults(GAME, GAME.defaultOptions(), 0, folder, NamedFigures.NONE));
        return ScenarioJudge.judge(reader.read(file, "s"), trace);
    }

    private Optional<ScenarioFailure> judge(String steps, List<Frame> frames) throws IOException {
        return judge(steps, new ReplayTrace(frames, null, Map.of()));
    }

    private String message(String steps, List<Frame> frames) throws IOException {
        return judge(steps, frames).orElseThrow().message();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            score: 200 | score: 100 | score | the score should be 100, but it is 200
            lives: {min: 3} | lives: {max: 2} | lives | the number of lives should be at most 2, but it is 3
            level: {min: 0, max: 1} | level: {min: 1, max: 2} | level | the level should be 1 to 2, but it is 0
            score: {change: 200} | score: {change: {min: 300}} | score \
                | the score should have risen by at least 300 since the start, but it has risen by 200, from 0 to 200
            lives: {change: 0} | lives: {change: -1} | lives \
                | the number of lives should have fallen by 1 since the start, but it has stayed the same, at 3
            status: CONTINUE_GAME | status: PLAYER_DIED | status \
                | the status returned should be PLAYER_DIED, but it is CONTINUE_GAME
            ended: false | ended: won | ended | the game should have ended with a win, but it goes on
            text: {contains: "20"} | text: {contains: "30"} | text \
                | the status line should contain "30", but it is "Score: 200"
            text: {matches: "S.*0"} | text: {matches: "Score"} | text \
                | the status line should match the regular expression "Score", but it is "Score: 200"
            text: "Score: 200" | not: {text: "Score: 200"} | text \
                | the status line should not be "Score: 200", but it is "Score: 200"
            sounds: [enemy-die, spray] | sounds: [spray, spray] | sounds \
                | the sounds played should be exactly spray (twice), but your game played spray and enemy-die
            not: {sounds: []} | sounds: [] | sounds \
                | no sound should be played, but your game played spray and enemy-die
            sounds: {includes: [spray]} | sounds: {includes: [got-goodie]} | sounds \
                | the sound got-goodie should be played, but it was not played
            sounds: {excludes: [got-goodie]} | sounds: {excludes: [spray]} | sounds \
                | the sound spray should not be played, but it was played once
            heard: {spray: 2} | heard: {spray: 1} | sounds \
                | the sound spray should have been played once since the start, but it was played twice
            heard: {player-die: 0} | heard: {spray: 0} | sounds \
                | the sound spray should not have been played since the start, but it was played twice
            player: [[1.0000001, 1]] | player: [[1.5, 1]] | player \
                | the player should be at (1.5, 1), but it is at (1, 1)
            exit: [] | exit: [[1, 1]] | exit | the exit should be at (1, 1), but there is none on the board
            not: {player: []} | player: [] | player | there should be no player on the board, but it is at (1, 1)
            spray: [[1, 2], [1, 2], [1, 1]] | spray: [[1, 1], [1, 2], [3, 1]] | spray \
                | there should be spray at exactly (1, 1), (1, 2) and (3, 1), but one is missing at (3, 1), \
            and one is extra at (1, 2)
            spray: {includes: [[1, 1]]} | spray: {includes: [[1, 1], [2, 1]]} | spray \
                | there should be spray at (2, 1), but there is none; it is at (1, 1) and (1, 2) (twice)
            spray: {includes: [[1, 2], [1, 2]]} | spray: {includes: [[1, 1], [1, 1]]} | spray \
                | there should be 2 of spray at (1, 1), but there is one
            spray: {excludes: [[2, 1]]} | spray: {excludes: [[1, 2]]} | spray \
                | there should be no spray at (1, 2), but there are 2
            spray: {count: 3} | simple-zumi: {count: {min: 1}} | simple-zumi \
                | the Simple Zumi count should be at least 1, but it is 0
            score: 200, lives: 3 | score: 200, lives: 2 | lives | the number of lives should be 2, but it is 3
            """)
    void eachConditionCanPassAndExplainsItsFailure(String passing, String failing, String subject, String message)
            throws IOException {
        assertThat(judge("{wait: 2, expect: {" + passing + "}}", KILL)).isEmpty();
        assertThat(judge("{wait: 2, expect: {" + failing + "}}", KILL))
                .get()
                .extracting(
                        ScenarioFailure::tick,
                        ScenarioFailure::line,
                        ScenarioFailure::subject,
                        ScenarioFailure::message)
                .containsExactly(2, 2, Subjects.of(subject, GAME), "Tick 2: " + message + ".");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {wait: 1, always: {score: 0}} | {wait: 3, always: {score: 0}} | 2 \
                | Tick 2: the score should be 0, but it is 200.
            {wait: 2, never: {spray: []}} | {wait: 3, never: {spray: []}} | 3 \
                | Tick 3: there should be at least one spray on the board, but there is none on the board.
            {wait: 3, sometime: {spray: []}} | {wait: 2, sometime: {spray: []}} | 2 \
                | Ticks 1 to 2: there should be no spray on the board, but it is at (1, 1) and (1, 2) (twice).
            {within: 2, expect: {spray: []}} | {within: 3, expect: {lives: 3, score: 100}} | 3 \
                | Ticks 0 to 3: the score should be 100, but that is so on none of these ticks. \
            On tick 3, the score is 200.
            {wait: 1}, {mark: m}, {wait: 2, expect: {heard: {spray: 1}}} \
                | {wait: 2}, {mark: the kill}, {wait: 1, expect: {score: {change: 200}}} | 3 \
                | Tick 3: the score should have risen by 200 since the kill (tick 2), but it has stayed the same, at 200.
            """)
    void eachSpanCanPassAndExplainsItsFailure(String passing, String failing, int tick, String message)
            throws IOException {
        assertThat(judge(passing, KILL)).isEmpty();
        assertThat(judge(failing, KILL).orElseThrow())
                .extracting(ScenarioFailure::tick, ScenarioFailure::message)
                .containsExactly(tick, message);
    }

    @Test
    void aGapFailsAsSoonAsItIsTooShortOrTooLong() throws IOException {
        String gap = "{wait: 1}, {wait: 2, gap: {from: {sounds: [spray]}, to: ";

        assertThat(judge(gap + "{spray: []}, ticks: 2}}", KILL)).isEmpty();
        assertThat(message(gap + "{spray: []}, ticks: 1}}", KILL)).isEqualTo("""
                Tick 2: 1 tick after tick 1, there should be no spray on the board, \
                but that first happens after 2 ticks, on tick 3.
                The count starts on tick 1, when your game played spray.""");
        assertThat(message(gap + "{score: 200}, ticks: 2}}", KILL))
                .startsWith("Tick 2: 2 ticks after tick 1, the score should be 200, but that first happens after 1");
        assertThat(message(gap + "{score: 5}, ticks: {min: 1}}}", KILL))
                .contains("Tick 3: at least 1 tick after", "has not happened by tick 3");
        assertThat(message("{wait: 3, gap: {from: {lives: 1}, to: {lives: 3}, ticks: 1}}", KILL))
                .isEqualTo("Ticks 0 to 3: the number of lives should be 1, but it is 3.");
    }

    @Test
    void theEarliestFailureIsReportedWithItsLine() throws IOException {
        String steps = "{wait: 3, sometime: {lives: 1},\n  always: {score: 0},\n  never: {score: 200}}";

        assertThat(judge(steps, KILL).orElseThrow())
                .extracting(ScenarioFailure::tick, ScenarioFailure::line)
                .containsExactly(2, 3);
    }

    @Test
    void aSoundOfTheFirstInitCountsFromTheStartButNotFromAMark() throws IOException {
        String steps = "{expect: {heard: {spray: 1}}}, {mark: m}, {expect: {heard: {spray: 0}}}";

        assertThat(judge(steps, showing("", List.of()))).isEmpty();
    }

    @Test
    void aWrongStatusLineGetsACaretUnderTheFirstDifference() throws IOException {
        assertThat(message("{expect: {text: 'Score: 10'}}", showing("Score:\u00A01\n", List.of())))
                .isEqualTo("""
                        Tick 0: the status line is wrong.
                          expected: "Score: 10"
                          yours:    "Score:\\u00A01\\n"
                                           ^""");
    }

    @Test
    void aLongStatusLineIsCutAroundTheDifference() throws IOException {
        String same = "x".repeat(500);

        List<String> lines = message("{expect: {text: " + same + "A}}", showing(same + "B" + same, List.of()))
                .lines()
                .toList();

        int caret = lines.get(3).indexOf('^');
        assertThat(lines.get(1).charAt(caret)).isEqualTo('A');
        assertThat(lines.get(2).charAt(caret)).isEqualTo('B');
        assertThat(lines.get(2)).hasSizeLessThan(250);
    }

    @Test
    void aStatusLineTooLongForItsPatternFailsInsteadOfThrowing() throws IOException {
        assertThat(message("{expect: {text: {matches: '(a|bc)*d'}}}", showing("a".repeat(1_000_000), List.of())))
                .startsWith("Tick 0: the status line should match the regular expression \"(a|bc)*d\", but it is \"aaa")
                .endsWith("aaa\"....");
    }

    @Test
    void aLongListNamesWhatDiffersBeforeItIsGivenInFull() throws IOException {
        List<Shown> row = IntStream.range(0, 30).mapToObj(x -> spray(x, 1)).toList();
        Object expected = IntStream.range(1, 31).mapToObj(x -> List.of(x, 1)).toList();

        assertThat(message("{expect: {spray: " + expected + "}}", showing("", row)))
                .contains("exactly 30 places, but one is missing at (30, 1), and one is extra at (0, 1).\n")
                .containsPattern("\nThe 30 places for spray are \\(1, 1\\), .* and \\(30, 1\\)\\.$");
        assertThat(message("{expect: {spray: []}}", showing("", row))).endsWith("(11, 1) and 18 more.");
    }

    @Test
    void eachWayToMeetAChoiceGetsALineOfItsOwn() throws IOException {
        assertThat(judge("{wait: 2, expect: {anyOf: [{score: 1}, {lives: 3}], not: {score: 200, level: 1}}}", KILL))
                .isEmpty();
        assertThat(judge("{wait: 2, expect: {anyOf: [{score: 1}, {lives: 3, level: 1}]}}", KILL))
                .contains(new ScenarioFailure(2, 2, Subjects.of("score", GAME), """
                        Tick 2: one of these should be so, but neither is:
                        - the score should be 1, but it is 200.
                        - the level should be 1, but it is 0."""));
        assertThat(message("{wait: 2, expect: {not: {score: 200, level: 0}}}", KILL))
                .isEqualTo("""
                        Tick 2: one of these should be so, but neither is:
                        - the score should not be 200, but it is 200.
                        - the level should not be 0, but it is 0.""");
    }

    @Test
    void partsThatNeverHoldTogetherSayWhenEachDoes() throws IOException {
        assertThat(message("{wait: 3, sometime: {score: 0, sounds: []}}", KILL)).isEqualTo("""
                Ticks 1 to 3: these should all be so on one tick, but they never are together:
                - the score should be 0, which is first so on tick 1, but ends too early: on tick 2, the score is 200.
                - no sound should be played, which is first so on tick 3.""");
    }

    @Test
    void aStatusLineIsComparedWithTheClosestOfThoseAllowed() throws IOException {
        assertThat(message("{wait: 2, expect: {anyOf: [{text: 'Score: 100'}, {text: 'Score: 250'}]}}", KILL))
                .isEqualTo("""
                        Tick 2: the status line is wrong.
                          expected: "Score: 250"
                          yours:    "Score: 200"
                                             ^
                          also ok:  "Score: 100\"""");
    }

    @Test
    void aDeathTickShowsTheMovesStatusAndTheRebuiltBoard() throws IOException {
        String seen = "status: PLAYER_DIED, text: dying, sounds: [spray, player-die], spray: [], lives: 2";

        assertThat(judge("{wait: 1, expect: {" + seen + "}}", DEATH)).isEmpty();
    }

    @Test
    void onlyADeathThatNothingAskedForIsNamedAsTheCause() throws IOException {
        assertThat(message("{wait: 2, expect: {lives: 3}}", DEATH))
                .endsWith("it is 2.\nThe player died on tick 1, which is the likely cause.");
        assertThat(message("{wait: 2, expect: {lives: 2, score: 1}}", DEATH)).hasLineCount(1);
        assertThat(message("{wait: 2, sometime: {status: PLAYER_DIED}, expect: {score: 1}}", DEATH))
                .hasLineCount(1);
    }

    @Test
    void stepsPastTheEndKeepTheNumbersAndHaveNoStatusOrSound() throws IOException {
        String after = "ended: won, lives: 3, text: 'Score: 0', sounds: [], not: {status: FINISHED_LEVEL}";

        assertThat(judge("{wait: 1, expect: {status: FINISHED_LEVEL}}, {wait: 5, always: {" + after + "}}", WIN))
                .isEmpty();
        assertThat(message("{wait: 2, expect: {ended: won, status: CONTINUE_GAME}}", WIN))
                .endsWith("but nothing is returned, because the game ended on tick 1.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            player: [[1, 1]]
            not: {player: [[1, 1]]}
            spray: []
            spray: {excludes: [[1, 1]]}
            not: {anyOf: [{spray: {count: 1}}, {score: 5}]}
            """)
    void withNoBoardNeitherASpriteEntryNorItsOppositeHolds(String entry) throws IOException {
        assertThat(message("{wait: 1, expect: {ended: lost, " + entry + "}}", LOSS))
                .contains("there is no board, because the game ended on tick 1");
        assertThat(judge("{wait: 1, never: {" + entry + "}, expect: {ended: lost}}", LOSS))
                .isEmpty();
    }

    @Test
    void aLineTooLongToMatchDoesNotPassANever() throws IOException {
        var line = new Frame(1, false, CONTINUE_GAME, 0, 3, 0, "a".repeat(1_000_000), List.of(), List.of());

        assertThat(judge(
                        "{wait: 1, never: {text: {matches: '(a|bc)*'}}}",
                        List.of(frame(0, true, CONTINUE_GAME, 3), line)))
                .map(ScenarioFailure::subject)
                .contains(Single.TEXT);
    }

    @Test
    void anEndingPassesOnlyIfAConditionAsksForIt() throws IOException {
        ScenarioFailure unasked = new ScenarioFailure(
                1, 0, Single.ENDED, "Tick 1: the game should go on, but it ended with the last life lost.");

        assertThat(judge("{wait: 3}", LOSS)).contains(unasked);
        assertThat(judge("{wait: 3, never: {ended: won}}", LOSS)).contains(unasked);
        assertThat(judge("{wait: 1, expect: {status: PLAYER_DIED}}", LOSS)).contains(unasked);
        assertThat(judge("{wait: 3, expect: {not: {ended: false}}}", LOSS)).isEmpty();
        assertThat(judge("{expect: {status: LEVEL_ERROR}}", List.of(frame(0, true, LEVEL_ERROR, 3))))
                .isEmpty();
        assertThat(message("{wait: 3, expect: {score: 1}}", WIN))
                .endsWith("\nThe game ended with a win on tick 1, which is the likely cause.");
        assertThat(message("{wait: 3, expect: {ended: lost}}", WIN))
                .endsWith("with the last life lost, but it ended with a win on tick 1.");
    }

    @Test
    void aFaultIsTheFailureUnlessSomethingHadAlreadyFailed() throws IOException {
        ReplayFault fault = Faults.thrown(
                4, "it threw.", new SourceLine("Player.java", 3, "act"), new SourceLine("World.java", 9, "move"));
        ReplayTrace trace = new ReplayTrace(KILL, fault, Map.of());
        ScenarioFailure thrown = new ScenarioFailure(
                4, 0, Single.FAULT, "Tick 4: it threw.\n  at Player.java:3 in act\n  at World.java:9 in move");

        assertThat(judge("{wait: 4, sometime: {score: 1}}", trace)).contains(thrown);
        assertThat(judge("{wait: 9, gap: {from: {score: 200}, to: {score: 1}, ticks: 2}}", trace))
                .contains(thrown);
        assertThat(judge("{wait: 9, always: {score: 0}}", trace).orElseThrow().message())
                .isEqualTo("Tick 2: the score should be 0, but it is 200.\nLater, on tick 4: it threw.");
    }

    @Test
    void aFailureCarriesItsSoundsAndSquares() throws IOException {
        assertThat(judge("{wait: 2, expect: {sounds: [got-goodie]}}", KILL)
                        .orElseThrow()
                        .sounds())
                .containsExactly("got-goodie", "spray", "enemy-die");
        assertThat(judge("{wait: 2, expect: {player: [[4, 5]]}}", KILL)
                        .orElseThrow()
                        .squares())
                .containsExactly(new BoardPosition(4, 5), new BoardPosition(1, 1));
    }

    @Test
    void aFaultAfterTheLastFrameStillFails() throws IOException {
        ReplayTrace trace = new ReplayTrace(LOSS, Faults.thrown(1, "cleanUp threw."), Map.of());

        assertThat(judge("{wait: 1, expect: {ended: lost}}", trace))
                .contains(new ScenarioFailure(1, 0, Single.FAULT, "Tick 1: cleanUp threw."));
    }

    @Test
    void aTraceThatStopsShortOrSkipsAFrameNeverPasses() throws IOException {
        assertThat(message("{wait: 5, never: {score: 1}}", KILL))
                .isEqualTo("Tick 4: the replay stopped here, but the scenario runs to tick 5.");
        assertThat(message("", List.of())).startsWith("Tick 0: the replay stopped");
        assertThat(message("{wait: 1}", DEATH.subList(0, 2))).startsWith("Tick 1: the replay stopped");
        assertThat(message("{wait: 1}", List.of(quiet(0), quiet(2)))).startsWith("Tick 1: the replay stopped");
    }
}
