package playmark.grader.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.feedback.Divergence;
import playmark.grader.feedback.Finding;
import playmark.grader.grading.Prober;
import playmark.grader.judge.Ruler;
import playmark.grader.scenario.Counter;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Probed;
import playmark.grader.worker.Workers;
import playmark.stage.Input;

/** What to ask a probe about one failure, and what its answer means. */
record Testimony(Failed failed, Game game, List<Frame> expected) {
    private static final int MOST_PRINTED = 10;

    /** Empty when playing up to the failure again would cost a worker, or could teach nothing. */
    Optional<Prober.Question> question(boolean prints) {
        int tick = probedTo();
        Fault fault = failed.trace().fault();
        boolean costly = fault != null && fault.tick() <= tick && !Workers.isCheapToRepeat(fault);
        return costly || (failed.fault().isPresent() && !prints)
                ? Optional.empty()
                : Optional.of(new Prober.Question(
                        failed.entry(), tick, failed.failure().subject()));
    }

    /** A probe keeps only the latest calls, so for what is set anew on every tick it must stop where that went wrong. */
    private int probedTo() {
        return !game.board().grid() && (look().isPresent() || isGauge())
                ? tellingTick()
                : failed.failure().tick();
    }

    private boolean isGauge() {
        return Counter.named(failed.failure().subject(), game)
                .filter(Counter::isGauge)
                .isPresent();
    }

    private Contrast contrast(int tick) {
        return new Contrast(expected, failed.trace().frames(), tick);
    }

    private Optional<Game.Look> look() {
        return game.sprites().stream()
                .filter(look -> look.id().equals(failed.failure().subject()))
                .findFirst();
    }

    List<Finding.Calls> calls(Probed probed) {
        if (failed.fault().isPresent() || probed.equals(Probed.NOTHING)) {
            return List.of();
        }
        var world = new WorldCalls(probed, contrast(probedTo()));
        var panel = new PanelCalls(probed, contrast(probedTo()));
        String subject = failed.failure().subject();
        List<Finding.Calls> calls = new ArrayList<>(world.unexpectedDeath());
        calls.addAll(
                switch (subject) {
                    case "score" -> world.counter(Counter.SCORE);
                    case "lives" -> world.counter(Counter.LIVES);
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

    private List<Finding.Calls> objectCalls(Probed probed, Game.Look look) {
        Contrast contrast = contrast(tellingTick());
        return game.board().grid()
                ? new ObjectCalls(
                                probed,
                                contrast,
                                look,
                                new Ruler(game),
                                failed.failure().message())
                        .sentences()
                : new MovingCalls(probed, contrast, look, new Ruler(game)).sentences();
    }

    /** The last lines from around the failure, and from around the tick on which its subject first went astray. */
    List<Finding.Printed> printed(Probed probed) {
        int tick = failed.failure().tick();
        int onset = tellingTick();
        List<Finding.Printed> lines = probed.printed().stream()
                .filter(line -> line.tick() >= tick - 1 || Math.abs(line.tick() - onset) <= 1)
                .map(line -> new Finding.Printed(line.tick(), line.text()))
                .toList();
        return List.copyOf(lines.subList(Math.max(0, lines.size() - MOST_PRINTED), lines.size()));
    }

    private int tellingTick() {
        return Divergence.tellingTick(
                game,
                failed.failure().subject(),
                expected,
                failed.trace().frames(),
                failed.failure().tick());
    }
}
