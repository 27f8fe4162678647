package playmark.grader.app.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.grader.base.read.InputException;
import playmark.grader.base.trace.ReplayFault;
import playmark.grader.sandbox.worker.LiveTickOutcome;

/** The clock and the controls of play in a terminal. */
final class TerminalGameLoop {
    private static final int MOST_LINES_KEPT = 1_000;
    private static final int IDLE_MILLIS = 250;
    private static final String PAUSED = "Paused. P plays on; N, or a key of the game, plays one tick.";

    private enum Mode {
        /** A level is shown, and any key starts it. */
        READY,
        RUNNING,
        PAUSED,
        /** The tick that ended a life or a level is shown. A key that is still held must not hurry past it. */
        INTERLUDE,
        OVER
    }

    private final PlaySession session;
    private final boolean colour;
    private final List<String> printed = new ArrayList<>();
    private final List<String> pressed = new ArrayList<>();
    private LiveTickOutcome turn = new LiveTickOutcome(List.of(), true, null, List.of());
    private @Nullable ReplayFault lastFault;
    private @Nullable Frame frame;
    private @Nullable String refusal;
    private Mode mode = Mode.OVER;
    private long due;

    TerminalGameLoop(PlaySession session, boolean colour) {
        this.session = session;
        this.colour = colour;
    }

    /** Plays until the player quits, and gives the last fault and the last lines printed, which the screen forgets. */
    LiveTickOutcome play(TerminalScreen screen, TerminalKeyReader keyboard) {
        restart();
        while (true) {
            screen.draw(new TerminalFrameView(session.match(), frame, notice(), printed, colour));
            long wait = mode == Mode.RUNNING ? TimeUnit.NANOSECONDS.toMillis(due - System.nanoTime()) : IDLE_MILLIS;
            Optional<String> key = keyboard.next(Math.max(1, wait));
            if (key.isPresent() && !obey(key.get())) {
                return new LiveTickOutcome(List.of(), true, lastFault, List.copyOf(printed));
            }
            if (mode == Mode.RUNNING && System.nanoTime() - due >= 0) {
                long period = TimeUnit.SECONDS.toNanos(1)
                        / session.match().game().board().ticksPerSecond();
                // After a hold-up the game goes on at its own pace, and does not race to catch up.
                due = Math.max(due + period, System.nanoTime());
                tick();
            }
        }
    }

    /** Says whether to go on. */
    private boolean obey(String key) {
        boolean underWay = mode != Mode.OVER && mode != Mode.INTERLUDE;
        if (session.match().game().keys().contains(key)) {
            if (underWay) {
                press(key);
            }
        } else if (key.equals("q") || key.equals(TerminalKeyReader.HANG_UP)) {
            return false;
        } else if (key.equals("r")) {
            restart();
        } else if (mode == Mode.INTERLUDE && List.of("enter", "p", "n").contains(key)) {
            frame = turn.frames().get(turn.frames().size() - 1);
            mode = Mode.READY;
        } else if (underWay && key.equals("n")) {
            mode = Mode.PAUSED;
            tick();
        } else if (underWay && (key.equals("p") || key.equals("enter"))) {
            mode = key.equals("p") && mode != Mode.PAUSED ? Mode.PAUSED : Mode.RUNNING;
            due = System.nanoTime();
        }
        return true;
    }

    private void press(String key) {
        pressed.add(key);
        if (mode == Mode.PAUSED) {
            tick();
        } else if (mode == Mode.READY) {
            mode = Mode.RUNNING;
            due = System.nanoTime();
        }
    }

    private void restart() {
        pressed.clear();
        frame = null;
        mode = Mode.READY;
        refusal = null;
        try {
            show(session.start());
        } catch (InputException unplayable) {
            refusal = unplayable.getMessage();
            mode = Mode.OVER;
        }
    }

    private void tick() {
        show(session.tick(List.copyOf(pressed)));
        pressed.clear();
    }

    private void show(LiveTickOutcome next) {
        turn = next;
        printed.addAll(next.printed());
        printed.subList(0, Math.max(0, printed.size() - MOST_LINES_KEPT)).clear();
        lastFault = next.fault() != null ? next.fault() : lastFault;
        frame = next.frames().isEmpty() ? frame : next.frames().get(0);
        if (next.over()) {
            mode = Mode.OVER;
        } else if (next.frames().size() > 1) {
            mode = Mode.INTERLUDE;
        }
    }

    private String notice() {
        if (refusal != null) {
            return refusal + "\nR tries again.";
        }
        ReplayFault fault = turn.fault();
        if (fault != null) {
            return fault.describe();
        }
        String hint = session.hint();
        return (hint == null ? "" : hint + "\n")
                + switch (mode) {
                    case READY -> "Press a key of the game, or Enter, to begin.";
                    case RUNNING -> "";
                    case PAUSED -> PAUSED;
                    case INTERLUDE -> outcome(turn.frames().get(0)) + " Press Enter.";
                    case OVER -> outcome(turn.frames().get(turn.frames().size() - 1)) + " R plays again.";
                };
    }

    private static String outcome(Frame last) {
        return switch (last.status()) {
            case PLAYER_DIED -> last.endsGame() ? "Game over, with " + last.score() + " points." : "You lost a life.";
            case FINISHED_LEVEL -> "Level " + last.level() + " is done.";
            case PLAYER_WON -> "You won, with " + last.score() + " points!";
            default -> "Level " + last.level() + " was not loaded: init() returned " + last.status() + ".";
        };
    }
}
