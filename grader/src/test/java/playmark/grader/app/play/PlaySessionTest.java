package playmark.grader.app.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static playmark.grader.app.play.Sessions.MATCH;
import static playmark.grader.app.play.Sessions.MODEL;
import static playmark.grader.app.play.Sessions.TROUBLED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playmark.engine.Frame;
import playmark.grader.base.read.InputException;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.sandbox.worker.LiveTickOutcome;
import playmark.stage.Input;

class PlaySessionTest {
    @TempDir
    Path folder;

    @Test
    void aWholeGameReplaysToTheSameFramesEvenAfterAnother() {
        List<Frame> frames = new ArrayList<>();
        try (PlaySession session = Sessions.of(MODEL, folder)) {
            session.start();
            session.tick(List.of("space"));
            LiveTickOutcome turn = session.start();
            frames.addAll(turn.frames());
            var translator = new Random(1);
            while (!turn.over() && frames.size() < 5_000) {
                turn = session.tick(
                        translator.nextBoolean()
                                ? List.of()
                                : List.of(MATCH.game().keys().get(translator.nextInt(5))));
                frames.addAll(turn.frames());
            }
            assertThat(session.tick(List.of("up")).frames()).isEmpty();
        }
        assertThat(frames.get(frames.size() - 1).endsGame()).isTrue();
        assertThat(Sessions.replayLastGame(MODEL, folder).frames()).isEqualTo(frames);
    }

    @ParameterizedTest
    @CsvSource({
        "up, threw IllegalStateException: oops, W.java:8 in move",
        "down, Look for a loop that never ends, W.java:9 in move"
    })
    void aFaultShowsItsLineAndWhatWasPrintedAndIsSavedAtOnce(String key, String reason, String line) {
        try (PlaySession session = Sessions.of(TROUBLED, folder)) {
            session.start();
            session.tick(List.of());
            LiveTickOutcome turn = session.tick(List.of(key));

            assertThat(turn.over()).isTrue();
            assertThat(turn.printed()).singleElement().asString().startsWith("tick 2");
            assertThat(turn.fault().describe()).contains("Tick 2: ", reason, line);
            assertThat(Sessions.replayLastGame(TROUBLED, folder).fault()).isEqualTo(turn.fault());
        }
    }

    @Test
    void aHangInsideTheLibraryShowsItsLineAndANewGameCanFollow() {
        try (PlaySession session = Sessions.of(TROUBLED, folder)) {
            session.start();
            assertThat(session.tick(List.of("left")).fault().describe())
                    .contains("Tick 1: Your code did not finish", "W.java:10 in move");
            assertThat(session.start().over()).isFalse();
            assertThat(session.tick(List.of()).frames()).extracting(Frame::tick).containsExactly(1);
        }
    }

    @Test
    void aLevelThatIsMendedIsPlayedInTheNextGame() throws IOException {
        Path level = Files.writeString(folder.resolve("level00.dat"), "nonsense");
        MatchSetup match = MatchSetup.of(BugBlastFixtures.SUITE.assignment(), "the reference", folder, 0, 7);
        var saved = new PlayedGameSaver(match, folder, null, warning -> {});
        try (var session = new PlaySession(BugBlastFixtures.WORKERS, () -> MODEL, match, saved)) {
            assertThat(session.start().over()).isTrue();
            assertThat(session.hint()).startsWith("level00.dat:1:");

            Files.writeString(level, MATCH.setup().files().get("level00.dat"));

            assertThat(session.start().over()).isFalse();
            assertThat(session.hint()).isNull();
        }
    }

    @Test
    void aGameMayDoMoreWorkInAllThanAScenario() {
        try (PlaySession session = Sessions.of(TROUBLED, folder)) {
            session.start();
            for (int tick = 0; tick < 30; tick++) {
                assertThat(session.tick(List.of("space")).over()).isFalse();
            }
        }
    }

    @Test
    void keysOfOneTickArePlayedInTurnAndAGameWithNoTickReplacesNothing() {
        try (PlaySession session = Sessions.of(MODEL, folder)) {
            session.start();
            session.tick(List.of("left", "down"));
            session.tick(List.of());
            session.tick(List.of());
            session.start();
        }
        assertThat(Sessions.lastGame(folder).script().inputs())
                .containsExactly(Input.press("left"), Input.press("down"), Input.NONE);
    }

    @Test
    void aRecordIsNeverWrittenOverSomeoneElsesText() throws IOException {
        Path record = folder.resolve("mine.yaml");
        List<String> warnings = new ArrayList<>();
        var saved = new PlayedGameSaver(MATCH, folder, record, warnings::add);
        for (int tick = 0; tick < 2; tick++) {
            saved.add(Input.NONE);
            assertThat(saved.save()).contains(record);
        }
        assertThat(Sessions.read(record).script().inputs()).hasSize(2);

        Files.writeString(record, "edited");
        saved.add(Input.NONE);

        assertThat(saved.save()).contains(folder.resolve("last-game.yaml"));
        assertThat(record).hasContent("edited");
        assertThat(warnings).singleElement().asString().contains("left as it is");
        assertThatThrownBy(() -> new PlayedGameSaver(MATCH, folder, record, warnings::add))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("already exists");
    }

    @Test
    void aFolderThatCannotBeWrittenCostsOneWarning() throws IOException {
        List<String> warnings = new ArrayList<>();
        var saved = new PlayedGameSaver(MATCH, Files.createFile(folder.resolve("out")), null, warnings::add);
        for (int tick = 0; tick < 2; tick++) {
            saved.add(Input.NONE);
            assertThat(saved.save()).isEmpty();
        }
        assertThat(warnings).singleElement().asString().startsWith("The game is not saved: cannot write");
    }
}
