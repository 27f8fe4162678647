package playmark.grader.app.play;

import static playmark.grader.fixtures.BugBlastFixtures.REFERENCE;
import static playmark.grader.fixtures.BugBlastFixtures.SUITE;
import static playmark.grader.fixtures.BugBlastFixtures.WORKERS;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import playmark.grader.assignment.scenario.Scenario;
import playmark.grader.assignment.scenario.ScenarioReader;
import playmark.grader.base.trace.ReplayTrace;
import playmark.grader.fixtures.BugBlastFixtures;
import playmark.grader.grading.PlayableSolutionBuilder;
import playmark.grader.sandbox.worker.RunnableSolution;

/** Sessions on the shared workers and the real levels. Each saves to {@code last-game.yaml} in the folder given. */
final class Sessions {
    static final RunnableSolution MODEL = PlayableSolutionBuilder.build(WORKERS, "reference", REFERENCE);
    static final MatchSetup MATCH = MatchSetup.of(SUITE.assignment(), "the reference", null, 0, 7);

    /** It prints on every tick, throws at "up", loops at "down", and hangs inside the JDK at "left". */
    static final RunnableSolution TROUBLED =
            PlayableSolutionBuilder.build(WORKERS, "troubled", BugBlastFixtures.game(Map.of("W.java", """
            import playmark.skeleton.*;
            public class W extends GameWorld {
                int ticks;
                public GameStatus init() { return GameStatus.CONTINUE_GAME; }
                public GameStatus move() {
                    Key key = getKey().orElse(Key.RIGHT);
                    System.out.println("tick " + ++ticks + (char) 27 + "[2J");
                    if (key == Key.UP) throw new IllegalStateException("oops");
                    while (key == Key.DOWN) { }
                    if (key == Key.LEFT) java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();
                    if (key == Key.SPACE) { for (int i = 0; i < 4_000_000; i++) { } }
                    return GameStatus.CONTINUE_GAME;
                }
                public void cleanUp() {}
            }
            """)));

    private Sessions() {}

    static PlaySession of(RunnableSolution program, Path folder) {
        return new PlaySession(WORKERS, () -> program, MATCH, new PlayedGameSaver(MATCH, folder, null, warning -> {}));
    }

    static Scenario read(Path file) {
        return new ScenarioReader(SUITE.assignment().defaults()).read(file, "saved");
    }

    static Scenario lastGame(Path folder) {
        return read(folder.resolve("last-game.yaml"));
    }

    static ReplayTrace replayLastGame(RunnableSolution program, Path folder) {
        return WORKERS.replay(program, MATCH.limits(), List.of(lastGame(folder).script()))
                .get(0);
    }
}
