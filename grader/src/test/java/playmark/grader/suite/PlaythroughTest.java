package playmark.grader.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import playmark.engine.Frame;
import playmark.grader.assignment.Assignment;
import playmark.grader.assignment.Assignments;
import playmark.grader.grading.Solutions;
import playmark.grader.judge.Judge;
import playmark.grader.scenario.LevelFolder;
import playmark.grader.scenario.Scenario;
import playmark.grader.scenario.ScenarioReader;
import playmark.grader.trace.Trace;
import playmark.grader.worker.Program;
import playmark.grader.worker.Workers;
import playmark.skeleton.GameStatus;

class PlaythroughTest {
    private static final Path LEVELS = Path.of("..", "levels", "bug-blast");

    @Test
    void theRecordedKeysWinEveryBundledLevelOnTheReference() {
        Assignment assignment = Assignments.find(null);
        Scenario scenario =
                new ScenarioReader(assignment.defaults()).read(LEVELS.resolve("playthrough.yaml"), "playthrough");
        Trace trace;
        try (Workers workers = new Workers().started()) {
            Program reference = Solutions.build(workers, assignment.requireReference());
            trace = workers.replay(reference, assignment.limits(), List.of(scenario.script()))
                    .get(0);
        }

        assertThat(Judge.judge(scenario, trace)).isEmpty();
        Frame last = trace.frames().get(trace.frames().size() - 1);
        assertThat(last.status()).isEqualTo(GameStatus.PLAYER_WON);
        // A gap in the files' numbers would also end in a win, with levels left unplayed.
        assertThat(last.level())
                .isEqualTo(LevelFolder.read(LEVELS, assignment.game()).size());
    }
}
