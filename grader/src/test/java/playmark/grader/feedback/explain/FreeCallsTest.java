package playmark.grader.feedback.explain;

import static org.assertj.core.api.Assertions.assertThat;
import static playmark.grader.fixtures.Pond.bread;
import static playmark.grader.fixtures.Pond.duck;
import static playmark.grader.fixtures.Pond.frame;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import playmark.engine.Frame;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.base.trace.SourceLine;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.fixtures.Pond;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Deed;
import playmark.stage.Panel;
import playmark.stage.Shown;

class FreeCallsTest {
    private static final Shown DUCK = duck(0, 1, 2, "red");
    private static final Frame START = frame(0, bread(9), DUCK);
    private static final Call BIRTH = new Call(0, Deed.MAKE, 0, 1, 2, "", List.of(new SourceLine("Pond.java", 1, "")));

    private static Call call(Deed deed, int object, String argument) {
        return new Call(1, deed, object, 1, 2, argument, List.of(new SourceLine("Duck.java", 7, "")));
    }

    private static FrameComparison games(Frame expected, Frame actual) {
        return new FrameComparison(List.of(START, expected), List.of(START, actual), 1);
    }

    private static List<Calls> ducks(List<Shown> expected, List<Shown> actual, Call call) {
        var games = games(
                frame(1, Panel.EMPTY, expected.toArray(Shown[]::new)),
                frame(1, Panel.EMPTY, actual.toArray(Shown[]::new)));
        var log = new LoggedReplay(List.of(BIRTH, call), List.of(), true);
        return new FreeObjectCallPicker(
                        log, games, SpriteName.of(Pond.GAME.sprites().get(1)), new ObjectComparator(Pond.GAME))
                .sentences();
    }

    private static PanelCallPicker panel(Panel expected, Panel actual, Call... calls) {
        return new PanelCallPicker(
                new LoggedReplay(List.of(calls), List.of(), true), games(frame(1, expected), frame(1, actual)));
    }

    private static Calls at(String what) {
        return new Calls(what, List.of("Duck.java:7"));
    }

    private static Calls bare(String what) {
        return new Calls(what, List.of());
    }

    @Test
    void eachWrongSideOfAnObjectIsPutDownToACallOrToItsAbsence() {
        assertThat(ducks(
                        List.of(duck(0, 3, 2, "red")),
                        List.of(duck(0, 1, 2, "blue")),
                        call(Deed.POSE, 0, "setVariant")))
                .containsExactly(
                        bare("moveTo(3, 2) was due on tick 1, but no call changed the place of the duck at (1, 2)"),
                        at("setVariant(BLUE) was called on tick 1"));
        assertThat(ducks(List.of(DUCK), List.of(duck(0, 1, 2.5, "red")), call(Deed.MOVE, 0, "")))
                .containsExactly(at("moveTo(1, 2.5) was called on tick 1"));
    }

    @Test
    void anObjectTooManyOrTooFewIsAccountedFor() {
        assertThat(ducks(List.of(DUCK), List.of(), call(Deed.HIDE, 0, "")))
                .containsExactly(at("The duck at (1, 2) was taken off the screen on tick 1"));
        assertThat(ducks(List.of(DUCK), List.of(DUCK, duck(1, 1, 2, "red")), call(Deed.MAKE, 1, "")))
                .containsExactly(at("The duck at (1, 2) was made on tick 1"));
        assertThat(ducks(List.of(), List.of(DUCK), BIRTH).get(0).what())
                .contains("should have left the screen on tick 1");
        assertThat(ducks(List.of(DUCK, duck(1, 8, 8, "")), List.of(DUCK), BIRTH))
                .containsExactly(bare("The duck at (8, 8) was due on tick 1, but your code put none there"));
    }

    @Test
    void gaugesMusicAndOutcomesArePutDownToTheirCalls() {
        var won = new Panel(Map.of(), "theme", "player-1-won");

        assertThat(panel(bread(8), bread(7), call(Deed.VALUE, -1, "bread=7")).gauge("bread"))
                .containsExactly(at("show(BREAD, 7) was called on tick 1"));
        assertThat(panel(won, Panel.EMPTY).music())
                .containsExactly(bare("playMusic(THEME) was due on tick 1, but the call never came"));
        assertThat(panel(Panel.EMPTY, won, call(Deed.END, -1, "player-1-won")).outcome())
                .containsExactly(at("endGame(PLAYER_1_WON) was called on tick 1"));
        assertThat(panel(won, won, call(Deed.END, -1, "player-1-won")).outcome())
                .isEmpty();
    }
}
