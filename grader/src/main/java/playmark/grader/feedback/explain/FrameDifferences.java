package playmark.grader.feedback.explain;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import playmark.engine.Frame;
import playmark.engine.Game;
import playmark.grader.base.condition.UnpairedItems;
import playmark.grader.feedback.explain.FrameDifference.Way;
import playmark.grader.grading.judge.FailureSubject.Single;
import playmark.grader.grading.judge.ObjectComparator;
import playmark.skeleton.GameStatus;
import playmark.stage.Shown;

/** Says in what two frames differ, and in which direction. */
final class FrameDifferences {
    private final Game game;
    private final ObjectComparator comparator;
    private final Map<FrameDifference, String> inLastObjects = new LinkedHashMap<>();
    private List<Shown> lastExpected = List.of();
    private List<Shown> lastActual = List.of();

    FrameDifferences(Game game) {
        this.game = game;
        this.comparator = new ObjectComparator(game);
    }

    /** For each, the end of a sentence. What is likeliest to have led to the rest comes first. */
    Map<FrameDifference, String> between(Frame expected, Frame actual) {
        Map<FrameDifference, String> differences = new LinkedHashMap<>();
        if (!isLast(expected.objects(), actual.objects())) {
            lastExpected = expected.objects();
            lastActual = actual.objects();
            inLastObjects.clear();
            addObjects(lastExpected, lastActual, inLastObjects);
        }
        differences.putAll(inLastObjects);
        addNumber("score", "the score", expected.score(), actual.score(), differences);
        addNumber("lives", "the number of lives", expected.lives(), actual.lives(), differences);
        for (Game.Dial gauge : game.gauges()) {
            addNumber(
                    gauge.id(),
                    gauge.label(),
                    expected.panel().values().get(gauge.id()),
                    actual.panel().values().get(gauge.id()),
                    differences);
        }
        if (expected.status() != actual.status()
                || !expected.panel().outcome().equals(actual.panel().outcome())) {
            differences.put(
                    new FrameDifference(
                            Single.STATUS.key(),
                            actual.status() == GameStatus.CONTINUE_GAME ? Way.TOO_MUCH : Way.OTHER),
                    actual.status() == GameStatus.CONTINUE_GAME
                            ? "play goes on when it should not"
                            : expected.status() == GameStatus.CONTINUE_GAME
                                    ? "play stops when it should go on"
                                    : "play stops in another way");
        }
        for (String sound : game.sounds()) {
            int more = Collections.frequency(actual.sounds(), sound) - Collections.frequency(expected.sounds(), sound);
            if (more != 0) {
                differences.put(
                        new FrameDifference(FrameDifference.keyOfSound(sound), Way.of(more)),
                        "the sound " + sound + (more > 0 ? " is played once too often" : " is missing"));
            }
        }
        if (!expected.panel().music().equals(actual.panel().music())) {
            differences.put(new FrameDifference(Single.MUSIC.key(), Way.OTHER), "the music is not the same");
        }
        if (!expected.text().equals(actual.text())) {
            differences.put(new FrameDifference(Single.TEXT.key(), Way.OTHER), "the status line is not the same");
        }
        return differences;
    }

    @SuppressWarnings("ReferenceEquality") // Frames between which nothing moved share one list.
    private boolean isLast(List<Shown> expected, List<Shown> actual) {
        return expected == lastExpected && actual == lastActual;
    }

    private static void addNumber(
            String key,
            String label,
            @Nullable Integer expected,
            @Nullable Integer actual,
            Map<FrameDifference, String> differences) {
        if (expected != null && !expected.equals(actual)) {
            differences.put(
                    new FrameDifference(key, actual == null ? Way.OTHER : Way.of(Integer.compare(actual, expected))),
                    label + " is " + (actual == null ? "not shown" : actual) + ", and should be " + expected);
        }
    }

    /** Nearly all objects are exactly the same, and those are paired first, since pairing within a tolerance is slow. */
    private void addObjects(List<Shown> expected, List<Shown> actual, Map<FrameDifference, String> differences) {
        if (expected.equals(actual)) {
            return;
        }
        Map<Shown, Integer> surplus = new LinkedHashMap<>();
        expected.forEach(shown -> surplus.merge(anonymous(shown), -1, Integer::sum));
        actual.forEach(shown -> surplus.merge(anonymous(shown), 1, Integer::sum));
        surplus.values().removeIf(count -> count == 0);
        for (Game.Look look : surplus.isEmpty() ? List.<Game.Look>of() : game.gradedSprites()) {
            List<Shown> missing = copies(surplus, look, -1);
            List<Shown> extra = copies(surplus, look, 1);
            if (missing.size() != extra.size()) {
                differences.put(
                        new FrameDifference(look.id(), Way.of(extra.size() - missing.size())),
                        "its " + look.label() + " count is " + Math.abs(extra.size() - missing.size())
                                + (extra.size() > missing.size() ? " too high" : " too low"));
            } else if (UnpairedItems.between(missing, extra, comparator::together)
                            .size()
                    > 0) {
                differences.put(
                        new FrameDifference(look.id(), Way.WRONG_PLACE),
                        "the " + look.label() + " is in the wrong place");
            } else if (UnpairedItems.between(missing, extra, comparator::alike).size() > 0) {
                differences.put(
                        new FrameDifference(look.id(), Way.WRONG_LOOK),
                        "the " + look.label() + " has the wrong size, angle or look");
            }
        }
    }

    private static List<Shown> copies(Map<Shown, Integer> surplus, Game.Look look, int sign) {
        return surplus.entrySet().stream()
                .filter(each -> each.getKey().sprite().equals(look.id()) && sign * each.getValue() > 0)
                .flatMap(each -> Collections.nCopies(sign * each.getValue(), each.getKey()).stream())
                .toList();
    }

    private static Shown anonymous(Shown shown) {
        return new Shown(0, shown.sprite(), shown.x(), shown.y(), shown.pose());
    }
}
