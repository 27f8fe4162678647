package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.assignment.scenario.DisplayedCounter;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.feedback.DivergenceTickFinder;
import playmark.grader.feedback.ExplainedFailure;
import playmark.grader.grading.LoggedReplayer;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.stage.Input;

/** What to ask a probe about one failure, and what its answer means. */
record CallLogAnalysis(FailedScenario failed, Game game, List<Frame> expected) {
    private static final int MOST_PRINTED = 10;

    /** Empty when playing up to the failure again would cost a worker, or could teach nothing. */
    Optional<LoggedReplayer.Question> question(boolean prints) {
        int tick = probedTo();
        ReplayFault fault = failed.trace().fault();
        boolean costly = fault != null && fault.tick() <= tick && !WorkerSet.isCheapToRepeat(fault);
        return costly || (failed.fault().isPresent() && !prints)
                ? Optional.empty()
                : Optional.of(new LoggedReplayer.Question(
                        failed.entry(), tick, failed.failure().subject()));
    }

    /** A probe keeps only the latest calls, so for what is set anew on every tick it must stop where that went wrong. */
    private int probedTo() {
        return !game.board().grid() && (look().isPresent() || isGauge())
                ? tellingTick()
                : failed.failure().tick();
    }

    private boolean isGauge() {
        return DisplayedCounter.named(failed.failure().subject(), game)
                .filter(DisplayedCounter::isGauge)
                .isPresent();
    }

    private FrameComparison contrast(int tick) {
        return new FrameComparison(expected, failed.trace().frames(), tick);
    }

    private Optional<Game.Look> look() {
        return game.sprites().stream()
                .filter(look -> look.id().equals(failed.failure().subject()))
                .findFirst();
    }

    List<ExplainedFailure.Calls> calls(LoggedReplay probed) {
        if (failed.fault().isPresent() || probed.equals(LoggedReplay.NOTHING)) {
            return List.of();
        }
        var world = new WorldCallPicker(probed, contrast(probedTo()));
        var panel = new PanelCallPicker(probed, contrast(probedTo()));
        String subject = failed.failure().subject();
        List<ExplainedFailure.Calls> calls = new ArrayList<>(world.unexpectedDeath());
        calls.addAll(
                switch (subject) {
                    case "score" -> world.counter(DisplayedCounter.SCORE);
                    case "lives" -> world.counter(DisplayedCounter.LIVES);
                    case "sounds" ->
                        world.sounds(game.sounds(), failed.failure().message());
                    case "text" -> world.text();
                    case "music" -> panel.music();
                    default ->
                        isGauge()
                                ? panel.gauge(subject)
                                : look().map(look -> objectCalls(probed, look)).orElse(List.of());
                });
        calls.addAll(panel.outcome());
        calls.addAll(world.status(failed.failure().subject().equals("status")));
        calls.addAll(world.unreadKeys(
                failed.entry().scenario().script().inputs().stream()
                        .limit(probedTo())
                        .anyMatch(input -> !input.equals(Input.NONE)),
                game.board().grid()));
        return calls.stream().distinct().toList();
    }

    private List<ExplainedFailure.Calls> objectCalls(LoggedReplay probed, Game.Look look) {
        FrameComparison contrast = contrast(tellingTick());
        return game.board().grid()
                ? new GridObjectCallPicker(
                                probed,
                                contrast,
                                look,
                                new ObjectComparator(game),
                                failed.failure().message())
                        .sentences()
                : new FreeObjectCallPicker(probed, contrast, look, new ObjectComparator(game)).sentences();
    }

    /** The last lines from around the failure, and from around the tick on which its subject first went astray. */
    List<ExplainedFailure.Printed> printed(LoggedReplay probed) {
        int tick = failed.failure().tick();
        int onset = tellingTick();
        List<ExplainedFailure.Printed> lines = probed.printed().stream()
                .filter(line -> line.tick() >= tick - 1 || Math.abs(line.tick() - onset) <= 1)
                .map(line -> new ExplainedFailure.Printed(line.tick(), line.text()))
                .toList();
        return List.copyOf(lines.subList(Math.max(0, lines.size() - MOST_PRINTED), lines.size()));
    }

    private int tellingTick() {
        return DivergenceTickFinder.tellingTick(
                game,
                failed.failure().subject(),
                expected,
                failed.trace().frames(),
                failed.failure().tick());
    }
}
