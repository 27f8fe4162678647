package playmark.grader.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.feedback.Divergence;
import playmark.grader.feedback.Finding;
import playmark.grader.grading.Prober;
import playmark.grader.scenario.Counter;
import playmark.grader.trace.Fault;
import playmark.grader.trace.Probed;
import playmark.grader.worker.Workers;
import playmark.stage.Input;

/** What to ask a probe about one failure, and what its answer means. */
record Testimony(Failed failed, Game game, List<Frame> expected) {
    private static final int MOST_PRINTED = 10;

    /** Empty when playing up to the failure again would cost a worker, or could teach nothing. */
    static Optional<Prober.Question> question(Failed failed, boolean prints) {
        int tick = failed.failure().tick();
        Fault fault = failed.trace().fault();
        boolean costly = fault != null && fault.tick() <= tick && !Workers.isCheapToRepeat(fault);
        return costly || (failed.fault().isPresent() && !prints)
                ? Optional.empty()
                : Optional.of(new Prober.Question(
                        failed.entry(), tick, failed.failure().subject()));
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
        var world = new WorldCalls(probed, contrast(failed.failure().tick()));
        String message = failed.failure().message();
        List<Finding.Calls> calls = new ArrayList<>(world.unexpectedDeath());
        calls.addAll(
                switch (failed.failure().subject()) {
                    case "score" -> world.counter(Counter.SCORE);
                    case "lives" -> world.counter(Counter.LIVES);
                    case "sounds" -> world.sounds(game.sounds(), message);
                    case "text" -> world.text();
                    default ->
                        look().map(look -> new ObjectCalls(probed, contrast(tellingTick()), look, message).sentences())
                                .orElse(List.of());
                });
        calls.addAll(world.status(failed.failure().subject().equals("status")));
        calls.addAll(world.unreadKeys(failed.entry().scenario().script().inputs().stream()
                .limit(failed.failure().tick())
                .anyMatch(input -> !input.equals(Input.NONE))));
        return calls.stream().distinct().toList();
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
                failed.failure().subject(),
                expected,
                failed.trace().frames(),
                failed.failure().tick());
    }
}
