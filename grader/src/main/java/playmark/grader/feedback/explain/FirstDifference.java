package playmark.grader.feedback.explain;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ScenarioFailure;

/**
 * How a game first parts from the reference's.
 *
 * @param differences all that differs on that tick, what is likeliest to have led to the rest first
 * @param sentence the first of them in words, or empty if the games could not be compared
 */
record FirstDifference(int tick, List<FrameDifference> differences, String sentence) {

    /**
     * A sound order of play moves things by a tick, so a difference counts only if it is not that, or if it is in the
     * very thing that failed.
     *
     * @param expected the reference's frames, on the submission's ticks
     */
    static FirstDifference of(Game game, List<Frame> expected, List<Frame> actual, ScenarioFailure failure) {
        Set<String> failed = new TreeSet<>(Set.of(failure.subject().key()));
        failure.sounds().forEach(sound -> failed.add(FrameDifference.keyOfSound(sound)));
        Predicate<String> bears = key -> !leadsToNothing(key)
                || failed.contains(key)
                || (FrameDifference.isSound(key)
                        && failure.subject() == Single.SOUNDS
                        && failure.sounds().isEmpty());
        return upTo(failure.tick(), game, expected, actual, failed, bears)
                .orElse(new FirstDifference(
                        failure.tick(),
                        failed.stream()
                                .map(key -> new FrameDifference(key, FrameDifference.Way.OTHER))
                                .toList(),
                        ""));
    }

    Set<String> subjects() {
        return subjectsOf(differences);
    }

    /** The tick on which another game, which may well have passed its scenario, begins to go wrong in the same way. */
    Optional<Integer> recurrenceIn(Game game, List<Frame> expected, List<Frame> actual) {
        Set<String> subjects = subjects();
        return upTo(
                        Integer.MAX_VALUE,
                        game,
                        expected,
                        actual,
                        Set.of(),
                        key -> !leadsToNothing(key) || subjects.contains(key))
                .filter(other -> !Collections.disjoint(subjects, other.subjects()))
                .map(FirstDifference::tick);
    }

    /** Where a game first parts from the reference's in anything that matters, whether or not a scenario notices. */
    static FirstDifference anywhere(Game game, List<Frame> expected, List<Frame> actual) {
        return upTo(Integer.MAX_VALUE, game, expected, actual, Set.of(), key -> !leadsToNothing(key))
                .orElse(new FirstDifference(Integer.MAX_VALUE, List.of(), ""));
    }

    /** What a game only shows or plays. If that is wrong, it explains no failure in anything else. */
    private static boolean leadsToNothing(String key) {
        return FrameDifference.isSound(key)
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
            Map<FrameDifference, String> now = frames.between(theirs.get(tick), mine.get(tick));
            now.keySet().removeIf(each -> !bears.test(each.subject()));
            if (now.isEmpty()) {
                continue;
            }
            Set<String> extra = subjectsOf(now.keySet());
            Set<String> missing = subjectsOf(now.keySet());
            for (int near : List.of(Math.max(0, tick - 1), Math.min(last, tick + 1))) {
                extra.retainAll(subjectsOf(
                        frames.between(theirs.get(near), mine.get(tick)).keySet()));
                missing.retainAll(subjectsOf(
                        frames.between(theirs.get(tick), mine.get(near)).keySet()));
            }
            now.keySet()
                    .removeIf(
                            each -> Stream.of(extra, missing, failed).noneMatch(keys -> keys.contains(each.subject())));
            if (!now.isEmpty()) {
                return Optional.of(new FirstDifference(
                        tick,
                        List.copyOf(now.keySet()),
                        "Your game first parts from the reference's on tick " + tick + ": "
                                + now.values().iterator().next() + "."));
            }
        }
        return Optional.empty();
    }

    private static Set<String> subjectsOf(Collection<FrameDifference> differences) {
        return differences.stream().map(FrameDifference::subject).collect(Collectors.toCollection(HashSet::new));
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
