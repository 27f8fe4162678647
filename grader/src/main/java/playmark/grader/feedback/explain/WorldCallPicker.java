package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import playmark.engine.Frame;
import playmark.grader.base.condition.DisplayedCounter;
import playmark.grader.base.trace.LoggedReplay;
import playmark.grader.base.trace.LoggedReplay.Call;
import playmark.grader.feedback.ExplainedFailure.Calls;
import playmark.grader.feedback.FrameComparison;
import playmark.skeleton.GameStatus;
import playmark.stage.Deed;

/** Picks the calls behind a wrong score, number of lives, sound, status line or status. */
record WorldCallPicker(LoggedReplay log, FrameComparison games) {
    /** A correct solution may do a thing this much sooner than the reference, as its actors take turns differently. */
    private static final int LEEWAY = 2;

    private static final int MOST_SOUNDS = 2;

    private List<Call> calls(Deed deed, int since) {
        return log.calls().stream()
                .filter(call -> call.deed() == deed && call.tick() >= since)
                .toList();
    }

    List<Calls> counter(DisplayedCounter counter) {
        if (counter.equals(DisplayedCounter.LEVEL)) {
            // The skeleton moves it on, and no call does.
            return List.of();
        }
        Deed deed = counter.equals(DisplayedCounter.SCORE) ? Deed.SCORE : Deed.LIVES;
        int onset = games.onset(counter::in);
        List<Call> calls = calls(deed, games.expected().isEmpty() ? 0 : onset - LEEWAY);
        List<Calls> sentences = new ArrayList<>(CallWording.called(calls));
        long due = (long) expected(counter, onset) - expected(counter, onset - 1);
        boolean came = calls.stream().anyMatch(call -> call.tick() <= onset + LEEWAY);
        if (log.complete() && !came && due != 0 && onset > 0) {
            sentences.add(0, CallWording.neverCame(CallWording.spelling(deed, Long.toString(due)), onset));
        } else if (log.complete() && calls(deed, 0).isEmpty()) {
            sentences.add(CallWording.of(
                    deed == Deed.SCORE
                            ? "increaseScore was never called"
                            : "Neither decLives() nor incLives() was called"));
        }
        return sentences;
    }

    private int expected(DisplayedCounter counter, int tick) {
        return FrameComparison.after(games.expected(), tick)
                .map(frame -> counter.in(frame).orElse(0))
                .orElse(0);
    }

    /** Of the sounds that a failure is about, those that were not played as the reference plays them. */
    List<Calls> sounds(List<String> known, List<String> failed) {
        return known.stream()
                .filter(failed::contains)
                .filter(sound -> games.expected().isEmpty()
                        || !ticksOf(sound, games.expected()).equals(ticksOf(sound, games.actual())))
                .limit(MOST_SOUNDS)
                .flatMap(sound -> sound(sound).stream())
                .toList();
    }

    private List<Calls> sound(String sound) {
        List<Call> calls = calls(Deed.SOUND, 0).stream()
                .filter(call -> call.argument().equals(sound))
                .toList();
        List<Calls> sentences = new ArrayList<>();
        if (calls.stream().map(Call::tick).distinct().count() > LEEWAY) {
            sentences.add(CallWording.of(
                    CallWording.playSound(sound) + " was called on several ticks, from tick "
                            + calls.get(0).tick() + " to tick "
                            + calls.get(calls.size() - 1).tick(),
                    calls));
        } else {
            sentences.addAll(CallWording.called(calls));
        }
        List<Integer> due = new ArrayList<>(ticksOf(sound, games.expected()));
        List<Integer> played = ticksOf(sound, games.actual());
        if (played.size() < due.size()) {
            played.forEach(due::remove);
            sentences.add(CallWording.neverCame(CallWording.playSound(sound), due.get(due.size() - 1)));
        } else if (played.isEmpty()) {
            sentences.add(CallWording.of(CallWording.playSound(sound) + " was never called"));
        }
        return sentences;
    }

    private List<Integer> ticksOf(String sound, List<Frame> frames) {
        return frames.stream()
                .filter(frame -> frame.tick() <= games.tick())
                .flatMap(frame ->
                        Collections.nCopies(Collections.frequency(frame.sounds(), sound), frame.tick()).stream())
                .toList();
    }

    List<Calls> text() {
        List<Call> calls = calls(Deed.TEXT, 0);
        if (calls.isEmpty()) {
            return log.complete() ? List.of(CallWording.of("setGameStatText was never called")) : List.of();
        }
        Call last = calls.get(calls.size() - 1);
        String what = last.tick() == games.tick()
                ? "The status line was set " + CallWording.when(last.tick())
                : "setGameStatText was last called " + CallWording.when(last.tick());
        return List.of(CallWording.of(what, List.of(last)));
    }

    /** The line that took a life which the reference does not lose. Such a death is behind most failures after it. */
    List<Calls> unexpectedDeath() {
        List<Integer> deaths = deaths(games.actual());
        if (games.expected().isEmpty()
                || deaths.size() <= deaths(games.expected()).size()) {
            return List.of();
        }
        int tick = deaths.get(deaths.size() - 1);
        return CallWording.called(calls(Deed.LIVES, tick).stream()
                .filter(call -> call.tick() == tick)
                .toList());
    }

    private List<Integer> deaths(List<Frame> frames) {
        return frames.stream()
                .filter(frame -> frame.tick() <= games.tick() && frame.status() == GameStatus.PLAYER_DIED)
                .map(Frame::tick)
                .toList();
    }

    /**
     * What {@code init} or {@code move} returned where the reference's ended a life, a level or the game.
     *
     * @param alreadySaid whether the failure's message gives the status of its own tick
     */
    List<Calls> status(boolean alreadySaid) {
        List<Frame> turns = games.expected().stream()
                .filter(frame -> frame.tick() <= games.tick() && frame.status() != GameStatus.CONTINUE_GAME)
                .filter(frame -> frame.panel().outcome().isEmpty())
                .toList();
        for (Frame due : turns) {
            boolean came = games.actual().stream()
                    .anyMatch(frame -> frame.status() == due.status() && Math.abs(frame.tick() - due.tick()) <= LEEWAY);
            Frame instead = games.actual().stream()
                    .filter(frame -> frame.tick() == due.tick() && frame.init() == due.init())
                    .findFirst()
                    .orElse(null);
            if (!came && instead != null && !(alreadySaid && due.tick() == games.tick())) {
                return List.of(CallWording.of((due.init() ? "init()" : "move()") + " should have returned "
                        + due.status() + " " + CallWording.when(due.tick()) + ", but it returned " + instead.status()));
            }
        }
        return List.of();
    }

    /** Says so if keys were pressed and the student's code never asked for one. */
    List<Calls> unreadKeys(boolean anyPressed, boolean onGrid) {
        String words = onGrid
                ? "Keys were pressed, but getKey() was never called"
                : "There was input, but your code had not asked for a key, the pointer or a click";
        return anyPressed && log.complete() && calls(Deed.READ_INPUT, 0).isEmpty()
                ? List.of(CallWording.of(words))
                : List.of();
    }
}
