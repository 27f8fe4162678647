package playmark.grader.play;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import playmark.grader.worker.Program;
import playmark.grader.worker.Turn;
import playmark.grader.worker.Workers;
import playmark.stage.Input;

/** Plays one solution, game after game, in a worker. It has no clock: whoever shows the game asks for each tick. */
public final class Session implements AutoCloseable {
    /** More would make the player's character lag behind their hands. */
    private static final int MOST_WAITING_KEYS = 3;

    /** A closed tab or a killed process gives no notice. */
    private static final int SAVE_EVERY_SECONDS = 1;

    private static final ScheduledExecutorService SAVER = Executors.newSingleThreadScheduledExecutor(Session::daemon);

    private final Workers workers;
    private final Program program;
    private final Match match;
    private final SavedGame saved;
    private final Future<?> saving;
    private final Queue<String> waiting = new ArrayBlockingQueue<>(MOST_WAITING_KEYS);
    private boolean playing;

    /** The workers remain the caller's to close. */
    public Session(Workers workers, Program program, Match match, SavedGame saved) {
        this.workers = workers;
        this.program = program;
        this.match = match;
        this.saved = saved;
        this.saving =
                SAVER.scheduleWithFixedDelay(saved::save, SAVE_EVERY_SECONDS, SAVE_EVERY_SECONDS, TimeUnit.SECONDS);
    }

    static Thread daemon(Runnable task) {
        var thread = new Thread(task);
        thread.setDaemon(true);
        return thread;
    }

    Match match() {
        return match;
    }

    synchronized Turn start() {
        playing = false;
        waiting.clear();
        saved.begin();
        return after(workers.startGame(program, match.limits(), match.setup()));
    }

    /** Plays a tick, if a game is under way. A scenario has one key a tick, so others wait for the ticks that follow. */
    synchronized Turn tick(List<String> pressed) {
        if (!playing) {
            return new Turn(List.of(), true, null, List.of());
        }
        pressed.forEach(waiting::offer);
        Input input = waiting.isEmpty() ? Input.NONE : Input.press(waiting.remove());
        saved.add(input);
        return after(workers.tick(input));
    }

    private Turn after(Turn turn) {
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
        saving.cancel(false);
        saved.save();
    }
}
