package playmark.grader.app.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import playmark.engine.Frame;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.sandbox.worker.LiveTickOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.stage.Input;

/** Plays one solution, game after game, in a worker. It has no clock: whoever shows the game asks for each tick. */
public final class PlaySession implements AutoCloseable {
    /** A closed tab or a killed process gives no notice. */
    private static final int SAVE_EVERY_SECONDS = 1;

    private final WorkerSet workers;
    private final RunnableSolution program;
    private final MatchSetup match;
    private final PlayedGameSaver saved;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private PlayerInputTranslator translator;
    private boolean playing;

    /** The workers remain the caller's to close. */
    public PlaySession(WorkerSet workers, RunnableSolution program, MatchSetup match, PlayedGameSaver saved) {
        this.workers = workers;
        this.program = program;
        this.match = match;
        this.saved = saved;
        this.translator = new PlayerInputTranslator(match.game().board().grid());
        var unused =
                timer.scheduleWithFixedDelay(saved::save, SAVE_EVERY_SECONDS, SAVE_EVERY_SECONDS, TimeUnit.SECONDS);
    }

    MatchSetup match() {
        return match;
    }

    LiveTickOutcome start() {
        return start(match);
    }

    /** Starts a game with other options or another level than the session's own. */
    synchronized LiveTickOutcome start(MatchSetup chosen) {
        playing = false;
        translator = new PlayerInputTranslator(match.game().board().grid());
        saved.begin(chosen);
        return after(workers.startGame(program, chosen.limits(), chosen.setup()));
    }

    LiveTickOutcome tick(List<String> pressed) {
        return play(new Input(pressed), 1);
    }

    /** Plays ticks for as long as a game is under way. What is pressed or clicked belongs to the first. */
    synchronized LiveTickOutcome play(Input reported, int ticks) {
        List<Frame> frames = new ArrayList<>();
        List<String> printed = new ArrayList<>();
        ReplayFault fault = null;
        for (int tick = 0; tick < ticks && playing; tick++) {
            Input input = tick == 0 ? translator.next(reported) : translator.again();
            saved.add(input);
            LiveTickOutcome turn = after(workers.tick(input));
            frames.addAll(turn.frames());
            printed.addAll(turn.printed());
            fault = turn.fault();
        }
        return new LiveTickOutcome(frames, !playing, fault, printed);
    }

    private LiveTickOutcome after(LiveTickOutcome turn) {
        playing = !turn.over();
        if (turn.over()) {
            saved.end();
        }
        return turn;
    }

    Optional<Path> save() {
        return saved.save();
    }

    @Override
    public void close() {
        timer.shutdown();
        saved.save();
    }
}
