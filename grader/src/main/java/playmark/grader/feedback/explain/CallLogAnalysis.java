package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.condition.SpriteName;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.grader.grading.LoggedReplayer;
import playmark.grader.grading.judge.FailureSubject;
import playmark.grader.grading.judge.FailureSubject.Counter;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.FailureSubject.Sprite;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.stage.Input;

/** What to ask of a logged replay about one failure, and what its answer means. */
record CallLogAnalysis(FailedScenario failed, Game game, List<Frame> expected) {
    private static final int MOST_PRINTED = 10;

    /** Empty when playing up to the failure again would cost a worker, or could teach nothing. */
    Optional<LoggedReplayer.Question> question(boolean prints) {
        int tick = atEndOfLog().tick();
        ReplayFault fault = failed.trace().fault();
        boolean costly = fault != null && fault.tick() <= tick && !fault.isCheapToRepeat();
        return costly || (failed.fault().isPresent() && !prints)
                ? Optional.empty()
                : Optional.of(new LoggedReplayer.Question(
                        failed.entry(), tick, subject().key()));
    }

    /** A log keeps only the latest calls, so for what is set anew on every tick it must stop where that went wrong. */
    private FrameComparison atEndOfLog() {
        boolean setAnew = subject() instanceof Sprite
                || (subject() instanceof Counter number && number.counter().isGauge());
        return setAnew && !game.board().grid() ? atTellingTick() : atFailure();
    }

    private FrameComparison atFailure() {
        return new FrameComparison(
                expected, failed.trace().frames(), failed.failure().tick());
    }

    private FrameComparison atTellingTick() {
        return atFailure().atTellingTick(game, subject());
    }

    private FailureSubject subject() {
        return failed.failure().subject();
    }

    List<Calls> calls(LoggedReplay log) {
        if (failed.fault().isPresent() || log.equals(LoggedReplay.NOTHING)) {
            return List.of();
        }
        FrameComparison games = atEndOfLog();
        var world = new WorldCallPicker(log, games);
        var panel = new PanelCallPicker(log, games);
        List<Calls> calls = new ArrayList<>(world.unexpectedDeath());
        if (subject() instanceof Sprite sprite) {
            calls.addAll(objectCalls(log, sprite.name()));
        } else if (subject() instanceof Counter number) {
            calls.addAll(number.counter().isGauge() ? panel.gauge(number.key()) : world.counter(number.counter()));
        } else if (subject() == Single.SOUNDS) {
            calls.addAll(world.sounds(game.sounds(), failed.failure().sounds()));
        } else if (subject() == Single.TEXT) {
            calls.addAll(world.text());
        } else if (subject() == Single.MUSIC) {
            calls.addAll(panel.music());
        }
        calls.addAll(panel.outcome());
        calls.addAll(world.status(subject() == Single.STATUS));
        List<Input> inputs = failed.script().upTo(games.tick()).inputs();
        calls.addAll(world.unreadKeys(
                !inputs.stream().allMatch(Input.NONE::equals), game.board().grid()));
        return calls.stream().distinct().toList();
    }

    private List<Calls> objectCalls(LoggedReplay log, SpriteName sprite) {
        var comparator = new ObjectComparator(game);
        return game.board().grid()
                ? new GridObjectCallPicker(
                                log,
                                atTellingTick(),
                                sprite,
                                comparator,
                                failed.failure().squares())
                        .sentences()
                : new FreeObjectCallPicker(log, atTellingTick(), sprite, comparator).sentences();
    }

    /** The last lines from around the failure, and from around the tick on which its subject first went astray. */
    List<LoggedReplay.Line> printed(LoggedReplay log) {
        int tick = failed.failure().tick();
        int onset = atTellingTick().tick();
        List<LoggedReplay.Line> lines = log.printed().stream()
                .filter(line -> line.tick() >= tick - 1 || Math.abs(line.tick() - onset) <= 1)
                .toList();
        return lines.subList(Math.max(0, lines.size() - MOST_PRINTED), lines.size());
    }
}
