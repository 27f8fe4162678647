package playmark.grader.feedback.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import playmark.engine.Frame;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.stage.Deed;
import playmark.stage.Panel;

/** Picks the calls behind a gauge, the music or an outcome that is not the reference's on the compared tick. */
record PanelCallPicker(LoggedReplay log, FrameComparison games) {
    List<Calls> gauge(String id) {
        return about(
                Deed.VALUE, panel -> Optional.ofNullable(panel.values().get(id)).map(value -> id + "=" + value));
    }

    List<Calls> music() {
        return about(Deed.MUSIC, panel -> Optional.of(panel.music()));
    }

    List<Calls> outcome() {
        return about(Deed.END, panel -> Optional.of(panel.outcome()).filter(outcome -> !outcome.isEmpty()));
    }

    /** The last call of a kind, and the one that the reference made if the student made none then or since. */
    private List<Calls> about(Deed deed, Function<Panel, Optional<String>> argument) {
        Function<Frame, Optional<String>> view = frame -> argument.apply(frame.panel());
        Optional<String> due =
                FrameComparison.after(games.expected(), games.tick()).flatMap(view);
        if (!games.expected().isEmpty()
                && due.equals(
                        FrameComparison.after(games.actual(), games.tick()).flatMap(view))) {
            return List.of();
        }
        int onset = games.onset(view);
        Optional<Call> last = log.last(call -> call.deed() == deed);
        if (last.isPresent() && (last.get().tick() >= onset || due.isEmpty())) {
            return CallWording.called(List.of(last.get()));
        }
        boolean playedOn = FrameComparison.after(games.actual(), onset)
                .filter(frame -> frame.tick() == onset)
                .isPresent();
        return due.filter(wanted -> log.complete() && playedOn).stream()
                .map(wanted -> CallWording.neverCame(CallWording.spelling(deed, wanted), onset))
                .toList();
    }
}
