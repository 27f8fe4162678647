package playmark.grader.sandbox.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import playmark.grader.base.trace.LoggedReplay;
import playmark.stage.Deed;
import playmark.stage.Figure;
import playmark.stage.Stage;

class SkeletonCallLogTest {
    private static Stage heardBy(SkeletonCallLog log) {
        var stage = new Stage();
        stage.setWitness(log);
        return stage;
    }

    @Test
    void theLatestCallOfEachSetterOutlastsManyMoves() {
        var log = new SkeletonCallLog("duck", () -> 0);
        Figure duck = heardBy(log).newFigure("Duck", "duck", 0, 0);
        duck.setPose(duck.shown().pose().withSize(2, 3));
        duck.setPose(duck.shown().pose().withVariant("red"));
        duck.setPose(duck.shown().pose().withMirrored(true));
        for (int step = 1; step < 50; step++) {
            duck.moveTo(step, 0);
            duck.setPose(duck.shown().pose().withAngle(step));
        }

        assertThat(log.result(Set.of()).calls())
                .filteredOn(call -> call.deed() == Deed.POSE)
                .extracting(LoggedReplay.Call::argument)
                .containsExactly("setSize", "setVariant", "setMirrored", "setAngle");
    }

    @Test
    void aLongMatchOfReadingKeysAndShowingGaugesLosesNothing() {
        var log = new SkeletonCallLog("bread", () -> 0);
        Stage stage = heardBy(log);
        for (int call = 0; call < 40_000; call++) {
            stage.input();
            stage.setValue("time", call);
        }
        stage.setValue("bread", 3);

        LoggedReplay probed = log.result(Set.of());
        assertThat(probed.complete()).isTrue();
        assertThat(probed.calls()).extracting(LoggedReplay.Call::argument).containsExactly("", "bread=3");
    }
}
