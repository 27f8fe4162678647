package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ScenarioFailure;

/**
 * How a failed scenario's game first parts from the reference's.
 *
 * @param subjects all that differs on that tick, by the keys that scenarios use, and sounds by their own ids
 * @param sentence the first of them in words, or empty if the games could not be compared
 */
record FirstDifference(int tick, Set<String> subjects, String sentence) {
    private static final String SOUND = "sound ";

    /**
     * A sound order of play moves things by a tick, so a difference counts only if it is not that, or if it is in the
     * very thing that failed.
     *
     * @param expected the reference's frames, on the submission's ticks
     */
    static FirstDifference of(Game game, List<Frame> expected, List<Frame> actual, ScenarioFailure failure) {
        Set<String> failed = new TreeSet<>(Set.of(failure.subject().key()));
        failure.sounds().forEach(sound -> failed.add(SOUND + sound));
        Predicate<String> bears = key -> !leadsToNothing(key)
                || failed.contains(key)
                || (key.startsWith(SOUND)
                        && failure.subject() == Single.SOUNDS
                        && failure.sounds().isEmpty());
        return upTo(failure.tick(), game, expected, actual, failed, bears)
                .orElse(new FirstDifference(failure.tick(), failed, ""));
    }

    /** Whether another game, which may well have passed its scenario, begins to go wrong in the same things. */
    boolean recursIn(Game game, List<Frame> expected, List<Frame> actual) {
        return upTo(
                        Integer.MAX_VALUE,
                        game,
                        expected,
                        actual,
                        Set.of(),
                        key -> !leadsToNothing(key) || subjects.contains(key))
                .filter(other -> !Collections.disjoint(subjects, other.subjects))
                .isPresent();
    }

    /** What a game only shows or plays. If that is wrong, it explains no failure in anything else. */
    private static boolean leadsToNothing(String key) {
        return key.startsWith(SOUND)
                || Set.of(Single.TEXT.key(), Single.MUSIC.key(), "score").contains(key);
    }

    private static Optional<FirstDifference> upTo(
            int lastTick,
            Game game,
            List<Frame> expected,
            List<Frame> actual,
            Set<String> failed,
            Predicate<String> bears) {
        List<Frame> theirs = oneATick(expected);
        List<Frame> mine = oneATick(actual);
        var frames = new FrameDifferences(game);
        int last = Math.min(theirs.size(), mine.size()) - 1;
        for (int tick = 0; tick <= Math.min(last, lastTick); tick++) {
            Map<String, String> now = frames.between(theirs.get(tick), mine.get(tick));
            now.keySet().removeIf(bears.negate());
            if (now.isEmpty()) {
                continue;
            }
            Set<String> extra = new HashSet<>(now.keySet());
            Set<String> missing = new HashSet<>(now.keySet());
            for (int near : List.of(Math.max(0, tick - 1), Math.min(last, tick + 1))) {
                extra.retainAll(frames.between(theirs.get(near), mine.get(tick)).keySet());
                missing.retainAll(
                        frames.between(theirs.get(tick), mine.get(near)).keySet());
            }
            now.keySet().removeIf(key -> !extra.contains(key) && !missing.contains(key) && !failed.contains(key));
            if (!now.isEmpty()) {
                return Optional.of(new FirstDifference(
                        tick,
                        Set.copyOf(now.keySet()),
                        "Your game first parts from the reference's on tick " + tick + ": "
                                + now.values().iterator().next() + "."));
            }
        }
        return Optional.empty();
    }

    static String keyOfSound(String sound) {
        return SOUND + sound;
    }

    /** The first frame of each tick, so before any new start. */
    private static List<Frame> oneATick(List<Frame> frames) {
        List<Frame> firsts = new ArrayList<>();
        for (Frame frame : frames) {
            if (frame.tick() == firsts.size()) {
                firsts.add(frame);
            }
        }
        return firsts;
    }
}
