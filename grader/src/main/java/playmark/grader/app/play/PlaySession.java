package playmark.grader.app.play;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.sandbox.worker.LiveTickOutcome;
import playmark.grader.sandbox.worker.RunnableSolution;
import playmark.grader.sandbox.worker.WorkerSet;
import playmark.stage.Input;

/** Plays one solution, game after game, in a worker. It has no clock: whoever shows the game asks for each tick. */
public final class PlaySession implements AutoCloseable {
    /** A closed tab or a killed process gives no notice. */
    private static final int SAVE_EVERY_SECONDS = 1;

    private final WorkerSet workers;
    private final Supplier<RunnableSolution> solution;
    private final MatchSetup match;
    private final PlayedGameSaver saved;
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
    private PlayerInputTranslator translator;
    private boolean playing;
    private @Nullable String hint;
    private Function<Frame, @Nullable String> hintAtInit = frame -> null;

    /** The workers remain the caller's to close. The solution is asked for anew before each game. */
    public PlaySession(
            WorkerSet workers, Supplier<RunnableSolution> solution, MatchSetup match, PlayedGameSaver saved) {
        this.workers = workers;
        this.solution = solution;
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
        return start(match::withSavedLevels);
    }

    /** Starts a game. If its code or its set-up cannot be had, it throws the reason, and the game before is kept. */
    synchronized LiveTickOutcome start(Supplier<MatchSetup> next) {
        RunnableSolution program = solution.get();
        MatchSetup chosen = next.get();
        playing = false;
        hint = null;
        hintAtInit = frame -> EmptyBoardHint.of(frame, chosen, program.worldClass());
        translator = new PlayerInputTranslator(match.game().board().grid());
        saved.begin(chosen);
        return after(workers.startGame(program, chosen.limits(), chosen.setup()));
    }

    LiveTickOutcome tick(List<String> pressed) {
        return play(new Input(pressed), 1).get(0);
    }

    /**
     * Plays ticks for as long as a game is under way, and gives what came of each, or else that no game is. What is
     * pressed or clicked belongs to the first.
     */
    synchronized List<LiveTickOutcome> play(Input reported, int ticks) {
        List<LiveTickOutcome> turns = new ArrayList<>();
        for (int tick = 0; tick < ticks && playing; tick++) {
            Input input = tick == 0 ? translator.next(reported) : translator.again();
            saved.add(input);
            turns.add(after(workers.tick(input)));
        }
        return turns.isEmpty() ? List.of(new LiveTickOutcome(List.of(), true, null, List.of())) : turns;
    }

    synchronized boolean isPlaying() {
        return playing;
    }

    synchronized void abandon() {
        playing = false;
    }

    /** Why the board is empty, if it has been since the level started. */
    synchronized @Nullable String hint() {
        return hint;
    }

    private LiveTickOutcome after(LiveTickOutcome turn) {
        for (Frame frame : turn.frames()) {
            if (frame.init()) {
                hint = hintAtInit.apply(frame);
            } else if (!frame.objects().isEmpty()) {
                hint = null;
            }
        }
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
