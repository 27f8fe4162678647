package playmark.grader.feedback.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import playmark.bugblast.BugBlast;
import playmark.engine.Frame;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.skeleton.GameStatus;
import playmark.stage.Deed;
import playmark.stage.Shown;

class GridObjectCallPickerTest {
    private static List<Frame> sprayFrom(int first) {
        return IntStream.rangeClosed(0, 5)
                .mapToObj(tick -> new Frame(
                        tick,
                        tick == 0,
                        GameStatus.CONTINUE_GAME,
                        0,
                        3,
                        0,
                        "",
                        List.of(),
                        tick < first ? List.of() : List.of(new Shown(1, "spray", 2, 2))))
                .toList();
    }

    /** The spray is due on tick 3, where the log ends. */
    private static List<String> said(int made, Call... calls) {
        var picker = new GridObjectCallPicker(
                new LoggedReplay(List.of(calls), List.of(), true),
                new FrameComparison(sprayFrom(3), sprayFrom(made), 3),
                new SpriteName("spray", "spray"),
                new ObjectComparator(new BugBlast()),
                List.of());
        return picker.sentences().stream().map(Calls::what).toList();
    }

    @Test
    void anObjectThatComesLateIsNotSaidNeverToHaveBeenMade() {
        assertThat(said(4))
                .containsExactly("No spray was made in init() or move() up to tick 3. Your first appears on tick 4");
        assertThat(said(9)).containsExactly("No spray was made in init() or move() up to tick 3");
        assertThat(said(4, new Call(1, Deed.MAKE, 0, 7, 7, "", List.of())))
                .containsExactly("The spray at (2, 2) was due on tick 3, but your code put none there until tick 4");
    }
}
